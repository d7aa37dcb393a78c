"""Policies. Each maps a belief, the rounds left and a generator to one score an ad.

The open ad with the highest score is then shown. To add a policy, write it here and name it in
`lineup.py`.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator

from .arrays import Bools, Floats, Ints, has_ties, is_highest, marked_ad, per_game, uniform_draws
from .belief import Belief
from .lookahead import scores as lookahead_scores

Policy = Callable[[Belief, int, Generator], Floats]
USUAL_HOPE = 1


def random(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """Any ad, with equal chance."""
    return uniform_draws(belief.clicks, rng)


def greedy(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """The highest posterior mean."""
    return belief.priced(belief.mean)


def optimist(belief: Belief, rounds_left: int, rng: Generator, hope: float) -> Floats:
    """The highest mean + `hope` standard deviations."""
    return belief.priced(belief.mean + hope * belief.deviation)


def lookahead(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """What an ad earns now, plus what one showing of it could win later."""
    return lookahead_scores(belief, belief.public_rules.rounds - rounds_left)


def thompson(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """The highest of one draw from each posterior."""
    return belief.priced(belief.sample(rng))


def epsilon_greedy(
    belief: Belief, rounds_left: int, rng: Generator, epsilon: float, otherwise: Policy = greedy
) -> Floats:
    """With chance ε any ad; otherwise Greedy's, or another policy's."""
    explore = per_game(rng.random(belief.batch_shape) < epsilon)
    return np.where(explore, random(belief, rounds_left, rng), otherwise(belief, rounds_left, rng))


def ucb1(belief: Belief, rounds_left: int, rng: Generator, bonus: float) -> Floats:
    """Untried ads first, then the highest c/n + √(bonus · ln t / n)."""
    n = np.maximum(belief.showings, 1)
    t = np.maximum(per_game(belief.showings.sum(axis=-1)), 1)
    bound = belief.clicks / n + np.sqrt(bonus * np.log(t) / n)
    return np.where(belief.showings == 0, np.inf, belief.priced(bound))


def ab_test(belief: Belief, rounds_left: int, rng: Generator, test_ends: Ints) -> Floats:
    """Test each ad until its showings reach `test_ends`, then show the highest c/n for good.

    Where ads come and go, each is tested while it is open, and no choice is for good.
    """
    owed = (test_ends - belief.showings) * belief.terms.is_open[-rounds_left]
    testing = per_game(owed.max(axis=-1) > 0)
    committed = (owed < 0) & (not belief.terms.open)  # only the winner is shown past its test
    observed = belief.priced(belief.clicks / np.maximum(belief.showings, 1))
    return np.where(testing, owed, np.where(committed, np.inf, observed))


def by_rule_of_thumb(belief: Belief, hope: float = USUAL_HOPE) -> tuple[Floats, Floats]:
    """Greedy's and an optimist's scores for the open ads. Neither uses clock or chance."""
    unused = np.random.default_rng(0)
    means, hopes = greedy(belief, 0, unused), optimist(belief, 0, unused, hope)
    among_open = partial(belief.terms.among_open, played=belief.played)
    return among_open(means), among_open(hopes)


def choose(scores: Floats, rng: Generator) -> Ints:
    """Each game's highest-scoring ad, with ties broken at random."""
    leading = is_highest(scores)
    if has_ties(leading):
        return break_ties(leading, uniform_draws(scores, rng))
    return marked_ad(leading)


def break_ties(leading: Bools, draws: Floats) -> Ints:
    """Of each game's leading ads, the one with the highest draw."""
    return marked_ad(is_highest(leading * (1 + draws)))


def leaders(scores: Floats | Sequence[float]) -> list[int]:
    """Every ad that `choose` might show, in one game."""
    return [int(ad) for ad in np.flatnonzero(is_highest(np.asarray(scores)))]
