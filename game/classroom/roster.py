"""Finding each response in a form's export or a pasted list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..engine.rules import Rules
from ..modes.result_code import bare
from . import vocabulary as words
from .answers import code_column, example_columns
from .attempts import gathered
from .code_finder import CodeFinder
from .header import Parts, split_table
from .people import Entry, People, Person
from .table import (
    ROWS_TO_SNIFF,
    Column,
    NoCodesError,
    RosterError,
    Row,
    all_rows,
    chosen_column,
    numbered_rows,
)
from .times import time_column

_DELIMITERS = ",;\t|"


class Responses(NamedTuple):
    students: list[list[Entry]]  # each one's rows, with their attempts in order
    sources: str = ""  # which columns were read
    delimiter: str = ","


class Roster:
    """Reads the responses of a class that played one deal."""

    def __init__(
        self,
        code: str,
        rules: Rules,
        name_column: str | None = None,
        code_column: str | None = None,
    ) -> None:
        self._deal = code, rules
        self._name_column = name_column
        self._code_column = code_column

    def from_text(self, text: str) -> Responses:
        def lines() -> io.StringIO:
            return io.StringIO(text, newline=None)

        def table(delimiter: str) -> Iterator[list[str]]:
            return csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)

        finder = CodeFinder(*self._deal)
        try:
            samples = {d: list(islice(numbered_rows(table(d)), ROWS_TO_SNIFF)) for d in _DELIMITERS}
            evidence = {d: _evidence(rows, finder) for d, rows in samples.items()}
            delimiter = max(_DELIMITERS, key=lambda d: (evidence[d], _squareness(samples[d])))
            if evidence[delimiter] and self._is_a_table(samples[delimiter], finder):
                rows = all_rows(_with_quotes_closed(table(delimiter), delimiter, finder))
                return self._from_rows(rows, finder)._replace(delimiter=delimiter)
        except csv.Error as error:
            raise RosterError(f"it is not a table of names and codes ({error})") from error
        return self._from_lines(all_rows([line] for line in lines()), finder)

    def from_table(self, table: Iterable[list[str]]) -> Responses:
        rows, finder = all_rows(table), CodeFinder(*self._deal)
        read = self._from_rows if _evidence(rows, finder) else self._from_lines
        return read(rows, finder)

    def _split(self, rows: list[Row], finder: CodeFinder) -> Parts:
        named = [name for name in (self._name_column, self._code_column) if name]
        return split_table(rows, finder, [name for name in named if not name.isdigit()])

    def _is_a_table(self, rows: list[Row], finder: CodeFinder) -> bool:
        """A table has a header, or every code in a cell of its own. A list may mix separators."""
        found = (each for row in rows for cell in row.cells for each in finder.sound_codes(cell))
        is_ruled = len({len(row.cells) for row in rows} - {1}) == 1
        return bool(self._split(rows, finder).headers) or (is_ruled and all(f.alone for f in found))

    def _from_rows(self, rows: list[Row], finder: CodeFinder) -> Responses:
        parts = self._split(rows, finder)
        if not parts.students:
            raise NoCodesError("it has no responses under its header")
        finder.take_as_examples(cell for row in parts.titles + parts.headers for cell in row.cells)
        columns = parts.columns()
        chosen = self._code_column and chosen_column(self._code_column, columns, "--code-column")
        examples = [column for column in example_columns(columns, finder) if column is not chosen]
        finder.take_as_examples(cell for column in examples for cell in set(column.cells))
        codes = chosen or code_column([c for c in columns if c not in examples] or columns, finder)

        parts = parts._replace(
            students=_rows_for_the_question(parts.students, columns, codes, finder)
        )
        columns = parts.columns()
        others = [c for c in columns if c.at != codes.at and all(c.at != e.at for e in examples)]
        named = self._name_column and chosen_column(self._name_column, others, "--name-column")
        people = People(others, named or None)
        names, times = people.name_column, time_column(others)
        attempts = next((c for c in others if c.is_headed(words.ATTEMPT)), None)
        # Once the instructor has chosen, no other column of codes may stand in.
        spare = [c.at for c in others if not chosen or c.at == names.at or not c.headings]

        entries = []
        for at, row in enumerate(parts.students):
            person, code = _untangled(row, people.in_row(at), codes.at, spare, parts, finder)
            number = re.search(r"\d{1,6}", attempts.cells[at]) if attempts else None
            attempt, time = int(number[0]) if number else None, times.cells[at] if times else ""
            entries.append(Entry(row.number, person, code, finder.is_example(code), attempt, time))
        sources = f"Names are from {names.label}, and codes from {codes.label}."
        return Responses(gathered(entries, finder), sources if parts.headers else "")

    def _from_lines(self, rows: list[Row], finder: CodeFinder) -> Responses:
        lines = [" ".join(row.cells) for row in rows]
        coded = (at for at, line in enumerate(lines) if finder.likeliest(line))
        first = next((at for at in coded if not _is_list_heading(lines[at], finder)), None)
        if first is None:
            raise NoCodesError(
                f"it has no result codes of {finder.length} characters; "
                "check the file, and --scenario if the class used one"
            )
        # A heading such as "Name  Code" is no student, and nor is any title above it.
        start = max(
            (at + 1 for at in range(first) if _is_list_heading(lines[at], finder)), default=0
        )
        finder.take_as_examples(lines[:start])
        entries = []
        for row, line in zip(rows[start:], lines[start:], strict=True):
            name, code = finder.split_line(line)
            entries.append(Entry(row.number, Person(name), code, finder.is_example(code)))
        return Responses(gathered(entries, finder))


def _evidence(rows: list[Row], finder: CodeFinder) -> int:
    """How surely some column holds codes. A table has other columns too."""
    weights: Counter[int] = Counter()
    for row in rows[:ROWS_TO_SNIFF]:
        for column, cell in enumerate(row.cells if len(row.cells) > 1 else ()):
            weights[column] += finder.evidence(cell)
    return max(weights.values(), default=0)


def _squareness(rows: list[Row]) -> tuple[int, int]:
    """How many rows share the commonest width, and that width."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _rows_for_the_question(
    rows: list[Row], columns: list[Column], codes: Column, finder: CodeFinder
) -> list[Row]:
    """Blackboard can give a row to each question, and most of those ask for something else."""
    questions = [column for column in columns if column.is_headed(words.QUESTION)]
    if len(questions) != 1 or not codes.is_headed(words.ANSWER):
        return rows
    pairs = zip(questions[0].cells, codes.cells, strict=True)
    asked = {question for question, answer in pairs if finder.likeliest(answer)}
    return [row for row in rows if row.cell(questions[0].at) in asked] or rows


def _untangled(
    row: Row, person: Person, codes_at: int, spare: list[int], parts: Parts, finder: CodeFinder
) -> tuple[Person, str]:
    """A student may write round the code, swap the boxes, or have a bare comma in their name."""
    typed = row.cell(codes_at)
    if code := finder.fitting(typed):
        return person, code
    for at in spare:
        if code := finder.fitting(row.cell(at)):
            if code in person.name:
                return person._replace(name=typed), code
            if at == codes_at + 1 and parts.headers and not parts.headers[0].cell(at):
                return person._replace(name=f"{person.name}, {typed}"), code
            return person, code
    found = finder.likeliest(typed)
    return person, found.code if found else typed if bare(typed) != "UNANSWERED" else ""


def _with_quotes_closed(
    table: Iterable[list[str]], delimiter: str, finder: CodeFinder
) -> Iterator[list[str]]:
    """An open quote would swallow the students below it into one cell."""
    for number, cells in enumerate(table, 1):
        for line in (line for cell in cells for line in cell.splitlines()[1:]):
            parts = line.split(delimiter)
            is_a_row = len(parts) >= max(len(cells), 2) and not words.FOR_EXAMPLE.search(line)
            if is_a_row and any(found and found.alone for found in map(finder.likeliest, parts)):
                raise RosterError(f"row {number} has a quote mark that is never closed")
        yield cells


def _is_list_heading(line: str, finder: CodeFinder) -> bool:
    title = words.heading_words(finder.split_line(line)[0] if finder.likeliest(line) else line)
    if finder.likeliest(line) and words.FOR_EXAMPLE.search(title):
        return True
    return bool(words.ANY_NAME.search(title) and words.CODE_HEADING.search(title))
