"""An error as the window words it, with what someone who has no terminal can do about it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...classroom.errors import GradingError, Remedy
from ...engine.errors import BanditError
from ...saves.files import FileError
from ...text.figures import sentence
from ...views.question import Question

_CHECK = "check the file and the code, and drop the scenario here if the class used one"
_ENDINGS = {
    Remedy.CHANGE_ENCODING: "; save it as CSV (UTF-8) or xlsx",
    Remedy.CHECK_FILE: f"; {_CHECK}",
    Remedy.CHECK_SCENARIO: f"; {_CHECK}",
    Remedy.CHECK_CLASS_CODE: f": {_CHECK}",
}
QUESTIONS = {
    Remedy.CHOOSE_NAME_COLUMN: "Which column has the names?",
    Remedy.CHOOSE_CODE_COLUMN: "Where are the result codes?",
    Remedy.CHOOSE_SHEET: "Which sheet is this class?",
    Remedy.CHOOSE_HEADING: "Which column gets the points?",
}


def question_for(error: BanditError, answer: Callable[[Remedy, str], object]) -> Question | None:
    """The question that would settle an error, if it has answers to choose from."""
    if not (isinstance(error, GradingError) and error.remedy and error.options):
        return None
    why = "The file can be read in more than one way."
    return Question(QUESTIONS[error.remedy], why, error.options, partial(answer, error.remedy))


def window_message(error: BanditError) -> str:
    """A file is called by its name alone, which is never capitalised."""
    parts = error.parts if isinstance(error, FileError) else (str(error),)
    words = "".join(part.name if isinstance(part, Path) else part for part in parts)
    if isinstance(error, GradingError) and error.remedy:
        words += _ENDINGS.get(error.remedy, "")
    return words if isinstance(parts[0], Path) else sentence(words)
