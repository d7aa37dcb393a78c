"""How a simulation and its figures are worded."""

import math

from ..engine.beta import Beta
from ..engine.rules import Rules
from .figures import counted

_MOST_RATES_LISTED = 12


def setting(rules: Rules, games: int) -> str:
    world = rules.world if isinstance(rules.world, Beta) else "a world for each ad"
    rates = f"rates from {world}"
    if rules.rates:
        rates = f"rates {', '.join(map(str, rules.rates))}"
        if rules.ads > _MOST_RATES_LISTED:
            rates = f"fixed rates from {min(rules.rates)} to {max(rules.rates)}"
        rates += f", coached from {world}" if rules.world else ""
    rates += "".join(f", with {twist}" for twist in rules.terms.twists)
    return f"{counted(games, 'game')} of {counted(rules.rounds, 'round')}, {rules.ads} ads, {rates}"


def with_error(value: float, error: float, decimals: int) -> str:
    return f"{value:.{decimals}f}" + ("" if math.isnan(error) else f"±{error:.{decimals}f}")
