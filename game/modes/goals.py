"""What campaign levels measure. Each measure rests on decisions and evidence, not on the rates."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.reasons import first_drawn
from ..saves.record import Record
from .session import review_records


class Measure(NamedTuple):
    """A level's score is the sum of `of` over its stages."""

    of: Callable[[Record], float]
    label: str
    lower_is_better: bool = False
    decimals: int = 0


def _first_draws_followed(record: Record) -> float:
    return sum(move.ad == first_drawn(move.samples, move.ad) for move in record.moves)


MEASURES = {
    "finish": Measure(lambda record: len(record.moves), "visitors served"),
    "skill": Measure(
        lambda record: review_records([record])[0].skill, "skill (100 is perfect play)", decimals=1
    ),
    "first-draw": Measure(_first_draws_followed, "first draws followed"),
    "opening": Measure(
        lambda record: review_records([record])[0].grades[0] == "best", "first moves right"
    ),
    "waste": Measure(
        lambda record: record.replay().estimated_regret,
        "clicks wasted, by your curves",
        True,
        decimals=1,
    ),
}
