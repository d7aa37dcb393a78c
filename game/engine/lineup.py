"""The built-in policies by name, such as `thompson` or `epsilon-greedy:0.05`."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from . import policies
from .coach import coach_for
from .errors import PolicyError
from .policies import Policy
from .rules import Rules


class Parameter(NamedTuple):
    name: str
    default: float
    most: float


class _Entry(NamedTuple):
    build: Callable[..., Policy]  # from the rules, and a number for each parameter
    parameters: tuple[Parameter, ...] = ()
    uses_prior: bool = True


HOPE = Parameter("the standard deviations", policies.USUAL_HOPE, 100)
EPSILON = Parameter("epsilon", 0.1, 1)


def _optimist(rules: Rules, hope: float, epsilon: float) -> Policy:
    optimist = partial(policies.optimist, hope=hope)
    if not epsilon:
        return optimist
    return partial(policies.epsilon_greedy, epsilon=epsilon, otherwise=optimist)


def _ab_test(rules: Rules, share: float) -> Policy:
    rounds_each = max(1, math.floor(share * rules.rounds / rules.ads + 1e-9))
    head_starts = np.array([count.showings for count in rules.start], dtype=np.int64)
    return partial(policies.ab_test, test_ends=head_starts + rounds_each * rules.visitors)


LINEUP = {
    "random": _Entry(lambda rules: policies.random, uses_prior=False),
    "greedy": _Entry(lambda rules: policies.greedy),
    "epsilon-greedy": _Entry(
        lambda rules, epsilon: partial(policies.epsilon_greedy, epsilon=epsilon), (EPSILON,)
    ),
    "ucb1": _Entry(
        lambda rules, bonus: partial(policies.ucb1, bonus=bonus),
        (Parameter("the bonus", 2, 100),),
        uses_prior=False,
    ),
    "ab-test": _Entry(
        _ab_test, (Parameter("the share of rounds spent testing", 0.5, 1),), uses_prior=False
    ),
    "thompson": _Entry(lambda rules: policies.thompson),
    "optimist": _Entry(_optimist, (HOPE, EPSILON._replace(default=0))),
    "lookahead": _Entry(lambda rules: policies.lookahead),
    "optimal": _Entry(lambda rules: coach_for(rules).policy, uses_prior=False),
}


def named_policy(spec: str, rules: Rules) -> Policy:
    name, colon, text = spec.strip().lower().partition(":")
    if name not in LINEUP:
        raise PolicyError(f"unknown policy {spec!r}: choose from {', '.join(LINEUP)} or a .py file")
    build, parameters, _ = LINEUP[name]
    if colon and not parameters:
        raise PolicyError(f"{name} takes no parameter, so {spec!r} means nothing")
    # Not split at commas: "optimist:0,5" may mean 0.5, and must not be read as 0 and 5.
    given = text.split(":", len(parameters) - 1) if colon else []
    numbers = [_number(spec, *each) for each in zip(parameters, given, strict=False)]
    return build(rules, *numbers, *(each.default for each in parameters[len(given) :]))


def uses_prior(spec: str) -> bool:
    return LINEUP[spec.strip().lower().partition(":")[0]].uses_prior


def _number(spec: str, parameter: Parameter, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= parameter.most:
        raise PolicyError(f"in {spec!r}, {parameter.name} must be from 0 to {parameter.most:g}")
    return value
