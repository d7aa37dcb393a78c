"""Where a density's line and hatching fall on a plot."""

import math
from functools import lru_cache

import numpy as np

from ...engine.arrays import Floats
from ...engine.beta import Beta
from ...ui.plot import Plot

WOBBLE = 0.6  # page units that the ink may stray from the true density, on purpose
_EVEN = np.linspace(0, 1, 73)
_NEAR_MEAN = 1.5 * np.sinh(np.linspace(-1.9, 1.9, 81))  # standard deviations, closest at the middle
_ENDS = np.geomspace(0.0005, 0.05, 12)


def reach(curve: Beta) -> float:
    """The rate above which the curve is too low to see."""
    return float(_rates_near_mean(curve)[-1])


@lru_cache(maxsize=32)
def peak(curve: Beta) -> float:
    rates = _rates_near_mean(curve)
    if min(curve) < 1:  # the curve is infinite at an end, so let it run off the top
        rates = np.append(rates.clip(0.02, 0.98), curve.mean)
    return float(curve.density(rates).max())


@lru_cache(maxsize=16)
def outline(curve: Beta, plot: Plot) -> Floats:
    rates, heights = _profile(curve)
    (low, widest), heights = plot.across, np.minimum(heights, 1e30)  # never infinite
    if low > 0 or widest < 1:
        inside = rates[(low < rates) & (rates < widest)]
        cut = np.concatenate([[low], inside, [min(widest, 1)]])
        rates, heights = cut, np.interp(cut, rates, heights)
    if widest > 1:  # a cheap ad on an axis of coins, which goes on past its price
        rates, heights = np.append(rates, 1), np.append(heights, 0)
    x, y = plot.point(rates, np.minimum(heights, plot.up[1]))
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


def area_under(curve: Beta, plot: Plot, low: float, high: float) -> Floats:
    """The closed outline of the area between two rates."""
    points, ground = outline(curve, plot), plot.box.bottom
    left, right = np.clip(plot.point(np.array([low, high]), np.zeros(2))[0], *points[[0, -1], 0])
    ends = [[(x, height_at(curve, plot, x))] for x in (left, right)]
    inside = points[(left < points[:, 0]) & (points[:, 0] < right)]
    return np.vstack([[(left, ground)], ends[0], inside, ends[1], [(right, ground)]])


@lru_cache(maxsize=4)
def bands(lines: tuple[tuple[Beta, Plot], ...]) -> list[Floats]:
    """For each curve, the closed outline of what shows of it, with narrower curves in front."""
    outlines, ground = [outline(*line) for line in lines], lines[0][1].box.bottom
    xs = np.unique(np.concatenate([points[:, 0] for points in outlines]).round())
    ys = np.array([np.interp(xs, each[:, 0], each[:, 1], right=ground) for each in outlines])
    depths = np.argsort(np.argsort([curve.variance for curve, _ in lines], kind="stable"))
    in_front = (depths[None] < depths[:, None])[..., None]
    floors = np.maximum(np.where(in_front, ys[None], ground).min(axis=1), ys)
    ring = np.concatenate([xs, xs[::-1], xs[:1]])
    return [
        np.column_stack([ring, np.concatenate([top, floor[::-1], top[:1]])])
        for top, floor in zip(ys, floors, strict=True)
    ]


@lru_cache(maxsize=16)
def hatching(lines: tuple[tuple[Beta, Plot], ...], ad: int, degrees: float, gap: float) -> Floats:
    """The parts of a set of parallel lines that lie in one curve's band, as `(strokes, 2, 2)`.

    A point's level says which line it is on. Each time the closed outline passes a whole level it
    cuts that line, and the cuts along one line pair up into strokes.
    """
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    ring = bands(lines)[ad]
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
    long_enough: Floats = strokes[abs(strokes[:, 0] - strokes[:, 1]).max(axis=1) > 3]
    return long_enough


def _rates_near_mean(curve: Beta) -> Floats:
    """Rates that span the curve's peak, however narrow it is."""
    rates: Floats = curve.mean + _NEAR_MEAN * math.sqrt(curve.variance)
    return np.minimum(np.maximum(rates, 0), 1)


@lru_cache(maxsize=16)
def _profile(curve: Beta) -> tuple[Floats, Floats]:
    """Rates that are close wherever the curve bends, and its heights there."""
    hill = _rates_near_mean(curve)
    parts = [_EVEN]
    if curve.variance < 0.03:
        parts = [_EVEN[hill[0] > _EVEN], hill, _EVEN[hill[-1] < _EVEN]]
    # Next to an end, a shape under 2 turns sharply, unless it is exactly 1.
    for shape, rates in zip(curve, (_ENDS, 1 - _ENDS), strict=True):
        if shape < 2 and shape != 1:
            parts.append(rates)
    rates = np.unique(np.concatenate(parts))
    return rates, curve.density(rates)
