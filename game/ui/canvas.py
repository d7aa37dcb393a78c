"""Drawing in page units on a surface of any size."""

from collections.abc import Sequence

import numpy as np
import pygame

from ..engine.arrays import Floats
from . import sprites, typeset
from .geometry import Box, Point, sketched_outline
from .theme import BODY, CARD, GOLD, GRID, HEIGHT, INK, PAPER, WIDTH, Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Points = Floats | Sequence[Point]


class Canvas:
    """Text and lettering are placed by their vertical middle, and by `align` across."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        width, height = surface.get_size()
        self.scale = max(min(width / WIDTH, height / HEIGHT), 1e-3)
        self._left = (width - WIDTH * self.scale) // 2
        self._top = (height - HEIGHT * self.scale) // 2

    def to_page(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def paper(self) -> None:
        self.surface.fill(PAPER)
        width, height = self.surface.get_size()
        step = max(round(40 * self.scale), 8)
        for x in range(int(self._left) % step, width, step):
            pygame.draw.line(self.surface, GRID, (x, 0), (x, height))
        for y in range(int(self._top) % step, height, step):
            self.surface.fill(GRID, (0, y, width, 1))

    def clip(self, box: Box | None) -> None:
        self.surface.set_clip(self._rect(box) if box else None)

    # Shapes

    def fill(self, box: Box, colour: Colour) -> None:
        self.surface.fill(colour, self._rect(box).clip(self.surface.get_rect()))

    def polygon(self, points: Points, colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, self._pixels(points).tolist())

    def stroke(self, points: Points, colour: Colour = INK, pen: float = 3) -> None:
        """A smooth thick line: a filled ribbon with anti-aliased edges."""
        path = self._pixels(points)
        along = path[1:] - path[:-1]
        along /= np.maximum(np.hypot(along[:, :1], along[:, 1:]), 1e-9)
        heading = np.concatenate([along[:1], along[:-1] + along[1:], along[-1:]])
        heading /= np.maximum(np.hypot(heading[:, :1], heading[:, 1:]), 1e-9)
        side = heading[:, ::-1] * (1, -1) * max(pen * self.scale - 1, 0.5) / 2
        ribbon = np.concatenate([path + side, (path - side)[::-1]])
        pygame.draw.polygon(self.surface, colour, (ribbon + 0.5).tolist())
        pygame.draw.aalines(self.surface, colour, True, ribbon.tolist())

    def segments(self, ends: Floats, colour: Colour, pen: float) -> None:
        """Many plain straight lines, given as `(lines, 2, 2)`."""
        width = max(round(pen * self.scale), 1)
        for start, end in self._pixels(ends).tolist():
            pygame.draw.line(self.surface, colour, start, end, width)

    def dashes(self, start: Point, end: Point, colour: Colour, pen: float = 2) -> None:
        count = int(max(abs(end[0] - start[0]), abs(end[1] - start[1])) // 13) + 1
        self.segments(np.linspace(start, end, 2 * count).reshape(-1, 2, 2), colour, pen)

    def specks(self, points: Floats, colour: Colour, size: float) -> None:
        pixels = max(round(size * self.scale), 1)
        speck = sprites.disc(pixels, colour, colour, 0)
        corners = (self._pixels(points) - (pixels / 2 + 1)).tolist()
        self.surface.blits([(speck, corner) for corner in corners], doreturn=False)

    def disc(
        self, at: Point, radius: float, fill: Colour, rim: Colour = INK, pen: float = 2
    ) -> None:
        self._centred(sprites.disc(self._size(2 * radius), fill, rim, pen * self.scale), at)

    def box(
        self,
        box: Box,
        fill: Colour | None = CARD,
        pen: float = 3,
        shadow: float = 0,
        rim: Colour = INK,
    ) -> None:
        outline = sketched_outline(max(round(box.w), 3), max(round(box.h), 3)) + box[:2]
        if shadow:  # only the sliver that shows, down the right side and along the bottom
            lit = np.flatnonzero(outline[:, 1] > box.bottom - 12)[-1]
            self.stroke(outline[1:lit] + shadow / 2, INK, pen + shadow)
        if fill:
            self.polygon(outline, fill)
        if pen:
            self.stroke(outline, rim, pen)

    def cap(self, box: Box, fill: Colour) -> None:
        """A small raised box. There are many on a screen, so each size is inked only once."""
        sprite = sprites.cap(round(box.w), round(box.h), self.scale, fill)
        self._centred(sprite, (box.cx, box.cy + 1))

    def drawing(
        self, name: str, at: Point, size: float, zoom: float = 1, tint: Colour = GOLD
    ) -> None:
        pen = (1.3 + size / 58) * self.scale
        self._centred(sprites.drawing(name, self._size(size), pen, tint), at, zoom)

    # Words

    def text(
        self, words: str, at: Point, size: float = BODY, colour: Colour = INK, align: float = LEFT
    ) -> None:
        if words:
            sprite = sprites.text(words, self._size(size), colour)
            x, y = self._pixel(at)
            y -= sprite.get_height() / 2 - size * self.scale / 20
            self.surface.blit(sprite, (round(x - align * sprite.get_width()), round(y)))

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = BODY,
        colour: Colour = INK,
        align: float = LEFT,
        down: float = 0.5,
    ) -> None:
        """Wrapped text; `down` places it in the box, from 0 at the top to 1 at the bottom."""
        lines = typeset.wrapped(words, size, box.w)
        step = size * typeset.LINE_SPACING
        top = box.y + down * (box.h - step * len(lines)) + step / 2
        for row, line in enumerate(lines):
            self.text(line, (box.x + align * box.w, top + row * step), size, colour, align)

    def letters(
        self,
        words: str,
        at: Point,
        height: float,
        colour: Colour = INK,
        align: float = LEFT,
        outlined: bool = False,
        zoom: float = 1,
    ) -> float:
        """Our stroke lettering. Returns where it ends."""
        width = typeset.letters_width(words, height)
        x = at[0] + (0.5 - align) * width - width * zoom / 2
        unit = height * zoom / 10
        for character in words.upper():
            advance = typeset.glyph_width(character) * unit
            sprite = sprites.glyph(character, self._size(height), colour, outlined)
            self._centred(sprite, (x + advance / 2, at[1]), zoom)
            x += advance + typeset.LETTER_GAP * unit
        return at[0] + (1 - align) * width

    def _size(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    def _pixel(self, at: Point) -> Point:
        return at[0] * self.scale + self._left, at[1] * self.scale + self._top

    def _pixels(self, points: Points) -> Floats:
        pixels: Floats = np.asarray(points, dtype=float) * self.scale + (self._left, self._top)
        return pixels

    def _rect(self, box: Box) -> pygame.Rect:
        left, top = map(round, self._pixel((box.x, box.y)))
        right, bottom = map(round, self._pixel((box.right, box.bottom)))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _centred(self, sprite: pygame.Surface, at: Point, zoom: float = 1) -> None:
        width, height = (round(side * zoom) for side in sprite.get_size())
        if min(width, height) < 1:
            return
        if (width, height) != sprite.get_size():
            sprite = pygame.transform.smoothscale(sprite, (width, height))
        x, y = self._pixel(at)
        self.surface.blit(sprite, (round(x - width / 2), round(y - height / 2)))
