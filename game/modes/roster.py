"""Finding the students in a form's export or a pasted list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from .code_finder import Found, find_code, split_line
from .name_columns import (
    IDENTITY,
    NAME,
    RosterError,
    chosen_column,
    email_columns,
    heading_words,
    name_columns,
)

MAX_ROWS = 20_000
MAX_COLUMNS = 500

_DELIMITERS = ",;\t|"
_ROWS_TO_SNIFF = 200
_CODE_HEADING = re.compile(
    r"(your )?(result |results? ?)?(codes?|código|codice|kod|код|ergebnis)\W*"
)


class NoCodesError(RosterError):
    """A table with nothing in it that could be a result code."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Entry(NamedTuple):
    row: int
    name: str
    code: str
    email: str = ""  # tells namesakes apart


class Roster:
    """Reads tables in which a result code has `code_length` characters."""

    def __init__(self, code_length: int, name_column: str | None = None) -> None:
        self._length = code_length
        self._name_column = name_column
        self.name_headings: list[str] = []  # where the names were found

    def from_text(self, text: str) -> list[Entry]:
        def lines() -> io.StringIO:
            return io.StringIO(text, newline=None)

        def table(delimiter: str) -> Iterator[list[str]]:
            return csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)

        try:
            samples = {d: list(islice(_rows(table(d)), _ROWS_TO_SNIFF)) for d in _DELIMITERS}
            found = {d: self._code_column(rows) for d, rows in samples.items()}
            delimiter = max(_DELIMITERS, key=lambda each: found[each][1])
            rows, (column, evidence) = samples[delimiter], found[delimiter]
            # A table has a header, or every code in a cell of its own. A list may mix separators.
            is_tidy = all(each.alone for row in rows for each in self._sound_codes(row))
            if evidence and (self._header(rows, column) or (is_tidy and _is_ruled(rows))):
                return self.from_table(self._with_quotes_closed(table(delimiter), delimiter))
        except csv.Error as error:
            raise RosterError(f"it is not a table of names and codes ({error})") from error
        return self._from_lines(_capped(_rows([line] for line in lines())))

    def from_table(self, table: Iterable[list[str]]) -> list[Entry]:
        rows = _capped(_rows(table))
        code_column, evidence = self._code_column(rows)
        if not evidence:
            return self._from_lines(rows)
        header = self._header(rows, code_column) or Row(0, [])
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
        width = max(len(row.cells) for row in rows)
        headings = [header.cell(at) for at in range(width)]
        columns = {at: [row.cell(at) for row in rows] for at in range(width) if at != code_column}
        if self._name_column is None:
            chosen = name_columns(headings, columns)
        else:
            chosen = [chosen_column(self._name_column, headings, columns)]
        self.name_headings = [headings[at] for at in chosen if headings[at]]
        glue, emails = " " if header.cells else ", ", email_columns(columns)[:1]
        return [
            Entry(
                row.number,
                *self._name_and_code(
                    row, glue.join(filter(None, map(row.cell, chosen))), code_column
                ),
                "".join(map(row.cell, emails)),
            )
            for row in rows
        ]

    def _name_and_code(self, row: Row, name: str, code_column: int) -> tuple[str, str]:
        """A student may write round the code, swap the boxes, or have a comma in their name."""
        typed = row.cell(code_column)
        found = find_code(typed, self._length)
        if found and found.sound:
            return name, found.code
        if elsewhere := next(self._sound_codes(row), None):
            kept = "" if elsewhere.code in name else name
            return ", ".join(filter(None, (kept, typed))), elsewhere.code
        return name, found.code if found else typed

    def _sound_codes(self, row: Row) -> Iterator[Found]:
        found = (find_code(cell, self._length) for cell in row.cells)
        return (each for each in found if each and each.sound)

    def _code_column(self, rows: list[Row]) -> tuple[int, int]:
        """The column with the best evidence of codes, and its weight. A table has other columns."""
        evidence: Counter[int] = Counter()
        for row in rows[:_ROWS_TO_SNIFF]:
            for column, cell in enumerate(row.cells if len(row.cells) > 1 else ()):
                if found := find_code(cell, self._length):
                    evidence[column] += (1 + found.alone) * (_ROWS_TO_SNIFF if found.sound else 1)
        return evidence.most_common(1)[0] if evidence else (0, 0)

    def _header(self, rows: list[Row], code_column: int) -> Row | None:
        """The row above the first code that reads most like headings. Titles stand above it."""
        coded = (
            at for at, row in enumerate(rows) if find_code(row.cell(code_column), self._length)
        )
        first = next(coded, 0)
        candidates = [
            (self._heading_clues(row, rows[first], code_column), -row.number, row)
            for row in rows[:first]
            if row.cell(code_column) and sum(map(bool, row.cells)) > 1
        ]
        clues, _, header = max(candidates, default=(0, 0, None))
        return header if clues else None

    def _heading_clues(self, row: Row, student: Row, code_column: int) -> int:
        """Cells with a heading's words or, in any language, with words above a time or a number."""
        clues = int(bool(_CODE_HEADING.fullmatch(heading_words(row.cell(code_column)))))
        for column, words in enumerate(map(heading_words, row.cells)):
            if column != code_column and words and not words[0].isdigit():
                clues += bool(
                    NAME.search(words)
                    or IDENTITY.fullmatch(words)
                    or words.endswith("?")
                    or words == heading_words(self._name_column or "")
                    or student.cell(column)[:1].isdigit()
                )
        return clues

    def _with_quotes_closed(
        self, table: Iterable[list[str]], delimiter: str
    ) -> Iterator[list[str]]:
        """An open quote would swallow the students below it into one cell."""
        for number, cells in enumerate(table, 1):
            for line in (line for cell in cells for line in cell.splitlines()[1:]):
                found = (find_code(part, self._length) for part in line.split(delimiter))
                if delimiter in line and any(each and each.alone for each in found):
                    raise RosterError(f"row {number} has a quote mark that is never closed")
            yield cells

    def _from_lines(self, rows: list[Row]) -> list[Entry]:
        lines = [" ".join(row.cells) for row in rows]
        first = next((at for at, line in enumerate(lines) if find_code(line, self._length)), None)
        if first is None:
            raise NoCodesError(
                f"it has no result codes of {self._length} characters; "
                "check the file, and --scenario if the class used one"
            )
        # A heading such as "Name  Code" is no student, and nor is any title above it.
        headings = (at for at in range(first) if _is_list_heading(heading_words(lines[at])))
        start = next(headings, -1) + 1
        pairs = zip(rows[start:], lines[start:], strict=True)
        return [Entry(row.number, *split_line(line, self._length)) for row, line in pairs]


def _is_list_heading(line: str) -> bool:
    return bool(NAME.search(line) and _CODE_HEADING.search(line))


def _is_ruled(rows: list[Row]) -> bool:
    """Whether the rows that have separators all have the same number of them."""
    return len({len(row.cells) for row in rows} - {1}) == 1


def _rows(table: Iterable[list[str]]) -> Iterator[Row]:
    """Numbered rows with one-line cells, less those that are empty."""
    for number, cells in enumerate(table, 1):
        if any(map(str.strip, cells)):
            yield Row(number, [" ".join(cell.split()) for cell in cells[:MAX_COLUMNS]])


def _capped(rows: Iterator[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if not kept:
        raise NoCodesError("it is empty")
    if len(kept) > MAX_ROWS:
        raise RosterError(f"it has more than the limit of {MAX_ROWS:,} rows")
    return kept
