"""Bayes' rule and the Beta's formulas, with one ad's own numbers in them."""

from typing import NamedTuple

from ..engine.beta import Beta
from ..engine.update import Update
from .figures import raised, results


class Formula(NamedTuple):
    name: str
    result: str  # to as many figures as `advise` prints
    symbols: tuple[str, str]  # above and below the line
    numbers: tuple[str, str]


def mean(curve: Beta) -> Formula:
    alpha, beta = (f"{weight:.12g}" for weight in curve)
    return Formula("Mean", f"{curve.mean:#.4g}", ("α", "α + β"), (alpha, f"{alpha} + {beta}"))


def variance(curve: Beta) -> Formula:
    weight = sum(curve)
    return Formula(
        "Variance",
        f"{curve.variance:#.3g}",
        ("α × β", "(α + β)² (α + β + 1)"),
        (f"{curve.alpha:.12g} × {curve.beta:.12g}", f"{weight:.12g}² × {weight + 1:.12g}"),
    )


def likelihood(update: Update) -> str:
    """Such as "θ³(1 − θ)²"."""
    if (update.clicks, update.misses) == (0, 1):
        return "1 − θ"
    clicks = f"θ{raised(update.clicks)}" if update.clicks else ""
    misses = f"(1 − θ){raised(update.misses)}" if update.misses else ""
    return clicks + misses or "1"


def evidence(update: Update) -> str:
    short = {(0, 0): "no visitors yet", (1, 0): "one click", (0, 1): "one miss"}
    if update.clicks + update.misses >= 1000:
        return f"{update.clicks:,} of {update.clicks + update.misses:,}"
    return short.get((update.clicks, update.misses)) or results(update.clicks, update.misses)


def rescaling(update: Update) -> str:
    area = update.area
    return (
        f"product: area {area:.2g}, scaled to 1" if area >= 0.1 else "product, scaled up to area 1"
    )
