"""A formula in symbols, then in numbers, under its result."""

from ..text.maths import Formula
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.geometry import Box
from ..ui.theme import INK, SOFT_INK, Colour
from ..ui.typeset import text_width


def draw_formula(canvas: Canvas, box: Box, formula: Formula, colour: Colour) -> None:
    canvas.box(box, shadow=4)
    canvas.text(formula.name, (box.x + 14, box.y + 26), 22)
    canvas.text(formula.result, (box.right - 14, box.y + 26), 32, colour, RIGHT)
    size = 22 if _width(formula.symbols, 22) + _width(formula.numbers, 22) + 64 < box.w else 16
    symbols, numbers = _width(formula.symbols, size), _width(formula.numbers, size)
    x, y = box.cx - (symbols + 36 + numbers) / 2, box.y + 88
    if symbols + numbers + 60 > box.w:  # counts near a billion leave no room for the symbols
        _draw_fraction(canvas, formula.numbers, Box(box.cx - numbers / 2, y, numbers, 2), size, INK)
        return
    _draw_fraction(canvas, formula.symbols, Box(x, y, symbols, 2), size, SOFT_INK)
    canvas.text("=", (x + symbols + 18, y), 22, INK, CENTRE)
    _draw_fraction(canvas, formula.numbers, Box(x + symbols + 36, y, numbers, 2), size, INK)


def _width(fraction: tuple[str, str], size: float) -> float:
    return max(text_width(part, size) for part in fraction) + 2


def _draw_fraction(
    canvas: Canvas, fraction: tuple[str, str], line: Box, size: float, colour: Colour
) -> None:
    canvas.fill(line, colour)
    for part, offset in zip(fraction, (-16, 19), strict=True):
        canvas.text(part, (line.cx, line.y + offset), size, colour, CENTRE, line.w)
