"""Which column of an export holds the students' own codes, and which only show an example."""

import re
from collections.abc import Sequence

from ..errors import Option, Remedy
from . import vocabulary as words
from .code_finder import CodeFinder
from .table import ROWS_TO_SNIFF, Column, RosterError, Row, column_doubt

_PHRASE = re.compile(r".*[ \u3000-\u9fff].*")


def example_columns(columns: Sequence[Column], finder: CodeFinder) -> list[Column]:
    """The columns whose codes are only examples: the question's text, or a model answer."""
    coded = [column for column in columns if any(map(finder.sound_codes, set(column.cells)))]
    answered = any(column.is_headed(words.ANSWER) for column in columns)

    def is_example(column: Column) -> bool:
        if column.is_headed(words.MODEL_ANSWER) or (answered and column.is_headed(words.QUESTION)):
            return True
        cells = list(filter(finder.sound_codes, column.cells))
        if len(set(cells)) > 1 or column.is_headed(words.ANSWER):
            return False
        if _follows_its_answer(column, columns) and len(cells) == len(column.cells):
            return True
        # Good players do play identical games, so sameness alone does not make an example.
        if len(cells) < 2 or column.mentions(words.PLAYED):
            return False
        others = (other for other in coded if other is not column and len(set(other.cells)) > 1)
        shown = finder.sound_codes(cells[0])[0].is_shown_as_an_example
        return shown or any(any(map(finder.fitting, other.cells)) for other in others)

    return list(filter(is_example, coded))


def _follows_its_answer(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it is Moodle's "Right answer 1", which follows "Response 1" in any language."""
    if not column.at or not column.headings or not (before := columns[column.at - 1].headings):
        return False
    *ours, number = column.headings[0].casefold().split()
    *theirs, their_number = before[0].casefold().split()
    return number.isdigit() and number == their_number and set(theirs) < set(ours)


def code_column(columns: Sequence[Column], finder: CodeFinder) -> Column:
    """The column with most codes for this deal or, failing that, most that look like codes."""
    fitting = {column: list(map(finder.fitting, column.cells)) for column in columns}
    counts = {column: sum(map(bool, codes)) for column, codes in fitting.items()}
    best = max(columns, key=counts.__getitem__)
    if not counts[best]:
        return max(columns, key=lambda column: _looks(column, finder))

    def is_rival(column: Column) -> bool:
        if column.mentions(words.REMARKS) and 2 * counts[column] < counts[best]:
            return False
        return any(a and b and a != b for a, b in zip(fitting[column], fitting[best], strict=True))

    if doubt := [column for column in columns if counts[column] and is_rival(column)]:
        both = sorted([best, *doubt], key=lambda column: column.at)
        raise column_doubt("codes for this deal", both, Remedy.CHOOSE_CODE_COLUMN)
    return best


def _looks(column: Column, finder: CodeFinder) -> tuple[int, bool]:
    headed = column.is_headed(words.ANSWER) or column.mentions(words.CODE_HEADING)
    return sum(map(finder.evidence, column.cells[:ROWS_TO_SNIFF])), headed


def rows_for_the_question(
    rows: list[Row], columns: Sequence[Column], finder: CodeFinder, wanted: str | None
) -> list[Row] | None:
    """The rows that answer the code's question, where each question has rows of its own.

    None for any other table. Blackboard and Brightspace write such rows.
    """
    whose = (words.JUST_A_NAME, words.STUDENT_ID, words.ATTEMPT)
    marks = [c for c in columns if not c.at or any(map(c.is_headed, whose))]
    sittings = list(zip(*(column.cells for column in marks), strict=True))
    questions = [c for c in columns if _asks_everyone_several(c, sittings)]
    if not questions:
        return None
    column = max(questions, key=lambda column: sum(map(len, column.cells)))
    pairs = list(zip(column.cells, rows, strict=True))
    asked = {each for each in column.cells if wanted and wanted.casefold() in each.casefold()}
    asked = asked or {q for q, row in pairs if any(map(finder.fitting, set(row.cells) - {q}))}
    answered = {pair for pair in zip(sittings, column.cells, strict=True) if pair[1] in asked}
    sat = {sitting for sitting, _ in answered}
    if len(answered) > len(sat):
        listed = " or ".join(repr(question[:60]) for question in sorted(asked))
        raise RosterError(
            f"codes for this deal answer {listed}",
            remedy=Remedy.CHOOSE_CODE_COLUMN,
            options=[Option(question, question) for question in sorted(asked)],
        )
    # Whoever was not asked it in those words keeps all their rows, and so cannot vanish.
    return [row for (q, row), s in zip(pairs, sittings, strict=True) if q in asked or s not in sat]


def _asks_everyone_several(column: Column, sittings: list[tuple[str, ...]]) -> bool:
    """Whether a student has several of its phrases, and their classmates have the same ones."""
    asked, students = len(set(zip(sittings, column.cells, strict=True))), len(set(sittings))
    if column.is_headed(words.QUESTION):
        return asked > students
    is_common = asked >= 2 * max(students, len(set(column.cells)))
    return is_common and column.is_mostly(_PHRASE) and not column.is_mostly(words.DATE)
