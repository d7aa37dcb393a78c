"""Why an instructor's file cannot be graded, and what would settle it.

The command line's remedy is an option, and the window's is a change to the file. So an error only
names its remedy, and `cli/remedies.py` and `scenes/grading/remedies.py` each put it into words.
"""

from enum import Enum, auto
from pathlib import Path

from ..saves.files import FileError


class Remedy(Enum):
    CHOOSE_NAME_COLUMN = auto()  # several columns could hold the names
    IDENTIFY_NAME_COLUMN = auto()  # none seems to
    CHOOSE_CODE_COLUMN = auto()
    CHOOSE_SHEET = auto()
    CHANGE_ENCODING = auto()
    CHECK_FILE = auto()  # a table has nothing like a result code
    CHECK_SCENARIO = auto()  # no sheet has, and a scenario changes the length of a code
    CHECK_CLASS_CODE = auto()  # there are result codes, but none for this deal
    CHOOSE_VALID_HEADING = auto()  # for the new column in a site's gradebook
    CHOOSE_UNUSED_HEADING = auto()


class GradingError(FileError):
    """Its message says what is wrong. `remedy` is the choice that would settle it, if any would."""

    def __init__(self, *parts: str | Path, remedy: Remedy | None = None) -> None:
        super().__init__(*parts)
        self.remedy = remedy
