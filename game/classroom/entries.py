"""The rows of a form's export, and whose each one is."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .errors import Option
from .identity.grouping import Twin, grouped
from .identity.matching import ClassList, Found
from .identity.person import Person


class Progress(Enum):
    HANDED_IN = auto()
    UNDER_WAY = auto()  # an open attempt, or a draft
    NOT_BEGUN = auto()


class Entry(NamedTuple):
    row: int
    person: Person
    code: str
    fits: bool = True  # whether the code is one for this deal
    fault: str = ""  # why it cannot count, whatever its code
    progress: Progress = Progress.HANDED_IN
    attempt: int | None = None
    time: str = ""


class Responses(NamedTuple):
    entries: list[Entry]
    sources: str = ""  # which columns were read, in words
    columns: Sequence[Option] = ()  # that have anything in them
    read: tuple[str, str] = ("", "")  # the values of the names' and the codes' options
    delimiter: str = ","
    code_page: str = ""  # if one had to be guessed


class Sender(NamedTuple):
    """The rows that are surely one student's."""

    entries: list[Entry]
    found: Found = Found()  # in the gradebook
    twin: Twin | None = None


def by_student(entries: Sequence[Entry], class_list: ClassList | None) -> list[Sender]:
    """Rows are one student's if the gradebook says so. Those that it does not settle are grouped
    by what they say themselves, unless they could be several of its students.
    """
    by_row = {entry.row: entry for entry in entries}
    people = [entry.person for entry in entries]
    found = class_list.matched(people) if class_list else [Found()] * len(people)
    alike: defaultdict[Found, dict[int, Person]] = defaultdict(dict)
    for entry, match in zip(entries, found, strict=True):
        alike[match][entry.row] = entry.person
    senders = []
    for match, rows in alike.items():
        if match.student is not None and not match.doubt:
            senders.append(Sender([by_row[row] for row in rows], match))
        elif len(match.maybe) > 1:
            senders += [Sender([by_row[row]], match) for row in rows]
        else:
            for group in grouped(rows):
                senders.append(
                    Sender([by_row[row] for row in sorted(group.rows)], match, group.twin)
                )
    return sorted(senders, key=lambda sender: sender.entries[0].row)
