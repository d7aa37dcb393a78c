"""Gathering rows into students, and finding each one's first attempt."""

import re
from collections import defaultdict
from collections.abc import Sequence

from .code_finder import CodeFinder
from .people import Entry, Person
from .spellings import names_agree, spelling
from .table import RosterError
from .times import Times

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_MOST_SHARERS = 8  # people compared under one typed ID; more would make a junk column slow


def gathered(entries: Sequence[Entry], finder: CodeFinder) -> list[list[Entry]]:
    """Each student's rows: their attempts in order, and then any with no valid code."""
    times, students = Times([entry.time for entry in entries]), []
    for rows in _by_student(entries):
        valid = [entry for entry in rows if finder.fitting(entry.code) and not entry.fault]
        students.append(_in_order(valid, times) + sorted(set(rows).difference(valid)))
    return students


def attempt_number(cell: str) -> int | None:
    if number := re.search(r"\d{1,6}", cell):
        return int(number[0])
    return next((n for n, word in enumerate(_ORDINALS, 1) if word in cell.casefold()), None)


def _by_student(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Group rows by ID or email where there is one, and otherwise by name."""
    students: list[list[Entry]] = []
    by_key: defaultdict[tuple[int, str], list[list[Entry]]] = defaultdict(list)
    by_name: defaultdict[str, list[list[Entry]]] = defaultdict(list)

    def file_under(index: list[list[Entry]], student: list[Entry]) -> None:
        if not any(known is student for known in index[-_MOST_SHARERS:]):
            index.append(student)

    for entry in sorted(entries, key=lambda entry: not any(entry.person.keys)):
        person, name = entry.person, spelling(entry.person.name)
        keys = [(column, key) for column, key in enumerate(person.keys) if key]
        if keys:
            sharers = (student for key in keys for student in by_key[key][-_MOST_SHARERS:])
            student = next((s for s in sharers if _are_one(s[0].person, person)), [])
        else:
            namesakes = by_name[name] if name else []
            only_named = namesakes and not any(namesakes[-1][0].person.keys)
            student = namesakes[-1] if len(namesakes) == 1 or only_named else []
        if not student:
            students.append(student)
        student.append(entry)
        for index in (by_name[name], *(by_key[key] for key in keys)):
            file_under(index, student)
    return sorted(students, key=lambda student: min(entry.row for entry in student))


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


def _are_one(first: Person, second: Person) -> bool:
    """Whether two people who share an ID or email are one. A typed ID may be a classmate's."""
    pairs = [(a, b) for a, b in zip(first.keys, second.keys, strict=True) if a and b]
    if spelling(first.name) == spelling(second.name):
        return True
    if all(a == b for a, b in pairs):
        return len(pairs) > 1 or "@" in pairs[0][0] or names_agree(first.name, second.name)
    foremost = pairs[0]  # a site puts the address that it signed in before anything typed
    return foremost[0] == foremost[1] and "@" in foremost[0]
