"""Regret: what was given away against the best open ad of each round. It needs the true rates."""

import numpy as np

from .arrays import Floats, Ints, per_game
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


def regret_of_moves(rules: Rules, rates: Floats, ads: Ints) -> Floats:
    """worth_t · Δ for each move on one deal. Moves are `(rounds,)` or `(games, rounds)`."""
    terms, rounds = rules.terms, np.arange(ads.shape[-1])
    by_round = np.broadcast_to(gaps(terms, rates, rounds), (len(rounds), rules.ads))
    regrets: Floats = rules.visitors * terms.worths[rounds] * by_round[rounds, ads]
    return regrets
