"""The title's entries, big and small, and the pointer at the one to try next."""

from itertools import pairwise

from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import draw_cap
from ..ui.geometry import Box
from ..ui.motion import hop
from ..ui.theme import BAD, CARD, SKINS, SOFT_INK, Colour


def draw_poster(
    canvas: Canvas, box: Box, key: str, words: str, about: str, icon: str, fill: Colour
) -> None:
    if canvas.is_hovered(box.centre):
        box = box.moved(-1, -3)
    canvas.box(box, fill, 4, shadow=7)
    left = draw_cap(canvas, key, (box.x + 14, box.cy)) + 16
    canvas.letters(words, (left, box.cy - 14), 34, CARD, outlined=True)
    canvas.text(about, (left, box.cy + 27), 19)
    canvas.drawing(icon, (box.right - 48, box.cy), 68, tint=SKINS[1])


def draw_stub(canvas: Canvas, box: Box, key: str, words: str, icon: str) -> None:
    canvas.box(box, pen=2, rim=SOFT_INK)
    end = draw_cap(canvas, key, (box.x + 8, box.cy))
    canvas.text(words, (end + 8, box.cy), 18)
    canvas.drawing(icon, (box.right - 22, box.cy), 26)


def signpost_beside(entry: Box) -> Box:
    return Box(entry.right + 20, entry.cy - 34, 158, 68)


def draw_signpost(canvas: Canvas, entry: Box, words: str, t: float) -> None:
    """A big arrow beside an entry, which nudges it as `t` goes from 0 to 1."""
    x, y = signpost_beside(entry).x - 10 * hop(t), entry.cy
    upper = [(x, y), (x + 44, y - 50), (x + 44, y - 31), (x + 158, y - 33)]
    outline = [*upper, *((across, 2 * y - down) for across, down in reversed(upper))]
    canvas.polygon(outline, BAD)
    for edge in pairwise(outline):
        canvas.stroke(edge, pen=4)
    first, _, rest = words.partition(" ")
    for row, line in enumerate((first, rest)):
        canvas.letters(line, (x + 94, y - 13 + 26 * row), 18, CARD, CENTRE, room=118)
