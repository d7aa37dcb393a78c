"""Small pictures, inked at twice their size for smooth edges."""

from itertools import pairwise

import numpy as np
import pygame

from ..engine.arrays import Floats
from ..saves.assets import load_asset
from .cache import PASSING, SPRITES
from .geometry import parse_path, sketched_outline
from .theme import INK, PAINTS, Colour
from .type_face import set_line

_OVERSAMPLE = 2
_EVEN_TEXT = 24  # pixels; smaller text is spaced unevenly unless it is oversampled
LETTER_GAP = 3.0  # grid units between stroke letters
_GLYPH_PAD = 2.6  # grid units of room round a glyph, for its stroke and outline


def text(words: str, pixels: int, colour: Colour) -> pygame.Surface:
    def make() -> pygame.Surface:
        if pixels >= _EVEN_TEXT:
            return set_line(words, pixels, colour)
        return _shrunk(set_line(words, pixels * _OVERSAMPLE, colour))

    return PASSING.get((words, pixels, colour), make)


def drawing(name: str, pixels: int, pen: float, tint: Colour) -> pygame.Surface:
    """A face, an icon or an ad's art. A name such as "head+hair-2+sad" stacks several."""

    def make() -> pygame.Surface:
        pad = int(pen) + 1
        sheet = _blank(pixels + 2 * pad, pixels + 2 * pad, INK)
        for part in name.split("+"):
            art = load_asset("drawings.toml").get(part) or load_asset("ads.toml")[part]["art"]
            for shape in art.strip().splitlines():
                fill, path = shape.split(":")
                for line in parse_path(path):
                    points = (line * pixels / 100 + pad) * _OVERSAMPLE
                    if fill != "line":
                        pygame.draw.polygon(sheet, PAINTS.get(fill, tint), points.tolist())
                    _ink(sheet, points, pen * (0.6 if fill == "solid" else 1), INK)
        return _shrunk(sheet)

    return SPRITES.get(("drawing", name, pixels, tint), make)


def has_lettering(words: str) -> bool:
    return load_asset("lettering.toml").keys() >= set(words.upper())


def lettering_width(words: str) -> float:
    """In grid units, of which a letter is ten high."""
    glyphs = load_asset("lettering.toml")
    return float(sum(glyphs[character][0] + LETTER_GAP for character in words)) - LETTER_GAP


def lettering(words: str, pixels: int, colour: Colour, outlined: bool) -> pygame.Surface:
    def make() -> pygame.Surface:
        unit = pixels / 10
        width, height = lettering_width(words) + 2 * _GLYPH_PAD, 10 + 2 * _GLYPH_PAD
        sheet = pygame.Surface((int(width * unit) + 1, int(height * unit) + 1), pygame.SRCALPHA)
        for at, character in enumerate(words):
            x = (lettering_width(words[:at]) + LETTER_GAP) * unit
            sheet.blit(_glyph(character, pixels, colour, outlined), (round(x), 0))
        return sheet

    return PASSING.get((words, pixels, colour, outlined), make)


def _glyph(character: str, pixels: int, colour: Colour, outlined: bool) -> pygame.Surface:
    def make() -> pygame.Surface:
        width, path = load_asset("lettering.toml")[character]
        unit = pixels / 10
        size = (int((extent + 2 * _GLYPH_PAD) * unit) + 1 for extent in (width, 10))
        sheet = _blank(next(size), next(size), INK if outlined else colour)
        passes = [(0.0, 1.75, colour)]
        if outlined:
            passes = [(0.45, 2.9, INK), (0.0, 2.9, INK), (0.0, 1.8, colour)]
        for drop, pen, paint in passes:
            for line in parse_path(path):
                _ink(sheet, (line + _GLYPH_PAD + drop) * unit * _OVERSAMPLE, pen * unit, paint)
        return _shrunk(sheet)

    return SPRITES.get(("glyph", character, pixels, colour, outlined), make)


def disc(pixels: int, fill: Colour, rim: Colour, pen: float) -> pygame.Surface:
    def make() -> pygame.Surface:
        sheet = _blank(pixels + 2, pixels + 2, rim)
        centre, radius = sheet.get_rect().center, pixels * _OVERSAMPLE / 2
        pygame.draw.circle(sheet, rim, centre, radius)
        pygame.draw.circle(sheet, fill, centre, radius - pen * _OVERSAMPLE)
        return _shrunk(sheet)

    return SPRITES.get(("disc", pixels, fill, rim, pen), make)


def cap(width: int, height: int, scale: float, fill: Colour) -> pygame.Surface:
    def make() -> pygame.Surface:
        sheet = _blank(int((width + 6) * scale) + 1, int((height + 8) * scale) + 1, INK)
        outline = sketched_outline(width, height)
        for drop, paint in ((2, INK), (0, fill)):
            points = (outline + np.array([3, 3 + drop])) * scale * _OVERSAMPLE
            pygame.draw.polygon(sheet, paint, points.tolist())
            _ink(sheet, points, 2 * scale, INK)
        return _shrunk(sheet)

    return SPRITES.get(("cap", width, height, scale, fill), make)


def _blank(width: int, height: int, edge: Colour) -> pygame.Surface:
    """A transparent sheet in the edge's colour, so that shrinking leaves no dark fringe."""
    sheet = pygame.Surface((width * _OVERSAMPLE, height * _OVERSAMPLE), pygame.SRCALPHA)
    sheet.fill((*edge, 0))
    return sheet


def _shrunk(sheet: pygame.Surface) -> pygame.Surface:
    width, height = sheet.get_size()
    size = max(width // _OVERSAMPLE, 1), max(height // _OVERSAMPLE, 1)
    return pygame.transform.smoothscale(sheet, size)


def _ink(sheet: pygame.Surface, points: Floats, pen: float, colour: Colour) -> None:
    """A stroke with round ends and joins: a disc at each point and a quad between."""
    radius = max(pen * _OVERSAMPLE / 2, 1)
    along = np.diff(points, axis=0)
    lengths = np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    sides = (along[:, ::-1] * (1, -1) / lengths * (radius - 0.5)).tolist()
    path = points.tolist()
    for ((x0, y0), (x1, y1)), (dx, dy) in zip(pairwise(path), sides, strict=True):
        quad = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
        pygame.draw.polygon(sheet, colour, quad)
    for x, y in path:
        pygame.draw.circle(sheet, colour, (x + 0.5, y + 0.5), radius)
