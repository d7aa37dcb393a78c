"""Array types, and the array tricks that serve one game and a batch alike.

Anything with one number an ad has shape `(ads,)` in a live game and `(games, ads)` in a batch.
Batches are stored ad by ad (Fortran order), because numpy is slow along a short last axis.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Scalar = TypeVar("Scalar", bound=np.generic)
Number = TypeVar("Number", float, Floats)

_FEW_GAMES = 300  # up to here, numpy's cost for each call outweighs its cost for each game


def for_each_game(per_ad: NDArray[Scalar], games: int) -> NDArray[Scalar]:
    """The same numbers in every game of a batch."""
    return np.repeat(per_ad[:, None], games, axis=1).T


def gamma_draws(first: Floats, second: Floats, rng: Generator) -> tuple[Floats, Floats]:
    """One draw from Gamma(shape) for each entry of two arrays of shapes."""
    if len(first) > _FEW_GAMES:
        return rng.standard_gamma(first.T).T, rng.standard_gamma(second.T).T
    draws = rng.standard_gamma(np.array((first.T, second.T)))  # the same draws, in one call
    return draws[0].T, draws[1].T


def uniform_draws(like: NDArray[Any], rng: Generator) -> Floats:
    """One draw from 0 to 1 for each entry."""
    return rng.random(like.T.shape).T


def is_highest(scores: Floats) -> Bools:
    """True at each game's highest score, and at any that tie with it."""
    scores = np.asfortranarray(scores)
    highest: Bools = scores == np.maximum.reduce(scores, -1, keepdims=True)
    return highest


def highest_other(scores: Floats) -> Floats:
    """For each ad, the highest score among the rest."""
    leading = is_highest(scores)
    first = per_game(scores.max(axis=-1))
    second = per_game(np.where(leading, -np.inf, scores).max(axis=-1))
    return np.where(leading & per_game(leading.sum(axis=-1) == 1), second, first)


def has_ties(marked: Bools) -> bool:
    """Whether any game has more than one ad marked."""
    return bool(np.count_nonzero(marked) > marked.size // marked.shape[-1])


def marked_ad(marked: Bools) -> Ints:
    """Each game's one marked ad. This is argmax, but several times faster on a large batch."""
    if len(marked) <= _FEW_GAMES:
        ad: Ints = marked.argmax(axis=-1)
    else:
        ad = (marked * np.arange(marked.shape[-1], dtype=np.int8)).max(axis=-1).astype(np.int64)
    return ad


def totals_before(gains: Ints) -> Ints:
    """A batch with a row for each move: the sum of what the game's earlier moves gained."""
    return np.asfortranarray((gains.cumsum(axis=-2) - gains).reshape(-1, gains.shape[-1]))


def cells_of(ad: Ints, games: int) -> Ints:
    """Where each game's chosen ad is stored. `ad` may have a row for each of several rounds."""
    return ad if games == 1 else ad * games + _counting(games)


def at_cells(values: NDArray[Scalar], cells: Ints) -> NDArray[Scalar]:
    return values.T.take(cells, mode="clip")


def pick(values: NDArray[Scalar], ad: Ints) -> NDArray[Scalar]:
    """Each game's entry for its own chosen ad."""
    return at_cells(values, cells_of(ad, values.size // values.shape[-1]))


def one_hot(ad: Ints, ads: int) -> NDArray[Any]:
    """1 at each game's chosen ad, and 0 at the others. For a large batch, True and False."""
    if ad.size <= _FEW_GAMES:
        return _identity(ads).take(ad.T, axis=1).T
    return np.equal.outer(_counting(ads), ad.T).T


def counts_by_row(ads: NDArray[np.int8], how_many: int) -> Ints:
    """How often each of `how_many` ads appears in each row."""
    if len(ads) == 1:
        return np.array([[np.count_nonzero(ads == ad) for ad in range(how_many)]])
    apart = ads + how_many * _counting(len(ads))[:, None]
    return np.bincount(apart.ravel(), minlength=how_many * len(ads)).reshape(-1, how_many)


def ranks(values: Floats) -> NDArray[np.int8]:
    """0 at each game's highest value, 1 at the next, and so on. Of equals, the first leads."""
    places = np.zeros_like(values, dtype=np.int8)
    for ad, value in enumerate(values.T):
        places[:, :ad] += per_game(value) > values[:, :ad]
        places[:, ad + 1 :] += per_game(value) >= values[:, ad + 1 :]
    return places


def running_totals(start: Floats, rows: Floats) -> Floats:
    """`start` plus all the rows so far, for each row."""
    rows[0] += start
    return rows.cumsum(axis=0) if len(rows) > 1 else rows


def stacked(batches: Sequence[Ints]) -> Ints:
    """Several batches as one."""
    return np.concatenate([batch.T for batch in batches], axis=1).T


def per_game(values: NDArray[Any]) -> NDArray[Any]:
    """One number a game, shaped to combine with one number an ad."""
    return np.asarray(values)[..., None]


@lru_cache(maxsize=16)
def _counting(count: int) -> Ints:
    return np.arange(count, dtype=np.int64)


@lru_cache(maxsize=16)
def _identity(ads: int) -> Ints:
    return np.eye(ads, dtype=np.int64)
