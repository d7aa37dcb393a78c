"""Bayes' rule by counting: a crowd of guesses at one click rate, thinned out by each visitor.

The guesses stand in stacks, one at the middle of each tenth of the rates. Before a visitor, 35% of
the stack at 35% call a click and the rest call a miss, and those that called it wrong are out. The
calls are shared out and not tossed for, so the pile is the Beta curve to within rounding.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

STACKS, STACK = 10, 100
RATES = tuple((stack + 0.5) / STACKS for stack in range(STACKS))


def likelihoods(click: bool) -> list[float]:
    """The share of each stack that calls this outcome: θ for a click, and 1 − θ for a miss."""
    return [rate if click else 1 - rate for rate in RATES]


@dataclass(frozen=True)
class Guesses:
    counts: tuple[int, ...] = (STACK,) * STACKS

    @classmethod
    def surviving(cls, clicks: Iterable[bool]) -> "Guesses":
        return reduce(cls.after, clicks, cls())

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def calling_click(self) -> tuple[int, ...]:
        return tuple(round(count * rate) for count, rate in zip(self.counts, RATES, strict=True))

    def after(self, click: bool) -> "Guesses":
        """Those that called it right."""
        calls = zip(self.counts, self.calling_click, strict=True)
        return Guesses(tuple(yes if click else count - yes for count, yes in calls))

    @property
    def density_of_one(self) -> float:
        """How much one guess adds to its stack's height, if the whole pile has an area of 1."""
        return STACKS / self.total

    @property
    def mean(self) -> float:
        """The rate at which the pile balances."""
        return sum(n * rate for n, rate in zip(self.counts, RATES, strict=True)) / self.total
