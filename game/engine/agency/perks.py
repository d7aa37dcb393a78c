"""What perks do. Most change a contract's rules, so the coach stays exact and can price them."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

import numpy as np

from ..belief import Belief
from ..beta import Beta
from ..coach import Coach
from ..deal import Deal
from ..rules import MIN_WEIGHT, Rules
from ..terms import Window
from ..work import Work

KNOWN = 1e6  # the α + β of a rate that has been audited
_SLICES = 8


class Effect(StrEnum):
    WILDER = "wilder"
    RAISE = "raise"
    LOYALTY = "loyalty"
    OVERTIME = "overtime"
    HEADLINER = "headliner"
    TIPS = "tips"
    FOCUS_GROUP = "focus-group"
    AUDIT = "audit"
    HINTS = "hints"
    FORGIVENESS = "forgiveness"
    HOT_STREAK = "hot-streak"
    CUSHION = "cushion"


Powers = Mapping[Effect, float]  # how much of each effect the player has


def widest_ad(rules: Rules) -> int:
    opening = Belief.coachs_opening(rules.public)
    return int(opening.priced(opening.deviation).argmax())


def _with_known_worlds(rules: Rules, worlds: list[Beta]) -> Rules:
    """Change the worlds and the player's priors together, so the coach knows no more than they."""
    return rules.but(world=worlds, prior=worlds)


def _wilder(rules: Rules, times: float) -> Rules:
    """Widen every curve but the best known, keeping its mean."""
    worlds = list(rules.public.priors)
    for ad, (alpha, beta) in enumerate(worlds):
        if ad != _best_known(rules):
            worlds[ad] = Beta(alpha / times, beta / times)
    return _with_known_worlds(rules, worlds)


def _best_known(rules: Rules) -> int:
    return int(np.sum(rules.public.priors, axis=1).argmax())


def _paying_more(rules: Rules, ad: int, share: float) -> Rules:
    pay = rules.terms.pays.tolist()
    pay[ad] += round(share * pay[ad])
    return rules.but(pay=pay)


def _lengthened(rules: Rules, before: Sequence[float] = (), after: Sequence[float] = ()) -> Rules:
    """More visitors at either end of the queue, who meet the ads that were open there."""
    worth = [*before, *rules.terms.worths, *after]
    windows = [
        Window(
            first + len(before) if first > 1 else 1,
            last + len(before) if last < rules.rounds else len(worth),
        )
        for first, last in rules.terms.windows
    ]
    return rules.but(rounds=len(worth), worth=worth, open=windows)


def _tipping(rules: Rules, more: float) -> Rules:
    return rules.but(worth=[each + more * (each > 1) for each in rules.terms.worths])


# They apply in this order, whichever was bought first.
_CHANGES: dict[Effect, Callable[[Rules, float], Rules]] = {
    Effect.WILDER: _wilder,
    Effect.RAISE: lambda rules, share: _paying_more(rules, widest_ad(rules), share),
    Effect.LOYALTY: lambda rules, share: _paying_more(rules, _best_known(rules), share),
    Effect.OVERTIME: lambda rules, visitors: _lengthened(rules, after=[1] * int(visitors)),
    Effect.HEADLINER: lambda rules, worth: _lengthened(rules, after=[worth]),
    Effect.TIPS: _tipping,
    Effect.FOCUS_GROUP: lambda rules, visitors: _lengthened(rules, before=[0] * int(visitors)),
}


def with_perks(rules: Rules, powers: Powers) -> Rules:
    """A contract as it stands before any audit."""
    for effect, change in _CHANGES.items():
        if effect in powers:
            rules = change(rules, powers[effect])
    return rules


def as_signed(rules: Rules, powers: Powers, code: str) -> Rules:
    """The rules that are played on the deal that `code` names."""
    rules = with_perks(rules, powers)
    if Effect.AUDIT not in powers:
        return rules
    rates = Deal.named(code, rules).rates
    return _with_audited_rate(rules, rates[widest_ad(rules)]).but(rates=rates)


def _with_audited_rate(rules: Rules, rate: float) -> Rules:
    worlds = list(rules.public.priors)
    worlds[widest_ad(rules)] = Beta(*(max(KNOWN * part, MIN_WEIGHT) for part in (rate, 1 - rate)))
    return _with_known_worlds(rules, worlds)


def par_of(rules: Rules) -> Work[float]:
    coach = Coach(rules)
    yield from coach.solving()
    return coach.par


def changes_rules(effect: Effect) -> bool:
    return effect in _CHANGES or effect is Effect.AUDIT


def gain_in_par(rules: Rules, powers: Powers, effect: Effect) -> Work[float]:
    """What one perk adds to a contract's par, given the player's other perks."""
    perked = with_perks(rules, powers)
    if effect is Effect.AUDIT:
        return (yield from _par_after_audit(perked)) - (yield from par_of(perked))
    without = with_perks(rules, {other: n for other, n in powers.items() if other is not effect})
    return (yield from par_of(perked)) - (yield from par_of(without))


def audit_findings(rules: Rules) -> list[Rules]:
    """Equally likely rules after an audit: the mean rate in each slice of the ad's curve."""
    curve, points = rules.public.priors[widest_ad(rules)], 64 * _SLICES
    rates = curve.quantile((np.arange(points) + 0.5) / points).reshape(_SLICES, -1).mean(axis=1)
    return [_with_audited_rate(rules, rate) for rate in rates]


def _par_after_audit(rules: Rules) -> Work[float]:
    total = 0.0
    for finding in audit_findings(rules):
        total += yield from par_of(finding)
    return total / _SLICES
