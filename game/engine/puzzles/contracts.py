"""Small random contracts for each best-move theme. All curves start flat, the coach's too."""

import numpy as np
from numpy.random import Generator

from ..arrays import Bools
from ..belief import Belief
from ..rules import FLAT, Rules
from .moves import theme_at
from .puzzle import Theme

ADS = 3
_PAY = 10


def contract(theme: Theme, rounds: int, rng: Generator) -> Rules:
    """A well-known ad and two that are less so, in any order."""
    showings = np.array([rng.choice([18, 38, 58, 98]), rng.integers(1, 7), rng.integers(3)])
    pay, worth, windows = np.full(ADS, _PAY), np.ones(rounds), np.tile([1, rounds], (ADS, 1))
    if theme is Theme.PRICES:
        pay = np.array([rng.choice([10, 12]), *rng.choice([15, 20, 25, 30, 40], 2, False)])
        showings[1:] += (pay[1:] - _PAY) // 6  # a dear ad needs misses to be a near thing
    elif theme is Theme.SPENDERS:
        spenders = rng.choice(rounds, int(rng.integers(1, 4)), replace=False)
        worth[spenders] = rng.choice([3, 4, 5, 8], len(spenders))
    elif theme is Theme.COUNTDOWNS:
        leaver, other, _ = rng.permutation(ADS)
        windows[leaver, 1] = rng.integers(rounds // 3 + 1, rounds - 1)
        if rng.random() < 0.3:
            windows[other, 0] = rng.integers(3, rounds)
    earns = rng.uniform(4, 7) * rng.uniform([1, 0.85, 0.5], [1, 1.05, 1.05])
    clicks = np.rint(earns / pay * (showings + 2) - 1).clip(0, showings).astype(int)
    order = rng.permutation(ADS)
    return Rules(
        rounds=rounds,
        world=FLAT,
        start=np.column_stack([clicks, showings])[order].tolist(),
        pay=pay[order].tolist(),
        worth=worth.tolist(),
        open=windows[order].tolist(),
    )


def positions(rules: Rules, count: int, rng: Generator) -> Belief:
    """A batch of the contract's positions, each with two visitors or more to come."""
    opening = Belief.opening(rules, count)
    played = rng.integers(rules.rounds - 1, size=count)
    showings = rng.multinomial(played, rng.dirichlet(np.ones(ADS), count))
    clicks = rng.binomial(showings, opening.sample(rng))
    counts = opening.clicks + clicks, opening.showings + showings
    return Belief(*counts, opening.prior_alpha, opening.prior_beta, rules.public)


def is_about(theme: Theme, beliefs: Belief) -> Bools:
    """Whether each position still has all its ads, and what the theme is about still matters."""
    terms = beliefs.terms
    first, last = np.array(terms.windows).T
    on_theme = [played for played in range(last.min()) if theme_at(terms, played) is theme]
    about: Bools = np.isin(beliefs.played, on_theme)
    if theme is Theme.COUNTDOWNS:  # an ad that comes or goes is not the weakest
        earns = beliefs.priced(beliefs.mean)
        timed = (last < terms.rounds) | (first > beliefs.played[:, None] + 1)
        about &= (timed & (earns > earns.min(axis=-1, keepdims=True))).any(axis=-1)
    return about
