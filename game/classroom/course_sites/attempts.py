"""Each student's rows, with their attempts in order."""

import re
from collections.abc import Sequence

from ..entries import Entry, Sender, by_student
from ..identity.matching import ClassList
from .table import RosterError
from .times import Times

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def gathered(entries: Sequence[Entry], class_list: ClassList | None = None) -> list[Sender]:
    """Each student's valid attempts come first, and then any other rows."""
    times = Times([entry.time for entry in entries])

    def in_order(rows: list[Entry]) -> list[Entry]:
        valid = [entry for entry in rows if entry.fits and not entry.fault]
        return _in_order(valid, times) + sorted(set(rows).difference(valid))

    return [s._replace(entries=in_order(s.entries)) for s in by_student(entries, class_list)]


def attempt_number(cell: str) -> int | None:
    if number := re.search(r"\d{1,6}", cell):
        return int(number[0])
    return next((n for n, word in enumerate(_ORDINALS, 1) if word in cell.casefold()), None)


def _in_order(attempts: list[Entry], times: Times) -> list[Entry]:
    """Sort by attempt number, then by time, and only then by the order of the rows."""
    numbers = [entry.attempt for entry in attempts]
    if len(attempts) < 2 or (None not in numbers and len(set(numbers)) == len(numbers)):
        return sorted(attempts, key=lambda entry: entry.attempt or 0)
    try:
        ranks = dict(zip(attempts, times.ranks([entry.time for entry in attempts]), strict=True))
    except RosterError as error:
        rows = " and ".join(str(entry.row) for entry in attempts[:3])
        raise RosterError(f"rows {rows} are one student's attempts, but {error}") from error
    direction = -1 if times.run_backwards else 1
    return sorted(attempts, key=lambda entry: (ranks[entry], direction * entry.row))
