"""Setting one line of text, with the arrows and powers that the font lacks.

It uses pygame.freetype, which leaves kerning off. The font's own pairs push letters apart, so that
"trying" would read "t rying".
"""

import re
from functools import lru_cache

import pygame
import pygame.freetype

from ..text.legible import legible
from .theme import Colour

_REFERENCE = 256  # pixels; large enough that rounding does not show in a width
_ASCENT, _HEIGHT = 0.78, 1.0  # of the size
_ARROW, _ARROW_WIDTH = "→", 1.0
_POWER_SIZE, _POWER_LIFT = 0.72, 0.26
_POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_DIGITS = str.maketrans(_POWERS, "0123456789")
_RUNS = re.compile(f"{_ARROW}|[{_POWERS}]+|[^{_ARROW}{_POWERS}]+")
_HEADROOM = 0.16  # above and below, for accents and brackets


@lru_cache(maxsize=1)
def _font() -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=2048)
    font = pygame.freetype.Font(None)
    font.origin = font.pad = True
    return font


@lru_cache(maxsize=1024)
def _advance(character: str) -> float:
    if character == _ARROW:
        return _ARROW_WIDTH
    if character in _POWERS:
        return _POWER_SIZE * _advance(character.translate(_DIGITS))
    metrics = _font().get_metrics(character, _REFERENCE)[0]
    return float(metrics[4] / _REFERENCE) if metrics else 0.0


def has_glyph(character: str) -> bool:
    return _advance(character) > 0


def width(words: str) -> float:
    """The text's width at size 1."""
    return sum(map(_advance, legible(words, has_glyph)))


def set_line(words: str, pixels: int, colour: Colour) -> pygame.Surface:
    font, pixels, words = _font(), max(pixels, 2), legible(words, has_glyph)
    height = round((_HEIGHT + 2 * _HEADROOM) * pixels)
    sheet = pygame.Surface((int(pixels * width(words)) + len(words) + 2, height), pygame.SRCALPHA)
    sheet.fill((*colour, 0))
    x, baseline = 0, round((_ASCENT + _HEADROOM) * pixels)
    for run in _RUNS.findall(words):
        if run == _ARROW:
            _draw_arrow(sheet, x, baseline - 0.36 * pixels, pixels, colour)
            x += round(_ARROW_WIDTH * pixels)
            continue
        size, y = pixels, baseline
        if run[0] in _POWERS:
            run, size = run.translate(_DIGITS), round(_POWER_SIZE * pixels)
            y -= round(_POWER_LIFT * pixels)
        x += font.render_to(sheet, (x, y), run, colour, size=size).width
    return sheet.subsurface((0, 0, max(min(x, sheet.get_width()), 1), height))


def _draw_arrow(sheet: pygame.Surface, x: float, y: float, size: int, colour: Colour) -> None:
    upper = [(0.04, -0.07), (0.55, -0.07), (0.55, -0.28)]
    corners = [*upper, (0.96, 0), *((across, -up) for across, up in reversed(upper))]
    points = [(x + across * size, y + up * size) for across, up in corners]
    pygame.draw.polygon(sheet, colour, points)
