"""Finding result codes in whatever a student typed round them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...engine.rules import Rules
from ...modes.result_code import ALPHABET, ResultCodeError, bare, decode, length, passes_check
from .table import ROWS_TO_SNIFF
from .vocabulary import BEFORE_AN_EXAMPLE

_LABEL = re.compile(r"\b(result code ?:?|code ?:) ?$", re.IGNORECASE)
_MORE_BEFORE = re.compile(rf"\b[{ALPHABET}]{{5}}-$", re.IGNORECASE)
_MORE_AFTER = re.compile(rf"-[{ALPHABET}]{{1,5}}\b", re.IGNORECASE)
# Chinese and Japanese put no space between a word and a code.
_WORD = re.compile(r"[^\W_\u3000-\u9fff]+")
_MOST_SLIPS = 2


class Found(NamedTuple):
    text: str
    span: slice
    sound: bool  # whether it passes its check; otherwise it only has a code's shape

    @property
    def code(self) -> str:
        return self.text[self.span]

    @property
    def before(self) -> str:
        return _LABEL.sub("", self.text[: self.span.start])

    @property
    def after(self) -> str:
        return self.text[self.span.stop :]

    @property
    def is_shown_as_an_example(self) -> bool:
        return bool(BEFORE_AN_EXAMPLE.search(self.before[-40:]))

    @property
    def alone(self) -> bool:
        return not bare(self.before + self.after)


class CodeFinder:
    """Finds codes in one table's cells. It caches each cell, since several steps ask about it."""

    def __init__(self, code: str, rules: Rules) -> None:
        self._deal = code, rules
        self.length = length(rules)
        self._enough_letters = re.compile(rf"(?:[{ALPHABET}][\W_]{{0,9}}){{{self.length}}}", re.I)
        self._examples: set[str] = set()
        self.sound_codes = cache(self._sound_codes)
        self.likeliest = cache(self._likeliest)
        self._fits = cache(self._decodes)

    def all_fitting(self, text: str) -> list[str]:
        """The different codes in `text` that are for this deal and are no example."""
        codes = {bare(found.code): found.code for found in self.sound_codes(text)}.values()
        return [code for code in codes if self._fits(code) and not self.is_example(code)]

    def fitting(self, text: str) -> str:
        return next(iter(self.all_fitting(text)), "")

    def evidence(self, text: str) -> int:
        """How much `text` suggests a column of codes. One valid code outweighs all look-alikes."""
        found = self.likeliest(text)
        return (1 + found.alone) * (ROWS_TO_SNIFF if found.sound else 1) if found else 0

    def take_as_examples(self, texts: Iterable[str]) -> None:
        self._examples |= {bare(found.code) for text in texts for found in self.sound_codes(text)}

    def fault_in(self, text: str) -> str:
        """Why an answer cannot count, though its code is sound."""
        fitting = self.all_fitting(text)
        if len(fitting) > 1:
            return "it has more than one code for this deal"
        copied = not fitting and any(self.is_example(each.code) for each in self.sound_codes(text))
        return "that code is the example from the question" if copied else ""

    def is_example(self, code: str) -> bool:
        return bool(self._examples) and bare(code) in self._examples

    def split_line(self, line: str) -> tuple[str, str]:
        """The name and the code on one line of a pasted list, in either order."""
        found = self.likeliest(line)
        if not (found and found.sound):
            name, _, last = re.sub(r"[,;\t|:]", " ", line).strip().rpartition(" ")
            if len(bare(last)) > self.length / 2 and not last.isalpha():
                return _trimmed(_LABEL.sub("", name.strip())), last
        if found:
            return _trimmed(found.before) or _trimmed(found.after), self.fitting(line) or found.code
        return line.strip(), ""

    def _sound_codes(self, text: str) -> list[Found]:
        if len(text) < self.length or not self._enough_letters.search(text):
            return []
        spans = (span for span in self._spans(text) if passes_check(bare(text[span])))
        return [Found(text, span, sound=True) for span in spans]

    def _likeliest(self, text: str) -> Found | None:
        """A code that passes its check or, failing that, one with a typo or two."""
        if sound := self.sound_codes(text):
            return sound[0]

        def slips(span: slice) -> int:
            characters = bare(text[span])
            return (
                self.length if characters.isdigit() else sum(c not in ALPHABET for c in characters)
            )

        span = min(self._spans(text), key=slips, default=None)
        return Found(text, span, sound=False) if span and slips(span) <= _MOST_SLIPS else None

    def _spans(self, text: str) -> Iterator[slice]:
        """Runs of whole words that are as long as a code, and not part of a longer one."""
        words = list(_WORD.finditer(text)) if len(text) >= self.length else []
        first, size = 0, 0
        for word in words:
            size += len(word[0])
            while size > self.length:
                size -= len(words[first][0])
                first += 1
            if size == self.length:
                start, end = words[first].start(), word.end()
                more_before = _MORE_BEFORE.search(text, max(start - 7, 0), start)
                if not more_before and not _MORE_AFTER.match(text, end):
                    yield slice(start, end)

    def _decodes(self, text: str) -> bool:
        try:
            decode(text, *self._deal)
        except ResultCodeError:
            return False
        return True


def _trimmed(name: str) -> str:
    return name.rstrip(' \t\n,;:|-–—"(').lstrip(' \t,;:|–—")').removeprefix("- ")
