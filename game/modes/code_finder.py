"""Finding a result code in whatever a student typed round it."""

import re
from typing import NamedTuple

from .result_code import ALPHABET, bare, passes_check

_LABEL = re.compile(r"result code ?:? ?$", re.IGNORECASE)
_MORE_BEFORE = re.compile(rf"\b[{ALPHABET}]{{5}}-$", re.IGNORECASE)
_MORE_AFTER = re.compile(rf"-[{ALPHABET}]{{1,5}}\b", re.IGNORECASE)


class Found(NamedTuple):
    before: str
    code: str
    after: str
    sound: bool  # whether it passes its check; otherwise it only has a code's shape

    @property
    def alone(self) -> bool:
        return not bare(self.before + self.after)


def find_code(text: str, length: int) -> Found | None:
    """A run of whole words that makes a sound code or, failing that, one with a slip or two."""
    if len(text) < length:
        return None
    words = list(re.finditer(r"[^\W_]+", text))
    likeliest, fewest_slips, first, size = None, 3, 0, 0
    for word in words:
        size += len(word[0])
        while size > length:
            size -= len(words[first][0])
            first += 1
        if size < length:
            continue
        span = slice(words[first].start(), word.end())
        if _MORE_BEFORE.search(text, max(span.start - 7, 0), span.start) or _MORE_AFTER.match(
            text, span.stop
        ):
            continue  # part of a longer code, from another scenario
        characters = bare(text[span])
        if passes_check(characters):
            return _found(text, span, sound=True)
        slips = sum(each not in ALPHABET for each in characters)
        if slips < fewest_slips and not characters.isdigit():
            likeliest, fewest_slips = span, slips
    return _found(text, likeliest, sound=False) if likeliest else None


def split_line(line: str, length: int) -> tuple[str, str]:
    """The name and the code on one line of a pasted list, in either order."""
    found = find_code(line, length)
    if not (found and found.sound):
        name, _, last = re.sub(r"[,;\t|:]", " ", line).strip().rpartition(" ")
        if len(bare(last)) > length / 2 and not last.isalpha():
            return _trimmed(_LABEL.sub("", name.strip())), last
    if found:
        return _trimmed(found.before) or _trimmed(found.after), found.code
    return line.strip(), ""


def _found(text: str, span: slice, sound: bool) -> Found:
    return Found(_LABEL.sub("", text[: span.start]), text[span], text[span.stop :], sound)


def _trimmed(name: str) -> str:
    return name.rstrip(' \t\n,;:|-–—"(').lstrip(' \t,;:|–—")').removeprefix("- ")
