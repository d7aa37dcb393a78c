"""Which column of an export holds the students' own codes, and which only show an example."""

from collections.abc import Sequence

from . import vocabulary as words
from .code_finder import CodeFinder
from .table import ROWS_TO_SNIFF, Column, RosterError, choices

_A_SENTENCE = 4  # words round a code


def example_columns(columns: Sequence[Column], finder: CodeFinder) -> list[Column]:
    """Course sites print the question, and a model answer, beside every student's own."""
    coded = [column for column in columns if any(map(finder.sound_codes, set(column.cells)))]
    answered = any(column.is_headed(words.ANSWER) for column in columns)

    def is_example(column: Column) -> bool:
        if column.is_headed(words.MODEL_ANSWER) or (answered and column.is_headed(words.QUESTION)):
            return True
        cells = list(filter(finder.sound_codes, column.cells))
        if len(cells) < 2 or len(set(cells)) > 1 or column.is_headed(words.ANSWER):
            return False
        # Good players do play identical games, so sameness alone does not make an example.
        found = finder.sound_codes(cells[0])[0]
        others = [other for other in coded if other is not column]
        if len(cells) == 2:
            others = [other for other in others if any(map(finder.fitting, other.cells))]
        in_a_sentence = len(f"{found.before} {found.after}".split()) >= _A_SENTENCE
        return in_a_sentence or any(len(set(other.cells)) > 1 for other in others)

    return list(filter(is_example, coded))


def code_column(columns: Sequence[Column], finder: CodeFinder) -> Column:
    """The one with most codes for this deal or, failing that, with most that look like codes."""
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
        raise RosterError(
            f"codes for this deal could be in {choices(both)}: choose with --code-column"
        )
    return best


def _looks(column: Column, finder: CodeFinder) -> tuple[int, bool]:
    headed = column.is_headed(words.ANSWER) or column.mentions(words.CODE_HEADING)
    return sum(map(finder.evidence, column.cells[:ROWS_TO_SNIFF])), headed
