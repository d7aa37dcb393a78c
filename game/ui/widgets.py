"""Small pieces that several scenes use."""

import string
from collections.abc import Callable
from functools import partial

from .canvas import CENTRE, RIGHT, Canvas
from .controls import Control, draw_cap
from .geometry import Box
from .theme import (
    BODY,
    CARD,
    GOLD,
    HEIGHT,
    HOVER,
    INK,
    MARGIN,
    SKINS,
    SMALL,
    SOFT_INK,
    WIDTH,
    Colour,
)
from .typeset import LINE_SPACING, fitted, text_width


def draw_heading(canvas: Canvas, words: str, note: str = "", colour: Colour = GOLD) -> None:
    end = canvas.letters(words, (MARGIN + 8, 44), 36, colour, outlined=True, room=800)
    canvas.text(note, (WIDTH - MARGIN - 4, 46), BODY, SOFT_INK, RIGHT, WIDTH - MARGIN - end - 30)


def draw_notice(canvas: Canvas, words: str) -> None:
    size, lines = fitted(words, 18, 1100, HEIGHT / 2)
    width = min(text_width(words, size), 1100) + 41
    box = Box((WIDTH - width) / 2, 8, width, len(lines) * size * LINE_SPACING + 18)
    canvas.box(box, INK)
    canvas.paragraph(words, box.grown(-20, 0), size, CARD, CENTRE)


def draw_tip(canvas: Canvas) -> None:
    """Draw the tooltip beside the pointer, and within the area that it explains if it fits."""
    if not (canvas.tip and canvas.pointer):
        return
    (area, lines), (x, y) = canvas.tip, canvas.pointer
    width = 20 * round(max(text_width(line, 18) for line in lines) / 20) + 40
    height = 24 * len(lines) + 14
    left = x + 18 if x + 18 + width < WIDTH - 8 else max(x - 18 - width, 8)
    box = Box(left, min(max(y - height - 10, area.y), HEIGHT - height - 8), width, height)
    canvas.box(box, INK)
    for row, line in enumerate(lines):
        canvas.text(line, (box.x + 14, box.y + 19 + 24 * row), 18, CARD if row else GOLD)


def draw_ticket(
    canvas: Canvas, box: Box, key: str, words: str, icon: str, fill: Colour = CARD
) -> None:
    """A menu entry."""
    if canvas.is_hovered(box.centre):
        box = box.moved(-1, -3)
    canvas.box(box, fill, shadow=5)
    end = draw_cap(canvas, key, (box.x + 12, box.cy))
    size = box.h * 0.8 - 14
    canvas.letters(
        words, (end + 14, box.cy), max(int(box.h * 0.4 - 7), 18), room=box.right - end - size - 36
    )
    canvas.drawing(icon, (box.right - size / 2 - 12, box.cy), size, tint=SKINS[1])


class Keyboard:
    """A line of text, typed on the real keyboard or clicked on a drawn one."""

    _ROWS = (string.ascii_uppercase[:13], string.ascii_uppercase[13:], string.digits + "- ")

    def __init__(self, box: Box, longest: int, allowed: Callable[[str], bool]) -> None:
        self.text = ""
        self._longest = longest
        self._allowed = allowed
        cells = [cell for row in box.rows(3, 10) for cell in row.columns(13, 7)]
        self._keys = list(zip("".join(self._ROWS), cells, strict=False))
        self._backspace_key = cells[-1]

    def type(self, text: str) -> None:
        self.text = (self.text + "".join(filter(self._allowed, text)))[: self._longest]

    def controls(self) -> list[Control]:
        keys = [Control("", partial(self.type, each), area=cell) for each, cell in self._keys]
        return [*keys, Control("backspace", self._backspace, area=self._backspace_key)]

    def draw(self, canvas: Canvas) -> None:
        for character, cell in self._keys:
            canvas.cap(cell, HOVER if canvas.hovered == cell else CARD)
            label, size = ("gap", SMALL) if character == " " else (character, BODY)
            canvas.text(label, cell.centre, size, INK, CENTRE)
        canvas.cap(self._backspace_key, GOLD)
        canvas.drawing("left", self._backspace_key.centre, 22)

    def _backspace(self) -> None:
        self.text = self.text[:-1]
