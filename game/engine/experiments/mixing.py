"""Trials of whether a function that scores a whole batch lets one game affect another."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..arrays import Bools, per_game
from ..belief import Belief
from .games import Games, Scorer


def keeps_games_apart(new_scorer: Callable[[int], Scorer], games: Games, tries: int) -> bool:
    """`new_scorer` starts the function afresh, with a seed for what it draws as it starts.

    It passes if it answers each game as it would alone. One that draws at random cannot, so it must
    draw for each game, and answer the first game the same whether or not the others have begun.
    """
    beliefs = [belief for belief, _ in games.together(new_scorer(0))]
    order, opening = np.arange(len(games)), Belief.opening(games.rules)

    def leaders(shown: Callable[[Belief], Belief], start_seed: int = 0, seed: int = 0) -> Bools:
        """The top-scoring ads of each game that it is shown, in each round."""
        scorer = new_scorer(start_seed)
        rounds = (scorer(shown(belief), at, seed + at) for at, belief in enumerate(beliefs))
        return np.stack([np.isclose(s, per_game(s.max(axis=-1)), 1e-12, 0) for s in rounds], axis=1)

    def others_not_begun(belief: Belief) -> Belief:
        clicks = np.where(per_game(order == 0), belief.clicks, opening.clicks)
        showings = np.where(per_game(order == 0), belief.showings, opening.showings)
        return replace(belief, clicks=clicks, showings=showings)

    def is_as_alone(game: int) -> bool:
        alone = leaders(lambda belief: belief[game : game + 1], game + 1, games.seeds[game])
        return np.array_equal(alone[0], together[game])

    def ignores_the_others(game: int) -> bool:
        first = np.roll(order, -game)
        apart = leaders(lambda belief: others_not_begun(belief[first]), game + 1)
        return np.array_equal(apart[0], leaders(lambda belief: belief[first])[0])

    together, tried = leaders(lambda belief: belief), range(tries)
    one_fewer = leaders(lambda belief: belief[:-1])
    if np.array_equal(one_fewer, together[:-1]) and all(map(is_as_alone, tried)):
        return True
    twins = leaders(lambda belief: belief[0 * order])
    return bool((twins != twins[0]).any()) and all(map(ignores_the_others, tried))
