"""Measuring and wrapping text in page units, so that a layout is the same at every size."""

import re
from functools import lru_cache

from . import sprites

LINE_SPACING = 1.28
_REFERENCE = 64
_HINTING = 1.02  # small sizes come out a little wider than the reference


@lru_cache(maxsize=2048)
def text_width(words: str, size: float) -> float:
    return sprites.font(_REFERENCE).size(words)[0] * size / _REFERENCE * _HINTING


@lru_cache(maxsize=256)
def wrapped(words: str, size: float, width: float) -> list[str]:
    lines = [""]
    for word in re.findall(r"(?:\([^()]{,22}\)|\S)+", words):  # "Beta(8, 2)" is one word
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for character in word:  # a path or a code can be longer than a line
            if lines[-1] and len(word) > 12 and text_width(lines[-1] + character, size) > width:
                lines.append("")
            lines[-1] += character
    return lines


def shortened(words: str, size: float, width: float) -> str:
    if text_width(words, size) <= width:
        return words
    words = words[: int(4 * width / size)]
    while words and text_width(f"{words}…", size) > width:
        words = words[:-1]
    return f"{words}…"


@lru_cache(maxsize=512)
def letters_width(words: str, height: float) -> float:
    return sprites.lettering_width(words.upper()) * height / 10
