"""What the charts of a single ad share: a plot, a line, a mean, and a pointer."""

from collections.abc import Sequence
from functools import partial

from ...engine.beta import Beta
from ...ui.canvas import CENTRE, Canvas
from ...ui.geometry import Box, Point
from ...ui.motion import hop
from ...ui.plot import Plot, Span, as_percent
from ...ui.theme import GOLD, INK, Colour
from ...ui.typeset import text_width
from .curve_shape import height_at, peak, within_plot
from .densities import draw_mean_marker

ALL_RATES: Span = (0, 1)
_WINDOWS = (0.0002, 0.001, 0.004, 0.02, 0.1)  # widths that the axis zooms to


def window_for(curve: Beta) -> Span:
    """The range of rates to show. It zooms in steps, so that a curve is still seen to narrow."""
    width = next((each for each in _WINDOWS if each >= 14 * curve.variance**0.5), 1)
    low = min(max(round(curve.mean / width * 5 - 2.5) * width / 5, 0), 1 - width)
    return round(low, 12), round(low + width, 12)


def plot_for(box: Box, curves: Sequence[Beta], window: Span = ALL_RATES) -> Plot:
    """A plot that fits the curves within `box`, with room for the axes."""
    tallest = max(1.6, 1.12 * max(map(peak, curves)))
    return Plot(inside_axes(box), window, (0, tallest))


def inside_axes(box: Box) -> Box:
    return Box(box.x + 38, box.y + 8, box.w - 60, box.h - 40)


def draw_axes(canvas: Canvas, plot: Plot) -> None:
    plot.draw_up(canvas)
    across = partial(plot.draw_across, label=as_percent, whole=False)
    canvas.kept(
        ("rates", plot.across), plot.box.grown(40, 0)._replace(y=plot.box.bottom - 2, h=34), across
    )


def draw_line(
    canvas: Canvas, curve: Beta, plot: Plot, colour: Colour, pen: float = 5, smooth: bool = True
) -> None:
    for stretch in within_plot(curve, plot):
        canvas.stroke(stretch, colour, pen, smooth)


def draw_mean(canvas: Canvas, curve: Beta, plot: Plot, colour: Colour) -> Point:
    """Returns where it meets the curve."""
    x, ground = plot.point(curve.mean, 0)
    top = x, height_at(curve, plot, x)
    canvas.dashes(top, (x, ground - 10), colour, 1.5)
    draw_mean_marker(canvas, (x, ground), colour)
    return top


def draw_tag(canvas: Canvas, words: str, at: Point, within: Box, fill: Colour = GOLD) -> None:
    width = 10 * round(text_width(words, 19) / 10) + 28
    left = min(max(at[0] - width / 2, within.x), within.right - width)
    box = Box(left, max(at[1] - 15, within.y), width, 30)
    canvas.cap(box, fill)
    canvas.text(words, box.centre, 19, INK, CENTRE)


def point_at(canvas: Canvas, words: str, at: Point, within: Box, t: float = 1) -> None:
    """An arrow that taps the place as `t` goes from 0 to 1: from above, if there is room."""
    side, arrow = (-1, "pointer-down") if at[1] - 96 > within.y else (1, "pointer-up")
    canvas.drawing(arrow, (at[0], at[1] + side * (38 + 12 * hop(t))), 44)
    draw_tag(canvas, words, (at[0], at[1] + side * 76), within)
