"""A histogram of winning Thompson draws: each ad's share tends to its chance of being best."""

import numpy as np

from ..arrays import Ints
from ..belief import Belief
from ..policies import choose

BINS = 50


class Pile:
    def __init__(self, belief: Belief, widest: float = 1) -> None:
        """The bins run from 0 to `widest`: a rate or, with prices, coins a visitor."""
        self._belief, self._widest = belief, widest
        self.winners: Ints = np.zeros((len(belief.curves), BINS), dtype=np.int64)

    @property
    def wins(self) -> Ints:
        wins: Ints = self.winners.sum(axis=1)
        return wins

    @property
    def draws(self) -> int:
        return int(self.winners.sum())

    def add(self, draws: int, rng: np.random.Generator) -> None:
        """Draw from every curve `draws` times, and count where each highest sample fell."""
        belief = self._belief
        samples = belief.priced(belief.repeated(draws).sample(rng))
        samples = belief.terms.among_open(samples, belief.played)
        places = np.minimum(samples.max(axis=-1) / self._widest * BINS, BINS - 1).astype(int)
        np.add.at(self.winners, (choose(samples, rng), places), 1)
