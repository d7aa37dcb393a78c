"""The posterior curves on one axis, and the pins and flags that land on it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..engine.arrays import Floats
from ..engine.beta import Beta
from ..engine.pile import Pile
from .canvas import CENTRE, RIGHT, Canvas
from .geometry import Box, Point
from .motion import DONE, Clock, ease_out, fall
from .plot import Plot
from .theme import ADS, INK, PAINTS, SMALL, SOFT_INK

WOBBLE = 0.8  # page units: the ink never strays further than this from the true density
_HATCH_GAP = 17
_WHITE = PAINTS["white"]


class View(NamedTuple):
    curves: tuple[Beta, ...]
    widest: float  # the rate at the axis's right end
    tallest: float


class Densities:
    def __init__(self, clock: Clock, curves: Sequence[Beta], zooms: bool = False) -> None:
        self._clock = clock
        self._zooms = zooms
        self._from = self._to = self._fitted(tuple(curves))
        self._morph = DONE

    def morph_to(self, curves: Sequence[Beta], seconds: float = 0.45) -> None:
        self._from, self._to = self.view, self._fitted(tuple(curves))
        self._morph = self._clock.timer(seconds)

    @property
    def view(self) -> View:
        if self._morph.done:
            return self._to
        t = ease_out(self._morph.progress)

        def between(old: float, new: float) -> float:
            return old if old == new else float(old * (new / old) ** t)

        pairs = zip(self._from.curves, self._to.curves, strict=True)
        return View(
            tuple(Beta(*map(between, old, new)) for old, new in pairs),
            between(self._from.widest, self._to.widest),
            between(self._from.tallest, self._to.tallest),
        )

    def plot(self, box: Box) -> Plot:
        view = self.view
        inner = Box(box.x + 36, box.y + 6, box.w - 58, box.h - 36)
        return Plot(inner, (0, view.widest), (0, view.tallest))

    def draw(self, canvas: Canvas, box: Box, curves: bool = True, hatched: bool = True) -> None:
        plot, shown = self.plot(box), self.view.curves if curves else ()
        outlines = [outline(curve, plot) for curve in shown]
        for ad, curve in enumerate(shown if hatched else ()):
            canvas.segments(_hatching(curve, plot, ADS[ad].hatch), ADS[ad].tint, 2)
        if curves:
            plot.draw_up(canvas)
            canvas.text("density", (plot.box.x + 8, plot.box.y + 6), SMALL, SOFT_INK)
        plot.draw_across(canvas, lambda rate: f"{100 * rate:.6g}%", whole=False)
        canvas.text("click rate θ", (plot.box.right, plot.box.y + 6), SMALL, SOFT_INK, RIGHT)
        for ad, points in enumerate(outlines):
            twins = [other for other, curve in enumerate(shown) if curve == shown[ad]]
            for part in _share_of(points, twins.index(ad), len(twins)):
                canvas.stroke(part, ADS[ad].line, 5)
        for ad, at in enumerate(_badge_places(shown, plot)):
            draw_badge(canvas, ad, at)

    def draw_intervals(self, canvas: Canvas, box: Box, intervals: Floats) -> None:
        plot = self.plot(box)
        for ad, interval in enumerate(np.minimum(intervals, plot.across[1])):
            (left, _), (right, _) = plot.points(interval, [0, 0])
            y = plot.box.bottom - 10 - 11 * ad
            canvas.fill(Box(left, y - 2, right - left, 4), ADS[ad].text)
            for x in (left, right):
                canvas.fill(Box(x - 1.5, y - 6, 3, 12), ADS[ad].text)

    def draw_samples(self, canvas: Canvas, box: Box, samples: Sequence[float], t: float) -> None:
        """Each sample falls from its curve to the axis, and the highest is crowned."""
        plot = self.plot(box)
        landed: list[Point] = []
        for ad in np.argsort(samples):
            x, ground = plot.point(min(samples[ad], plot.across[1]), 0)
            rest = ground - 21
            while any(abs(x - other) < 30 and abs(rest - y) < 30 for other, y in landed):
                rest -= 34
            landed.append((x, rest))
            start = min(_height_at(self.view.curves[ad], plot, x) - 21, rest)
            y = start + (rest - start) * fall(t)
            canvas.dashes((x, start), (x, ground), ADS[ad].text)
            canvas.drawing("pin", (x, y), 42, tint=ADS[ad].text)
            canvas.text(str(ad + 1), (x, y - 6), 18, _WHITE, CENTRE)
        canvas.drawing("crown", (x, y - 33), 32)

    def draw_truths(
        self, canvas: Canvas, box: Box, rates: Floats, labels: list[str], times: list[float]
    ) -> None:
        """Each true rate falls as a flag onto its own curve."""
        plot = self.plot(box)
        flags: list[Box] = []
        for ad, (rate, t) in enumerate(zip(rates, times, strict=True)):
            x, ground = plot.point(min(rate, plot.across[1]), 0)
            on_curve = _height_at(self.view.curves[ad], plot, x)
            left = min(max(x - 40, plot.box.x + 4), box.right - 80)
            spots = (on_curve - 62 + step for step in (0, -32, 90, -64, 122, -96, 154, -128, -160))
            tries = [Box(left, y, 80, 28) for y in spots if plot.box.y + 16 < y < ground - 30]
            free = (each for each in tries if not any(map(each.grown(2, 2).overlaps, flags)))
            flags.append(next(free, tries[0]))
            if t > 0:
                canvas.dashes((x, min(flags[-1].bottom, on_curve)), (x, ground), ADS[ad].text, 3)
                y = plot.box.y + (on_curve - plot.box.y) * fall(t)
                canvas.drawing("star", (x, y), 28, tint=ADS[ad].tint)
        for ad, (flag, label, t) in enumerate(zip(flags, labels, times, strict=True)):
            if t > 0.6:
                canvas.cap(flag, ADS[ad].tint)
                canvas.text(label, flag.centre, 18, INK, CENTRE)

    def draw_pile(self, canvas: Canvas, box: Box, pile: Pile) -> None:
        """Where the winning draws fell, stacked by the ad that won."""
        plot = self.plot(box)
        unit = 0.8 * plot.box.h / max(pile.winners.sum(axis=0).max(), 30)
        for column, wins in zip(
            plot.box.columns(pile.winners.shape[1]), pile.winners.T, strict=True
        ):
            top = column.bottom - 1
            for ad, count in enumerate(wins):
                top -= count * unit
                canvas.fill(Box(column.x + 1, top, column.w - 2, count * unit), ADS[ad].tint)

    def _fitted(self, curves: tuple[Beta, ...]) -> View:
        reach = max(_shoulders(curve)[-1] for curve in curves)
        tallest = max(_peak(curve) for curve in curves)
        return View(curves, reach if self._zooms else 1.0, max(tallest * 1.16, 2.3))


def draw_badge(canvas: Canvas, ad: int, at: Point, radius: float = 14) -> None:
    canvas.disc(at, radius, ADS[ad].text)
    canvas.text(str(ad + 1), at, max(round(radius * 1.3), SMALL), _WHITE, CENTRE)


def _shoulders(curve: Beta) -> Floats:
    """Rates across the hill itself, however narrow it is."""
    rates: Floats = curve.mean + np.linspace(-4.5, 4.5, 61) * curve.variance**0.5
    return rates.clip(0, 1)


@lru_cache(maxsize=32)
def _peak(curve: Beta) -> float:
    rates = _shoulders(curve)
    if min(curve) < 1:  # the curve is infinite at an end, so let it run off the top
        rates = np.append(rates.clip(0.02, 0.98), curve.mean)
    return float(curve.density(rates).max())


@lru_cache(maxsize=32)
def outline(curve: Beta, plot: Plot) -> Floats:
    widest, tallest = plot.across[1], plot.up[1]
    hill = _shoulders(curve)
    even = np.linspace(0, widest, 73)
    if hill[-1] - hill[0] < 60 * even[1]:
        even = np.append(even[(even < hill[0]) | (even > hill[-1])], hill[hill <= widest])
    rates = np.unique(even)
    points = plot.points(rates, np.minimum(curve.density(rates), tallest))
    points[:, 1] += WOBBLE * np.sin(points[:, 0] / 17) * np.cos(points[:, 0] / 47)
    return points


def _height_at(curve: Beta, plot: Plot, x: float) -> float:
    return float(np.interp(x, *outline(curve, plot).T))


@lru_cache(maxsize=32)
def _hatching(curve: Beta, plot: Plot, degrees: float) -> Floats:
    """The parts of a set of parallel lines that lie under the curve."""
    xs, ys = outline(curve, plot).T
    box = plot.box
    if degrees == 90:
        x = np.arange(box.x + 8, box.right, _HATCH_GAP)
        return np.stack([x, np.interp(x, xs, ys), x, 0 * x + box.bottom], -1).reshape(-1, 2, 2)
    # A point's level says which line it is on. Each time the closed outline passes a whole
    # level it cuts that line, and the cuts along one line pair up into strokes.
    ring = np.column_stack(
        [np.r_[xs[0], xs, xs[-1], xs[0]], np.r_[box.bottom, ys, box.bottom, box.bottom]]
    )
    angle = np.radians(degrees)
    levels = ring @ (np.sin(angle), np.cos(angle)) / _HATCH_GAP + 0.37
    whole = np.floor(levels).astype(int)
    cuts = np.abs(np.diff(whole))
    edge = np.repeat(np.arange(len(cuts)), cuts)
    line = np.minimum(whole[edge], whole[edge + 1]) + 1
    line += np.arange(len(edge)) - np.repeat(cuts.cumsum() - cuts, cuts)
    share = (line - levels[edge]) / (levels[edge + 1] - levels[edge])
    points = ring[edge] + share[:, None] * (ring[edge + 1] - ring[edge])
    strokes: Floats = points[np.lexsort((points[:, 0], line))].reshape(-1, 2, 2)
    return strokes


def _share_of(points: Floats, turn: int, twins: int) -> list[Floats]:
    """Identical curves take turns along their one line, so that each can be seen."""
    if turn == 0:
        return [points]
    return [points[start : start + 4] for start in range(3 * turn, len(points) - 1, 3 * twins)]


def _badge_places(curves: Sequence[Beta], plot: Plot) -> list[Point]:
    """Each ad's number sits on its curve at its mean, or as near as there is room."""
    places: list[Point] = []
    for curve in curves:
        centre, _ = plot.point(min(curve.mean, plot.across[1]), 0)
        for step in (0, 34, -34, 68, -68, 102, -102, 136, -136):
            x = min(max(centre + step, plot.box.x + 16), plot.box.right - 14)
            y = min(_height_at(curve, plot, x), plot.box.bottom - 14)
            if all(np.hypot(x - other_x, y - other_y) > 30 for other_x, other_y in places):
                break
        places.append((x, y))
    return places
