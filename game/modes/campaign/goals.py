"""What campaign levels measure. Each measure rests on decisions and evidence, not on the rates."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.rules import Rules
from ...saves.record import Record
from ..session import review_records


class Measure(NamedTuple):
    """A level's score is the sum of `of` over its stages."""

    of: Callable[[Record], float]
    label: str
    points: Callable[[Rules], int] | None = None  # a stage's most, if the measure is a count
    lower_is_better: bool = False
    needs_coach: bool = False

    @property
    def decimals(self) -> int:
        return 0 if self.points else 1


class Job(NamedTuple):
    """A horizon to tune a bot for, and an optimism that is about right for it."""

    visitors: int
    optimism: float


class Goal(NamedTuple):
    text: str
    measure: Measure
    thresholds: list[float]  # the scores that earn one, two and three stars
    out_of: int | None  # the highest score, if the measure is a count
    jobs: list[Job]  # for the workshop, which follows the last stage

    @property
    def targets(self) -> dict[int, str]:
        """What each number of stars takes."""
        bound = "or fewer" if self.measure.lower_is_better else "or more"
        bound = f"of {self.out_of:,}" if self.out_of else bound
        most_stars = {threshold: won for won, threshold in enumerate(self.thresholds, 1)}
        return {won: f"{n:,.10g} {bound}" for n, won in most_stars.items()}

    def stars(self, score: float) -> int:
        sign = -1 if self.measure.lower_is_better else 1
        shown = round(score, self.measure.decimals)
        return sum(sign * shown >= sign * threshold for threshold in self.thresholds)


def _first_draws_followed(record: Record) -> float:
    return sum(
        move.ad == drawn for move, drawn in zip(record.moves, record.first_draws, strict=True)
    )


def _skill(record: Record) -> float:
    return review_records([record])[0].skill


def _opened_well(record: Record) -> float:
    return review_records([record])[0].grades[0] == "best"


def _waste(record: Record) -> float:
    return record.replay().clicks_wasted


def _visitors(rules: Rules) -> int:
    return rules.rounds * rules.visitors


MEASURES = {
    "finish": Measure(lambda record: _visitors(record.rules), "visitors served", _visitors),
    "skill": Measure(_skill, "skill (100 is perfect play)", needs_coach=True),
    "first-draw": Measure(_first_draws_followed, "first draws followed", lambda r: r.rounds),
    "opening": Measure(_opened_well, "first moves right", lambda _: 1, needs_coach=True),
    "tuning": Measure(lambda record: 0, "bots tuned to their target", lambda _: 0),
    "waste": Measure(_waste, "clicks wasted, by the evidence", lower_is_better=True),
}
