"""What one test is worth, by a rule that can be done in the head: the knowledge gradient.

Imagine each result of showing an ad once, and then keeping the biggest number for good.

    wins of ad k  = Σ over results that change the lead: chance × the new lead × the visitors left
    score of ad k = what it earns now + what today's biggest number earns later + its wins

The visitors left are counted by their worth, and only while the ad is open.
"""

from collections.abc import Iterator

import numpy as np

from . import beta
from .arrays import Floats, Ints, highest_other, per_game
from .belief import Belief


def scores(belief: Belief, played: int | Ints) -> Floats:
    """Each ad's score in coins, after `played` rounds."""
    terms, earns = belief.terms, belief.priced(belief.mean)
    total = per_game(terms.worths[played]) * earns
    for is_open, worth in terms.line_ups_after(played):
        among_open = np.where(is_open, earns, -np.inf)
        rivals = highest_other(among_open)
        wins = sum(chance * new_lead(earns, then, rivals) for chance, then in results(belief))
        total = total + per_game(worth) * (np.maximum(among_open, rivals) + is_open * wins)
    return terms.rounded(belief.public_rules.visitors * total)


def new_lead(earns: Floats, then: Floats, rival: Floats) -> Floats:
    """By how much the lead changes hands if an ad goes from `earns` to `then`, or 0 if it stays."""
    return np.maximum(np.where(earns > rival, rival - then, then - rival), 0)


def results(belief: Belief) -> Iterator[tuple[Floats, Floats]]:
    """For 0, 1, … clicks in a round: each ad's chance of that, and what it would then earn."""
    a, b, visitors = belief.alpha, belief.beta, belief.public_rules.visitors
    for clicks, chance in enumerate(_chances_of_clicks(a, b, visitors)):
        yield chance, belief.priced(beta.mean(a + clicks, b + visitors - clicks))


def _chances_of_clicks(a: Floats, b: Floats, visitors: int) -> Iterator[Floats]:
    """The beta-binomial. For one visitor that is 1 − mean, and then the mean."""
    log_chance = sum(np.log(beta.mean(b + misses, a)) for misses in range(visitors))
    for clicks in range(visitors):
        yield np.exp(log_chance)
        misses = visitors - clicks
        log_chance = log_chance + np.log(misses * (a + clicks) / ((clicks + 1) * (b + misses - 1)))
    yield np.exp(log_chance)
