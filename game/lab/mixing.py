"""Trials of whether a batch function lets one game affect another."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..engine.arrays import Bools, per_game
from ..engine.belief import Belief
from ..engine.errors import PolicyError

# Each game's top-scoring ads, with all draws decided by a seed.
Favourites = Callable[[Belief, int], Bools]

_GAMES_TRIED = 8


def mixes_games(favourites: Favourites, games: Belief, fresh: Belief, seed: int) -> bool:
    """`games` are part-way through, and `fresh` is one that has not begun."""
    everyones = favourites(games, seed)
    tried = list(enumerate(range(seed + 2, seed + 2 + _GAMES_TRIED)))
    if (everyones != favourites(games, seed + 1)).any():  # each game has draws of its own
        return any(_minds_the_others(favourites, games, game, fresh, s) for game, s in tried)
    alone = ((game, favourites(games[game : game + 1], s)) for game, s in tried)
    return any((own != everyones[game]).any() for game, own in alone)


def _minds_the_others(
    favourites: Favourites, games: Belief, game: int, fresh: Belief, seed: int
) -> bool:
    """Put first, and given the same draws, a game must not care whether the others have begun."""
    order = np.arange(len(games.clicks))
    begun, first = games[np.roll(order, -game)], per_game(order == 0)
    alone = replace(
        begun,
        clicks=np.where(first, begun.clicks, fresh.clicks),
        showings=np.where(first, begun.showings, fresh.showings),
    )
    with suppress(PolicyError):  # it need not make sense of those others
        return bool((favourites(alone, seed)[0] != favourites(begun, seed)[0]).any())
    return False
