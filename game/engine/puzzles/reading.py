"""Questions on reading a curve, and on its mean and variance.

Each maker takes a generator and a hardness from 0 to 1. It returns None if its draw was unclear.
"""

import numpy as np
from numpy.random import Generator

from ..rules import Count
from .candidates import Candidates, between, lead, narrowest
from .puzzle import AdAnswer, Kind, NumberAnswer, Question, RangeAnswer, curve_of

UNLIKE_WIDTH = 1.6  # one curve is plainly wider than another from this ratio on


def highest(rng: Generator, hard: float) -> Question | None:
    some = Candidates.drawn(rng, 3, 12, 40)
    apart = np.diff(np.sort(some.peak), axis=-1).min(axis=-1) >= 0.1
    if (row := narrowest(lead(some.mean), between(0.35, 0.18, hard), apart)) is None:
        return None
    peaks = some.peak[row]
    return Question(Kind.HIGHEST, some.counts(row), AdAnswer(int(peaks.argmax())), tuple(peaks))


def fits(rng: Generator, hard: float) -> Question | None:
    """The first ad of each candidate is the answer, until they are shuffled."""
    some = Candidates.drawn(rng, 3, 3, 12)
    gaps = abs(some.peak - some.peak[:, :1])
    margins, allowed = gaps[:, 1:].min(axis=-1), abs(some.peak[:, 1] - some.peak[:, 2]) > 0.1
    if hard > 0.6:  # a decoy with the same peak on five times the evidence
        some.clicks[:, 1], some.showings[:, 1] = 5 * some.clicks[:, 0], 5 * some.showings[:, 0]
        margins, allowed = gaps[:, 2], some.deviation[:, 0] >= UNLIKE_WIDTH * some.deviation[:, 1]
    if (row := narrowest(margins, between(0.35, 0.15, hard), allowed)) is None:
        return None
    order = rng.permutation(3)
    counts = tuple(some.counts(row)[ad] for ad in order)
    return Question(Kind.FITS, counts, AdAnswer(int(order.argmin())), tuple(some.peak[row, order]))


def area(rng: Generator, hard: float) -> Question | None:
    count = _a_count(rng, 3, 30)
    curve = curve_of(count)
    rate = round(20 * float(curve.quantile(rng.uniform(0.12, 0.88)))) / 20
    chance, tolerance = curve.probability(rate, 1), round(between(0.12, 0.05, hard), 2)
    # Neither the middle nor the other side of the line may pass for the answer.
    if not (0.1 < chance < 0.9 and abs(chance - 0.5) > tolerance):
        return None
    return Question(Kind.AREA, (count,), NumberAnswer(chance, tolerance), share=rate)


def middle(rng: Generator, hard: float) -> Question | None:
    count, mass = _a_count(rng, 4, 30), 0.8 if hard < 0.4 else float(rng.choice([0.5, 0.8, 0.9]))
    low, high = curve_of(count).interval(mass)
    tolerance = round(between(0.06, 0.025, hard), 2)
    if high - low < 4 * tolerance:
        return None
    return Question(Kind.MIDDLE, (count,), RangeAnswer(low, high, tolerance), share=mass)


def widest(rng: Generator, hard: float) -> Question | None:
    some = Candidates.drawn(rng, 3, 2, 60)
    margins = lead(np.log(some.deviation))
    apart = np.diff(np.sort(some.mean), axis=-1).min(axis=-1) >= 0.08
    hills = ((some.peak > 0) & (some.peak < 1)).all(axis=-1)
    if (row := narrowest(margins, np.log(between(2, 1.25, hard)), apart & hills)) is None:
        return None
    widths = some.deviation[row]
    return Question(Kind.WIDEST, some.counts(row), AdAnswer(int(widths.argmax())), tuple(widths))


def mean(rng: Generator, hard: float) -> Question | None:
    showings = int(rng.choice([2, 3, 8] if hard < 0.5 else [4, 5, 6, 7, 10, 13, 14, 18]))
    count = Count(int(rng.integers(showings + 1)), showings)
    answer = NumberAnswer(curve_of(count).mean, 0.02)
    if answer.accepts(count.clicks / showings):  # the plain rate must not pass
        return None
    return Question(Kind.MEAN, (count,), answer)


def top_mean(rng: Generator, hard: float) -> Question | None:
    """In a trap, the best record is too short to have the highest mean."""
    some = Candidates.drawn(rng, 3, 1, 24)
    trap = rng.random() < between(0.3, 0.7, hard)
    misleads = (some.peak.argmax(axis=-1) != some.mean.argmax(axis=-1)) & (lead(some.peak) > 0)
    if (row := narrowest(lead(some.mean), between(0.08, 0.03, hard), misleads == trap)) is None:
        return None
    means = some.mean[row]
    return Question(Kind.TOP_MEAN, some.counts(row), AdAnswer(int(means.argmax())), tuple(means))


def deviation(rng: Generator, hard: float) -> Question | None:
    count, tolerance = _a_count(rng, 3, 40), round(between(0.03, 0.02, hard), 2)
    curve = curve_of(count)
    spread = curve.variance**0.5
    if spread < 3 * tolerance:
        return None
    answer = RangeAnswer(curve.mean - spread, curve.mean + spread, tolerance)
    return Question(Kind.DEVIATION, (count,), answer, (spread,))


def _a_count(rng: Generator, fewest: int, most: int) -> Count:
    """With a click and a miss at least, so that its curve is a hill."""
    showings = int(rng.integers(fewest, most + 1))
    return Count(int(rng.integers(1, showings)), showings)
