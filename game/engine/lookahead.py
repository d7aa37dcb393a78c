"""What one test is worth, by a rule that can be done in the head: the knowledge gradient.

Imagine each result of showing an ad once, and then keeping the biggest number for good.

    wins of ad k  = Σ over results that change the lead: chance × the new lead × later visitors
    score of ad k = what it earns now + what today's biggest number earns later + its wins

Later visitors are counted by their worth, and only while the ad is open.
"""

from collections.abc import Iterator

import numpy as np

from . import beta
from .arrays import Floats, Ints, highest_other, per_game
from .belief import Belief

_NOISE = 2e-14  # as a share of the highest score: any that come closer to it than this tie with it


def scores(belief: Belief, played: int | Ints) -> Floats:
    """Each ad's score in coins, after `played` rounds. A closed ad's is −∞."""
    terms = belief.terms
    earns = terms.pays * belief.mean
    chances, means = _futures(belief)
    then = terms.pays * means
    total = per_game(terms.worths[played]) * earns
    for is_open, worth in terms.line_ups_after(played):
        among_open = np.where(is_open, earns, -np.inf)
        rivals = highest_other(among_open)
        wins = (chances * new_lead(earns, then, rivals)).sum(axis=0)
        total = total + per_game(worth) * (np.maximum(among_open, rivals) + is_open * wins)
    return _with_ties_equal(terms.among_open(belief.public_rules.visitors * total, played))


def new_lead(earns: Floats, then: Floats, rival: Floats) -> Floats:
    """By how much the lead changes hands if an ad goes from `earns` to `then`, or 0 if it stays."""
    return np.maximum(np.where(earns > rival, rival - then, then - rival), 0)


def results(belief: Belief) -> Iterator[tuple[Floats, Floats]]:
    """For 0, 1, … clicks in a round: each ad's chance of that, and what it would then earn."""
    chances, means = _futures(belief)
    return zip(chances, belief.priced(means), strict=True)


def _futures(belief: Belief) -> tuple[Floats, Floats]:
    """Each result's chance, and the mean that it leads to. The first axis counts the clicks."""
    a, b, visitors = belief.alpha, belief.beta, belief.public_rules.visitors
    clicks = np.arange(visitors + 1.0).reshape(-1, *[1] * a.ndim)
    misses = visitors - clicks
    means = beta.mean(a + clicks, b + misses)
    if visitors == 1:
        return (clicks * a + misses * b) / (a + b), means
    # The beta-binomial, from the ratio of each chance to the one before.
    ratios = misses[:-1] / clicks[1:] * (a + clicks[:-1]) / (b + misses[1:])
    log_weights = np.zeros_like(means)
    np.cumsum(np.log(ratios), axis=0, out=log_weights[1:])
    weights = np.exp(log_weights - log_weights.max(axis=0))
    return weights / weights.sum(axis=0), means


def _with_ties_equal(scores: Floats) -> Floats:
    """Scores grow with the game's length, so no fixed number of decimals would do."""
    highest = per_game(scores.max(axis=-1))
    return np.where(scores >= highest * (1 - _NOISE), highest, scores)
