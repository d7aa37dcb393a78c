"""Questions on the chance of being best, and on regret. The makers are like `reading.py`'s."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from ..arrays import Floats
from ..beta import Beta, chance_best
from ..regret import gaps
from ..rules import Count
from ..terms import Terms
from .candidates import Candidates, between, lead, narrowest
from .puzzle import AdAnswer, Kind, NumberAnswer, Question, curve_of

CLEAR_CHANCE = 0.1  # the least by which the likeliest ad is ahead of the next
CLEAR_REGRET = 1.25  # the least ratio of the largest regret to the next


def likely_best(rng: Generator, hard: float) -> Question | None:
    some = Candidates.drawn(rng, 3, 3, 30)
    margins = lead(some.mean) / some.deviation.max(axis=-1)
    apart = np.diff(np.sort(some.mean), axis=-1).min(axis=-1) >= 0.04
    row = narrowest(margins, between(1.6, 0.4, hard), apart)
    return None if row is None else _likeliest(Kind.LIKELY_BEST, some.counts(row))


def outsider(rng: Generator, hard: float) -> Question | None:
    """Two well-known ads split their chances. A wide curve slips past both, or just fails to."""
    slips_past = rng.random() < 0.5
    known = rng.integers(30, 81, size=2)
    lowest = [between(0.49, 0.52, hard)] * 2 if slips_past else [0.5, between(0.66, 0.58, hard)]
    rates = lowest + rng.uniform(0, 0.04, size=2)
    few = int(rng.integers(2))
    counts = [*map(Count, np.rint(known * rates).astype(int).tolist(), known.tolist())]
    counts.append(Count(few, 2 * few))
    return _likeliest(Kind.OUTSIDER, tuple(counts[ad] for ad in rng.permutation(3)))


def chance_of_best(rng: Generator, hard: float) -> Question | None:
    """The first ad's chance against one that is well known, or at its hardest less so."""
    showings = np.array([rng.integers(2, 12), round(between(90, 25, hard))])
    clicks = rng.binomial(showings, rng.uniform(0.3, 0.7))
    counts = tuple(map(Count, clicks.tolist(), showings.tolist()))
    chances = chance_best([curve_of(count) for count in counts])
    answer = NumberAnswer(float(chances[0]), round(between(0.12, 0.06, hard), 2))
    if not 0.1 < answer.value < 0.9 or answer.accepts(0.5):
        return None
    return Question(Kind.CHANCE_BEST, counts, answer, tuple(chances))


def winning_heights(curves: Sequence[Beta], rates: Floats) -> Floats:
    """f_k(θ) Π_{j≠k} F_j(θ) at evenly spaced rates from 0 to 1: the part of each curve that wins.

    The area under each is that ad's chance of being best.
    """
    heights = np.array([curve.density(rates) for curve in curves])
    below = (heights.cumsum(axis=1) - (heights + heights[:, :1]) / 2) * (rates[1] - rates[0])
    others = [np.delete(below, ad, axis=0).prod(axis=0) for ad in range(len(curves))]
    winning: Floats = heights * others
    return winning


def costliest(rng: Generator, hard: float) -> Question | None:
    """In a trap, the worst ad was shown too seldom to cost most."""
    counts, rates, regrets = _game(rng, 3, round_numbers=hard < 0.5)
    top = int(regrets.argmax())
    trap = rng.random() < between(0.2, 0.8, hard)
    if regrets[top] < CLEAR_REGRET * np.sort(regrets)[-2] or (top != np.argmin(rates)) != trap:
        return None
    return Question(Kind.COSTLIEST, counts, AdAnswer(top), tuple(regrets), rates=rates)


def regret(rng: Generator, hard: float) -> Question | None:
    counts, rates, regrets = _game(rng, 2 if hard < 0.35 else 3, round_numbers=hard < 0.7)
    answer = NumberAnswer(float(regrets.sum()), 0.2, is_share=False)
    if answer.value < 1:
        return None
    return Question(Kind.REGRET, counts, answer, tuple(regrets), rates=rates)


def _likeliest(kind: Kind, counts: tuple[Count, ...]) -> Question | None:
    chances = chance_best([curve_of(count) for count in counts])
    if lead(chances) < CLEAR_CHANCE:
        return None
    return Question(kind, counts, AdAnswer(int(chances.argmax())), tuple(chances))


def _game(
    rng: Generator, ads: int, round_numbers: bool
) -> tuple[tuple[Count, ...], tuple[float, ...], Floats]:
    """A finished game: each ad's counts, its true rate and its regret."""
    percents = np.arange(20, 81, 10 if round_numbers else 5)
    rates = rng.choice(percents, ads, replace=False) / 100
    showings = rng.choice([5, 10, 20, 30] if round_numbers else np.arange(6, 31, 2), ads)
    counts = tuple(map(Count, rng.binomial(showings, rates).tolist(), showings.tolist()))
    return counts, tuple(rates.tolist()), (gaps(Terms(ads, 1), rates, 0) * showings).round(9)
