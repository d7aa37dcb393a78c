"""Whether a row was handed in, from the times that it has and lacks."""

from collections.abc import Sequence

from ...modes.result_code import bare
from ...text.dates import MOMENT
from ..entries import Progress
from . import vocabulary as words
from .table import Column

_NOT_YET = "-"  # as Moodle writes it


def step_columns(columns: Sequence[Column], has_a_code: Sequence[bool]) -> list[list[str]]:
    """The cells of each time that a site stamps on an attempt, and of Qualtrics's "Finished"."""
    steps: list[list[str]] = []
    for before, column in zip([None, *columns], columns, strict=False):
        cells, values = column.cells, {cell.lower() for cell in column.cells}
        if column.mentions(words.HANDED_IN) and values <= {"0", "1", "true", "false"}:
            cells = ["1" if cell.lower() in ("1", "true") else "" for cell in cells]
        elif column.mentions(words.NOT_AN_ATTEMPTS_TIME) or not (
            _has_moments(column)
            or (values - {""} == {_NOT_YET} and before and _has_moments(before))
        ):
            continue
        # A time that most rows with a code leave empty is optional, such as that of an edit.
        given = [bool(cell) for cell, coded in zip(cells, has_a_code, strict=True) if coded]
        if 2 * sum(given) >= len(given):
            steps.append(cells)
    return steps


def _has_moments(column: Column) -> bool:
    return Column(0, [], [cell for cell in column.cells if cell != _NOT_YET]).is_mostly(MOMENT)


def progress_of(answer: str, steps: Sequence[str], fits: bool) -> Progress:
    """A valid code counts unless its site says "not yet": a row added by hand has no times."""
    if fits:
        return Progress.UNDER_WAY if _NOT_YET in steps else Progress.HANDED_IN
    if not bare(answer) and not any(map(_is_done, steps)):
        return Progress.NOT_BEGUN
    return Progress.HANDED_IN if all(map(_is_done, steps)) else Progress.UNDER_WAY


def _is_done(step: str) -> bool:
    return bool(words.HAS_DIGIT.fullmatch(step))
