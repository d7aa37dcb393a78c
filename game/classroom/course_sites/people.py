"""Which columns of an export say who each student is."""

import re
from collections.abc import Sequence
from itertools import islice

from ..errors import Remedy
from ..identity.grouping import MANY
from ..identity.person import Person, key_of
from ..identity.spellings import name_words, spelling
from . import vocabulary as words
from .table import ROWS_TO_SNIFF, Column, RosterError, column_doubt

_TYPED_HEADING = re.compile(r"your|[?(\d]", re.IGNORECASE)
_EMAIL_IN_TEXT = re.compile(r"[^\s@<(,;]{1,64}@[^\s@>),;]+")
_LIST_TRIMMINGS = re.compile(
    r"^(\d{1,4}[.)] |name: ?|[\d:]{5,8}\s+from )| to everyone$", re.IGNORECASE
)
_LOGIN = re.compile("name|login|net")


class People:
    """Reads who each row's student is, from every column but the codes'."""

    def __init__(self, columns: Sequence[Column], names: Column | None = None) -> None:
        filled = {column: _without_placeholders(column) for column in columns}
        theirs = [c for c in columns if any(filled[c]) and not _is_someone_elses(c)]
        self._emails = [c for c in theirs if Column(c.at, [], filled[c]).is_mostly(words.EMAIL)]
        rest = [c for c in theirs if c not in self._emails and not _numbers_responses(c, columns)]
        self._ids = [c for c in rest if c.is_headed(words.STUDENT_ID)]
        shaped = sorted(filter(_is_shaped_like_ids, rest), key=lambda c: -len(set(c.cells)))
        self._ids = self._ids or shaped[:1]
        identities = [c for c in theirs if c in self._ids or c in self._emails]
        if names:
            sources = [names]
        elif any(column.headings for column in columns):
            sources = _name_sources(theirs, identities)
        else:
            sources = _list_names(theirs) or self._emails or theirs
        if not sources:
            options = [column.option for column in columns if any(column.cells)]
            raise RosterError(
                "no column looks like names", remedy=Remedy.CHOOSE_NAME_COLUMN, options=options
            )
        self.name_column = sources[0]
        typed = [c for c in rest if not names and c not in identities and _retypes(c, sources[0])]
        sources = [column for column in sources if column not in identities or names]
        self._names = list(map(_without_placeholders, [*sources, *typed]))
        self._keys = {
            c: self._identifiers(c, filled[c]) for c in identities if not self._is_shared(c)
        }
        self.key_columns = list(self._keys)

    def in_row(self, at: int) -> Person:
        def first(columns: list[Column]) -> str:
            return next(filter(None, (self._keys[c][at] for c in columns if c in self._keys)), "")

        id, email = first(self._ids), first(self._emails)
        # A name that a site left blank comes from the next best column.
        name, *others = [cells[at] for cells in self._names if cells[at]] or [email or id]
        keys = tuple(key_of(cells[at]) for cells in self._keys.values())
        typed = next(
            (other for other in others if set(name_words(other)) != set(name_words(name))), ""
        )
        return Person(name, id, email, keys, typed)

    def _is_shared(self, column: Column) -> bool:
        """Whether each value has several students, as a section's ID or an adviser's email has."""
        rows = zip(column.cells, self.name_column.cells, strict=True)
        pairs = {(key, spelling(name)) for key, name in rows if key}
        return len(pairs) > MANY * len({key for key, _ in pairs})

    def _identifiers(self, column: Column, cells: list[str]) -> list[str]:
        """The column's IDs or emails, with anything else that students typed made empty."""
        shape = words.EMAIL if column in self._emails else words.HAS_DIGIT
        if shape is words.HAS_DIGIT and (column.mentions(_LOGIN) or not column.is_mostly(shape)):
            return cells
        return [cell if shape.fullmatch(cell) else "" for cell in cells]


def person_in_list(text: str) -> Person:
    """The person named by the text beside a code in a pasted list or chat."""
    email = found[0] if (found := _EMAIL_IN_TEXT.search(text)) else ""
    name = _LIST_TRIMMINGS.sub("", text.replace(email, "").strip(" ,;<>()") if email else text)
    return Person(name or email, email=email, keys=(key_of(email),))


def _is_someone_elses(column: Column) -> bool:
    return column.mentions(words.SOMEONE_ELSES) and not column.is_headed(words.STUDENT_ID)


def _numbers_responses(column: Column, columns: Sequence[Column]) -> bool:
    """Forms begin each row with a number of its own, and then its time."""
    is_plain = column.is_headed(words.BARE_ID) or not column.is_headed(words.STUDENT_ID)
    timed = any(c.is_mostly(words.DATE) or c.is_headed(words.TIME_HEADING) for c in columns[1:3])
    return column is columns[0] and is_plain and timed and not columns[1].mentions(words.ANY_NAME)


def _is_shaped_like_ids(column: Column) -> bool:
    is_a_time = column.is_headed(words.TIME_HEADING) or column.mentions(words.NOT_AN_ATTEMPTS_TIME)
    return column.is_mostly(words.ID_NUMBER) and not (is_a_time or column.is_mostly(words.DATE))


def _retypes(column: Column, names: Column) -> bool:
    """Whether students typed their names in it, whatever it is headed. Half a name is no sign."""
    rows = islice(zip(column.cells, names.cells, strict=True), ROWS_TO_SNIFF)
    pairs = [(set(name_words(cell)), set(name_words(name))) for cell, name in rows if cell]
    is_alike = 2 * sum(bool(typed & name) for typed, name in pairs) >= len(pairs)
    return column.is_mostly(words.WORDS) and is_alike and any(t - name for t, name in pairs)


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
        raise column_doubt("the names", candidates, Remedy.CHOOSE_NAME_COLUMN)
    return candidates or [c for c in identities if _varies(c)] or named or identities


def _list_names(columns: list[Column]) -> list[Column]:
    """With no headings, a name may have been split at its comma."""
    wordy = [column for column in columns if column.is_mostly(words.WORDS)]
    side_by_side = [column for step, column in enumerate(wordy) if column.at == wordy[0].at + step]
    parts = [column for column in side_by_side if _varies(column)] or wordy
    return [Column(parts[0].at, [], joined(parts, ", "))] if parts else []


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
        family = [Column(family[0].at, family[0].headings, joined(family, " "))]
        columns += family
    if not (given and family):  # as in "Name, Surname" and "Nom, Prénom"
        for half in (given or family)[:1]:
            (family if given else given).extend(c for c in columns if _is_other_half(c, half))
    pairs = list(zip(given, family, strict=False))
    both: list[Column] = [
        _Joined(min(a.at, b.at), [a.headings[0], b.headings[0]], joined([a, b], " "))
        for a, b in pairs
    ]
    whole = [column for column in columns if not any(column in pair for pair in pairs)]
    return sorted(both + whole, key=lambda column: column.at)


def _is_other_half(column: Column, half: Column) -> bool:
    if abs(column.at - half.at) != 1 or not column.is_headed(words.JUST_A_NAME):
        return False
    pairs = zip(half.cells, column.cells, strict=True)
    return 2 * sum(set(part.split()) < set(name.split()) for part, name in pairs) < len(half.cells)


def joined(columns: list[Column], glue: str) -> list[str]:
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
