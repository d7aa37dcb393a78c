"""Regret as an area: each ad is as wide as its showings and as tall as its true rate."""

from ...engine.puzzles.puzzle import Question
from ...text.figures import amount
from ...ui.canvas import CENTRE, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.plot import Plot, as_percent
from ...ui.theme import BAD, INK, PAINTS, SMALL, SOFT_INK
from ..badge import draw_badge
from ..charts.one_curve import draw_tag
from ..palette import ADS


def draw_regret(canvas: Canvas, box: Box, question: Question, t: float) -> None:
    """As `t` runs from 0 to 1, the clicks that were lost fill in."""
    best, showings = max(question.rates), [count.showings for count in question.counts]
    inner = Box(box.x + 56, box.y + 30, box.w - 76, box.h - 64)
    plot, done = Plot(inner, (0, sum(showings)), (0, 1.12 * best)), 0
    top = plot.point(0, best)[1]
    for ad, (rate, shown) in enumerate(zip(question.rates, showings, strict=True)):
        (left, y), right = plot.point(done, rate), plot.point(done + shown, 0)[0]
        done += shown
        bar, lost = Box(left, y, right - left, inner.bottom - y), question.figures[ad]
        gap = bar._replace(y=y - (y - top) * ease_out(t), h=(y - top) * ease_out(t))
        for part, edge, paint in ((gap, BAD, PAINTS["red"]), (bar, INK, ADS[ad].tint)):
            if part.h > 0:
                canvas.fill(part.grown(1, 1), edge)
                canvas.fill(part.grown(-1.5, -1.5), paint)
        draw_badge(canvas, ad, bar.centre)
        canvas.text(f"× {shown}", (bar.cx, inner.bottom + 18), 18, INK, CENTRE)
        if lost and t == 1:
            draw_tag(canvas, amount(lost), (gap.cx, gap.cy if gap.h > 36 else top - 17), box)
    canvas.dashes((inner.x, top), (inner.right, top), INK, 2.5)
    plot.draw_up(canvas, as_percent)
    canvas.fill(Box(inner.x - 2, inner.bottom - 1, inner.w + 4, 3.4), INK)
    words = "height: true click rate      width: times shown"
    canvas.text(words, (inner.x, box.y + 14), SMALL, SOFT_INK)
