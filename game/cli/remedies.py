"""An error as the command line words it, with the option that would settle it."""

from ..classroom.errors import GradingError, Remedy
from ..engine.errors import BanditError

CHECK_THE_DEAL = "check --code, and --scenario if the class used one"
_ENDINGS = {
    Remedy.CHOOSE_NAME_COLUMN: ": choose with --name-column",
    Remedy.CHOOSE_CODE_COLUMN: ": choose with --code-column",
    Remedy.CHOOSE_SHEET: ": choose one with --sheet",
    Remedy.CHANGE_ENCODING: "; save it as CSV (UTF-8) or xlsx, or name its --encoding",
    Remedy.CHECK_FILE: "; check the file, and --scenario if the class used one",
    Remedy.CHECK_SCENARIO: "; check --scenario if the class used one",
    Remedy.CHECK_CLASS_CODE: f": {CHECK_THE_DEAL}",
    Remedy.CHOOSE_HEADING: ": choose with --column",
}


def command_message(error: BanditError) -> str:
    if isinstance(error, GradingError) and error.remedy:
        return f"{error}{_ENDINGS[error.remedy]}"
    return str(error)
