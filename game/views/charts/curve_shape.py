"""Where a density's line and hatching fall on a plot."""

import math
from functools import lru_cache

import numpy as np

from ...engine.arrays import Floats
from ...engine.beta import Beta
from ...ui.plot import Plot

WOBBLE = 0.6  # page units that the ink may stray from the true density, on purpose
_EVEN = np.linspace(0, 1, 73)
_HILL = 1.5 * np.sinh(np.linspace(-1.9, 1.9, 81))  # standard deviations, closest at the middle
_ENDS = np.geomspace(0.0005, 0.05, 12)


def reach(curve: Beta) -> float:
    """The rate beyond which there is nothing to see."""
    return float(_hill(curve)[-1])


@lru_cache(maxsize=32)
def peak(curve: Beta) -> float:
    rates = _hill(curve)
    if min(curve) < 1:  # the curve is infinite at an end, so let it run off the top
        rates = np.append(rates.clip(0.02, 0.98), curve.mean)
    return float(curve.density(rates).max())


@lru_cache(maxsize=16)
def outline(curve: Beta, plot: Plot) -> Floats:
    rates, heights = _profile(curve)
    widest, tallest = plot.across[1], plot.up[1]
    if widest < 1:
        edge, inside = np.interp(widest, rates, heights), np.searchsorted(rates, widest)
        rates, heights = np.append(rates[:inside], widest), np.append(heights[:inside], edge)
    elif widest > 1:  # a cheap ad on an axis of coins, which goes on past its price
        rates, heights = np.append(rates, 1), np.append(heights, 0)
    x, y = plot.point(rates, np.minimum(heights, tallest))
    return np.array([x, y + WOBBLE * np.sin(x / 17) * np.cos(x / 47)]).T


@lru_cache(maxsize=16)
def within_plot(curve: Beta, plot: Plot) -> list[Floats]:
    """The outline, broken where it runs off the top: a line there would pass for a plateau."""
    points = outline(curve, plot)
    above = points[:, 1] <= plot.box.y + WOBBLE
    stretches = np.split(points, np.flatnonzero(above[:-1] & above[1:]) + 1)
    return [stretch for stretch in stretches if len(stretch) > 1]


def height_at(curve: Beta, plot: Plot, x: float) -> float:
    points = outline(curve, plot)
    return float(np.interp(x, points[:, 0], points[:, 1]))


@lru_cache(maxsize=16)
def hatching(curve: Beta, plot: Plot, degrees: float, gap: float) -> Floats:
    """The parts of a set of parallel lines that lie under the curve, as `(strokes, 2, 2)`.

    A point's level says which line it is on. Each time the closed outline passes a whole level it
    cuts that line, and the cuts along one line pair up into strokes.
    """
    box, sine, cosine = plot.box, math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    corners = np.array([(box.right, box.bottom), (box.x, box.bottom)])
    ring = np.concatenate([corners[1:], outline(curve, plot), corners])
    levels = ring @ (sine / gap, cosine / gap) + 0.37
    whole = np.floor(levels).astype(int)
    cuts = abs(whole[1:] - whole[:-1])
    edge = np.arange(len(cuts)).repeat(cuts)
    first_line = np.minimum(whole[1:], whole[:-1]) + 1
    line = (first_line - cuts.cumsum() + cuts)[edge] + np.arange(len(edge))
    start, level = ring[edge], levels[edge]
    points = start + ((line - level) / (levels[edge + 1] - level))[:, None] * (
        ring[edge + 1] - start
    )
    strokes: Floats = points[np.lexsort((points @ (cosine, -sine), line))].reshape(-1, 2, 2)
    long_enough: Floats = strokes[abs(strokes[:, 0, 1] - strokes[:, 1, 1]) + (sine < 0.5) * 9 > 3]
    return long_enough


def _hill(curve: Beta) -> Floats:
    """Rates across the hill itself, however narrow it is."""
    rates: Floats = curve.mean + _HILL * math.sqrt(curve.variance)
    return np.minimum(np.maximum(rates, 0), 1)


@lru_cache(maxsize=16)
def _profile(curve: Beta) -> tuple[Floats, Floats]:
    """Rates that are close wherever the curve bends, and its heights there."""
    hill = _hill(curve)
    parts = [_EVEN]
    if curve.variance < 0.03:
        parts = [_EVEN[hill[0] > _EVEN], hill, _EVEN[hill[-1] < _EVEN]]
    # Next to an end, a shape under 2 turns sharply, unless it is exactly 1.
    for shape, rates in zip(curve, (_ENDS, 1 - _ENDS), strict=True):
        if shape < 2 and shape != 1:
            parts.append(rates)
    rates = np.unique(np.concatenate(parts))
    return rates, curve.density(rates)
