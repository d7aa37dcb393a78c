"""The campaign's mode: one stage of one level, with its guidance and its debrief."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...engine.deal import shuffled, stream
from ...engine.errors import BanditError, RulesError
from ...engine.reasons import Choice
from ...engine.rules import Rules
from ...saves.home import Home
from ...saves.record import Record
from ..mode import Listing, Mode
from ..rivals import Rival
from ..screens import Screen, Transition
from ..session import Session, review_records
from .facts import GameFacts, MoveFacts, filled
from .level import Level, Page
from .level_file import level_from, levels
from .stars import award, screen_after


class Lesson(Mode):
    key = "level"
    play_screen = Screen.LEVEL
    end_screen = Screen.LEVEL_DEBRIEF

    def __init__(
        self,
        level: Level,
        guess: int,
        earlier_scores: Sequence[float] = (),
        code: str | None = None,
        first_time: bool = False,
    ) -> None:
        """`guess` is the player's prediction, from 1; each stage already played has a score.

        The `first_time` gets the level's first deal, which is the one that makes its point.
        """
        self.level = level
        self.guess = guess
        self.scores = list(earlier_scores)
        self.stage = len(self.scores)
        self.menu_screen = level.menu_screen
        stage = level.stages[self.stage]
        super().__init__(stage.scenario, code)
        rules = stage.deals[0] if first_time else shuffled(self.code, "deal", stage.deals)[0]
        if level.extras.shuffle and rules.rates:
            order = stream(self.code, "shuffle").permutation(rules.ads)
            rates, start = ([each[ad] for ad in order] for each in (rules.rates, rules.start))
            rules = rules.but(rates=rates, start=start)
        self.scenario = replace(self.scenario, rules=rules)
        self._won_last_star = False

    @property
    def title(self) -> str:
        stages = len(self.level.stages)
        return self.level.heading + (f" ({self.stage + 1}/{stages})" if stages > 1 else "")

    @property
    def rivals(self) -> Sequence[Rival]:
        return self.level.extras.rivals

    @property
    def is_last_stage(self) -> bool:
        return self.stage == len(self.level.stages) - 1

    @property
    def guessed_right(self) -> bool:
        return self.guess == self.level.prediction.right

    @property
    def score(self) -> float:
        return sum(self.scores)

    @property
    def stars(self) -> int:
        return self.level.goal.stars(self.score)

    def onward(self) -> Transition:
        """The screen that follows the last debrief."""
        if self.level.goal.jobs:
            return Screen.WORKSHOP(self.level)
        after = screen_after(self.level, self._won_last_star)
        return self.level.ending(self.level, after) if self.level.ending else after

    def again(self) -> "Lesson":
        return Lesson(self.level, self.guess)

    def next_stage(self) -> "Lesson":
        return Lesson(self.level, self.guess, self.scores)

    def saved(self) -> dict[str, Any]:
        """What the record keeps. An instructor's level is stored whole, in case its file goes."""
        level = self.level.id or self.level.source
        return {"level": level, "guess": self.guess, "scores": self.scores[: self.stage]}

    def finish(self, home: Home, record: Record) -> None:
        self.scores.append(float(self.level.goal.measure.of(record)))
        if self.is_last_stage and not self.level.goal.jobs:
            self._won_last_star = award(home, self.level, self.score)

    def guidance(self, session: Session) -> str:
        """The note for the latest move. Note 0 is about the opening, so a move removes it."""
        notes, played = self.level.stages[self.stage].notes, session.match.played
        latest = max((moves for moves in notes if 0 < moves <= played), default=played)
        if session.match.over or latest not in notes:
            return ""
        return filled(notes[latest], MoveFacts(session, self.scores))

    def last_choice(self, session: Session) -> Choice | None:
        """The latest move as the coach sees it, in a level that explains each as it lands."""
        explains = self.level.extras.futures and session.match.played
        return review_records([session.record])[0].choice(-1) if explains else None

    def debrief(self, session: Session) -> list[Page]:
        """Pages from the player's own game."""
        facts = GameFacts(session, self.scores)
        written = self.level.stages[self.stage].debrief
        pages = [page._replace(text=filled(page.text, facts)) for page in written]
        if not self.is_last_stage:
            return pages
        prediction = self.level.prediction
        guessed = prediction.answers[self.guess - 1]
        outcome = "and you were right" if self.guessed_right else "but it is not so"
        words = f"You predicted “{guessed}”, {outcome}. {prediction.because.text}"
        return [prediction.because._replace(text=words), *pages]

    @classmethod
    def resumed(cls, record: Record) -> "Lesson":
        match record.lesson:
            case {
                "level": int() | dict() as which,
                "guess": 1 | 2 | 3 as guess,
                "scores": [*scores],
            }:
                level = level_from(which) if isinstance(which, dict) else levels().get(which)
                numbers = all(isinstance(score, int | float) for score in scores)
                if level and numbers and len(scores) < len(level.stages):
                    lesson = cls(level, guess, scores, record.code)
                    deals = level.stages[lesson.stage].deals
                    if _fixed_rules(record.rules) in map(_fixed_rules, deals):
                        return lesson
        raise RulesError("its level is gone, or has other rules now")

    @classmethod
    def seeks_best_moves(cls, record: Record) -> bool:
        try:
            return cls.resumed(record).level.goal.measure.needs_coach
        except BanditError:
            return False

    @classmethod
    def listing(cls, record: Record) -> Listing:
        """How History lists a level: without a skill, since a level has its own goal."""
        which = record.lesson.get("level")
        return Listing(f"Level {which!r:.2}" if isinstance(which, int) else "Own level")


def _fixed_rules(rules: Rules) -> Rules:
    """The rules without the rates and head start, which a level may vary from game to game."""
    return rules.but(rates=None, start=None)
