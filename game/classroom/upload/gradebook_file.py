"""A gradebook's file as a header and rows, however a spreadsheet saved it."""

import csv
import re
from itertools import islice

from ..course_sites import vocabulary as words
from ..course_sites.decoding import decoded
from ..course_sites.sheets import ZIP, unpacking, worksheets
from ..course_sites.table import (
    DELIMITERS,
    MAX_BYTES,
    ROWS_TO_SNIFF,
    RosterError,
    Row,
    all_rows,
    commonest_width,
    numbered_rows,
    split_text,
)

_NO_HEADING = re.compile(rf"[\d.,]+|{words.EMAIL.pattern}")


def header_and_rows(data: bytes) -> tuple[list[str], list[list[str]]]:
    """The header is the fullest row with no number or email in it. Any title above is dropped."""
    table = _from_workbook(data) if data.startswith(ZIP) else _from_text(data)
    wordy = [row for row in table[:ROWS_TO_SNIFF] if not any(map(_NO_HEADING.fullmatch, row.cells))]
    top = max(wordy, key=_filled, default=None)
    if not top or _filled(top) < 2:
        raise RosterError("no row has headings for names, IDs or emails")
    first = next(at for at, cell in enumerate(top.cells) if cell)
    width = max(at for at, cell in enumerate(top.cells, 1) if cell)
    # The header comes again where two exports were joined.
    rows = [row for row in table[table.index(top) + 1 :] if row.cells != top.cells]
    if width * len(rows) > MAX_BYTES:  # as it would be with its short rows filled out
        raise RosterError(f"it has more than the limit of {MAX_BYTES:,} cells")
    if longer := next((row for row in rows if any(row.cells[width:])), None):
        raise RosterError(f"row {longer.number} has more cells than there are headings")
    return top.cells[first:width], [
        [_whole(row.cell(at)) for at in range(first, width)] for row in rows
    ]


def _from_workbook(data: bytes) -> list[Row]:
    with unpacking():
        sheets = {name: [row for row in table if any(row)] for name, table in worksheets(data)}
    tables = {name: table for name, table in sheets.items() if len(table) > 1}
    if len(tables) > 1:
        raise RosterError(f"it has the sheets {' and '.join(map(repr, tables))}: keep only one")
    return all_rows(next(iter(tables.values()), []))


def _from_text(data: bytes) -> list[Row]:
    if (text := decoded(data)) is None:
        raise RosterError("it is not text; export the gradebook as CSV")

    def evidence(delimiter: str) -> tuple[int, int]:
        rows = numbered_rows(split_text(str(text), delimiter))
        return commonest_width(list(islice(rows, ROWS_TO_SNIFF)))

    try:
        return all_rows(split_text(str(text), max(DELIMITERS, key=evidence), True), widest=None)
    except csv.Error as error:
        raise RosterError(f"it is not a table ({error})") from error


def _whole(cell: str) -> str:
    """pandas saves the ID 12 as 12.0."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdigit() else cell


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))
