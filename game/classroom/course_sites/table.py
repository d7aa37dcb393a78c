"""Rows and columns of text, whatever file they came from."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..errors import GradingError, Option, Remedy
from .vocabulary import heading_words

DELIMITERS = ",;\t|"
MAX_BYTES = 10_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500
ROWS_TO_SNIFF = 200
_BLANK = re.compile(r"\s*|```\w*\s*|(?=.*---)[\s|:-]+")


class RosterError(GradingError):
    """An export that cannot be read without a guess."""


class NoCodesError(RosterError):
    """A table with nothing in it that could be a result code."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, eq=False)
class Column:
    at: int
    headings: list[str]  # one from each header row
    cells: list[str]  # one from each student's row

    @property
    def label(self) -> str:
        """Its heading, or its number if it has none."""
        return repr(self.headings[0]) if self.headings else f"column {self.at + 1}"

    @property
    def option(self) -> Option:
        sample = ", ".join(islice(dict.fromkeys(filter(None, self.cells)), 3))
        return Option(str(self.at + 1), next(iter(self.headings), self.label), sample)

    @cached_property
    def _titles(self) -> list[str]:
        return [heading_words(heading) for heading in self.headings]

    def is_headed(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, self._titles))

    def mentions(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self._titles))

    def is_mostly(self, pattern: re.Pattern[str]) -> bool:
        """Whether most of its filled cells match."""
        filled = list(islice(filter(None, self.cells), ROWS_TO_SNIFF))
        return 2 * sum(bool(pattern.fullmatch(cell)) for cell in filled) > len(filled)


def chosen_column(wanted: str, columns: Sequence[Column], option: str) -> Column:
    """The column that the user named: by number from 1, by heading, or by part of a heading."""
    filled, words = [column for column in columns if any(column.cells)], heading_words(wanted)
    for matches in (
        [column for column in filled if wanted.strip() == str(column.at + 1)],
        [column for column in filled if wanted.strip() in column.headings],
        [column for column in filled if words in map(heading_words, column.headings)],
        [column for column in filled if wanted.casefold() in " ".join(column.headings).casefold()],
    ):
        if len(matches) == 1:
            return matches[0]
    raise RosterError(f"{option} {wanted!r} is not one filled column: it can be {_listed(filled)}")


def column_doubt(what: str, columns: Sequence[Column], remedy: Remedy) -> RosterError:
    options = [column.option for column in columns]
    return RosterError(f"{what} could be in {_listed(columns)}", remedy=remedy, options=options)


def _listed(columns: Sequence[Column]) -> str:
    return " or ".join(f"{c.at + 1} ({c.label})" if c.headings else str(c.at + 1) for c in columns)


def commonest_width(rows: list[Row]) -> tuple[int, int]:
    """How many rows share the commonest width, and that width."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def split_text(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # an answer may be an essay
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def numbered_rows(table: Iterable[list[str]], widest: int | None = MAX_COLUMNS) -> Iterator[Row]:
    """Rows with one-line cells, less those that are empty or only Markdown's rules and fences."""
    for number, cells in enumerate(table, 1):
        if not _BLANK.fullmatch("".join(cells)):
            yield Row(number, list(map(_one_line, cells[:widest])))


def _one_line(cell: str) -> str:
    """A cell on one line, with the HTML entities of an essay answer decoded."""
    return " ".join((html.unescape(cell) if cell.startswith(("<p", "<div")) else cell).split())


def all_rows(table: Iterable[list[str]], widest: int | None = MAX_COLUMNS) -> list[Row]:
    kept = list(islice(numbered_rows(table, widest), MAX_ROWS + 1))
    if not kept:
        raise NoCodesError("it is empty")
    if len(kept) > MAX_ROWS:
        raise RosterError(f"it has more than the limit of {MAX_ROWS:,} rows")
    return kept
