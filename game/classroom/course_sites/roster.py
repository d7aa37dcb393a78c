"""Finding each response in a form's export or a pasted list."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from ...engine.rules import Rules
from ...modes.result_code import bare
from ..entries import Entry, Progress, Responses
from ..errors import Remedy
from ..identity.person import Person
from ..worksheet import as_worksheet
from . import vocabulary as words
from .answers import code_column, example_columns, rows_for_the_question
from .attempts import attempt_number
from .code_finder import CodeFinder
from .header import Parts, split_table
from .people import People, person_in_list
from .progress import progress_of, step_columns
from .table import (
    DELIMITERS,
    ROWS_TO_SNIFF,
    NoCodesError,
    RosterError,
    Row,
    all_rows,
    chosen_column,
    commonest_width,
    numbered_rows,
    split_text,
)
from .times import time_column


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
        table = partial(split_text, text)
        finder = CodeFinder(*self._deal)
        try:
            samples = {d: list(islice(numbered_rows(table(d)), ROWS_TO_SNIFF)) for d in DELIMITERS}
            evidence = {d: _evidence(rows, finder) for d, rows in samples.items()}
            delimiter = max(DELIMITERS, key=lambda d: (evidence[d], commonest_width(samples[d])))
            if evidence[delimiter] and self._is_a_table(samples[delimiter], finder):
                rows = all_rows(_with_quotes_closed(table(delimiter), delimiter, finder))
                return self._from_rows(rows, finder)._replace(delimiter=delimiter)
        except csv.Error as error:
            raise RosterError(f"it is not a table of names and codes ({error})") from error
        return self._from_lines(
            all_rows([line] for line in io.StringIO(text, newline=None)), finder
        )

    def from_table(self, table: Iterable[list[str]]) -> Responses:
        rows, finder = all_rows(table), CodeFinder(*self._deal)
        read = self._from_rows if _evidence(rows, finder) else self._from_lines
        return read(rows, finder)

    def _split(self, rows: list[Row], finder: CodeFinder) -> Parts:
        named = [name for name in (self._name_column, self._code_column) if name]
        return split_table(rows, finder, [name for name in named if not name.isdigit()])

    def _is_a_table(self, rows: list[Row], finder: CodeFinder) -> bool:
        """Whether the text is a table and not a list: it has a header, or codes alone in cells."""
        found = (each for row in rows for cell in row.cells for each in finder.sound_codes(cell))
        is_ruled = len({len(row.cells) for row in rows} - {1}) == 1
        return bool(self._split(rows, finder).headers) or (is_ruled and all(f.alone for f in found))

    def _from_rows(self, rows: list[Row], finder: CodeFinder) -> Responses:
        parts = self._split(rows, finder)
        if not parts.students:
            raise NoCodesError("it has no responses under its header")
        finder.take_as_examples(cell for row in parts.titles + parts.headers for cell in row.cells)
        columns, wanted = parts.columns(), self._code_column
        is_a_column = wanted and (wanted.isdigit() or any(wanted in c.headings for c in columns))
        question = None if is_a_column else wanted
        if asked := rows_for_the_question(parts.students, columns, finder, question):
            parts, wanted = parts._replace(students=asked), None if question else wanted
            columns = parts.columns()
        chosen = wanted and chosen_column(wanted, columns, "--code-column")
        examples = [column for column in example_columns(columns, finder) if column is not chosen]
        finder.take_as_examples(cell for column in examples for cell in set(column.cells))
        own = [c for c in columns if c not in examples and not c.mentions(words.PARTNERS)]
        codes = chosen or code_column(own or columns, finder)

        others = [c for c in columns if c is not codes and c not in examples]
        if codes.is_headed(words.ANSWER):  # then a question's column holds the site's words
            others = [c for c in others if not c.is_headed(words.QUESTION)]
        coded = [
            c for c in others if 2 * sum(map(bool, map(finder.fitting, c.cells))) > len(c.cells)
        ]
        named = self._name_column and chosen_column(self._name_column, others, "--name-column")
        people = People([c for c in others if c not in coded], named or None)
        names, times = people.name_column, time_column(others)
        attempts = next((c for c in others if c.is_headed(words.ATTEMPT)), None)
        # Once the instructor has chosen, no other column of codes may stand in.
        spare = [
            c.at
            for c in others
            if c.at == names.at
            or not c.headings
            or not (chosen or c.mentions(words.PARTNERS) or c.mentions(words.REMARKS))
        ]

        header = parts.headers[0].cells if parts.headers else []
        sheet = as_worksheet(header, [row.cells for row in parts.students])
        steps = step_columns(others, [bool(finder.fitting(cell)) for cell in codes.cells])

        entries = []
        for at, row in enumerate(parts.students):
            person, code = _person_and_code(row, people.in_row(at), codes.at, spare, parts, finder)
            fits = bool(finder.fitting(code))
            progress = progress_of(row.cell(codes.at), [step[at] for step in steps], fits)
            if sheet:
                person, progress = sheet.with_number(person, at), sheet.progress[at]
            fault = finder.fault_in(row.cell(codes.at)) or _why_nobody(row, person)
            if progress is Progress.UNDER_WAY:
                fault = fault or "it is still in progress"
            attempt = attempt_number(attempts.cells[at]) if attempts else None
            time = times.cells[at] if times else ""
            entries.append(Entry(row.number, person, code, fits, fault, progress, attempt, time))
        sources = f"Names are from {names.label}, and codes from {codes.label}."
        options = [column.option for column in columns if any(column.cells)]
        read = names.option.value, codes.option.value
        return Responses(entries, sources if parts.headers else "", options, read)

    def _from_lines(self, rows: list[Row], finder: CodeFinder) -> Responses:
        lines = [" ".join(row.cells) for row in rows]
        coded = (at for at, line in enumerate(lines) if finder.likeliest(line))
        first = next((at for at in coded if not _is_list_heading(lines[at], finder)), None)
        if first is None:
            raise NoCodesError(
                f"it has no result codes of {finder.length} characters", remedy=Remedy.CHECK_FILE
            )
        # A heading such as "Name  Code" is no student, and nor is any title above it.
        start = max(
            (at + 1 for at in range(first) if _is_list_heading(lines[at], finder)), default=0
        )
        finder.take_as_examples(lines[:start])
        entries = []
        for row, line in zip(rows[start:], lines[start:], strict=True):
            name, code = finder.split_line(line)
            fits, progress = bool(finder.fitting(code)), progress_of(code, [], False)
            person, fault = person_in_list(name), finder.fault_in(line)
            entries.append(Entry(row.number, person, code, fits, fault, progress))
        return Responses(entries)


def _evidence(rows: list[Row], finder: CodeFinder) -> int:
    """How surely some column holds codes. A table has other columns too."""
    weights: Counter[int] = Counter()
    for row in rows[:ROWS_TO_SNIFF]:
        for column, cell in enumerate(row.cells if len(row.cells) > 1 else ()):
            weights[column] += finder.evidence(cell)
    return max(weights.values(), default=0)


def _why_nobody(row: Row, person: Person) -> str:
    if "Survey Preview" in row.cells or "preview" in row.cells:  # as Qualtrics marks one
        return "it is a preview of the form"
    return "it is an example" if words.EXAMPLE_STUDENT.fullmatch(person.name) else ""


def _person_and_code(
    row: Row, person: Person, codes_at: int, spare: list[int], parts: Parts, finder: CodeFinder
) -> tuple[Person, str]:
    """A row's student and code, even with words round the code, swapped boxes or a stray comma."""
    typed = row.cell(codes_at)
    if code := finder.fitting(typed):
        return person, code
    found = finder.likeliest(typed)
    mistyped = (
        not (found and found.sound) and len(bare(typed)) > finder.length / 2 and typed.isupper()
    )
    for at in [] if mistyped else spare:
        if (code := finder.fitting(row.cell(at))) and not _shows_an_example(row.cell(at), finder):
            if code in person.name:
                return person._replace(name=typed), code
            if at == codes_at + 1 and parts.headers and not parts.headers[0].cell(at):
                return person._replace(name=f"{person.name}, {typed}"), code
            return person, code
    if bare(typed) == "UNANSWERED":  # as Blackboard writes a blank
        return person, ""
    return person, found.code if found else typed


def _with_quotes_closed(
    table: Iterable[list[str]], delimiter: str, finder: CodeFinder
) -> Iterator[list[str]]:
    """The rows, refusing an unclosed quote, which would join the rows below it into one cell."""
    for number, cells in enumerate(table, 1):
        for line in (line for cell in cells for line in cell.splitlines()[1:]):
            parts = line.split(delimiter)
            is_a_row = len(parts) >= max(len(cells), 2) and not _shows_an_example(line, finder)
            if is_a_row and any(found and found.alone for found in map(finder.likeliest, parts)):
                raise RosterError(f"row {number} has a quote mark that is never closed")
        yield cells


def _shows_an_example(text: str, finder: CodeFinder) -> bool:
    found = finder.likeliest(text)
    return bool(found and found.is_shown_as_an_example)


def _is_list_heading(line: str, finder: CodeFinder) -> bool:
    if finder.likeliest(line):
        return _shows_an_example(line, finder)
    title = words.heading_words(line)
    return bool(words.ANY_NAME.search(title) and words.CODE_HEADING.search(title))
