"""Rush: quick questions, three lives and a combo."""

from collections.abc import Iterator

import numpy as np

from ..engine.quiz.puzzles import find_puzzles
from ..engine.quiz.questions import Question, boss_question, difficulty, is_boss, ordinary_question
from ..engine.rules import Rules
from ..engine.work import SharedWork
from ..saves.home import Home, new_name
from ..saves.progress import Score, save_score, score_to_beat
from .agency.content import kinds
from .agency.draws import contract_rules

LIVES = 3
MAX_MULTIPLIER = 8
_POINTS, _BOSS_POINTS = 100, 300
_FIRST_SECONDS, _LAST_SECONDS, _BOSS_SECONDS = 15.0, 6.0, 30.0


def _contracts() -> Iterator[Rules]:
    for subtle in (False, True):
        yield from (contract_rules(kind, kind.key, subtle) for kind in kinds().values())


# Boss positions take a moment to find, so one search serves every run.
PUZZLES = SharedWork(find_puzzles(_contracts(), np.random.default_rng(0)))


class Rush:
    def __init__(self, home: Home, rng: np.random.Generator, timed: bool) -> None:
        self._home = home
        self._name = new_name()
        self._score_to_beat = {clock: score_to_beat(home, clock) for clock in (True, False)}
        self._rng = rng
        self.timed = timed
        self.lives = LIVES
        self.points = 0
        self.gained = 0
        self.combo = 0
        self.right = 0
        self.number = -1
        self.next_question()

    @property
    def over(self) -> bool:
        return self.lives == 0

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // 2, MAX_MULTIPLIER)

    @property
    def seconds(self) -> float:
        """The time allowed for this question."""
        if is_boss(self.number):
            return _BOSS_SECONDS
        return _FIRST_SECONDS + (_LAST_SECONDS - _FIRST_SECONDS) * difficulty(self.number)

    @property
    def score(self) -> Score:
        return Score(self.points, self.right, self.timed, name=self._name)

    def _keep_score(self) -> None:
        """Save a high score as it grows, so that it survives if the game is killed."""
        if self.points > self._score_to_beat[self.timed]:
            save_score(self._home, self.score)

    def next_question(self) -> None:
        self.number += 1
        self.question: Question = (
            boss_question(PUZZLES.result(), self._rng)
            if is_boss(self.number)
            else ordinary_question(self.number, self._rng)
        )
        self.seconds_left = self.seconds
        self.waiting = True
        self.chosen: int | None = None

    def tick(self, seconds: float) -> None:
        if self.timed and self.waiting:
            self.seconds_left = max(self.seconds_left - seconds, 0)
            if self.seconds_left == 0:
                self.answer(None)

    def answer(self, ad: int | None) -> None:
        """None means that time ran out."""
        self.waiting, self.chosen = False, ad
        if ad != self.question.answer:
            self.lives -= 1
            self.combo = self.gained = 0
            return
        base = _BOSS_POINTS if is_boss(self.number) else _POINTS
        speed_bonus = 10 * round(5 * self.seconds_left / self.seconds) if self.timed else 0
        self.gained = (base + speed_bonus) * self.multiplier
        self.points += self.gained
        self.combo += 1
        self.right += 1
        self._keep_score()
