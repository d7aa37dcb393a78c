"""Why an instructor's file cannot be graded, and what would settle it.

The command line's remedy is an option, and the window's is a question or a change to the file. So
an error only names its remedy, and `cli/remedies.py` and `scenes/grading/remedies.py` word it.
"""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..saves.files import FileError


class Remedy(Enum):
    CHOOSE_NAME_COLUMN = auto()
    CHOOSE_CODE_COLUMN = auto()
    CHOOSE_SHEET = auto()
    CHANGE_ENCODING = auto()
    CHECK_FILE = auto()  # a table has nothing like a result code
    CHECK_SCENARIO = auto()  # no sheet has, and a scenario changes the length of a code
    CHECK_CLASS_CODE = auto()  # there are result codes, but none for this deal
    CHOOSE_HEADING = auto()  # of our column in a site's gradebook


class Option(NamedTuple):
    """A column, a question or a sheet that the instructor may choose."""

    value: str  # what chooses it
    heading: str
    sample: str = ""  # of its cells, which may be students' names


class GradingError(FileError):
    """Its message says what is wrong. `remedy` is the choice that would settle it, if any would."""

    def __init__(
        self, *parts: str | Path, remedy: Remedy | None = None, options: Sequence[Option] = ()
    ) -> None:
        super().__init__(*parts)
        self.remedy, self.options = remedy, options
