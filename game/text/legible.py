"""Users' text, made fit to print and to draw."""

import unicodedata
from collections.abc import Callable

_RIGHT_TO_LEFT = ("R", "AL", "AN")


def plain(text: object) -> str:
    """Text with unprintable characters, such as escapes and line breaks, turned into spaces."""
    return "".join(each if each.isprintable() else " " for each in str(text))


def legible(text: str, has_glyph: Callable[[str], bool], instead: str = "•") -> str:
    """What a font can set, one letter after another from the left.

    A letter loses the accents that the font lacks. Any other that it lacks becomes `instead`, as
    do those of scripts that run from the right, which would come out backwards.
    """

    def is_drawn(letter: str) -> bool:
        runs_left = unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT
        return letter.isprintable() and not runs_left and has_glyph(letter)

    def drawn(letter: str) -> str:
        if is_drawn(letter):
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        bare = (each for each in parts if unicodedata.category(each) not in ("Mn", "Cf"))
        return "".join(each if is_drawn(each) else instead for each in bare)

    if text.isascii() and text.isprintable():
        return text
    return "".join(map(drawn, unicodedata.normalize("NFC", text)))


def first_legible(has_glyph: Callable[[str], bool], *names: str) -> str:
    """The first of someone's names that loses no letter, or else the last. Emoji are left out."""
    for name in filter(None, map(plain, names)):
        letters = "".join(filter(str.isalnum, name))
        if letters and "\0" not in legible(letters, has_glyph, "\0"):
            return " ".join(legible(name, has_glyph, "").split())
    return legible(plain(names[-1]), has_glyph)
