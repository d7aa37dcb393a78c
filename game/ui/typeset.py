"""Measuring and fitting text in page units, so that a layout is the same at every size."""

import re
from functools import lru_cache

from . import sprites, type_face
from .theme import SMALL

LINE_SPACING = 1.28
CUT = "…"
_HINTING = 1.02  # small sizes come out a little wider than they should


@lru_cache(maxsize=2048)
def text_width(words: str, size: float) -> float:
    return type_face.width(words) * size * _HINTING


def _wrapped(words: str, size: float, width: float) -> list[str]:
    lines = [""]
    for word in re.findall(r"(?:\([^()]{,22}\)|\S)+", words):  # "Beta(8, 2)" is one word
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        breakable = len(word) > 12 or size <= SMALL  # a path or a code, or the last resort
        for character in word:
            if lines[-1] and breakable and text_width(lines[-1] + character, size) > width:
                lines.append("")
            lines[-1] += character
    return lines


@lru_cache(maxsize=256)
def fitted(words: str, size: float, width: float, height: float = 0) -> tuple[float, list[str]]:
    """The one way that text meets a box: it wraps, then shrinks to SMALL, and only then is cut.

    Returns the size and the lines. There is always room for one line.
    """
    lines = [words] if text_width(words, size) <= width else _wrapped(words, size, width)
    rows = max(int(height / (size * LINE_SPACING)), 1)
    if len(lines) <= rows and all(text_width(line, size) <= width for line in lines):
        return size, lines
    if size > SMALL:
        return fitted(words, size - 1, width, height)
    last = " ".join(lines[rows - 1 : rows + 1])
    while last and text_width(last + CUT, size) > width:
        last = last[:-1]
    return size, [*lines[: rows - 1], last + CUT]


@lru_cache(maxsize=512)
def letters_width(words: str, height: float) -> float:
    return sprites.lettering_width(words.upper()) * height / 10
