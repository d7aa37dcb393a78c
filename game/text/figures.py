"""Numbers as a player reads them."""

import math
from collections.abc import Iterable

from ..engine.beta import Beta
from ..engine.terms import Terms

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def mean_sum(curve: Beta) -> str:
    """Such as "3 / (3 + 2)"."""
    return f"{curve.alpha:g} / ({curve.alpha:g} + {curve.beta:g})"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def sentence(message: object) -> str:
    """An error's message, as the window shows it."""
    return f"{str(message)[:1].upper()}{str(message)[1:]}."


def percent(share: float, exact: bool = False) -> str:
    """Whole percents, with one decimal if it is `exact` or near the ends, where it matters."""
    if share < 0.0005:
        return "<0.1%"
    if share >= 0.9995:
        return ">99.9%"
    return f"{share:.0%}" if 0.0995 <= share < 0.99 and not exact else f"{share:.1%}"


def exact_percent(rate: float) -> str:
    """A true rate or a gap between two, which have few figures and are shown whole."""
    return "<0.001%" if 0 < rate < 1e-5 else f"{100 * rate:.4g}%"


def decimals_apart(first: float, second: float) -> int:
    """The fewest decimals that show any difference between two percentages; one if under 10%."""
    least = int(max(first, second) < 0.1)
    return next((d for d in range(least, 5) if f"{first:.{d}%}" != f"{second:.{d}%}"), least)


def percents_apart(first: float, second: float) -> tuple[str, str]:
    decimals = decimals_apart(first, second)
    return f"{first:.{decimals}%}", f"{second:.{decimals}%}"


def figure(number: float, decimals: int = 1) -> str:
    """A number with a real minus sign, and never minus zero."""
    return f"{round(number, decimals) + 0.0:,.{decimals}f}".replace("-", "−")


def tiny(number: float) -> str:
    return f"{number:.3f}" if number >= 0.001 else f"{number:.1e}"


def ad_list(ads: Iterable[int], joiner: str = "and") -> str:
    """Ads counted from 0 as "ad 2" or "ads 1, 2 and 3"."""
    *others, last = (str(ad + 1) for ad in ads)
    noun = "ads" if others and joiner == "and" else "ad"
    return f"{noun} {', '.join(others)} {joiner} {last}" if others else f"{noun} {last}"


def amount(number: float) -> str:
    """Coins, a price or a multiplier: whole if it is whole."""
    return f"{round(number, 6):,.12g}"


def short_amount(number: float) -> str:
    """For a narrow place: no separators, and a decimal only where it is small."""
    return f"{round(number, 1 if number < 100 else 0):.12g}"


def currency(terms: Terms) -> str:
    return "coin" if terms.in_coins else "click"


def earned(number: float, terms: Terms) -> str:
    return f"{amount(number)} {currency(terms)}{'' if number == 1 else 's'}"


def coin_decimals(terms: Terms) -> int:
    return _decimals_for(terms.pays.min())


def _decimals_for(pay: float) -> int:
    """Enough for coins a visitor to show whole percents of the price."""
    return max(2 - math.floor(math.log10(pay)), 0)


def coin_range(terms: Terms, ad: int, rates: tuple[float, float]) -> str:
    pay = terms.pays[ad]
    return "–".join(f"{rate * pay:,.{_decimals_for(pay)}f}" for rate in rates)


def per_visitor(terms: Terms, *coins: float) -> list[str]:
    """Coins a visitor, with a decimal more if two that differ would look the same."""
    decimals = coin_decimals(terms)
    if len({f"{each:.{decimals}f}" for each in coins}) < len({round(each, 9) for each in coins}):
        decimals += 1
    return [f"{each:,.{decimals}f}" for each in coins]


def raised(exponent: int) -> str:
    """An exponent in superscript, or nothing if it is 1."""
    return "" if exponent == 1 else str(exponent).translate(_SUPERSCRIPTS)


def results(clicks: int, misses: int) -> str:
    return f"{counted(clicks, 'click')}, {counted(misses, 'miss', 'misses')}"


def told_apart(scores: list[float], decimals: int) -> list[str]:
    """Scores as text, with up to two more decimals if the top two look alike. −∞ is a dash."""
    best = max(scores)
    runner_up = max((score for score in scores if score < best), default=-math.inf)
    telling = (d for d in range(decimals, decimals + 3) if round(best, d) != round(runner_up, d))
    decimals = next(telling, decimals)
    return [f"{score:.{decimals}f}" if math.isfinite(score) else "–" for score in scores]
