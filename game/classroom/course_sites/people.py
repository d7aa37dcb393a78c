"""Which columns of an export say who each student is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...saves.outputs import Identifier
from ..errors import Remedy
from . import vocabulary as words
from .spellings import spelling
from .table import Column, RosterError, choices

# Prefixes for the numbers in a download's file names. The space keeps them from matching an ID.
CANVAS_KEY, PARTICIPANT_KEY = "canvas ", "participant "
_TYPED_HEADING = re.compile(r"your|[?(\d]", re.IGNORECASE)
_SPELLINGS_OF_ONE_NAME = 3
_SPOILT_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+")
_EMAIL_IN_TEXT = re.compile(r"[^\s@<(,;]{1,64}@[^\s@>),;]+")
_LIST_TRIMMINGS = re.compile(
    r"^(\d{1,4}[.)] |name: ?|[\d:]{5,8}\s+from )| to everyone$", re.IGNORECASE
)
_LOGIN = re.compile("name|login|net")
_STUDENT, _NUMBER = re.compile("student"), re.compile(r"\w?\d+")
_FORMS_TIME = re.compile("(start|completion) time")


class Person(NamedTuple):
    name: str
    id: str = ""
    email: str = ""
    keys: tuple[str, ...] = ()  # from each column of IDs or emails, in the file's order

    @property
    def label(self) -> str:
        """The name, with any email or ID to tell apart students of the same name."""
        mark = self.email or self.id
        return f"{self.name} ({mark})" if mark not in ("", self.name) else self.name

    def as_json(self) -> dict[str, str | None]:
        return {"name": self.name, "id": Identifier(self.id) or None, "email": self.email or None}


class Entry(NamedTuple):
    row: int
    person: Person
    code: str
    fault: str = ""  # why it cannot count, whatever its code
    attempt: int | None = None
    time: str = ""


class People:
    """Reads who each row's student is, from every column but the codes'."""

    def __init__(self, columns: Sequence[Column], names: Column | None = None) -> None:
        headed = any(column.headings for column in columns)
        theirs = [c for c in columns if any(_without_placeholders(c)) and not _is_someone_elses(c)]
        self._emails = [column for column in theirs if _holds_emails(column)]
        self._ids = [c for c in theirs if c not in self._emails and _holds_ids(c, columns)]
        identities = [c for c in theirs if c in self._ids or c in self._emails]
        if names:
            sources = [names]
        else:
            sources = _name_sources(theirs, identities) if headed else _list_names(theirs)
        self.name_column = sources[0]
        # A name that a site left blank comes from the next best column.
        self._names = [
            _without_placeholders(column) for column in (*sources, *self._emails, *self._ids)
        ]
        self._keys = {c: self._identifiers(c) for c in identities if not self._is_shared(c)}

    def in_row(self, at: int) -> Person:
        def first(columns: list[Column]) -> str:
            return next(filter(None, (self._keys[c][at] for c in columns if c in self._keys)), "")

        name = next(filter(None, (cells[at] for cells in self._names)), "")
        keys = tuple(key_of(cells[at]) for cells in self._keys.values())
        return Person(name, first(self._ids), first(self._emails), keys)

    def _is_shared(self, column: Column) -> bool:
        """Whether different students share its values, such as an adviser's email address."""
        names = list(map(spelling, self.name_column.cells))
        if column.is_headed(words.EMAIL_HEADING) or column.is_headed(words.STUDENT_ID):
            return not _varies(column) and len(set(names)) > _SPELLINGS_OF_ONE_NAME
        first_named: dict[str, str] = {}
        pairs = (
            (first_named.setdefault(key, name), name)
            for key, name in zip(column.cells, names, strict=True)
            if key and name
        )
        return any(set(first.split()).isdisjoint(name.split()) for first, name in pairs)

    def _identifiers(self, column: Column) -> list[str]:
        """The column's IDs or emails, with anything else that students typed made empty."""
        shape = words.EMAIL if column in self._emails else words.HAS_DIGIT
        if shape is words.HAS_DIGIT and (column.mentions(_LOGIN) or not column.is_mostly(shape)):
            return _without_placeholders(column)
        return [cell if shape.fullmatch(cell) else "" for cell in _without_placeholders(column)]


def person_in_list(text: str) -> Person:
    """The person named by the text beside a code in a pasted list or chat."""
    email = found[0] if (found := _EMAIL_IN_TEXT.search(text)) else ""
    name = _LIST_TRIMMINGS.sub("", text.replace(email, "").strip(" ,;<>()") if email else text)
    return Person(name or email, email=email, keys=(key_of(email),))


def merged(people: Sequence[Person]) -> Person:
    """One student's details from all their rows, the first row's where they differ."""
    details = zip(*((each.name, each.id, each.email) for each in people), strict=True)
    name, id, email = (next(filter(None, given), "") for given in details)
    return Person(name, id, email, tuple(dict.fromkeys(k for p in people for k in p.keys if k)))


def key_of(identifier: str) -> str:
    """An ID or email in a form to compare: without case, spaces or leading zeros."""
    if _SPOILT_BY_EXCEL.fullmatch(identifier):
        return ""
    return spelling(identifier).replace(" ", "").removesuffix(".0").lstrip("0")


def _is_someone_elses(column: Column) -> bool:
    return column.mentions(words.SOMEONE_ELSES) and not column.is_headed(words.STUDENT_ID)


def _holds_emails(column: Column) -> bool:
    return Column(column.at, [], _without_placeholders(column)).is_mostly(words.EMAIL)


def _holds_ids(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it holds student IDs. The first "ID" in Microsoft Forms only numbers responses."""
    if column is columns[0] and column.is_headed(words.BARE_ID):
        timed = any(other.is_mostly(words.DATE) for other in columns[1:2])
        return not timed and not any(other.is_headed(_FORMS_TIME) for other in columns)
    numbered = column.is_headed(_STUDENT) and column.is_mostly(_NUMBER)
    return numbered or column.is_headed(words.STUDENT_ID)


def _name_sources(columns: list[Column], identities: list[Column]) -> list[Column]:
    """The columns that could give a name, the most trusted first."""
    others = [column for column in columns if column not in identities]
    named = _with_halves_joined([c for c in others if _is_about_names(c)])
    one_student = bool(identities) and not any(map(_varies, identities))
    varied = [column for column in named if _varies(column) or one_student]
    if not any(map(_is_plain, varied)):  # two rows may well be one student's, or namesakes'
        varied = [column for column in named if len(column.cells) == 2] or varied
    plain = list(filter(_is_plain, varied))
    # A site puts its own columns first, and heads them with a bare label.
    sites = [column for column in plain if not _TYPED_HEADING.search(column.headings[0])]
    typed = [column for column in plain if column not in sites]
    if sites:
        return sites + typed
    wordy = [
        column
        for column in others
        if column.is_mostly(words.WORDS)
        and _tells_apart(column)
        and not column.mentions(words.REMARKS)
    ]
    candidates = typed or [column for column in varied if _tells_apart(column)] or varied or wordy
    if len({tuple(column.cells) for column in candidates}) > 1:
        if identities and candidates is wordy:
            return identities
        raise RosterError(
            f"the names could be in {choices(candidates)}", remedy=Remedy.CHOOSE_NAME_COLUMN
        )
    return _at_least_one(candidates or [c for c in identities if _varies(c)] or named or identities)


def _list_names(columns: list[Column]) -> list[Column]:
    """With no headings, a name may have been split at its comma."""
    wordy = [column for column in columns if column.is_mostly(words.WORDS)]
    side_by_side = [column for step, column in enumerate(wordy) if column.at == wordy[0].at + step]
    if parts := [column for column in side_by_side if _varies(column)] or wordy:
        return [Column(parts[0].at, [], _joined(parts, ", "))]
    return _at_least_one([column for column in columns if _holds_emails(column)] or columns)


def _at_least_one(candidates: list[Column]) -> list[Column]:
    if not candidates:
        raise RosterError("no column looks like names", remedy=Remedy.IDENTIFY_NAME_COLUMN)
    return candidates


def _is_plain(column: Column) -> bool:
    return column.is_headed(words.JUST_A_NAME) or isinstance(column, _Joined)


def _is_about_names(column: Column) -> bool:
    return column.mentions(words.ANY_NAME) or column.is_headed(words.JUST_A_NAME)


class _Joined(Column):
    """A given name and a family name."""

    @property
    def label(self) -> str:
        return " and ".join(map(repr, self.headings))


def _with_halves_joined(columns: list[Column]) -> list[Column]:
    given = [column for column in columns if column.mentions(words.GIVEN_NAME)]
    family = [column for column in columns if column.mentions(words.FAMILY_NAME)]
    given, family = [c for c in given if c not in family], [c for c in family if c not in given]
    if len(family) == 2 and len(given) < 2 and family[1].at == family[0].at + 1:  # as in Spanish
        columns = [column for column in columns if column not in family]
        family = [Column(family[0].at, family[0].headings, _joined(family, " "))]
        columns += family
    if not (given and family):  # as in "Name, Surname" and "Nom, Prénom"
        for half in (given or family)[:1]:
            (family if given else given).extend(c for c in columns if _is_other_half(c, half))
    pairs = list(zip(given, family, strict=False))
    joined: list[Column] = [
        _Joined(min(a.at, b.at), [a.headings[0], b.headings[0]], _joined([a, b], " "))
        for a, b in pairs
    ]
    whole = [column for column in columns if not any(column in pair for pair in pairs)]
    return sorted(joined + whole, key=lambda column: column.at)


def _is_other_half(column: Column, half: Column) -> bool:
    if abs(column.at - half.at) != 1 or not column.is_headed(words.JUST_A_NAME):
        return False
    pairs = zip(half.cells, column.cells, strict=True)
    return 2 * sum(set(part.split()) < set(name.split()) for part, name in pairs) < len(half.cells)


def _joined(columns: list[Column], glue: str) -> list[str]:
    return [glue.join(filter(None, row)) for row in zip(*(c.cells for c in columns), strict=True)]


def _without_placeholders(column: Column) -> list[str]:
    """Its cells, with "anonymous" and the like made empty."""
    nobodies = set(filter(words.NOBODY.fullmatch, set(column.cells)))
    return ["" if cell in nobodies else cell for cell in column.cells]


def _varies(column: Column) -> bool:
    return len(column.cells) == 1 or len(set(column.cells)) > 1


def _tells_apart(column: Column) -> bool:
    """Whether most rows have a value of their own, unlike a section or an optional comment."""
    return _varies(column) and 2 * len(set(filter(None, column.cells))) > len(column.cells)
