"""Running a student's code: a short message when it fails, and a count of what it has done."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from ..engine.errors import PolicyDeclinedError, PolicyError
from ..saves.files import FileError
from ..text.policy_faults import about_error

_NOT_ITS_FAULT = ImportError, OSError, EOFError, MemoryError  # it may well run for its author


class Activity:
    """What the watchdog knows of the student's code."""

    moves = loads = restarts = 0
    sharing = False  # whether games are sharing a load

    def restart(self) -> None:
        """Begin another stretch of play, with a time allowance of its own."""
        self.moves, self.restarts = 0, self.restarts + 1


ACTIVITY = Activity()


def student_error(error: BaseException, filename: str) -> PolicyError:
    """An exception as one line that points into the student's file."""
    if isinstance(error, FileError):  # it cannot be read, or is too large
        return PolicyDeclinedError(str(error))
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == filename]
    lines = lines or ([error.lineno or 1] if isinstance(error, SyntaxError) else [])
    where = f"{filename}, line {lines[-1]}" if lines else filename
    kind = PolicyDeclinedError if isinstance(error, _NOT_ITS_FAULT) else PolicyError
    return kind(f"{where}: {about_error(error)}")


@contextmanager
def students_code(filename: str, doubt: Callable[[], str] = str) -> Iterator[None]:
    """`doubt` gives any reason why a failure may be our doing and not the student's."""
    try:
        with np.errstate(all="ignore"):  # a NaN is reported later, with the student's line
            yield
    except PolicyError:
        raise
    except (Exception, SystemExit) as error:
        fault = student_error(error, filename)
        raise (PolicyDeclinedError(f"{fault}; {doubt()}") if doubt() else fault) from error
