"""Everything that can be said about one position."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .belief import Belief
from .beta import chance_best
from .coach import opening_values
from .rules import CLASSIC_WORLD, FLAT, MAX_ROUNDS, Rules, whole


@dataclass(frozen=True, eq=False)
class Advice:
    """One entry an ad. `value` is there when the rounds left are known."""

    alpha: Floats
    beta: Floats
    mean: Floats
    variance: Floats
    interval: Floats
    p_best: Floats
    value: Floats | None


def advise(
    counts: Sequence[Sequence[int]],
    rounds_left: int | None = None,
    prior: Sequence[float] | Sequence[Sequence[float]] = FLAT,
    world: Sequence[float] = CLASSIC_WORLD,
) -> Advice:
    """Describe ads that have the given (clicks, showings)."""
    rules = Rules(start=counts, prior=prior, world=world)
    value = None
    if rounds_left is not None:
        value = opening_values(rules.but(rounds=whole("rounds left", rounds_left, 1, MAX_ROUNDS)))
    return describe(Belief.opening(rules), value)


def describe(belief: Belief, value: Floats | None = None) -> Advice:
    curves = belief.curves
    return Advice(
        alpha=belief.alpha,
        beta=belief.beta,
        mean=belief.mean,
        variance=belief.variance,
        interval=np.array([curve.interval() for curve in curves]),
        p_best=chance_best(curves),
        value=value,
    )
