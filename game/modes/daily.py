"""The daily deal: Classic, on a code that is the date."""

from datetime import date

from ..engine.review import Review
from ..saves.record import Record
from ..text.verdict import rank
from .classic import Classic
from .mode import Listing, Mode, Share

_PREFIX = "daily "


def daily_code(day: date) -> str:
    return f"{_PREFIX}{day}"


class Daily(Classic):
    key = "daily"

    def __init__(self, day: date) -> None:
        super().__init__(code=daily_code(day))

    @property
    def title(self) -> str:
        return self.code.capitalize()

    def share(self, record: Record, review: Review | None) -> Share | None:
        """A line to share. It leaves out clicks and choices, which would give the deal away."""
        if review is None:
            return None
        marks = "".join(f" ({mark})" for mark in record.marks)
        return Share(
            "Share",
            f"Ad Bandit {self.code}: rank {rank(review.skill)}, skill {review.skill:z.1f}, "
            f"best move {review.grades.count('best')} of {len(review.ads)} times{marks}",
        )

    @classmethod
    def resumed(cls, record: Record) -> Mode:
        return cls(date.fromisoformat(record.code.removeprefix(_PREFIX)))

    @classmethod
    def listing(cls, record: Record) -> Listing:
        return super().listing(record)._replace(label="Daily", code="")
