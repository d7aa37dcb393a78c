"""A course site's gradebook export: which site's it is, and who is in it."""

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ...saves.files import read_bytes
from ..course_sites import vocabulary as words
from ..course_sites.people import People, joined
from ..course_sites.table import MAX_BYTES, Column, RosterError
from ..errors import GradingError
from ..identity.matching import ClassList
from ..identity.person import CANVAS_KEY, Person
from ..worksheet import Worksheet, as_worksheet, is_a_worksheet_out_of_shape, participants_in

# The columns by which each site knows a student, as its importer spells and orders them.
_CANVAS = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
_BRIGHTSPACE = ("OrgDefinedId", "Username")
POINTS_POSSIBLE = "Points Possible"
_CANVAS_TEST_STUDENT = ("student, test", "test student")
_END_OF_LINE = re.compile("#")
_UNIX_TIME = re.compile(r"1[5-9]\d{8}|[12]([.,]\d+)?E\+0?9", re.IGNORECASE)
_HAS_AN_ASIDE = re.compile(r".*[)）]")  # as "Quiz 1 (Real)" has


class Site(StrEnum):
    CANVAS = "canvas"
    MOODLE = "moodle"
    WORKSHEET = "moodle worksheet"
    BRIGHTSPACE = "brightspace"
    UNKNOWN = "unknown"


class SiteGradebook(NamedTuple):
    site: Site
    header: list[str]
    rows: list[list[str]]
    identity: dict[int, str]  # the columns that say who a student is, and their headings
    class_list: ClassList  # by place in `rows`
    points_possible: list[str]  # Canvas's row of them
    worksheet: Worksheet | None
    has_mark: bool  # a byte-order mark


def read_site_gradebook(path: Path) -> SiteGradebook:
    from .gradebook_file import header_and_rows  # noqa: PLC0415 (it needs the teach extra)

    data = read_bytes(path, MAX_BYTES)
    try:
        return _from_table(*header_and_rows(data), has_mark=data.startswith(BOM_UTF8))
    except RosterError as error:
        raise GradingError(
            "cannot use ", path, f" as a course site's gradebook: {error}"
        ) from error


def _from_table(header: list[str], table: list[list[str]], has_mark: bool) -> SiteGradebook:
    possible = [row for row in table if POINTS_POSSIBLE.lower() in map(str.lower, row)]
    sheet = as_worksheet(header, rows := participants_in(table))
    if not sheet:
        rows = [row for row in table if row not in possible[:1]]
    if not rows:
        raise RosterError("it has no students under its header")
    columns = [Column(at, [each], [row[at] for row in rows]) for at, each in enumerate(header)]
    try:
        site, identity, people = _moodle_worksheet(columns, sheet) if sheet else _shape(columns)
    except RosterError as error:
        raise RosterError(
            'it is unclear which column names its students: head it "Name"'
        ) from error
    if not sheet and is_a_worksheet_out_of_shape(rows):
        raise RosterError(
            "it is a Moodle worksheet with no Maximum Grade in its place: mark the work in points, "
            "and leave the columns in their order"
        )
    # A site's own list has an ID or email for every student, and a row of totals has none.
    is_loose = site is Site.UNKNOWN
    students = {
        at: who for at, who in enumerate(people) if who.name and (any(who.keys) or is_loose)
    }
    return SiteGradebook(
        site, header, rows, identity, ClassList(students), next(iter(possible), []), sheet, has_mark
    )


Shape = tuple[Site, dict[int, str], list[Person]]


def _shape(columns: list[Column]) -> Shape:
    canvas, brightspace = _headed(columns, _CANVAS), _headed(columns, _BRIGHTSPACE)
    if {"ID", "Section"} < set(canvas) and {"Student", "LastName"} & set(canvas):
        return _canvas(canvas)
    if brightspace and any(column.is_mostly(_END_OF_LINE) for column in columns):
        identity = {column.at: heading for heading, column in brightspace.items()}
        return Site.BRIGHTSPACE, identity, _everyone(People(columns))
    if any(map(_is_moodles, columns)):
        who = [c for c in columns if not (_HAS_AN_ASIDE.fullmatch(c.headings[0]) or _is_moodles(c))]
        halves = [column for column in who[:2] if column.is_mostly(words.WORDS)]
        is_headed = any(column.mentions(words.ANY_NAME) for column in who)
        people = People(
            who, None if is_headed or not halves else Column(0, [], joined(halves, " "))
        )
        if people.key_columns:
            return Site.MOODLE, _identity(who, people, halves), _everyone(people)
    people = People(columns)
    return Site.UNKNOWN, _identity(columns, people, []), _everyone(people)


def _canvas(found: dict[str, Column]) -> Shape:
    halves = [found[each] for each in ("Student", "FirstName", "LastName") if each in found]
    people = _everyone(People(list(found.values()), Column(0, [], joined(halves, " "))))
    students = [
        Person("")
        if who.name.lower() in _CANVAS_TEST_STUDENT or not number.isdigit()
        else who._replace(keys=(*who.keys, CANVAS_KEY + number))
        for who, number in zip(people, found["ID"].cells, strict=True)
    ]
    return Site.CANVAS, {column.at: heading for heading, column in found.items()}, students


def _moodle_worksheet(columns: list[Column], sheet: Worksheet) -> Shape:
    """Under anonymous marking, "Participant 12" is all that it says of a student."""
    who, numbers = columns[: sheet.status_at], columns[0].cells
    people = _everyone(People(who[1:], who[1])) if who[1:] else list(map(Person, numbers))
    students = [
        sheet.with_number(person._replace(id=person.id or numbers[at]), at)
        for at, person in enumerate(people)
    ]
    return Site.WORKSHEET, {column.at: column.headings[0] for column in who}, students


def _is_moodles(column: Column) -> bool:
    """Whether it has the time of the export, or is a column of grades as Moodle writes one."""
    is_the_time = 2 * len(set(column.cells)) <= len(column.cells) + 1 and column.is_mostly(
        _UNIX_TIME
    )
    heading = column.headings[0].lower()
    is_a_grade = "-" in column.cells and bool(_HAS_AN_ASIDE.fullmatch(heading))
    return is_the_time or is_a_grade or heading.endswith("(real)")


def _headed(columns: list[Column], headings: Sequence[str]) -> dict[str, Column]:
    def letters(heading: str) -> str:
        return "".join(filter(str.isalnum, heading.lower()))

    found = {letters(column.headings[0]): column for column in reversed(columns)}
    return {each: found[letters(each)] for each in headings if letters(each) in found}


def _identity(columns: list[Column], people: People, names: list[Column]) -> dict[int, str]:
    places = {column.at for column in (people.name_column, *people.key_columns, *names)}
    return {c.at: c.headings[0] for c in columns if c.at in places or c.mentions(words.ANY_NAME)}


def _everyone(people: People) -> list[Person]:
    return list(map(people.in_row, range(len(people.name_column.cells))))
