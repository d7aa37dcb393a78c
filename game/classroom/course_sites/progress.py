"""Whether a row was handed in, from the times that it has and lacks."""

from collections.abc import Sequence

from ...modes.result_code import bare
from ..entries import Progress
from . import vocabulary as words
from .table import Column

_NOT_YET = "-"  # as Moodle writes it


def step_columns(columns: Sequence[Column], has_a_code: Sequence[bool]) -> list[list[str]]:
    """The cells of each time that most rows with a code have, and of Qualtrics's "Finished"."""
    steps = []
    for column in columns:
        cells = column.cells
        if column.mentions(words.HANDED_IN) and {c.lower() for c in cells} <= {
            *"01",
            "true",
            "false",
        }:
            cells = ["1" if cell.lower() in ("1", "true") else "" for cell in cells]
        elif column.mentions(words.NOT_AN_ATTEMPTS_TIME) or not column.is_mostly(words.DATE):
            continue
        done = [_is_done(cell) for cell, coded in zip(cells, has_a_code, strict=True) if coded]
        if 2 * sum(done) >= len(done):
            steps.append(cells)
    return steps


def progress_of(answer: str, steps: Sequence[str], fits: bool) -> Progress:
    """A valid code counts unless its site says "not yet": a row added by hand has no times."""
    if fits:
        return Progress.UNDER_WAY if _NOT_YET in steps else Progress.HANDED_IN
    if not bare(answer) and not any(map(_is_done, steps)):
        return Progress.NOT_BEGUN
    return Progress.HANDED_IN if all(map(_is_done, steps)) else Progress.UNDER_WAY


def _is_done(step: str) -> bool:
    return bool(words.HAS_DIGIT.fullmatch(step))
