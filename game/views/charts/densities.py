"""The posterior curves on one axis, and the pins and flags that land on it."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...engine.arrays import Floats
from ...engine.belief import Belief
from ...engine.beta import Beta
from ...engine.experiments.pile import Pile
from ...text.figures import percent
from ...text.known import Known
from ...text.terms import PROVEN_WEIGHT
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box, Point
from ...ui.motion import DONE, Clock, ease_out, fall
from ...ui.plot import Plot, as_percent, plain
from ...ui.theme import INK, PAINTS, SMALL, SOFT_INK, Colour
from ..badge import draw_badge
from ..palette import ADS
from .curve_shape import area_under, hatching, height_at, peak, reach, within_plot

_HATCH_GAP = 13
_WHITE = PAINTS["white"]


class View(NamedTuple):
    curves: tuple[Beta, ...]
    widest: float  # the rate, or the coins a visitor, at the axis's right end
    tallest: float


class Densities:
    """With prices, each curve is stretched by its ad's pay onto an axis of coins a visitor."""

    def __init__(self, clock: Clock, belief: Belief, zooms: bool = False, coins: float = 0) -> None:
        """An axis of coins reaches at least as far as `coins`."""
        self._clock = clock
        self._zooms = zooms
        self._terms = belief.terms
        self._pays: list[float] = belief.terms.pays.tolist()
        self._widest_yet = coins
        self._from = self._to = self._fitted(belief)
        self._morph = DONE
        self.known = Known.EVERYTHING

    def morph_to(self, belief: Belief, seconds: float = 0.45) -> None:
        self._from, self._to = self.view, self._fitted(belief)
        self._morph = self._clock.timer(seconds)

    @property
    def view(self) -> View:
        return self._to if self._morph.done else _blend(self._from, self._to, self._morph.progress)

    def plot(self, box: Box) -> Plot:
        view = self.view
        inner = Box(box.x + 38, box.y + 10, box.w - 62, box.h - 40)
        return Plot(inner, (0, view.widest), (0, view.tallest))

    def _own_plots(self, box: Box) -> list[Plot]:
        """For each ad, the same plot in terms of its own click rate."""
        inner, (_, widest), (_, tallest) = self.plot(box)
        return [Plot(inner, (0, widest / pay), (0, tallest * pay)) for pay in self._pays]

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        hatched: bool = True,
        numbered: bool = True,
        closed: Collection[int] = (),
        intervals: Floats | None = None,
    ) -> None:
        """A `closed` ad's curve is only a pale line."""
        plot, curves, smooth = self.plot(box), self.view.curves, self._morph.done
        lines = list(zip(curves, self._own_plots(box), strict=True))
        shaded = [ad for ad in range(len(curves)) if hatched and ad not in closed]
        for band, ad in enumerate(shaded):
            strokes = hatching(tuple(lines[k] for k in shaded), band, ADS[ad].hatch, _HATCH_GAP)
            canvas.segments(strokes, ADS[ad].tint, 2)
        up, across = "height: how believable", "across: chance of a click"
        if self._terms.pay:
            across = "coins a visitor"
        if self.known is Known.EVERYTHING:
            plot.draw_up(canvas)
            up, across = "density", across if self._terms.pay else "click rate θ"
        spikes = [part[0][0] for c, own in lines if c.alpha < 1 for part in within_plot(c, own)[:1]]
        start = max([plot.box.x + 8, *(float(x) + 26 for x in spikes)])  # clear of a spike at 0
        end = canvas.text(up, (start, plot.box.y + 6), SMALL, SOFT_INK)
        if numbered and self.known >= Known.MEAN:
            draw_mean_marker(canvas, (end + 26, plot.box.y + 12), SOFT_INK)
            canvas.text("mean", (end + 38, plot.box.y + 6), SMALL, SOFT_INK)
        self.draw_axis(canvas, box)
        for ad, line in enumerate(lines):
            turn, twins = lines[:ad].count(line), lines.count(line)
            colour = ADS[ad].tint if ad in closed else ADS[ad].line
            for stretch in within_plot(*line):
                for part in _share_of(stretch, turn, twins):
                    canvas.stroke(part, colour, 5, smooth=smooth and turn == 0)
        if intervals is not None:
            self._draw_intervals(canvas, box, intervals)
        canvas.text(across, (self._label_end(plot), plot.box.y + 6), SMALL, SOFT_INK, RIGHT)
        places = _stacked_places if self._terms.pay else _badge_places
        badges = places(lines) if numbered else []
        for ad, (at, (curve, own)) in enumerate(zip(badges, lines, strict=False)):
            foot = own.point(min(curve.mean, own.across[1]), 0)
            canvas.dashes(at, (foot[0], foot[1] - 10), ADS[ad].text, 1.5)
            draw_mean_marker(canvas, foot, ADS[ad].text)
        for ad, at in enumerate(badges):
            draw_badge(canvas, ad, at)

    def draw_readout(self, canvas: Canvas, box: Box) -> None:
        """Under the pointer: how much of each curve lies to the right of it."""
        plot = self.plot(box)
        if not (canvas.pointer and plot.box.holds(canvas.pointer)):
            return
        at = plot.value_at(canvas.pointer[0])
        x = plot.point(at, 0)[0]
        canvas.fill(Box(x - 1, plot.box.y + 18, 2, plot.box.h - 18), INK)
        level = f"{plain(at)} coins a visitor" if self._terms.pay else as_percent(at)
        curves = enumerate(zip(self._to.curves, self._pays, strict=True), 1)
        areas = (f"ad {n}: {percent(curve.probability(at / pay, 1))}" for n, (curve, pay) in curves)
        canvas.explain(plot.box, f"Chance of being above {level}", *areas)

    def place_of(self, box: Box, ad: int, rate: float) -> Point:
        """The point on an ad's curve."""
        plot = self._own_plots(box)[ad]
        x = plot.point(min(rate, plot.across[1]), 0)[0]
        return x, height_at(self.view.curves[ad], plot, x)

    def shade(self, canvas: Canvas, box: Box, ad: int, low: float, high: float) -> None:
        area = area_under(self.view.curves[ad], self._own_plots(box)[ad], low, high)
        canvas.polygon(area, ADS[ad].tint)

    def _label_end(self, plot: Plot) -> float:
        """Where the axis's name ends: top right, unless a priced curve peaks there."""
        means = (curve.mean * pay for curve, pay in zip(self._to.curves, self._pays, strict=True))
        crowded = self._terms.pay and max(means) > 0.72 * self._to.widest
        return plot.box.x + max(0.4 * plot.box.w, 300) if crowded else plot.box.right - 24

    def draw_axis(self, canvas: Canvas, box: Box) -> None:
        plot, in_coins = self.plot(box), bool(self._terms.pay)

        def draw(sheet: Canvas) -> None:
            label = plain if in_coins else as_percent
            plot.draw_across(sheet, label, whole=False)

        if self._zooms or self.view.widest != self._to.widest:
            draw(canvas)
        else:
            place = Box(box.x, plot.box.bottom - 2, box.w + 10, 34)
            canvas.kept(("axis", plot.across, in_coins), place, draw)

    def _draw_intervals(self, canvas: Canvas, box: Box, intervals: Floats) -> None:
        """Draw each ad's interval as a bar, for up to three ads. More would hide the curves."""
        if len(intervals) > 3:
            return
        for ad, (interval, plot) in enumerate(
            zip(intervals.tolist(), self._own_plots(box), strict=True)
        ):
            left, right = (plot.point(min(end, plot.across[1]), 0)[0] for end in interval)
            y = plot.box.bottom - 10 - 11 * ad
            canvas.fill(Box(left, y - 2, right - left, 4), ADS[ad].text)
            for x in (left, right):
                canvas.fill(Box(x - 1.5, y - 6, 3, 12), ADS[ad].text)

    def draw_samples(
        self, canvas: Canvas, box: Box, samples: Mapping[int, float], winners: list[int], t: float
    ) -> None:
        """Each open ad's sample falls from its curve to the axis, and the winners are crowned."""
        own, pins = self._own_plots(box), []
        landed: list[Point] = []
        for ad in sorted(samples, key=lambda ad: samples[ad] * self._pays[ad]):
            plot = own[ad]
            x, ground = plot.point(min(samples[ad], plot.across[1]), 0)
            rest = ground - 21
            while any(abs(x - other) < 30 and abs(rest - y) < 30 for other, y in landed):
                rest -= 58 if ad in winners[1:] else 34  # a crown needs room
            landed.append((x, rest))
            start = min(height_at(self.view.curves[ad], plot, x) - 21, rest)
            y = start + (rest - start) * fall(t)
            canvas.dashes((x, start), (x, ground), ADS[ad].text)
            pins.append((ad, x, y))
        for ad, x, y in pins:
            canvas.drawing("pin", (x, y), 42, tint=ADS[ad].text)
            canvas.text(str(ad + 1), (x, y - 6), 18, _WHITE, CENTRE)
            if ad in winners:
                canvas.drawing("crown", (x, y - 33), 32)

    def draw_truths(
        self, canvas: Canvas, box: Box, rates: Floats, labels: list[str], times: Sequence[float]
    ) -> None:
        """Each true rate falls as a flag onto its own curve."""
        flags: list[Box] = []
        plot = self.plot(box)
        ground = plot.box.bottom
        for ad, (rate, t) in enumerate(zip(rates, times, strict=True)):
            x, on_curve = self.place_of(box, ad, rate)
            left = min(max(x - 52, plot.box.x + 4), box.right - 104)
            heights = np.arange(plot.box.y + 20, ground - 32, 4)
            # Just above the curve if there is room, and never over its own star or another flag.
            nearest = heights[np.argsort(abs(heights - (on_curve - 58)))].tolist()
            tries = [Box(left, y, 104, 28) for y in nearest if not -46 < y - on_curve < 16]
            free = (each for each in tries if not any(map(each.grown(3, 4).overlaps, flags)))
            flags.append(next(free, tries[0]))
            if t > 0:
                canvas.dashes((x, min(flags[-1].bottom, on_curve)), (x, ground), ADS[ad].text, 3)
                y = plot.box.y + (on_curve - plot.box.y) * fall(t)
                canvas.drawing("star", (x, y), 28, tint=ADS[ad].tint)
        for ad, (flag, label, t) in enumerate(zip(flags, labels, times, strict=True)):
            if t > 0.6:
                canvas.cap(flag, ADS[ad].tint)
                draw_badge(canvas, ad, (flag.x + 15, flag.cy), 12)
                canvas.text(label, (flag.cx + 13, flag.cy), 18, INK, CENTRE)

    def draw_pile(self, canvas: Canvas, box: Box, pile: Pile) -> None:
        """Where the winning draws fell, stacked by the ad that won."""
        plot = self.plot(box)
        unit = 0.8 * plot.box.h / max(int(pile.winners.sum(axis=0).max()), 30)
        width, tops = plot.box.w / pile.winners.shape[1], unit * pile.winners.cumsum(axis=0)
        for ad, column in np.argwhere(pile.winners).tolist():
            height, top = unit * pile.winners.item(ad, column), tops.item(ad, column)
            bar = Box(plot.box.x + column * width + 1, plot.box.bottom - 1 - top, width - 2, height)
            canvas.fill(bar, ADS[ad].tint)

    def _fitted(self, belief: Belief) -> View:
        """Axes that fit the curves. A proven ad's spike is left to run off the top."""
        curves = belief.curves
        peaks = [peak(curve) / pay for curve, pay in zip(curves, self._pays, strict=True)]
        proven = belief.prior_alpha + belief.prior_beta >= PROVEN_WEIGHT
        widest = max(map(reach, curves)) if self._zooms else 1.0
        if self._terms.pay:
            # It only ever grows, so that the curves are seen to move and the axis is not.
            flanks = np.maximum(2.2 * belief.deviation, 0.07)  # a spike needs its foot too
            ends = belief.priced(np.minimum(belief.mean + flanks, 1))
            widest = self._widest_yet = max(self._widest_yet, float(ends.max()))
        if any(proven) and not all(proven):
            others = max(each for each, known in zip(peaks, proven, strict=True) if not known)
            peaks = [min(each, 1.4 * others) for each in peaks]
        return View(curves, widest, max(max(peaks) * 1.16, 2.3 / max(self._pays)))


def draw_mean_marker(canvas: Canvas, tip: Point, colour: Colour) -> None:
    x, y = tip
    canvas.polygon([(x - 8, y - 13), (x + 8, y - 13), (x, y - 1)], colour)


@lru_cache(maxsize=1)
def _blend(start: View, end: View, progress: float) -> View:
    def between(old: float, new: float) -> float:
        return old if old == new else float(old * (new / old) ** ease_out(progress))

    pairs = zip(start.curves, end.curves, strict=True)
    return View(
        tuple(Beta(*map(between, old, new)) for old, new in pairs),
        between(start.widest, end.widest),
        between(start.tallest, end.tallest),
    )


def _share_of(points: Floats, turn: int, twins: int) -> list[Floats]:
    """One curve's part of a line that identical curves share: all of it, or dashes on top."""
    if turn == 0:
        return [points]
    return [points[start : start + 4] for start in range(3 * turn, len(points) - 1, 3 * twins)]


def _badge_places(lines: list[tuple[Beta, Plot]]) -> list[Point]:
    """Each ad's number sits on its curve at its mean, or as near as there is room."""
    places: list[Point] = []
    for ad, line in enumerate(lines):
        curve, plot = line
        centre, _ = plot.point(min(curve.mean, plot.across[1]), 0)
        centre += 34 * lines[:ad].count(line) - 17 * (lines.count(line) - 1)
        nearest = min((x for x, _ in places), key=lambda x: abs(x - centre), default=centre)
        away = -1 if centre < nearest else 1  # so that badges keep the order of their means
        steps = [(away * step, 0) for step in (0, 34, -34, 68, -68, 102, -102, 136, -136)]
        places.append(_first_free(line, centre, steps, places))
    return places


def _stacked_places(lines: list[tuple[Beta, Plot]]) -> list[Point]:
    """Places for the ads' numbers on an axis of coins: at each mean, moved only up or down."""
    places: list[Point] = []
    steps = [(0, step) for step in (0, -31, 31, -62, 62, -93, 93)]
    for curve, plot in lines:
        places.append(_first_free((curve, plot), plot.point(curve.mean, 0)[0], steps, places))
    return places


def _first_free(
    line: tuple[Beta, Plot], centre: float, steps: Sequence[Point], taken: list[Point]
) -> Point:
    """The first of the `steps`, along the curve and off it, that is clear; or else the last."""
    curve, plot = line
    for along, off in steps:
        x = min(max(centre + along, plot.box.x + 16), plot.box.right - 14)
        y = min(max(height_at(curve, plot, x) + off, plot.box.y + 6), plot.box.bottom - 14)
        if all(math.dist((x, y), other) > 30 for other in taken):
            break
    return x, y
