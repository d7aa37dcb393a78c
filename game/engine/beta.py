"""The Beta distribution, accurate for counts from 0 to a billion.

Integrals run over the log-odds z = ln(θ / (1 − θ)). There every Beta is one smooth hill with no
end points, so the same Gauss–Legendre panels serve Beta(½, ½) and Beta(10⁹, 10⁹).
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.polynomial import legendre
from numpy.typing import ArrayLike

from .arrays import Floats, Number
from .checks import number, quoted
from .errors import RulesError

CREDIBLE_MASS = 0.9
_LIGHTEST, _HEAVIEST = 1e-6, 1e15

_ORDER = 10
_NODES, _WEIGHTS = legendre.leggauss(_ORDER)
# Maps a function's values at the nodes to its integral from the panel's start to each node.
_RUNNING_WEIGHTS = legendre.legval(
    _NODES, legendre.legint(np.linalg.inv(legendre.legvander(_NODES, _ORDER - 1)), lbnd=-1)
)


def mean(alpha: Number, beta: Number) -> Number:
    """α / (α + β)"""
    return alpha / (alpha + beta)


def variance(alpha: Number, beta: Number) -> Number:
    """αβ / ((α + β)² (α + β + 1))"""
    weight = alpha + beta
    return alpha * beta / (weight * weight * (weight + 1))


class _Weights(NamedTuple):
    alpha: float
    beta: float


class Beta(_Weights):
    """A belief about one click rate."""

    __slots__ = ()

    def __new__(cls, alpha: float, beta: float) -> Self:
        # As Python floats, because numpy's integers overflow without an error.
        alpha = number("alpha", alpha, _LIGHTEST, _HEAVIEST)
        return super().__new__(cls, alpha, number("beta", beta, _LIGHTEST, _HEAVIEST))

    def __str__(self) -> str:
        return f"Beta({self.alpha:.12g}, {self.beta:.12g})"

    @property
    def mean(self) -> float:
        return mean(self.alpha, self.beta)

    @property
    def variance(self) -> float:
        return variance(self.alpha, self.beta)

    def density(self, rates: ArrayLike) -> Floats:
        """The curve's height at each rate, which is 0 outside 0 to 1."""
        x = _numbers("a rate", rates)
        inner = np.where((x > 0) & (x < 1), x, 0.5)
        heights = _log_odds_density(self, np.log(inner) - np.log1p(-inner)) / (inner * (1 - inner))
        heights = np.where(x == 0, _end_height(self.alpha, self.beta), heights)
        heights = np.where(x == 1, _end_height(self.beta, self.alpha), heights)
        return np.where((x < 0) | (x > 1), 0, heights)

    def quantile(self, probabilities: ArrayLike) -> Floats:
        """The rate below which the curve holds each probability."""
        wanted = _numbers("a probability", probabilities)
        if ((wanted < 0) | (wanted > 1)).any():
            raise RulesError(f"a probability is from 0 to 1, not {quoted(probabilities)}")
        edges, below = _panels(self)
        panel = np.clip(np.searchsorted(below, wanted) - 1, 0, len(edges) - 2)
        start, end = edges[panel], edges[panel + 1]
        z = np.interp(wanted, below, edges)
        for _ in range(8):  # Newton's method, kept inside the panel
            excess = below[panel] + _mass(self, start, z) - wanted
            z = np.clip(z - excess / np.maximum(_log_odds_density(self, z), 1e-300), start, end)
        return _rate(np.select([wanted == 0, wanted == 1], [-np.inf, np.inf], z))

    def probability(self, low: float, high: float) -> float:
        """The area under the curve between two rates."""
        rates = _numbers("a rate", [low, high]).clip(0, 1)
        start, end = _below(self, *_panels(self), _log_odds(rates))
        return float(np.clip(end - start, 0, 1))

    def interval(self, mass: float = CREDIBLE_MASS) -> tuple[float, float]:
        """The central credible interval."""
        return _interval(self, number("the interval's mass (0.95 for 95%)", mass, 0, 1))


def _numbers(name: str, values: ArrayLike) -> Floats:
    with suppress(TypeError, ValueError, OverflowError):
        numbers = np.asarray(values, dtype=float)
        if not np.isnan(numbers).any():
            return numbers
    raise RulesError(f"{name} must be a number, not {quoted(values)}")


@lru_cache(maxsize=64)  # a move changes one curve, so the others are asked for again
def _interval(curve: Beta, mass: float) -> tuple[float, float]:
    low, high = curve.quantile([(1 - mass) / 2, (1 + mass) / 2])
    return float(low), float(high)


def chance_best(curves: Sequence[Beta]) -> Floats:
    """P(θ_k is the highest) = ∫ f_k(θ) Π_{j≠k} F_j(θ) dθ, for each k."""
    wins, _ = _wins(curves)
    chances: Floats = wins.sum(axis=(1, 2))
    return chances


def chance_best_paid(curves: Sequence[Beta], pays: Floats) -> Floats:
    """P(pay_k · θ_k is the highest) = ∫ f_k(θ) Π_{j≠k} F_j(θ · pay_k / pay_j) dθ, for each k."""
    if len(set(pays)) == 1:
        return chance_best(curves)
    panels, wins = [_panels(curve) for curve in curves], []
    for k, curve in enumerate(curves):
        own, ratios = panels[k][0], pays / pays[k]
        theirs = [_scaled(edges, ratio) for (edges, _), ratio in zip(panels, ratios, strict=True)]
        edges = np.unique(np.concatenate(theirs).clip(own[0], own[-1]))
        z, half_widths = _nodes(edges[:-1], edges[1:])
        heights = _log_odds_density(curve, z) * half_widths
        for j in set(range(len(curves))) - {k}:
            heights *= _below(curves[j], *panels[j], _scaled(z, 1 / ratios[j]))
        wins.append((heights @ _WEIGHTS).sum())
    chances: Floats = np.array(wins) / sum(wins)
    return chances


def expected_best_paid(curves: Sequence[Beta], pays: Floats) -> float:
    """E[max pay_k · θ_k] = ∫ (1 − Π F_k(x / pay_k)) dx"""
    if len(set(pays)) == 1:
        return float(pays[0]) * expected_best(curves)
    panels = [_panels(curve) for curve in curves]
    earnings = [pay * _rate(own) for (own, _), pay in zip(panels, pays, strict=True)]
    edges = np.unique(np.concatenate([[0], *earnings]))
    x, half_widths = _nodes(edges[:-1], edges[1:])
    all_below = np.ones_like(x)
    for curve, own, pay in zip(curves, panels, pays, strict=True):
        all_below *= _below(curve, *own, _log_odds(np.minimum(x / pay, 1)))
    return float((((1 - all_below) * half_widths) @ _WEIGHTS).sum())


def _scaled(z: Floats, ratio: float) -> Floats:
    """The log-odds of ratio · θ, which are infinite where that passes 1."""
    if ratio == 1:
        return z
    log_rate = math.log(ratio) - np.logaddexp(0, -z)
    with np.errstate(divide="ignore"):
        scaled: Floats = log_rate - np.log(-np.expm1(np.minimum(log_rate, 0)) + 0.0)
    return scaled


def _below(curve: Beta, edges: Floats, below_edges: Floats, z: Floats) -> Floats:
    """The CDF at log-odds z: its value at the panel's left edge, plus the mass from there."""
    z = z.clip(edges[0], edges[-1])
    panel = np.searchsorted(edges, z, side="right") - 1
    below: Floats = below_edges[panel] + _mass(curve, edges[panel], z)
    return below


def expected_best(curves: Sequence[Beta]) -> float:
    """E[max θ_k]: the rate to expect from whichever ad is truly best."""
    wins, z = _wins(curves)
    return float((wins * _rate(z)).sum())


def _wins(curves: Sequence[Beta]) -> tuple[Floats, Floats]:
    """The probability that each curve is the highest and lands at each node, and the nodes."""
    edges = np.sort(np.concatenate([_panel_edges(curve) for curve in curves]))
    z, half_widths = _nodes(edges[:-1], edges[1:])
    heights = np.array([_log_odds_density(curve, z) for curve in curves]) * half_widths
    masses = heights @ _WEIGHTS
    below = (np.cumsum(masses, axis=1) - masses)[..., None] + heights @ _RUNNING_WEIGHTS
    below = below.clip(0, 1)
    wins = heights * _WEIGHTS
    wins[1:] *= below[:-1].cumprod(axis=0)  # the curves before each one
    wins[-2::-1] *= below[:0:-1].cumprod(axis=0)  # and those after it
    return wins / wins.sum(), z


def _log_odds(rates: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        z: Floats = np.log(rates) - np.log1p(-rates)
    return z


def _rate(z: Floats) -> Floats:
    rates: Floats = np.exp(-np.logaddexp(0, -z))
    return rates


def _end_height(near: float, far: float) -> float:
    if near == 1:
        return far
    return 0.0 if near > 1 else math.inf


def _log_odds_density(curve: Beta, z: Floats) -> Floats:
    """The density of z = ln(θ / (1 − θ)), computed from its peak to stay exact for huge counts."""
    small, large = curve
    if small > large:
        small, large, z = large, small, -z
    weight = small + large
    step = z - math.log(small / large)
    capped = np.minimum(step, 600)  # past this, expm1 overflows and the log is a straight line
    fall = small * step - weight * (np.log1p(small / weight * np.expm1(capped)) + (step - capped))
    peak = 0.5 * math.log(small * large / (2 * math.pi * weight))
    peak += _stirling_error(weight) - _stirling_error(small) - _stirling_error(large)
    heights: Floats = np.exp(peak + fall)
    return heights


def _stirling_error(x: float) -> float:
    """ln Γ(x) less Stirling's approximation of it."""
    if x < 100:
        return math.lgamma(x) - (x - 0.5) * math.log(x) + x - 0.5 * math.log(2 * math.pi)
    return 1 / (12 * x) - 1 / (360 * x**3)


def _panel_edges(curve: Beta) -> Floats:
    """Panels that are narrow at the peak and widen until the tails are negligible."""
    alpha, beta = curve
    spread = math.sqrt(1 / alpha + 1 / beta)
    unit = min(spread, 1.0)
    left, right = (math.asinh((10 * spread + 40 / tail) / unit) for tail in curve)
    steps = np.arange(-left, right + 0.2, 0.2)
    edges: Floats = math.log(alpha / beta) + unit * np.sinh(steps)
    return edges


@lru_cache(maxsize=16)
def _panels(curve: Beta) -> tuple[Floats, Floats]:
    """The panels' edges, and the probability below each."""
    edges = _panel_edges(curve)
    return edges, np.concatenate(([0.0], np.cumsum(_mass(curve, edges[:-1], edges[1:]))))


def _nodes(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    half_widths = np.asarray((end - start) / 2)[..., None]
    return np.asarray(start)[..., None] + half_widths * (_NODES + 1), half_widths


def _mass(curve: Beta, start: Floats, end: Floats) -> Floats:
    z, half_widths = _nodes(start, end)
    masses: Floats = (_log_odds_density(curve, z) * half_widths) @ _WEIGHTS
    return masses
