"""Everything that can be said about one position."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from . import lookahead
from .arrays import Floats
from .belief import Belief
from .beta import chance_best_paid
from .checks import listed, one_each, whole
from .coach import coach_for, opening_values
from .errors import RulesError, TooBigToSolveError
from .policies import leaders
from .rules import MAX_ROUNDS, Curves, Rules


@dataclass(frozen=True, eq=False)
class Advice:
    """One entry an ad. `value` and `lookahead` need the rounds left, and are −∞ for a closed ad.

    Past the coach's limit there is no `value`, and `why_no_value` names the limit.
    """

    alpha: Floats
    beta: Floats
    mean: Floats
    variance: Floats
    interval: Floats
    p_best: Floats
    value: Floats | None = None
    rounds_left: int | None = None
    lookahead: Floats | None = None
    why_no_value: str | None = None


def advise(
    counts: Sequence[Sequence[int]],
    rounds_left: int | None = None,
    prior: Curves | None = None,
    world: Curves | None = None,
) -> Advice:
    """Describe ads that have the given (clicks, showings).

    Values start from `world`, or else from `prior`. With neither, the position is one in Classic.
    """
    rules = rules_from(counts, 1 if rounds_left is None else rounds_left, prior, world)
    return describe(Belief.opening(rules)) if rounds_left is None else opening_advice(rules)


def rules_from(
    counts: Sequence[Sequence[int]],
    rounds_left: int,
    prior: Curves | None = None,
    world: Curves | None = None,
) -> Rules:
    """The game that opens at this position."""
    counts = listed("counts", counts)
    rounds = whole("rounds left", rounds_left, 1, MAX_ROUNDS)
    rules = Rules(len(counts), rounds, prior, world, start=counts)
    return rules.but(world=rules.priors) if world is None and prior is not None else rules


def opening_advice(rules: Rules) -> Advice:
    return _with_scores(Belief.opening(rules), lambda: opening_values(rules.public))


def advice_within(rules: Rules, counts: Sequence[Sequence[int]]) -> Advice:
    """Advice for a game part-way through, given counts that include any head start."""
    seen = Belief.opening(Rules(rules.ads, start=one_each("counts", counts, rules.ads)))
    belief = replace(Belief.opening(rules), clicks=seen.clicks, showings=seen.showings)
    opening, played = Belief.opening(rules), int(belief.played)
    if (belief.clicks < opening.clicks).any() or (belief.misses < opening.misses).any():
        raise RulesError("the counts must include the scenario's start")
    if (uneven := (belief.showings - opening.showings) % rules.visitors > 0).any():
        raise RulesError(
            f"ad {uneven.argmax() + 1}'s showings are not whole rounds of "
            f"{rules.visitors:,} visitors"
        )
    if played >= rules.rounds:
        raise RulesError(f"those counts leave none of the scenario's {rules.rounds:,} rounds")
    chances = rules.visitors * rules.terms.is_open[:played].sum(axis=0)
    if (too_many := belief.showings - opening.showings > chances).any():
        raise RulesError(f"ad {too_many.argmax() + 1} has more showings than open rounds so far")
    return _with_scores(belief, lambda: coach_for(rules).values(belief))


def _with_scores(belief: Belief, coachs_values: Callable[[], Floats]) -> Advice:
    played = int(belief.played)
    advice = replace(
        describe(belief),
        rounds_left=belief.public_rules.rounds - played,
        lookahead=lookahead.scores(belief, played),
    )
    try:
        return replace(advice, value=coachs_values())
    except TooBigToSolveError as limit:
        return replace(advice, why_no_value=str(limit))


def chances_of_best(belief: Belief) -> Floats:
    """For each ad, the probability that it truly earns the most of the open ads."""
    curves, closed, p_best = belief.curves, belief.closed_ads, np.zeros(len(belief.curves))
    open_ads = [ad for ad in range(len(curves)) if ad not in closed]
    p_best[open_ads] = chance_best_paid(
        [curves[ad] for ad in open_ads], belief.terms.pays[open_ads]
    )
    return p_best


def describe(belief: Belief) -> Advice:
    return Advice(
        alpha=belief.alpha,
        beta=belief.beta,
        mean=belief.mean,
        variance=belief.variance,
        interval=np.array([curve.interval() for curve in belief.curves]),
        p_best=chances_of_best(belief),
    )


def most_hopeful(belief: Belief) -> list[int]:
    """The ads whose 90% interval reaches highest."""
    return leaders([curve.interval()[1] for curve in belief.curves])
