"""Drawing in page units on a surface of any size."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pygame

from ..engine.arrays import Floats
from . import sprites, typeset
from .cache import BACKDROP, PANELS, PASSING
from .geometry import Box, Point, sketched_outline
from .theme import BODY, CARD, GOLD, GRID, HEIGHT, INK, PAPER, WIDTH, Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_SMALLEST_LETTERS = 12  # as tall as the capitals of the smallest text
Points = Floats | Sequence[Point]


class Canvas:
    """Text and lettering are placed by their vertical middle, and by `align` across."""

    def __init__(
        self, surface: pygame.Surface, scale: float | None = None, origin: Point | None = None
    ) -> None:
        """By default the page is as large as fits, and centred."""
        self.surface = surface
        width, height = surface.get_size()
        self.scale = scale or max(min(width / WIDTH, height / HEIGHT), 1e-3)
        centred = (width - WIDTH * self.scale) // 2, (height - HEIGHT * self.scale) // 2
        self._left, self._top = origin or centred
        self.pointer: Point | None = None
        self.dragging = False
        self.hovered: Box | None = None  # the area of the control under the pointer
        self.tip: tuple[Box, Sequence[str]] | None = None  # on what is under the pointer

    def is_hovered(self, at: Point) -> bool:
        return self.hovered is not None and self.hovered.holds(at)

    def explain(self, area: Box, *lines: str) -> None:
        if self.pointer and area.holds(self.pointer):
            self.tip = area, lines

    def to_page(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def paper(self) -> None:
        def make() -> pygame.Surface:
            sheet = pygame.Surface((width, step), 0, self.surface)
            sheet.fill(PAPER)
            sheet.fill(GRID, (0, 0, width, 1))
            for x in range(int(self._left) % step, width, step):
                sheet.fill(GRID, (x, 0, 1, step))
            return sheet

        (width, height), step = self.surface.get_size(), max(round(40 * self.scale), 8)
        strip = BACKDROP.get((width, height), make)
        for y in range(int(self._top) % step - step, height, step):
            self.surface.blit(strip, (0, y))

    def kept(
        self, key: Hashable, box: Box, draw: Callable[["Canvas"], None], lasting: bool = False
    ) -> None:
        """Draw within `box` once for each `key` and size, and reuse it wherever the box goes.

        A `lasting` picture costs more the first time, and a fifth as much after that.
        """

        def make() -> pygame.Surface:
            size = (math.ceil(box.w * self.scale) + 1, math.ceil(box.h * self.scale) + 1)
            sheet = pygame.Surface(size, pygame.SRCALPHA)
            sheet.fill((*INK, 0))
            draw(Canvas(sheet, self.scale, (self._left - x, self._top - y)))
            if lasting:
                sheet.set_alpha(255, pygame.RLEACCEL)
            return sheet

        x, y = map(round, self._pixel((box.x, box.y)))
        cache = PANELS if lasting else PASSING
        self.surface.blit(cache.get((key, round(box.w), round(box.h), self.scale), make), (x, y))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self._rect(box).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    # Shapes

    def fill(self, box: Box, colour: Colour) -> None:
        self.surface.fill(colour, self._rect(box).clip(self.surface.get_rect()))

    def polygon(self, points: Points, colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, self._pixels(points).tolist())

    def stroke(
        self, points: Points, colour: Colour = INK, pen: float = 3, smooth: bool = True
    ) -> None:
        """A thick line. Smooth edges cost ten times as much, and cannot be seen in motion.

        A drag counts as motion.
        """
        path = self._pixels(points)
        if not smooth or self.dragging:
            pygame.draw.lines(self.surface, colour, False, path.tolist(), self._size(pen))
            return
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
        line, surface, width = pygame.draw.line, self.surface, self._size(pen)
        for start, end in self._pixels(ends).tolist():
            line(surface, colour, start, end, width)

    def dashes(self, start: Point, end: Point, colour: Colour, pen: float = 2) -> None:
        (x, y), (end_x, end_y), width = self._pixel(start), self._pixel(end), self._size(pen)
        steps = 2 * int(math.dist(start, end) // 13) + 1
        dx, dy = (end_x - x) / steps, (end_y - y) / steps
        for step in range(0, steps, 2):
            left, top = x + step * dx, y + step * dy
            pygame.draw.line(self.surface, colour, (left, top), (left + dx, top + dy), width)

    def specks(
        self, points: Floats, colour: Colour, size: float, rim: Colour | None = None, pen: float = 0
    ) -> None:
        pixels = self._size(size)
        speck = sprites.disc(pixels, colour, rim or colour, round(pen * self.scale, 1))
        corners = (self._pixels(points) - (pixels / 2 + 1)).astype(int).tolist()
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
        """A hand-drawn box of a size that will be used again."""
        room = box.grown(pen + 2, pen + 2)
        self.kept(
            ("box", fill, pen, shadow, rim),
            room._replace(w=room.w + shadow, h=room.h + shadow),
            lambda sheet: sheet.sketch_box(box, fill, pen, shadow, rim),
            lasting=True,
        )

    def sketch_box(
        self,
        box: Box,
        fill: Colour | None = CARD,
        pen: float = 3,
        shadow: float = 0,
        rim: Colour = INK,
        smooth: bool = True,
    ) -> None:
        """The same box drawn afresh, for one that changes size."""
        outline = sketched_outline(max(round(box.w), 3), max(round(box.h), 3)) + box[:2]
        if shadow:  # only the sliver that shows, down the right side and along the bottom
            last = np.flatnonzero(outline[:, 1] > box.bottom - 12)[-1]
            self.stroke(outline[1:last] + shadow / 2, INK, pen + shadow, smooth)
        if fill:
            self.polygon(outline, fill)
        if pen:
            self.stroke(outline, rim, pen, smooth)

    def cap(self, box: Box, fill: Colour) -> None:
        """A small raised box, such as a key or a tag."""
        sprite = sprites.cap(round(box.w), round(box.h), self.scale, fill)
        self._centred(sprite, (box.cx, box.cy + 1))

    def drawing(
        self, name: str, at: Point, size: float, zoom: float = 1, tint: Colour = GOLD
    ) -> None:
        pen = (1.3 + size / 58) * self.scale
        self._centred(sprites.drawing(name, self._size(size), pen, tint), at, zoom)

    # Words

    def text(
        self,
        words: str,
        at: Point,
        size: float = BODY,
        colour: Colour = INK,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line, fitted to a width of `room` if there is one. Returns where it ends."""
        if room is not None:
            size, (words,) = typeset.fitted(words, size, room)
        if words:
            # Rounded down, so that text is never wider than its layout allows.
            sprite = sprites.text(words, int(size * self.scale + 0.01), colour)
            (x, y), (width, height) = self._pixel(at), sprite.get_size()
            y -= height / 2 - size * self.scale / 20
            self.surface.blit(sprite, (round(x - align * width), round(y)))
        return at[0] + (1 - align) * typeset.text_width(words, size)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = BODY,
        colour: Colour = INK,
        align: float = LEFT,
        down: float = 0.5,
    ) -> None:
        """Fitted text; `down` places it in the box, from 0 at the top to 1 at the bottom."""
        size, lines = typeset.fitted(words, size, box.w, box.h)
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
        room: float = WIDTH,
    ) -> float:
        """Our stroke lettering, or text where it cannot be drawn. Returns where it ends."""
        fitting = room / typeset.letters_width(words, 1) if sprites.has_lettering(words) else 0
        if fitting < _SMALLEST_LETTERS:
            return self.text(words, at, round(1.3 * height), INK, align, room)
        height = min(height, int(fitting))
        width = typeset.letters_width(words, height)
        sprite = sprites.lettering(words.upper(), self._size(height), colour, outlined)
        self._centred(sprite, (at[0] + (0.5 - align) * width, at[1]), zoom)
        return at[0] + (1 - align) * width

    def _size(self, units: float) -> int:
        return round(units * self.scale) or 1

    def _pixel(self, at: Point) -> Point:
        return at[0] * self.scale + self._left, at[1] * self.scale + self._top

    def _pixels(self, points: Points) -> Floats:
        pixels: Floats = np.asarray(points, dtype=float) * self.scale + (self._left, self._top)
        return pixels

    def _rect(self, box: Box) -> pygame.Rect:
        # The nudge makes boxes that touch agree on their shared edge, despite rounding errors.
        x, y = self._pixel((box.x + 1e-6, box.y + 1e-6))
        left, top = round(x), round(y)
        right, bottom = round(x + box.w * self.scale), round(y + box.h * self.scale)
        return pygame.Rect(left, top, right - left, bottom - top)

    def _centred(self, sprite: pygame.Surface, at: Point, zoom: float = 1) -> None:
        width, height = sprite.get_size()
        if abs(zoom - 1) > 0.01:
            width, height = round(width * zoom), round(height * zoom)
            if min(width, height) < 1:
                return
            sprite = pygame.transform.scale(sprite, (width, height))
        x, y = self._pixel(at)
        self.surface.blit(sprite, (round(x - width / 2), round(y - height / 2)))
