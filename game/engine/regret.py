"""Regret: what was lost by not showing the best open ad of each round. It needs the true rates."""

from itertools import compress

import numpy as np

from .arrays import Floats, Ints, one_hot, per_game
from .belief import Belief
from .beta import expected_best_paid
from .rules import Rules
from .terms import Terms


def best_open(terms: Terms, rates: Floats, played: int | Ints) -> Floats:
    """The highest pay_k · θ_k among the ads that are open after `played` rounds."""
    best: Floats = terms.among_open(terms.priced(rates), played).max(axis=-1)
    return best


def gaps(terms: Terms, rates: Floats, played: int | Ints) -> Floats:
    """Δ_k: the best open ad's coins a visitor, less ad k's. In Classic it is θ* − θ_k."""
    gaps: Floats = per_game(best_open(terms, rates, played)) - terms.priced(rates)
    return gaps


def expected_ideal(rules: Rules) -> float:
    """The coins that someone who knew the rates would expect, over all the deals of these rules."""
    terms, curves, coins = rules.terms, Belief.coachs_opening(rules.public).curves, 0.0
    for line_up in terms.line_ups:
        if rules.rates:
            best = float(best_open(terms, np.array(rules.rates), line_up.start))
        else:
            is_open = terms.is_open[line_up.start]
            best = expected_best_paid(list(compress(curves, is_open)), terms.pays[is_open])
        coins += best * rules.visitors * float(terms.worths[line_up.start : line_up.stop].sum())
    return coins


def regret_by_round(rules: Rules, rates: Floats, ads: Ints) -> Floats:
    """Σ Δ_k · N_k after each move on one deal, where a showing counts for its visitor's worth.

    Each line-up of open ads has its own Δ. Moves are `(rounds,)` or `(games, rounds)`.
    """
    terms, rounds = rules.terms, np.arange(ads.shape[-1])
    regrets = np.zeros(ads.shape)
    for line_up in terms.line_ups:
        counts = rules.visitors * terms.worths[rounds] * np.isin(rounds, line_up)
        showings = (one_hot(ads, rules.ads) * per_game(counts)).cumsum(axis=-2)
        regrets += np.einsum("...k,...k->...", gaps(terms, rates, line_up.start), showings)
    return regrets
