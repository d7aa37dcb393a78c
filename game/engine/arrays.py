"""Array types, and the array tricks that serve one game and a batch alike.

Anything with one number an ad has shape `(ads,)` in a live game and `(games, ads)` in a batch.
Batches are stored ad by ad (Fortran order), because numpy is slow along a short last axis.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Scalar = TypeVar("Scalar", bound=np.generic)
Number = TypeVar("Number", float, Floats)


def for_each_game(per_ad: NDArray[Scalar], games: int) -> NDArray[Scalar]:
    """The same numbers in every game of a batch."""
    return np.repeat(per_ad[:, None], games, axis=1).T


def gamma_draws(shapes: Floats, rng: Generator) -> Floats:
    """One draw from Gamma(shape) for each entry."""
    return rng.standard_gamma(shapes.T).T


def uniform_draws(like: NDArray[Any], rng: Generator) -> Floats:
    """One draw from 0 to 1 for each entry."""
    return rng.random(like.T.shape).T


def is_highest(scores: Floats) -> Bools:
    """True at each game's highest score, and at any that tie with it."""
    scores = np.asfortranarray(scores)
    highest: Bools = scores == scores.max(axis=-1, keepdims=True)
    return highest


def has_ties(marked: Bools) -> bool:
    """Whether any game has more than one ad marked."""
    return bool(np.count_nonzero(marked) > marked[..., 0].size)


def marked_ad(marked: Bools) -> Ints:
    """Each game's one marked ad. This is argmax, but several times faster on a batch."""
    ad: Ints = (marked * np.arange(marked.shape[-1], dtype=np.int8)).max(axis=-1).astype(np.int64)
    return ad


def totals_before(gains: Ints) -> Ints:
    """A batch with a row for each move: the sum of what the game's earlier moves gained."""
    return np.asfortranarray((gains.cumsum(axis=-2) - gains).reshape(-1, gains.shape[-1]))


def pick(values: NDArray[Scalar], ad: Ints) -> NDArray[Scalar]:
    """Each game's entry for its own chosen ad."""
    if values.ndim == 1:
        return values[ad]
    games = len(values)
    return values.T.ravel().take(ad * games + np.arange(games), mode="clip")


def one_hot(ad: Ints, ads: int) -> Bools:
    """True at each game's chosen ad."""
    return np.equal.outer(np.arange(ads), np.transpose(ad)).T


def per_game(values: NDArray[Any]) -> NDArray[Any]:
    """One number a game, shaped to combine with one number an ad."""
    return np.asarray(values)[..., None]
