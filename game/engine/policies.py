"""Policies. Each maps a belief, the rounds left and a generator to one score an ad.

`choose` then shows the ad with the highest score. To add a policy, write it here and name it in
`lineup.py`.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from .arrays import Floats, Ints
from .belief import Belief

Policy = Callable[[Belief, int, Generator], Floats]


def random(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """Any ad, with equal chance."""
    return rng.random(belief.clicks.T.shape).T


def greedy(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """The highest posterior mean."""
    return belief.mean


def thompson(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
    """The highest of one draw from each posterior."""
    return belief.sample(rng)


def epsilon_greedy(belief: Belief, rounds_left: int, rng: Generator, epsilon: float) -> Floats:
    """With chance ε any ad; otherwise Greedy's."""
    explore = rng.random((*belief.clicks.shape[:-1], 1)) < epsilon
    return np.where(explore, random(belief, rounds_left, rng), belief.mean)


def ucb1(belief: Belief, rounds_left: int, rng: Generator, bonus: float) -> Floats:
    """Untried ads first, then the highest c/n + √(bonus · ln t / n)."""
    n = np.maximum(belief.showings, 1)
    t = np.maximum(belief.showings.sum(axis=-1, keepdims=True), 1)
    bound = belief.clicks / n + np.sqrt(bonus * np.log(t) / n)
    return np.where(belief.showings == 0, np.inf, bound)


def ab_test(belief: Belief, rounds_left: int, rng: Generator, test_ends: Ints) -> Floats:
    """Test each ad until its showings reach `test_ends`, then show the highest c/n for good."""
    owed = test_ends - belief.showings
    testing = owed.max(axis=-1, keepdims=True) > 0
    committed = owed < 0  # only the winner is ever shown past its test
    observed = belief.clicks / np.maximum(belief.showings, 1)
    return np.where(testing, owed, np.where(committed, np.inf, observed))


def choose(scores: Floats, rng: Generator) -> Ints:
    """Each game's highest-scoring ad, with ties broken at random."""
    by_ad = np.ascontiguousarray(scores.T)
    on_top = by_ad == by_ad.max(axis=0)
    if np.count_nonzero(on_top) > on_top[0].size:
        lots = on_top * (1 + rng.random(by_ad.shape))
        on_top = lots == lots.max(axis=0)
    # argmax, but several times faster on a batch
    ad_numbers = np.arange(len(by_ad), dtype=np.int8)
    chosen: Ints = (on_top.T * ad_numbers).max(axis=-1).astype(np.int64)
    return chosen
