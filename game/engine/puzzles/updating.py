"""Questions on what new visitors do to a curve. The makers are like those in `reading.py`."""

import numpy as np
from numpy.random import Generator

from ..rules import Count
from .candidates import CANDIDATES, Candidates, between, lead, narrowest
from .puzzle import AdAnswer, Kind, NumberAnswer, Question, curve_of, plus

ONE_CLICK = Count(1, 1)


def next_curve(rng: Generator, hard: float) -> Question | None:
    """One decoy takes clicks for misses, and the other forgets what was known before."""
    old = Candidates.drawn(rng, 1, 4, 14)
    showings = rng.integers(2, 4 + round(6 * hard), (CANDIDATES, 1))
    clicks = rng.binomial(showings, rng.choice([0, 1] if hard < 0.5 else [0.2, 0.8]))
    three = [
        old.after(clicks, showings),
        old.after(showings - clicks, showings),
        Candidates(clicks, showings),
    ]
    some = Candidates(*map(np.hstack, zip(*three, strict=True)))
    margins = np.diff(np.sort(some.peak), axis=-1).min(axis=-1)
    moved = abs(some.peak[:, :2] - old.peak).min(axis=-1) >= 0.06
    if (row := narrowest(margins, between(0.25, 0.12, hard), moved)) is None:
        return None
    order, counts = rng.permutation(3), some.counts(row)
    return Question(
        Kind.NEXT_CURVE,
        tuple(counts[ad] for ad in order),
        AdAnswer(int(order.argmin())),
        tuple(some.peak[row, order]),
        before=old.counts(row)[0],
        news=counts[2],
    )


def next_mean(rng: Generator, hard: float) -> Question | None:
    showings, more = (
        int(rng.integers(1, 4 + round(8 * hard))),
        1 + int(rng.integers(1 + round(4 * hard))),
    )
    before = Count(int(rng.integers(showings + 1)), showings)
    news = Count(int(rng.integers(more + 1)), more)
    after = plus(before, news)
    answer = NumberAnswer(curve_of(after).mean, 0.02)
    # Neither the old mean nor the plain rate may pass.
    if answer.accepts(curve_of(before).mean) or answer.accepts(after.clicks / after.showings):
        return None
    return Question(Kind.NEXT_MEAN, (after,), answer, before=before, news=news)


def biggest_jump(rng: Generator, hard: float) -> Question | None:
    """In a trap, the ad with the fewest visitors has too little room to rise."""
    some = Candidates.drawn(rng, 3, 1, 16)
    jumps = some.after(*ONE_CLICK).mean - some.mean
    trap = rng.random() < 0.6 * hard
    misleads = some.showings.argmin(axis=-1) != jumps.argmax(axis=-1)
    apart = np.diff(np.sort(some.mean), axis=-1).min(axis=-1) >= 0.06
    allowed = (misleads == trap) & apart & (jumps.max(axis=-1) >= 0.06)
    if (row := narrowest(lead(np.log(jumps)), np.log(between(2, 1.25, hard)), allowed)) is None:
        return None
    answer = AdAnswer(int(jumps[row].argmax()))
    return Question(Kind.BIGGEST_JUMP, some.counts(row), answer, tuple(jumps[row]), news=ONE_CLICK)
