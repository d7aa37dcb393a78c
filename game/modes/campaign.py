"""The campaign mode: one stage of one level, with its guidance and its debrief."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..engine.deal import stream
from ..engine.errors import RulesError
from ..saves.progress import award_stars
from ..saves.record import Record
from ..saves.scenario import Aids, Scenario
from .facts import Facts
from .levels import Level, levels
from .mode import Mode, Share
from .rivals import RIVALS, Rival
from .session import Session

_HINDSIGHT = (
    "The best move is the best on average, given what you knew. "
    "The rates are dealt afresh each time, so another ad may well get the crown."
)


class Lesson(Mode):
    key = "level"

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
        extras, rules = level.extras, level.stages[self.stage].rules
        super().__init__(
            Scenario(rules, aids=Aids(samples=extras.get("samples", False), hints=False)), code
        )
        if extras.get("shuffle") and rules.rates:
            rates = stream(self.code, "shuffle").permutation(rules.rates).tolist()
            self.scenario = replace(self.scenario, rules=rules.but(rates=rates))
        self.bots = [RIVALS[key] for key in extras.get("bots", [])]
        self.piles = extras.get("piles", False)
        self.zooms = extras.get("zooms", False)
        self.shows_details = extras.get("details", False)

    @classmethod
    def of(cls, record: Record) -> "Lesson":
        match record.lesson:
            case {"level": int(number), "guess": 1 | 2 | 3 as guess, "scores": list(scores)} if (
                1 <= number <= len(levels())
                and len(scores) < len(levels()[number - 1].stages)
                and all(isinstance(score, int | float) for score in scores)
            ):
                lesson = cls(levels()[number - 1], guess, scores, record.code)
                if lesson.scenario.rules.but(rates=None) == record.rules.but(rates=None):
                    return lesson
        raise RulesError("it is not one of this campaign's levels")

    @property
    def rivals(self) -> Sequence[Rival]:
        return [RIVALS[key] for key in self.level.extras.get("rivals", [])]

    @property
    def title(self) -> str:
        stages = len(self.level.stages)
        part = f" ({self.stage + 1}/{stages})" if stages > 1 else ""
        return f"{self.level.number}. {self.level.title}{part}"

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
        return self.level.stars(self.score)

    def again(self) -> "Lesson":
        return Lesson(self.level, self.guess)

    def next_stage(self) -> "Lesson":
        return Lesson(self.level, self.guess, self.scores)

    def caption(self, session: Session) -> str:
        """The opening note speaks of the opening position, so it goes with the first move."""
        notes, played = self.level.stages[self.stage].notes, session.match.played
        latest = max(moves for moves in notes if moves <= played)
        if session.match.over or latest == 0 < played:
            return ""
        return notes[latest].format_map(Facts(session, self.scores))

    def lesson(self) -> dict[str, Any]:
        return {
            "level": self.level.number,
            "guess": self.guess,
            "scores": self.scores[: self.stage],
        }

    def finish(self, session: Session) -> None:
        self.scores.append(float(self.level.measure.of(session.record)))
        if self.is_last_stage:
            award_stars(session.home, self.level.number, self.stars)

    def share(self, session: Session) -> Share | None:
        return None

    def debrief(self, session: Session) -> list[str]:
        """Pages of at most two sentences, from the player's own game."""
        facts = Facts(session, self.scores)
        if not self.is_last_stage:
            return [facts["opening"], _HINDSIGHT]
        prediction = self.level.prediction
        guessed = prediction.answers[self.guess - 1]
        verdict = "and you were right" if self.guessed_right else "but it is not so"
        first = f"You predicted “{guessed}”, {verdict}. {prediction.because}"
        return [first, *(page.format_map(facts) for page in self.level.debrief)]
