"""Every kind of question on curves, with its theme and the ratings that it spans."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from . import comparing, reading, updating
from .candidates import between
from .puzzle import CurvePuzzle, Question, Theme


class Maker(NamedTuple):
    theme: Theme
    easiest: float
    hardest: float
    make: Callable[[Generator, float], Question | None]

    def distance(self, rating: float) -> float:
        return max(self.easiest - rating, rating - self.hardest, 0)

    def puzzle(self, rating: float, rng: Generator) -> CurvePuzzle:
        """A puzzle as near to `rating` as this kind comes."""
        hard = min(max((rating - self.easiest) / (self.hardest - self.easiest), 0), 1)
        while not (question := self.make(rng, hard)):
            pass
        return CurvePuzzle(self.theme, between(self.easiest, self.hardest, hard), question)


MAKERS = (
    Maker(Theme.READING, 300, 600, reading.highest),
    Maker(Theme.READING, 560, 1200, reading.fits),
    Maker(Theme.READING, 900, 1700, reading.area),
    Maker(Theme.READING, 1000, 1900, reading.middle),
    Maker(Theme.UPDATING, 650, 1200, updating.next_curve),
    Maker(Theme.UPDATING, 1000, 1700, updating.next_mean),
    Maker(Theme.UPDATING, 1200, 1900, updating.biggest_jump),
    Maker(Theme.MEAN, 560, 1000, reading.widest),
    Maker(Theme.MEAN, 850, 1300, reading.mean),
    Maker(Theme.MEAN, 1100, 1700, reading.top_mean),
    Maker(Theme.MEAN, 1400, 1900, reading.deviation),
    Maker(Theme.CHANCE, 600, 1400, comparing.likely_best),
    Maker(Theme.CHANCE, 1100, 1900, comparing.chance_of_best),
    Maker(Theme.CHANCE, 1500, 1900, comparing.outsider),
    Maker(Theme.REGRET, 800, 1600, comparing.costliest),
    Maker(Theme.REGRET, 900, 1900, comparing.regret),
)


def curve_puzzle(theme: Theme, rating: float, rng: Generator) -> CurvePuzzle:
    """Any of the theme's kinds that span `rating`, or else the nearest."""
    makers = [maker for maker in MAKERS if maker.theme is theme]
    least = min(maker.distance(rating) for maker in makers)
    nearest = [maker for maker in makers if maker.distance(rating) == least]
    return nearest[rng.integers(len(nearest))].puzzle(rating, rng)
