"""Whose a file is: the student whose ID, login or name stands in its path."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .grouping import MANY
from .matching import ClassList, Found, Students
from .person import SITES_OWN_KEYS
from .spellings import unaccented

_PIECE = re.compile(r"\d+|[^\W\d_]+")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MOST_PIECES = 8  # in one name or ID
_LONGEST_PART = 255
_FEWEST_DIGITS = 5  # a shorter number may be a date's or a task's


class _Mention(NamedTuple):
    text: str
    students: Students
    span: range
    is_weak: bool  # it can only choose among namesakes
    is_a_name: bool = False


class Named(NamedTuple):
    part: int  # of the path
    found: Found
    by_name: bool  # and by no ID or login


def named_in(paths: Sequence[Sequence[str]], class_list: ClassList) -> list[Named | None]:
    """For each path, the first of its parts that names anyone, and whom it names."""
    mentions = cache(_Reader(class_list).mentions)
    # A word that stands before many students, such as the homework's title, is nobody's login.
    before: defaultdict[str, set[Students]] = defaultdict(set)
    in_paths: Counter[str] = Counter()
    for path in paths:
        inside: list[Students] = []
        for part in reversed(path):
            strong = [each for each in mentions(part) if not each.is_weak]
            inside = [*(each.students for each in strong), *inside][:_MOST_PIECES]
            for each in strong:
                before[each.text].update(filter(each.students.isdisjoint, inside))
        in_paths.update({each.text for part in path for each in mentions(part)})
    everywhere = {text for text, count in in_paths.items() if count == sum(map(bool, paths))}
    titles = {text for text, others in before.items() if len(others) + (text in everywhere) >= MANY}

    def owner(path: Sequence[str]) -> Named | None:
        for at, part in enumerate(path):
            own = [each for each in mentions(part) if each.text not in titles]
            if all(each.is_weak for each in own):
                continue
            # What stands in every path may be a title, so anyone named after it is a doubt.
            later = [each for rest in path[at + 1 :] for each in mentions(rest) if not each.is_weak]
            found = _the_one(
                own + later if {m.text for m in own} <= everywhere else own, class_list
            )
            return Named(at, found, all(each.is_a_name for each in own))
        return None

    return list(map(owner, paths))


def _the_one(mentions: list[_Mention], class_list: ClassList) -> Found:
    strong = [each.students for each in mentions if not each.is_weak]
    if not (fitting := frozenset.intersection(*strong)):
        return class_list.unsure("its name fits", frozenset().union(*strong))
    fitting = fitting & frozenset().union(*(m.students for m in mentions if m.is_weak)) or fitting
    return (
        class_list.unsure("the name could be", fitting) if len(fitting) > 1 else Found(min(fitting))
    )


class _Reader:
    def __init__(self, class_list: ClassList) -> None:
        self._names = {"".join(_PIECE.findall(n)): who for n, who in class_list.by_name.items()}
        self._keys: defaultdict[str, Students] = defaultdict(frozenset)
        for key, students in class_list.by_key.items():
            if not key.startswith(SITES_OWN_KEYS):
                self._keys[_as_a_key(unaccented(key.partition("@")[0]))] |= students

    def mentions(self, part: str) -> list[_Mention]:
        """Only the longest at each place count: "Mary Ann Lee" does not mention Ann Lee."""
        found = [*self._keys_in(part[:_LONGEST_PART]), *self._names_in(part[:_LONGEST_PART])]
        return [m for m in found if not any(set(m.span) < set(other.span) for other in found)]

    def _keys_in(self, part: str) -> Iterator[_Mention]:
        """A login is whole words, so that "alee2" is not "alee"."""
        text = unaccented(part)
        for pieces, span in _runs(text):
            start, end = pieces[0].start(), pieces[-1].end()
            key, before, after = _as_a_key(text[start:end]), text[:start], text[end:]
            is_whole = not (before[-1:].isalnum() or after[:1].isalnum())
            if key in self._keys and (key.isdigit() or is_whole):
                is_short = key.isdigit() and len(key) < _FEWEST_DIGITS
                yield _Mention(key, self._keys[key], span, is_short and bool(before or after))

    def _names_in(self, part: str) -> Iterator[_Mention]:
        for pieces, span in _runs(unaccented(_CAPITAL.sub(" ", part))):
            name = "".join(each[0] for each in pieces)
            if students := self._names.get(name):
                yield _Mention(name, students, span, name.isdigit(), is_a_name=True)


def _as_a_key(text: str) -> str:
    """Any separator stands for any other, but none may be added: "alee (2)" is not "alee2"."""
    return re.sub(r"[\W_]+", "_", text).lstrip("0")


def _runs(text: str) -> Iterator[tuple[list[re.Match[str]], range]]:
    """Each run of words and numbers, and which of the text's letters and digits it covers."""
    pieces, start = list(_PIECE.finditer(text)), 0
    for first, piece in enumerate(pieces):
        end = start
        for last in range(first, min(first + _MOST_PIECES, len(pieces))):
            end += len(pieces[last][0])
            yield pieces[first : last + 1], range(start, end)
        start += len(piece[0])
