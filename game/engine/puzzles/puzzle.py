"""What a puzzle is: its theme, what it shows, and the answer that it accepts."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..beta import Beta
from ..rules import FLAT, Count
from ..update import Update

_SLACK = 1e-9  # so that a reply on the very edge of the tolerance is right

Reply = int | float | tuple[float, float]  # an ad, a number or a range


class Theme(Enum):
    """The values name the themes in saved files."""

    READING = "reading"
    UPDATING = "updating"
    MEAN = "mean"
    CHANCE = "chance"
    REGRET = "regret"
    TIME = "time"
    PRICES = "prices"
    SPENDERS = "spenders"
    COUNTDOWNS = "countdowns"


MOVE_THEMES = (Theme.TIME, Theme.PRICES, Theme.SPENDERS, Theme.COUNTDOWNS)
CURVE_THEMES = tuple(theme for theme in Theme if theme not in MOVE_THEMES)


class Kind(Enum):
    """The questions that the themes other than best moves ask."""

    HIGHEST = auto()
    FITS = auto()
    AREA = auto()
    MIDDLE = auto()
    NEXT_CURVE = auto()
    NEXT_MEAN = auto()
    BIGGEST_JUMP = auto()
    WIDEST = auto()
    MEAN = auto()
    TOP_MEAN = auto()
    DEVIATION = auto()
    LIKELY_BEST = auto()
    OUTSIDER = auto()
    CHANCE_BEST = auto()
    COSTLIEST = auto()
    REGRET = auto()


class AdAnswer(NamedTuple):
    ad: int

    def accepts(self, reply: Reply | None) -> bool:
        return reply == self.ad


class NumberAnswer(NamedTuple):
    value: float
    tolerance: float
    is_share: bool = True  # a rate or a chance, and not a number of clicks

    def accepts(self, reply: Reply | None) -> bool:
        return isinstance(reply, float) and abs(reply - self.value) <= self.tolerance + _SLACK


class RangeAnswer(NamedTuple):
    low: float
    high: float
    tolerance: float  # at each end

    def accepts(self, reply: Reply | None) -> bool:
        if not isinstance(reply, tuple):
            return False
        return max(abs(reply[0] - self.low), abs(reply[1] - self.high)) <= self.tolerance + _SLACK


Answer = AdAnswer | NumberAnswer | RangeAnswer


@dataclass(frozen=True)
class Question:
    """A question on curves that all started flat."""

    kind: Kind
    counts: tuple[Count, ...]
    answer: Answer
    figures: tuple[float, ...] = ()  # what the answer turns on, for each ad
    before: Count = Count(0, 0)  # noqa: RUF009 (a tuple)
    news: Count = Count(0, 0)  # noqa: RUF009 (what came after `before`)
    rates: tuple[float, ...] = ()  # the true ones, in a question on regret
    share: float = 0  # the rate that an area starts from, or the chance that a range holds

    @property
    def curves(self) -> list[Beta]:
        return [curve_of(count) for count in self.counts]


@dataclass(frozen=True)
class CurvePuzzle:
    theme: Theme
    rating: float
    question: Question

    @property
    def answer(self) -> Answer:
        return self.question.answer


def curve_of(count: Count) -> Beta:
    return Update(FLAT, count.clicks, count.showings - count.clicks).posterior


def plus(count: Count, news: Count) -> Count:
    return Count(count.clicks + news.clicks, count.showings + news.showings)
