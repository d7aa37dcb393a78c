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


class _Entry(NamedTuple):
    build: Callable[[Rules, float], Policy]
    parameter: str = ""
    default: float = 0.0
    most: float = 0.0


def _ab_test(rules: Rules, share: float) -> Policy:
    rounds_each = max(1, math.floor(share * rules.rounds / rules.ads + 1e-9))
    head_starts = np.array([count.showings for count in rules.start], dtype=np.int64)
    return partial(policies.ab_test, test_ends=head_starts + rounds_each * rules.visitors)


LINEUP = {
    "random": _Entry(lambda rules, _: policies.random),
    "greedy": _Entry(lambda rules, _: policies.greedy),
    "epsilon-greedy": _Entry(
        lambda rules, epsilon: partial(policies.epsilon_greedy, epsilon=epsilon), "epsilon", 0.1, 1
    ),
    "ucb1": _Entry(lambda rules, bonus: partial(policies.ucb1, bonus=bonus), "the bonus", 2, 100),
    "ab-test": _Entry(_ab_test, "the share of rounds spent testing", 0.5, 1),
    "thompson": _Entry(lambda rules, _: policies.thompson),
    "optimist": _Entry(
        lambda rules, hope: partial(policies.optimist, hope=hope), "the standard deviations", 1, 100
    ),
    "optimal": _Entry(lambda rules, _: coach_for(rules).policy),
}


def named_policy(spec: str, rules: Rules) -> Policy:
    name, colon, text = spec.strip().lower().partition(":")
    if name not in LINEUP:
        raise PolicyError(f"unknown policy {spec!r}: choose from {', '.join(LINEUP)} or a .py file")
    entry = LINEUP[name]
    if not colon:
        return entry.build(rules, entry.default)
    if not entry.parameter:
        raise PolicyError(f"{name} takes no parameter, so {spec!r} means nothing")
    try:
        parameter = float(text)
    except ValueError:
        parameter = math.nan
    if not 0 <= parameter <= entry.most:
        raise PolicyError(f"in {spec!r}, {entry.parameter} must be from 0 to {entry.most:g}")
    return entry.build(rules, parameter)
