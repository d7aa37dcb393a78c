"""A question's chart, and what is added to it to show the answer."""

from collections.abc import Sequence

import numpy as np

from ...engine.beta import Beta
from ...engine.puzzles.comparing import winning_heights
from ...engine.puzzles.puzzle import AdAnswer, Kind, Question, RangeAnswer, curve_of
from ...ui.canvas import RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.plot import Plot, Span, as_percent
from ...ui.theme import CARD, GOLD, INK, SMALL, SOFT_INK
from ..badge import draw_badge
from ..charts.curve_shape import area_under, hatching, height_at, outline, peak
from ..charts.one_curve import draw_line, draw_mean, draw_tag
from ..palette import ADS

_RATES = np.linspace(0, 1, 241)
_AREA_SLICES = 10


def plot_of(question: Question, box: Box) -> Plot:
    """It leaves room above the curves for tags."""
    curves = [*question.curves, curve_of(question.before)]
    inner = Box(box.x + 26, box.y + 14, box.w - 52, box.h - 48)
    return Plot(inner, (0, 1), (0, 1.28 * max(map(peak, curves))))


def draw_question(canvas: Canvas, plot: Plot, question: Question, marked: Span | None) -> None:
    """`marked` is the range that the player has so far."""
    curves = [curve_of(question.before)] if question.kind is Kind.NEXT_MEAN else question.curves
    if question.kind is Kind.AREA:
        _shade(canvas, plot, curves[0], (question.share, 1))
        _draw_post(canvas, plot, question.share, f"{question.share:.0%}")
    elif marked:
        _shade(canvas, plot, curves[0], marked)
    else:
        lines = tuple((curve, plot) for curve in curves)
        for ad in range(len(curves)):
            canvas.segments(hatching(lines, ad, ADS[ad].hatch, 13), ADS[ad].tint, 2)
    if question.kind is Kind.NEXT_CURVE:
        _draw_dashed(canvas, plot, curve_of(question.before))
    _draw_curves(canvas, plot, curves)
    _draw_numbers(canvas, plot, curves)


def draw_answer(canvas: Canvas, plot: Plot, question: Question, t: float) -> None:
    """`t` runs from 0 to 1 as the answer arrives."""
    curves, answer, t = question.curves, question.answer, ease_out(t)
    top = answer.ad if isinstance(answer, AdAnswer) else 0
    match question.kind:
        case Kind.AREA:
            _shade(canvas, plot, curves[0], (question.share, 1))
            _draw_slices(canvas, plot, curves[0], _AREA_SLICES, t)
            _draw_post(canvas, plot, question.share, f"{question.share:.0%}")
        case Kind.LIKELY_BEST | Kind.OUTSIDER | Kind.CHANCE_BEST:
            _draw_winning_parts(canvas, plot, question, t)
        case _ if isinstance(answer, RangeAnswer):
            _shade(canvas, plot, curves[0], (answer.low, answer.high))
            if question.kind is Kind.MIDDLE:
                _draw_slices(canvas, plot, curves[0], round(2 / (1 - question.share)), t)
        case _:
            _shade(canvas, plot, curves[top], (0, 1), top)
    if question.before.showings:
        _draw_dashed(canvas, plot, curve_of(question.before))
    _draw_curves(canvas, plot, curves)
    _draw_working(canvas, plot, question, top, t)
    _draw_numbers(canvas, plot, curves)


def _draw_working(canvas: Canvas, plot: Plot, question: Question, top: int, t: float) -> None:
    """The marks that go over the curves."""
    curves, count = question.curves, question.counts[top]
    match question.kind:
        case Kind.HIGHEST | Kind.FITS | Kind.NEXT_CURVE:
            rate = count.clicks / count.showings
            _draw_post(canvas, plot, rate, f"{count.clicks} of {count.showings} = {rate:.0%}")
            if old := question.before.showings:
                _draw_hop(canvas, plot, (question.before.clicks / old, rate), t, top)
        case Kind.MEAN | Kind.NEXT_MEAN:
            draw_mean(canvas, curves[0], plot, ADS[0].text)
            _draw_post(canvas, plot, curves[0].mean, f"mean {curves[0].mean:.0%}")
            if question.before.showings:
                _draw_hop(canvas, plot, (curve_of(question.before).mean, curves[0].mean), t, 0)
        case Kind.TOP_MEAN | Kind.BIGGEST_JUMP:
            for ad, curve in enumerate(curves):
                draw_mean(canvas, curve, plot, ADS[ad].text)
                if question.kind is Kind.BIGGEST_JUMP:
                    _draw_hop(canvas, plot, (curve.mean, curve.mean + question.figures[ad]), t, ad)
            if question.kind is Kind.TOP_MEAN:
                _draw_post(canvas, plot, curves[top].mean, f"mean {curves[top].mean:.0%}")
        case Kind.WIDEST | Kind.DEVIATION:
            for ad, (curve, spread) in enumerate(zip(curves, question.figures, strict=True)):
                _draw_width(canvas, plot, ad, curve.mean, spread * t)
            if question.kind is Kind.DEVIATION:
                draw_mean(canvas, curves[0], plot, ADS[0].text)
        case Kind.CHANCE_BEST:
            _draw_post(canvas, plot, curves[1].mean, f"{curves[1].mean:.0%}")


def _draw_curves(canvas: Canvas, plot: Plot, curves: Sequence[Beta]) -> None:
    box = plot.box
    axis = Box(box.x - 26, box.bottom - 2, box.w + 52, 34)
    canvas.kept("puzzle axis", axis, lambda sheet: plot.draw_across(sheet, as_percent, False))
    canvas.text("higher: easier to believe", (box.x, box.y), SMALL, SOFT_INK)
    canvas.text("click rate: how often it is clicked →", (box.right, box.y), SMALL, SOFT_INK, RIGHT)
    for ad, curve in enumerate(curves):
        draw_line(canvas, curve, plot, ADS[ad].line)


def _draw_numbers(canvas: Canvas, plot: Plot, curves: Sequence[Beta]) -> None:
    """Each ad's number sits where its curve stands clearest above the others."""
    if len(curves) > 1:
        heights = np.array([curve.density(_RATES[4:-4]) for curve in curves])
        for ad, own in enumerate(heights):
            clear = own - np.delete(heights, ad, axis=0).max(axis=0)
            at = int((clear if clear.max() > 0 else own).argmax())
            draw_badge(canvas, ad, plot.point(float(_RATES[4 + at]), float(own[at])))


def _shade(canvas: Canvas, plot: Plot, curve: Beta, span: Span, ad: int = 0) -> None:
    canvas.polygon(area_under(curve, plot, *span), ADS[ad].tint)


def _draw_dashed(canvas: Canvas, plot: Plot, curve: Beta) -> None:
    points = outline(curve, plot)
    along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    cuts = np.arange(2 * int(along[-1] / 20)) * 10.0
    ends = np.column_stack([np.interp(cuts, along, each) for each in points.T])
    canvas.segments(ends.reshape(-1, 2, 2), SOFT_INK, 3)


def _draw_post(canvas: Canvas, plot: Plot, rate: float, words: str) -> None:
    x, box = plot.point(rate, 0)[0], plot.box
    canvas.dashes((x, box.y + 44), (x, box.bottom), INK, 2.5)
    draw_tag(canvas, words, (x, box.y + 32), box.grown(20, 0))


def _draw_slices(canvas: Canvas, plot: Plot, curve: Beta, slices: int, t: float) -> None:
    """Cuts of equal area, with a dot in each slice to count."""
    ground = plot.box.bottom
    xs = plot.points(
        curve.quantile(np.arange(1, 2 * slices) / (2 * slices)), np.zeros(2 * slices - 1)
    )
    for at, x in enumerate(xs[: round(t * len(xs)), 0].tolist()):
        top = height_at(curve, plot, x)
        if at % 2:
            canvas.fill(Box(x - 1, top, 2, ground - top), ADS[0].text)
        else:
            canvas.disc((x, ground - min(22, (ground - top) / 2)), 7 if slices <= 10 else 4, CARD)


def _draw_winning_parts(canvas: Canvas, plot: Plot, question: Question, t: float) -> None:
    """The taller parts go behind, so that each is seen."""
    heights = winning_heights(question.curves, _RATES) * t
    ads = [0] if question.kind is Kind.CHANCE_BEST else np.argsort(-heights.max(axis=1)).tolist()
    lines = {ad: plot.points(_RATES, heights[ad]) for ad in ads}
    for ad, line in lines.items():
        canvas.polygon([*line.tolist(), plot.point(1.0, 0.0), plot.point(0.0, 0.0)], ADS[ad].tint)
    for ad, line in lines.items():
        canvas.stroke(line, ADS[ad].text, 1.5, smooth=False)


def _draw_width(canvas: Canvas, plot: Plot, ad: int, mean: float, spread: float) -> None:
    left, right = (plot.point(mean + side * spread, 0)[0] for side in (-1, 1))
    y = plot.box.bottom - 30 - 22 * ad
    canvas.fill(Box(left, y - 3, right - left, 6), ADS[ad].text)
    for x in (left, right):
        canvas.fill(Box(x - 2, y - 9, 4, 18), ADS[ad].text)


def _draw_hop(canvas: Canvas, plot: Plot, span: Span, t: float, ad: int) -> None:
    """An arc along the axis, from an old place to a new one."""
    start, end = (plot.point(rate, 0)[0] for rate in span)
    steps = np.linspace(0, max(t, 0.01), 14)
    rise = min(abs(end - start) / 2, 46)
    arc = np.column_stack(
        [start + (end - start) * steps, plot.box.bottom - 16 - 4 * rise * steps * (1 - steps)]
    )
    canvas.stroke(arc, ADS[ad].text, 4)
    canvas.disc((arc[-1, 0], arc[-1, 1]), 8, GOLD, ADS[ad].text)
