"""Telling a table's titles and header rows from its students."""

from collections import Counter
from typing import NamedTuple

from . import vocabulary as words
from .code_finder import CodeFinder, Found
from .table import ROWS_TO_SNIFF, Column, Row

_KNOWN_HEADINGS = (
    *(words.JUST_A_NAME, words.GIVEN_NAME, words.FAMILY_NAME, words.STUDENT_ID),
    *(words.EMAIL_HEADING, words.TIME_HEADING, words.ATTEMPT),
)


class Parts(NamedTuple):
    titles: list[Row]
    headers: list[Row]  # the one that says most comes first
    students: list[Row]

    def columns(self) -> list[Column]:
        width = max(len(row.cells) for row in self.students)
        return [
            Column(
                at,
                [row.cell(at) for row in self.headers if row.cell(at)],
                [row.cell(at) for row in self.students],
            )
            for at in range(width)
        ]


def split_table(rows: list[Row], finder: CodeFinder, named: list[str]) -> Parts:
    """Split rows into titles, headers and students. `named` are headings that the user gave."""
    classifier = _RowClassifier(rows[:ROWS_TO_SNIFF], finder, named)
    top = classifier.rows_above_the_first_answer()
    header = max(top, key=classifier.clues, default=None)
    if header is None or not classifier.clues(header):
        titles, headers, below = [], [], rows
    else:
        first = last = rows.index(header)
        while first and classifier.is_twin(rows[first - 1], header):
            first -= 1
        while last + 1 < len(top) and classifier.is_another_header(rows[last + 1]):
            last += 1
        others = [row for row in rows[first : last + 1] if row is not header]
        titles, headers, below = rows[:first], [header, *others], rows[last + 1 :]
    repeats = [row.cells for row in headers]  # where two exports were joined
    students = [
        row for row in below if row.cells not in repeats and not classifier.is_the_sites(row)
    ]
    return Parts(titles, headers, students)


class _RowClassifier:
    """Tells a header from a student's row, by how it differs from the rows that hold codes."""

    def __init__(self, rows: list[Row], finder: CodeFinder, named: list[str]) -> None:
        self._rows = rows
        self._finder = finder
        self._named = set(map(words.heading_words, named))
        self._code_columns = {at for row in rows for at in self._codes(row)}
        answers = [row for row in rows if self._codes(row)][-20:]
        data = Counter(at for row in answers for at, cell in enumerate(row.cells) if _is_data(cell))
        self._data_columns = {at for at, count in data.items() if 2 * count >= len(answers)}
        distinct = {tuple(row.cells) for row in rows}
        self._times_seen = Counter(place for cells in distinct for place in enumerate(cells))

    def rows_above_the_first_answer(self) -> list[Row]:
        most_clues = 0
        for at, row in enumerate(self._rows):
            is_a_title = sum(map(bool, row.cells)) == 1 and not most_clues
            clues = self.clues(row)
            is_a_header = clues > most_clues or self.is_another_header(row)
            if self._codes(row) and not (is_a_title or is_a_header):
                return self._rows[:at]
            most_clues = max(most_clues, clues)
        return self._rows

    def clues(self, row: Row) -> int:
        """How many signs there are that `row` is a header.

        A sign is a cell with a heading's words or, in any language, words above a time or a number.
        """
        if not self._could_be_a_header(row):
            return 0
        codes, known = self._codes(row).values(), self._known_headings(row)
        if any(found.alone for found in codes) and not known:
            return 0
        clues = known + len(self._words_above_data(row))
        clues += sum(found.is_shown_as_an_example for found in codes)
        for at, title in self._own_cells(row):
            if at in self._code_columns:
                clues += bool(words.CODE_HEADING.fullmatch(title))
            elif not codes or known:  # a student may write "Name: Ann" beside their code
                clues += bool(words.ANY_NAME.search(title) or row.cells[at].endswith("?"))
        return clues

    def is_another_header(self, row: Row) -> bool:
        """Whether `row` is a further header. The test is strict, as a mistake drops a student."""
        is_strong = self._known_headings(row) >= 2 or len(self._words_above_data(row)) >= 5
        return is_strong and self._could_be_a_header(row)

    def is_twin(self, row: Row, header: Row) -> bool:
        """Whether `row` holds the short names that Qualtrics puts above the headings."""
        same_cells = list(map(bool, row.cells)) == list(map(bool, header.cells))
        return same_cells and all(cell[:1].isalpha() and " " not in cell for cell in row.cells)

    def is_the_sites(self, row: Row) -> bool:
        labelled = words.SITES_OWN_ROW.fullmatch(next(filter(None, row.cells)))
        return bool(labelled) and not any(map(self._finder.sound_codes, row.cells))

    def _could_be_a_header(self, row: Row) -> bool:
        spans = sum(map(bool, row.cells)) > 1 and any(map(row.cell, self._code_columns))
        cells = map(row.cell, self._data_columns - self._code_columns)
        return spans and not any(words.EMAIL.fullmatch(c) or words.DATE.fullmatch(c) for c in cells)

    def _known_headings(self, row: Row) -> int:
        return sum(
            title in self._named or any(known.fullmatch(title) for known in _KNOWN_HEADINGS)
            for _, title in self._own_cells(row)
        )

    def _codes(self, row: Row) -> dict[int, Found]:
        found = enumerate(map(self._finder.likeliest, row.cells))
        return {at: each for at, each in found if each}

    def _own_cells(self, row: Row) -> list[tuple[int, str]]:
        """The row's cells, without those that other rows repeat, such as a question's text."""
        own = [(at, cell) for at, cell in enumerate(row.cells) if self._times_seen[at, cell] < 2]
        return [(at, words.heading_words(cell)) for at, cell in own if cell]

    def _words_above_data(self, row: Row) -> list[int]:
        columns = self._data_columns - self._code_columns
        return [at for at in columns if row.cell(at)[:1].isalpha() and not _is_data(row.cell(at))]


def _is_data(cell: str) -> bool:
    return cell[:1].isdigit() or bool(words.EMAIL.fullmatch(cell) or words.DATE.fullmatch(cell))
