"""Array types, and indexing that serves one game and a batch alike.

Anything with one number an ad has shape `(ads,)` in a live game and `(games, ads)` in a batch.
Batches are stored ad by ad (Fortran order), because numpy is slow along a short last axis.
"""

from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Scalar = TypeVar("Scalar", bound=np.generic)


def pick(values: NDArray[Scalar], ad: Ints) -> NDArray[Scalar]:
    """Each game's entry for its own chosen ad."""
    if values.ndim == 1:
        return values[ad]
    games = len(values)
    return values.T.ravel().take(ad * games + _game_numbers(games), mode="clip")


@lru_cache(maxsize=2)
def _game_numbers(games: int) -> Ints:
    return np.arange(games)


def one_hot(ad: Ints, ads: int) -> Bools:
    """True at each game's chosen ad."""
    return np.equal.outer(np.arange(ads), ad).T


def per_game(values: NDArray[Any]) -> NDArray[Any]:
    """One number a game, shaped to combine with one number an ad."""
    return np.asarray(values)[..., None]
