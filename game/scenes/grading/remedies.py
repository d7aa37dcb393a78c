"""An error as the window words it, with what someone who has no terminal can do about it."""

from pathlib import Path

from ...classroom.errors import GradingError, Remedy
from ...engine.errors import BanditError
from ...saves.files import FileError
from ...text.figures import sentence

_KEEP_ONE = "keep only the right one, and drop the file again"
_CHECK = "check the file and the code, and drop the scenario here if the class used one"
_ENDINGS = {
    Remedy.CHOOSE_NAME_COLUMN: f": {_KEEP_ONE}",
    Remedy.IDENTIFY_NAME_COLUMN: ': head one "Name", and drop the file again',
    Remedy.CHOOSE_CODE_COLUMN: f": {_KEEP_ONE}",
    Remedy.CHOOSE_SHEET: f": {_KEEP_ONE}",
    Remedy.CHANGE_ENCODING: "; save it as CSV (UTF-8) or xlsx",
    Remedy.CHECK_FILE: f"; {_CHECK}",
    Remedy.CHECK_SCENARIO: f"; {_CHECK}",
    Remedy.CHECK_CLASS_CODE: f": {_CHECK}",
    Remedy.CHOOSE_VALID_HEADING: ": use another class code",
    Remedy.CHOOSE_UNUSED_HEADING: ": delete it from the file, and drop the file again",
}


def window_message(error: BanditError) -> str:
    """A file is called by its name alone, which is never capitalised."""
    parts = error.parts if isinstance(error, FileError) else (str(error),)
    words = "".join(part.name if isinstance(part, Path) else part for part in parts)
    if isinstance(error, GradingError) and error.remedy:
        words += _ENDINGS[error.remedy]
    return words if isinstance(parts[0], Path) else sentence(words)
