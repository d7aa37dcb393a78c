"""Running a student's code: a short message when it fails, and a count of what it has done."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ..engine.errors import PolicyDeclinedError, PolicyError
from ..saves.files import FileError

UNDER_MAIN = 'put any trial run under if __name__ == "__main__"'
_LONGEST_DETAIL = 200
_MENDS: dict[type[BaseException], str] = {
    NameError: "check the spelling, and import what you use",
    ModuleNotFoundError: "install that package, or put that file beside this one",
    IndexError: "ads are numbered from 0",
    ZeroDivisionError: "an untried ad has 0 showings, so handle that case",
    SyntaxError: "Python could not read that line",
    SystemExit: "return the scores instead of exiting",
    EOFError: "nobody is there to answer input()",
    MemoryError: "it asked for more memory than the limit",
    RecursionError: "a function keeps calling itself",
}
_NOT_ITS_FAULT = ModuleNotFoundError, EOFError, MemoryError  # it may well run for its author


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
    detail = str(error)
    if isinstance(error, SyntaxError) and not lines:
        lines, detail = [error.lineno or 1], error.msg
    mend = next((m for kind, m in _MENDS.items() if isinstance(error, kind)), "mend that line")
    if "(unicode error) 'utf-8'" in detail:
        mend = "save it as UTF-8"
    elif "numpy.ndarray" in detail:
        mend = "the counts are numpy arrays; list(clicks) makes a list"
    elif "truth value of an array" in detail:
        mend = "compare one ad at a time, or use np.where"
    detail = " ".join(detail.split())[:_LONGEST_DETAIL]
    where = f"{filename}, line {lines[-1]}" if lines else filename
    what = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
    kind = PolicyDeclinedError if isinstance(error, _NOT_ITS_FAULT) else PolicyError
    return kind(f"{where}: {what}; {mend}")


@contextmanager
def students_code(filename: str) -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):  # a NaN is reported later, with the student's line
            yield
    except PolicyError:
        raise
    except (Exception, SystemExit) as error:
        raise student_error(error, filename) from error
