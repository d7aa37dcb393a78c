"""A course site's gradebook export: who is in it, and the same table with one more column."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...saves.files import read_bytes
from ...saves.outputs import text_cell
from ..course_sites import vocabulary as words
from ..course_sites.people import CANVAS_KEY, People, Person
from ..course_sites.table import (
    DELIMITERS,
    MAX_BYTES,
    MAX_ROWS,
    ROWS_TO_SNIFF,
    Column,
    RosterError,
)
from ..errors import GradingError, Remedy

_WHO = (words.JUST_A_NAME, words.GIVEN_NAME, words.FAMILY_NAME, words.STUDENT_ID)
_POINTS_POSSIBLE = re.compile(r"\s*points\s+possible\s*", re.IGNORECASE)
_CANVAS_TEST_STUDENT = ("Student, Test", "Test Student")
# Signs of Moodle: its mark for no grade, the export's time or its heading, or a participant.
_MOODLES = re.compile(rf"-|1[5-9]\d{{8}}|last downloaded.*|{words.PARTICIPANT.pattern}", re.I)
# Canvas takes a column with these words for one of its totals, and drops it.
_RESERVED = re.compile("(Current|Final|Override) (Score|Points|Grade)")


class SiteGradebook(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    students: dict[int, Person]  # by their place in `rows`
    delimiter: str
    has_mark: bool  # a byte-order mark

    def check_heading(self, heading: str) -> None:
        if not heading.strip() or _RESERVED.search(heading):
            raise GradingError(
                f"a course site would not take {heading!r}", remedy=Remedy.CHOOSE_VALID_HEADING
            )
        titled = rf"(\w+: )?{re.escape(heading.strip())}( \([^()]*\))?"  # as the sites export it
        for taken in self.header:
            if re.fullmatch(titled, taken.strip(), re.IGNORECASE):
                raise GradingError(
                    f"the gradebook has a column {taken!r} already",
                    remedy=Remedy.CHOOSE_UNUSED_HEADING,
                )

    def with_column(self, heading: str, out_of: float, points: Mapping[int, float]) -> bytes:
        """The gradebook as CSV, with a new column of points.

        Numbers always have a decimal point, as Moodle does not convert those in a new column.
        """
        no_grade = "-" if self._is_moodles else ""

        def cell(at: int, row: list[str]) -> str:
            if _is_points_possible(row):
                return f"{out_of:.2f}"
            return f"{points[at]:.2f}" if at in points else no_grade

        rows = [[*row, cell(at, row)] for at, row in enumerate(self.rows)]
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(
            [[*self.header, text_cell(heading)], *rows]
        )
        return text.getvalue().encode("utf-8-sig" if self.has_mark else "utf-8")

    @property
    def _is_moodles(self) -> bool:
        cells = (cell.strip() for row in (self.header, *self.rows) for cell in row)
        return not any(map(_is_points_possible, self.rows)) and any(map(_MOODLES.fullmatch, cells))


def read_site_gradebook(path: Path) -> SiteGradebook:
    from ..course_sites.decoding import decoded  # noqa: PLC0415 (it needs the teach extra)

    try:
        if (text := decoded(read_bytes(path, MAX_BYTES))) is None:
            raise RosterError("it is not text; export the gradebook as CSV")
        return _from_text(str(text), text.bom and text.encoding == "utf_8")
    except (RosterError, csv.Error) as error:
        raise GradingError(
            "cannot use ", path, f" as a course site's gradebook: {error}"
        ) from error


def _from_text(text: str, has_mark: bool) -> SiteGradebook:
    def table(delimiter: str, strict: bool = False) -> Iterator[list[str]]:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict)
        return (row for row in rows if "".join(row).strip())

    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # feedback may be an essay
    clues, above, delimiter = max(
        (
            (_clues(row), -at, delimiter)
            for delimiter in DELIMITERS
            for at, row in enumerate(islice(table(delimiter), ROWS_TO_SNIFF))
            if len(row) > 1
        ),
        default=(0, 0, ""),
    )
    if not clues:
        raise RosterError("no row has headings for names, IDs or emails")
    header, *rows = islice(table(delimiter, strict=True), -above, MAX_ROWS + 2 - above)
    if len(rows) > MAX_ROWS:
        raise RosterError(f"it has more than the limit of {MAX_ROWS:,} rows")
    while not header[-1].strip():
        header.pop()
    if len(header) * len(rows) > MAX_BYTES:  # as it would be with its short rows filled out
        raise RosterError(f"it has more than the limit of {MAX_BYTES:,} cells")
    if longer := next((row for row in rows if "".join(row[len(header) :]).strip()), None):
        raise RosterError(f"the row of {longer[0]!r} has more cells than there are headings")
    rows = [(row + [""] * len(header))[: len(header)] for row in rows]
    return SiteGradebook(header, rows, _students(header, rows), delimiter, has_mark)


def _clues(row: list[str]) -> int:
    titles = [words.heading_words(cell) for cell in row if len(cell) < 80]
    return sum(any(who.fullmatch(each) for who in (*_WHO, words.EMAIL_HEADING)) for each in titles)


def _students(header: list[str], rows: list[list[str]]) -> dict[int, Person]:
    places = [at for at, row in enumerate(rows) if not _is_points_possible(row)]
    if not places:
        raise RosterError("it has no students under its header")
    columns = [
        Column(column, [heading], [" ".join(rows[at][column].split()) for at in places])
        for column, heading in enumerate(header)
    ]
    try:
        people = People(columns)
    except RosterError as error:
        raise RosterError("it is unclear which column names its students") from error
    students = {}
    for number, at in enumerate(places):
        who = people.in_row(number)
        canvas_ids = [
            CANVAS_KEY + c.cells[number] for c in columns[:3] if c.is_headed(words.BARE_ID)
        ]
        if who.name and who.name not in _CANVAS_TEST_STUDENT:
            students[at] = who._replace(keys=(*who.keys, *canvas_ids))
    return students


def _is_points_possible(row: list[str]) -> bool:
    return any(map(_POINTS_POSSIBLE.fullmatch, row))
