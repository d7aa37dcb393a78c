"""Small pieces that several scenes use."""

import string
from collections.abc import Callable
from functools import partial

from ..saves.progress import MAX_STARS
from .canvas import CENTRE, RIGHT, Canvas
from .controls import Control, draw_cap
from .geometry import Box, Point
from .layout import CAPTION, CARD_ROW, above
from .motion import overshoot
from .theme import BODY, CARD, GOLD, GRID, INK, MARGIN, SKINS, SOFT_INK, WIDTH, Colour
from .tiles import Tile
from .typeset import letters_width, shortened, wrapped


def draw_heading(canvas: Canvas, words: str, note: str = "", colour: Colour = GOLD) -> None:
    height = 36 if letters_width(words, 36) < 800 else 26
    end = canvas.letters(words, (MARGIN + 8, 44), height, colour, outlined=True)
    note = shortened(note, BODY, WIDTH - MARGIN - end - 30)
    canvas.text(note, (WIDTH - MARGIN - 4, 46), BODY, SOFT_INK, RIGHT)


def heading_tile(words: str, note: str) -> Tile:
    return Tile(above(CARD_ROW), (words, note), lambda canvas: draw_heading(canvas, words, note))


def draw_caption(canvas: Canvas, words: str, speaker: str = "bandit") -> None:
    """A line or two from one of the characters, above the footer."""
    canvas.drawing(speaker, (CAPTION.x + 28, CAPTION.cy), 50)
    room = Box(CAPTION.x + 66, CAPTION.y, CAPTION.w - 66, CAPTION.h)
    size = BODY if len(wrapped(words, BODY, room.w)) <= 2 else 17
    canvas.paragraph(words, room, size)


def caption_tile(words: str, speaker: str) -> Tile:
    return Tile(CAPTION, (words, speaker), lambda canvas: draw_caption(canvas, words, speaker))


def draw_stars(canvas: Canvas, won: int, at: Point, size: float, t: float = 1) -> None:
    """`t` brings the stars in one after another."""
    for star in range(MAX_STARS):
        place = at[0] + (star - 1) * size * 1.1, at[1]
        canvas.drawing("star", place, size, tint=GRID)
        if star < won:
            canvas.drawing("star", place, size, overshoot(min(max(t * MAX_STARS - star, 0), 1)))


def draw_ticket(
    canvas: Canvas, box: Box, key: str, words: str, icon: str, fill: Colour = CARD
) -> None:
    """A menu entry."""
    canvas.box(box, fill, shadow=5)
    end = draw_cap(canvas, key, (box.x + 12, box.cy))
    size = box.h * 0.8 - 14
    fitting = (box.right - end - size - 36) / letters_width(words, 1)
    canvas.letters(words, (end + 14, box.cy), int(min(box.h * 0.4 - 7, fitting)))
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
        self._rubber = cells[-1]

    def type(self, text: str) -> None:
        self.text = (self.text + "".join(filter(self._allowed, text)))[: self._longest]

    def controls(self) -> list[Control]:
        keys = [Control("", partial(self.type, each), area=cell) for each, cell in self._keys]
        return [*keys, Control("backspace", self._rub_out, area=self._rubber)]

    def draw(self, canvas: Canvas) -> None:
        for character, cell in self._keys:
            canvas.cap(cell, CARD)
            canvas.text(
                character.strip() or "gap",
                cell.centre,
                BODY if character.strip() else 16,
                INK,
                CENTRE,
            )
        canvas.cap(self._rubber, GOLD)
        canvas.drawing("left", self._rubber.centre, 22)

    def _rub_out(self) -> None:
        self.text = self.text[:-1]
