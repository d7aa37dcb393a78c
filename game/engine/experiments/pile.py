"""Thompson draws heaped up, to show that their winners settle on each ad's chance of being best."""

import numpy as np

from ..arrays import Ints
from ..belief import Belief
from ..policies import choose

BINS = 50


class Pile:
    def __init__(self, belief: Belief) -> None:
        self._belief = belief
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
        samples = self._belief.repeated(draws).sample(rng)
        places = np.minimum(samples.max(axis=-1) * BINS, BINS - 1).astype(int)
        np.add.at(self.winners, (choose(samples, rng), places), 1)
