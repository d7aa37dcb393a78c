"""Drawing many candidates for a question at once, and keeping the one that is as hard as asked."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from .. import beta
from ..arrays import Bools, Floats, Ints
from ..rules import FLAT, Count

CANDIDATES = 400


class Candidates(NamedTuple):
    """Counts shaped `(CANDIDATES, ads)`."""

    clicks: Ints
    showings: Ints

    @classmethod
    def drawn(cls, rng: Generator, ads: int, fewest: int, most: int) -> "Candidates":
        """Short records are as common as long ones."""
        shape = CANDIDATES, ads
        showings = (fewest * ((most + 1) / fewest) ** rng.random(shape)).astype(np.int64)
        return cls(rng.binomial(showings, rng.uniform(0.1, 0.9, shape)), showings)

    @property
    def mean(self) -> Floats:
        return beta.mean(*self._weights)

    @property
    def deviation(self) -> Floats:
        return np.sqrt(beta.variance(*self._weights))

    @property
    def peak(self) -> Floats:
        return self.clicks / self.showings

    def after(self, clicks: Ints | int, showings: Ints | int) -> "Candidates":
        return Candidates(self.clicks + clicks, self.showings + showings)

    def counts(self, row: int) -> tuple[Count, ...]:
        return tuple(map(Count, self.clicks[row].tolist(), self.showings[row].tolist()))

    @property
    def _weights(self) -> tuple[Floats, Floats]:
        clicks, misses = self.clicks.astype(float), (self.showings - self.clicks).astype(float)
        return FLAT.alpha + clicks, FLAT.beta + misses


def between(easiest: float, hardest: float, hard: float) -> float:
    """`hard` runs from 0 to 1."""
    return easiest + (hardest - easiest) * hard


def lead(scores: Floats) -> Floats:
    """How far the highest score is ahead of the next."""
    ordered = np.sort(scores, axis=-1)
    gap: Floats = ordered[..., -1] - ordered[..., -2]
    return gap


def narrowest(margins: Floats, least: float, allowed: Bools | bool = True) -> int | None:
    """An allowed candidate whose margin is at least `least`, and not much more."""
    rows = np.flatnonzero(allowed & (margins >= least))
    # The first of the closest few, since the very closest is too often the same one.
    return int(rows[np.argsort(margins[rows])[:8]].min()) if rows.size else None
