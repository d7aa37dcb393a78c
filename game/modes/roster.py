"""Finding the names and result codes in a form's export or a pasted list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..engine.errors import BanditError
from .result_code import ALPHABET, bare

MAX_ROWS = 20_000

_DELIMITERS = ",;\t|"
_ROWS_TO_SNIFF = 200
_LABEL = re.compile(r"result code ?: ?(?=\S)", re.IGNORECASE)
_NAME = re.compile(
    r"\b((full|first|last|sur|fore|vor|nach|student)?names?|(pré)?noms?|nombre|apellidos?|nome"
    r"|naam|navn|namn|имя|фамилия|фио)\b"
)
_NOT_A_PERSON = re.compile(r"\b(user|file|course|class|group|team|form|quiz|section) name|utilisat")
_GIVEN = re.compile(r"first|given|fore|vor|prénom|nombre|имя")
_FAMILY = re.compile(r"last|family|sur|nach|^nom\b|^name$|apellido|фамилия")
_HEADING = re.compile(
    r"\D*\b(codes?|r[eé]sulta?t?s?|ergebnis|código|codice|kod|код|students?|e-?mail)\b\D*"
)
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+")


class RosterError(BanditError):
    """An export in which the names or the codes cannot be found."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Entry(NamedTuple):
    row: int
    name: str
    code: str


class Roster:
    """Reads tables in which a result code has `code_length` characters."""

    def __init__(self, code_length: int, name_column: str | None = None) -> None:
        self._length = code_length
        self._name_column = name_column

    def from_text(self, text: str) -> list[Entry]:
        def table(delimiter: str) -> Iterator[list[str]]:
            lines = io.StringIO(text, newline=None)
            return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)

        def checked(delimiter: str) -> Iterator[list[str]]:
            for number, cells in enumerate(table(delimiter), 1):
                for line in (line for cell in cells for line in cell.splitlines()[1:]):
                    if delimiter in line and any(map(self._is_code, line.split(delimiter))):
                        raise RosterError(f"row {number} has a quote mark that is never closed")
                yield cells

        def sample(delimiter: str) -> list[Row]:
            return list(islice(_rows(table(delimiter)), _ROWS_TO_SNIFF))

        try:
            delimiter = max(_DELIMITERS, key=lambda each: self._code_column(sample(each))[1])
            rows = sample(delimiter)
            column, codes = self._code_column(rows)
            # A table has a header or a code in nearly every row. A pasted list may mix separators.
            if codes and (self._header(rows, column) or codes >= self._codes_in_lines(text, rows)):
                return self.from_table(checked(delimiter))
        except csv.Error as error:
            raise RosterError(f"it is not a table of names and codes ({error})") from error
        return self._from_lines(_capped(_rows([line] for line in io.StringIO(text, newline=None))))

    def from_table(self, table: Iterable[list[str]]) -> list[Entry]:
        rows = _capped(_rows(table))
        column, codes = self._code_column(rows)
        if not codes:
            return self._from_lines(rows)
        header = self._header(rows, column)
        if header:
            rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
        columns = self._name_columns(header, rows, column)
        glue = " " if header else ", "
        names = (glue.join(filter(None, map(row.cell, columns))) for row in rows)
        entries = [Entry(r.number, n, r.cell(column)) for r, n in zip(rows, names, strict=True)]
        return [self._rescued(entry, row) for entry, row in zip(entries, rows, strict=True)]

    def _rescued(self, entry: Entry, row: Row) -> Entry:
        """A student may have swapped the boxes, or have an unquoted comma in their name."""
        code = next(filter(self._is_code, (entry.code, *row.cells)), entry.code)
        if code == entry.code:
            return entry
        name = (
            entry.code if code == entry.name else ", ".join(filter(None, (entry.name, entry.code)))
        )
        return Entry(entry.row, name, code)

    def _is_code(self, text: str) -> bool:
        """Of the right length, and with at most a slip or two outside the alphabet."""
        characters = bare(text)
        return (
            len(characters) == self._length
            and sum(each not in ALPHABET for each in characters) <= 2
            and not characters.isdigit()
        )

    def _code_column(self, rows: list[Row]) -> tuple[int, int]:
        """The column with the most codes in it, and how many. A table has other columns too."""
        found = Counter(
            column
            for row in rows[:_ROWS_TO_SNIFF]
            for column, cell in enumerate(row.cells)
            if len(row.cells) > 1 and self._is_code(cell)
        )
        return found.most_common(1)[0] if found else (0, 0)

    def _header(self, rows: list[Row], code_column: int) -> Row | None:
        """The row above the first code that reads most like headings. Titles stand above it."""
        first = next((at for at, row in enumerate(rows) if any(map(self._is_code, row.cells))), 0)
        candidates = [
            (self._heading_clues(row, rows[first], code_column), -row.number, row)
            for row in rows[:first]
            if row.cell(code_column) and sum(map(bool, row.cells)) > 1
        ]
        clues, _, header = max(candidates, default=(0, 0, None))
        return header if clues else None

    def _heading_clues(self, row: Row, student: Row, code_column: int) -> int:
        """Cells with a heading's words, or in any language, with words above a time or a number."""
        return sum(
            bool(_NAME.search(words) or _HEADING.fullmatch(words))
            or words == _words(self._name_column or "?")
            or (column != code_column and student.cell(column)[:1].isdigit())
            for column, words in enumerate(map(_words, row.cells))
            if words and not words[0].isdigit()
        )

    def _name_columns(self, header: Row | None, rows: list[Row], code_column: int) -> list[int]:
        width = max(len(row.cells) for row in rows)
        titles = [_words(header.cell(column)) if header else "" for column in range(width)]
        if self._name_column is not None:
            return [self._chosen_column(self._name_column, titles, header)]
        filled = {c: [row.cell(c) for row in rows if row.cell(c)] for c in range(width)}
        filled = {c: cells for c, cells in filled.items() if cells and c != code_column}

        def mostly(column: int, test: "re.Pattern[str]") -> bool:
            return 2 * sum(bool(test.fullmatch(cell)) for cell in filled[column]) > len(
                filled[column]
            )

        named = [
            c for c in filled if _NAME.search(titles[c]) and not _NOT_A_PERSON.search(titles[c])
        ]
        students = [c for c in filled if titles[c] in ("student", "students")]
        wordy = [c for c in filled if mostly(c, re.compile(r"[^\d@]+"))]
        emails = [c for c in filled if mostly(c, _EMAIL)]
        candidates = named or students or wordy or emails or list(filled)
        if not candidates:
            raise RosterError("it has result codes but no names")
        given = [c for c in named if _GIVEN.search(titles[c])]
        family = [c for c in named if _FAMILY.search(titles[c]) and c not in given]
        if len(given) == len(family) == 1:
            return given + family
        if not header:
            return candidates
        if all(filled[c] == filled[candidates[0]] for c in candidates):
            return candidates[:1]
        if not (named or students or wordy or emails):
            raise RosterError("no column holds names: choose one with --name-column")
        choices = " or ".join(repr(header.cell(c)) for c in candidates)
        raise RosterError(f"the names could be in {choices}: choose with --name-column")

    def _chosen_column(self, wanted: str, titles: list[str], header: Row | None) -> int:
        if _words(wanted) and _words(wanted) in titles:
            return titles.index(_words(wanted))
        if wanted.isdecimal() and 1 <= int(wanted) <= len(titles):
            return int(wanted) - 1
        known = "".join(f"{cell!r}, " for cell in header.cells if cell) if header else ""
        raise RosterError(f"it has no column {wanted!r}: use {known}a number up to {len(titles)}")

    def _codes_in_lines(self, text: str, rows: list[Row]) -> int:
        lines = islice(io.StringIO(text, newline=None), rows[-1].number)
        return sum(self._is_code(self._split(line)[1]) for line in lines)

    def _from_lines(self, rows: list[Row]) -> list[Entry]:
        entries = [Entry(row.number, *self._split(" ".join(row.cells))) for row in rows]
        first = next((at for at, entry in enumerate(entries) if self._is_code(entry.code)), None)
        if first is None:
            raise RosterError(
                f"it has no result codes of {self._length} characters; "
                "check the file, and --scenario if the class used one"
            )
        for at in range(first):  # a heading such as "Name  Code", and any title above it
            line = _words(" ".join(rows[at].cells))
            if _NAME.search(line) and _HEADING.fullmatch(line):
                return entries[at + 1 :]
        return entries

    def _split(self, line: str) -> tuple[str, str]:
        """A line's name and code. The code may come last or first, and may contain spaces."""
        line = _LABEL.sub("", line)
        words = list(re.finditer(r"[^\W_]+", line))
        for ordered in (words[::-1], words):
            size = 0
            for word in ordered:
                size += len(word[0])
                if size >= self._length:
                    start = min(word.start(), ordered[0].start())
                    end = max(word.end(), ordered[0].end())
                    if self._is_code(line[start:end]):
                        return _trimmed(line[:start]) or _trimmed(line[end:]), line[start:end]
                    break
        name, _, last = re.sub(r"[,;\t|:]", " ", line).strip().rpartition(" ")
        return (_trimmed(name), last) if len(bare(last)) > self._length / 2 else (line.strip(), "")


def _rows(table: Iterable[list[str]]) -> Iterator[Row]:
    """Numbered rows with one-line cells, less those that are empty."""
    for number, cells in enumerate(table, 1):
        if any(map(str.strip, cells)):
            yield Row(number, [_LABEL.sub("", " ".join(cell.split())) for cell in cells])


def _capped(rows: Iterator[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if not kept:
        raise RosterError("it is empty")
    if len(kept) > MAX_ROWS:
        raise RosterError(f"it has more than the limit of {MAX_ROWS:,} rows")
    return kept


def _words(heading: str) -> str:
    return " ".join(heading.casefold().replace("_", " ").split())


def _trimmed(name: str) -> str:
    return name.rstrip(' \t\n,;:|-–—"(').lstrip(' \t,;:|–—")').removeprefix("- ")
