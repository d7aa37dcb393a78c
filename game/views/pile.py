"""Thompson draws that pour onto a pile, a few each frame."""

import numpy as np

from ..engine.belief import Belief
from ..engine.experiments.pile import Pile

_POUR = 1000  # draws
_SECONDS = 1.6


class PileAnimation:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.pile: Pile | None = None
        self._to_pour = 0

    def pour(self, belief: Belief, widest: float = 1, draws: int = _POUR) -> None:
        """Queue more draws for the pile, starting one if there is none."""
        self.pile = self.pile or Pile(belief, widest)
        self.pile.add(1, self._rng)
        self._to_pour += draws - 1

    def clear(self) -> None:
        self.pile, self._to_pour = None, 0

    def advance(self, seconds: float, at_once: bool) -> bool:
        """Returns whether the pile grew."""
        if not self.pile or not self._to_pour:
            return False
        draws = min(
            self._to_pour, self._to_pour if at_once else 1 + int(_POUR * seconds / _SECONDS)
        )
        self.pile.add(draws, self._rng)
        self._to_pour -= draws
        return True
