"""Help's first page: four small pictures, each with a few plain words."""

from collections.abc import Sequence

from ..engine.beta import Beta
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import draw_cap
from ..ui.geometry import Box
from ..ui.plot import Plot
from ..ui.theme import FAINT, INK, SMALL, SOFT_INK
from .badge import draw_badge
from .charts.curve_shape import area_under
from .charts.one_curve import draw_line
from .faces import draw_visitor
from .palette import ADS

_PICTURE_WIDTH = 380
_ADS = ("single-ducks", "cat-socks", "used-ufos")
_HILLS = ((Beta(3, 4), "unsure", 0.16), (Beta(30, 10), "good, and sure", 0.44))
_MOVES = ((0, False), (2, True), (2, False), (2, False), *[(1, True)] * 2, (1, False), (1, True))


def draw_how_to_play(canvas: Canvas, box: Box, lines: Sequence[tuple[str, str]]) -> None:
    pictures = (_draw_ads, _draw_visitors, _draw_hills, _draw_moves)
    for row, picture, (heading, words) in zip(box.rows(4), pictures, lines, strict=True):
        if row.y > box.y:
            canvas.fill(Box(row.x, row.y, row.w, 2), FAINT)
        picture(canvas, row._replace(w=_PICTURE_WIDTH).grown(-8, -12))
        left = row.x + _PICTURE_WIDTH + 24
        canvas.letters(heading, (left, row.y + 30), 20)
        canvas.paragraph(words, Box(left, row.y + 50, row.right - left, row.h - 54), 21, down=0)


def _draw_ads(canvas: Canvas, box: Box) -> None:
    for ad, (cell, key) in enumerate(zip(box.columns(3, 16), _ADS, strict=True)):
        canvas.box(cell, ADS[ad].tint, shadow=4)
        canvas.drawing(key, (cell.cx + 8, cell.cy + 10), 72)
        draw_cap(canvas, str(ad + 1), (cell.x + 7, cell.y + 22))


def _draw_visitors(canvas: Canvas, box: Box) -> None:
    outcomes = (("happy", "a click"), ("sad", "a miss"))
    for number, (cell, (mood, words)) in enumerate(zip(box.columns(2), outcomes, strict=True), 1):
        draw_visitor(canvas, number, mood, (cell.cx, cell.y + 44), 84)
        canvas.text(words, (cell.cx, cell.bottom - 10), 20, INK, CENTRE)


def _draw_hills(canvas: Canvas, box: Box) -> None:
    plot = Plot(box._replace(h=box.h - 20), (0, 1), (0, 6.2))
    for ad, (curve, _, _) in enumerate(_HILLS):
        canvas.polygon(area_under(curve, plot, 0, 1), ADS[ad].tint)
    for ad, (curve, words, rate) in enumerate(_HILLS):
        draw_line(canvas, curve, plot, ADS[ad].line, 4)
        at = plot.point(rate, 2.9 + 2.3 * ad)
        canvas.text(words, at, SMALL, ADS[ad].text, CENTRE)
    canvas.fill(Box(box.x, plot.box.bottom - 1, box.w, 3), INK)
    canvas.text("never clicked", (box.x, box.bottom - 4), SMALL, SOFT_INK)
    canvas.text("always clicked", (box.right, box.bottom - 4), SMALL, SOFT_INK, RIGHT)


def _draw_moves(canvas: Canvas, box: Box) -> None:
    cells = box.columns(len(_MOVES))
    for number, (cell, (ad, clicked)) in enumerate(zip(cells, _MOVES, strict=True)):
        draw_visitor(canvas, number, "happy" if clicked else "sad", (cell.cx, cell.y + 24), 42)
        draw_badge(canvas, ad, (cell.cx, cell.y + 64))
    for half, words in zip(box.columns(2, 14), ("so-so: move on", "good: stay"), strict=True):
        canvas.fill(Box(half.x, box.y + 86, half.w, 3), SOFT_INK)
        canvas.text(words, (half.cx, box.y + 103), 18, INK, CENTRE)
