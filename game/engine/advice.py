"""Everything that can be said about one position."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .belief import Belief
from .beta import chance_best
from .checks import listed, whole
from .coach import opening_values
from .rules import FLAT, MAX_ROUNDS, Rules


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
    prior: Sequence[float] | Sequence[Sequence[float]] | None = None,
    world: Sequence[float] | None = None,
) -> Advice:
    """Describe ads that have the given (clicks, showings).

    Values start from `world`, or else from `prior`. With neither, the position is one in Classic.
    """
    rules = Rules(
        start=listed("counts", counts), prior=FLAT if prior is None else prior, world=world
    )
    value = None
    if rounds_left is not None:
        outlook = rules.outlook._replace(rounds=whole("rounds left", rounds_left, 1, MAX_ROUNDS))
        if world is None and prior is not None:
            outlook = outlook._replace(priors=rules.priors)
        value = opening_values(outlook)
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
