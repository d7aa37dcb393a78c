"""The campaign's mode: one stage of one level, with its guidance and its debrief."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...engine.deal import stream
from ...engine.errors import RulesError
from ...saves.home import Home
from ...saves.progress import award_stars
from ...saves.record import Record
from ..mode import Listing, Mode
from ..rivals import Rival
from ..screens import Screen
from ..session import Session
from .facts import GameFacts, MoveFacts, filled
from .level import Level
from .level_file import level_from, levels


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
    ) -> None:
        """`guess` is the player's prediction, from 1; each stage already played has a score."""
        self.level = level
        self.guess = guess
        self.scores = list(earlier_scores)
        self.stage = len(self.scores)
        self.menu_screen = level.menu_screen
        super().__init__(level.stages[self.stage].scenario, code)
        rules = self.scenario.rules
        if level.extras.shuffle and rules.rates:
            rates = stream(self.code, "shuffle").permutation(rules.rates).tolist()
            self.scenario = replace(self.scenario, rules=rules.but(rates=rates))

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

    @property
    def next_level(self) -> Level | None:
        here = self.level.id
        return next((each for at, each in levels().items() if at > here), None) if here else None

    def again(self) -> "Lesson":
        return Lesson(self.level, self.guess)

    def next_stage(self) -> "Lesson":
        return Lesson(self.level, self.guess, self.scores)

    def saved(self) -> dict[str, Any]:
        """An instructor's level goes in whole, so that the game outlives its file."""
        level = self.level.id or self.level.source
        return {"level": level, "guess": self.guess, "scores": self.scores[: self.stage]}

    def finish(self, home: Home, record: Record) -> None:
        self.scores.append(float(self.level.goal.measure.of(record)))
        if self.is_last_stage and self.level.id:
            award_stars(home, self.level.id, self.stars)

    def guidance(self, session: Session) -> str:
        """The opening note speaks of the opening position, so it goes with the first move."""
        notes, played = self.level.stages[self.stage].notes, session.match.played
        latest = max((moves for moves in notes if 0 < moves <= played), default=played)
        if session.match.over or latest not in notes:
            return ""
        return filled(notes[latest], MoveFacts(session, self.scores))

    def debrief(self, session: Session) -> list[str]:
        """Pages from the player's own game."""
        facts = GameFacts(session, self.scores)
        pages = [filled(page, facts) for page in self.level.stages[self.stage].debrief]
        if not self.is_last_stage:
            return pages
        prediction = self.level.prediction
        guessed = prediction.answers[self.guess - 1]
        outcome = "and you were right" if self.guessed_right else "but it is not so"
        return [f"You predicted “{guessed}”, {outcome}. {prediction.because}", *pages]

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
                    if lesson.scenario.rules.but(rates=None) == record.rules.but(rates=None):
                        return lesson
        raise RulesError("its level is gone, or has other rules now")

    @classmethod
    def listing(cls, record: Record) -> Listing:
        """A level has a goal of its own, so it gets no skill."""
        which = record.lesson.get("level")
        return Listing(f"Level {which!r:.2}" if isinstance(which, int) else "Own level")
