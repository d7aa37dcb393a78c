"""Rush: puzzles that grow harder against the clock, with three lives and a combo."""

from ...engine.puzzles.candidates import between
from ...engine.puzzles.puzzle import CURVE_THEMES, MOVE_THEMES, AdAnswer, Reply
from ...engine.puzzles.supply import Supply
from ...engine.work import Work
from ...saves.home import Home, new_name
from ...saves.progress import Score, save_score, score_to_beat

LIVES = 3
MAX_MULTIPLIER = 8
_BOSS_EVERY, _HARDEST_AT = 5, 30  # puzzles
_POINTS, _BOSS_POINTS = 100, 300
# Each pair is for the first puzzle and the hardest.
_RATINGS, _BOSS_RATINGS = (550, 1900), (800, 2100)
_CHOOSING_SECONDS, _ENTERING_SECONDS, _BOSS_SECONDS = (15, 10), (30, 20), (30, 30)


class Rush:
    def __init__(self, home: Home, supply: Supply, timed: bool) -> None:
        self._home = home
        self._name = new_name()
        self._score_to_beat = {clock: score_to_beat(home, clock) for clock in (True, False)}
        self._supply = supply
        self.timed = timed
        self.lives = LIVES
        self.points = 0
        self.gained = 0
        self.combo = 0
        self.right = 0
        self.number = -1
        self.next_puzzle()

    @property
    def over(self) -> bool:
        return self.lives == 0

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // 2, MAX_MULTIPLIER)

    @property
    def is_boss(self) -> bool:
        return self.number % _BOSS_EVERY == _BOSS_EVERY - 1

    @property
    def seconds(self) -> float:
        """The time allowed for this puzzle."""
        choosing = isinstance(self.puzzle.answer, AdAnswer)
        ordinary = _CHOOSING_SECONDS if choosing else _ENTERING_SECONDS
        return self._by_now(_BOSS_SECONDS if self.is_boss else ordinary)

    @property
    def score(self) -> Score:
        return Score(self.points, self.right, self.timed, name=self._name)

    def _keep_score(self) -> None:
        """Save a high score as it grows, so that it survives if the game is killed."""
        if self.points > self._score_to_beat[self.timed]:
            save_score(self._home, self.score)

    def next_puzzle(self) -> None:
        self.number += 1
        rating = self._by_now(_BOSS_RATINGS if self.is_boss else _RATINGS)
        themes = dict.fromkeys(MOVE_THEMES if self.is_boss else CURVE_THEMES, 1.0)
        self.puzzle = self._supply.puzzle(self._supply.theme(themes, rating), rating)
        self.seconds_left = self.seconds
        self.waiting = True

    def preparing(self) -> Work[None]:
        return self._supply.stocking(self._by_now(_BOSS_RATINGS))

    def _by_now(self, span: tuple[float, float]) -> float:
        return between(*span, min(self.number / _HARDEST_AT, 1))

    def tick(self, seconds: float) -> None:
        if self.timed and self.waiting:
            self.seconds_left = max(self.seconds_left - seconds, 0)
            if self.seconds_left == 0:
                self.answer(None)

    def answer(self, reply: Reply | None) -> None:
        """None means that time ran out."""
        self.waiting = False
        if not self.puzzle.answer.accepts(reply):
            self.lives -= 1
            self.combo = self.gained = 0
            return
        base = _BOSS_POINTS if self.is_boss else _POINTS
        speed_bonus = 10 * round(5 * self.seconds_left / self.seconds) if self.timed else 0
        self.gained = (base + speed_bonus) * self.multiplier
        self.points += self.gained
        self.combo += 1
        self.right += 1
        self._keep_score()
