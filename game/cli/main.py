"""The command line."""

import argparse
import errno
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..engine.errors import BanditError
from ..modes.screens import Screen
from ..saves.crash_log import write_crash_log
from ..saves.home import Home
from ..saves.installation import NOT_IN_THE_APP, how_to_get, is_the_app
from ..text.figures import sentence
from .launch import alert, open_window
from .remedies import command_message
from .terminal import complain, prepare_streams, stop_writing

# Only the module in use is imported, since some need libraries that playing does not.
COMMANDS = {
    "play": ("play", "Go straight into a game, in a window or in the terminal."),
    "review": ("review", "Grade every move of a finished game."),
    "advise": ("advise", "Describe any position, from its clicks and showings."),
    "sandbox": ("sandbox", "Show the maths of any position, with sliders, for a projector."),
    "simulate": ("simulate", "Compare policies, yours included, over many games."),
    "export": ("export", "Write every move of every saved game as CSV."),
    "grade": ("grade", "Rank a class's own policies, from a folder or a zip of them."),
    "deal": ("deal", "Preview a class code, or find one that makes a good lesson."),
    "class": ("classroom", "Grade a class from the form that collected its result codes."),
}
IN_THE_APP = ("play", "sandbox")  # it has no terminal to print to
_BROKEN_PIPE = errno.EPIPE, errno.EINVAL  # as when piped to `head`; Windows says the second


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BanditError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return _status_of(sys.argv[1:] if argv is None else argv)
    except Exception as error:
        log = write_crash_log(error, __version__)
        where = f"the details are in {log}" if log else repr(error)
        _fail(f"a fault in the game stopped it. Saved games are safe, and {where}")
        return 1


def _status_of(argv: Sequence[str]) -> int:
    try:
        try:
            _run(argv)
        finally:  # --help leaves by SystemExit, and its output can fail too
            sys.stdout.flush()
    except BanditError as error:
        _fail(command_message(error))
        return 2
    except ModuleNotFoundError as error:
        _fail(how_to_get(error))
        return 2
    except KeyboardInterrupt:
        complain("stopped")
        return 130
    except OSError as error:  # files raise FileError, so this should be from stdout
        if error.filename:
            raise
        stop_writing(sys.stdout)
        if error.errno not in _BROKEN_PIPE:
            complain(f"cannot write the output: {error.strerror or error}")
            return 2
    return 0


def _fail(trouble: object) -> None:
    complain(trouble)
    if is_the_app():
        alert(sentence(trouble))


def _run(argv: Sequence[str]) -> None:
    if not argv:
        open_window(Home(), Screen.TITLE())
    elif is_the_app() and Path(argv[0]).is_file():  # it was dropped on the app's icon
        open_window(Home(), Screen.TITLE(), Path(argv[0]))
    else:
        # argparse would take -1/3 for an option, and then fail to say what is wrong with it.
        words = [re.sub(r"^(?=-[\d.])", " ", word) for word in argv]
        chosen = next((word for word in words if word in COMMANDS), "")
        if is_the_app() and chosen not in ("", *IN_THE_APP):
            raise BanditError(NOT_IN_THE_APP)
        arguments = _parser(chosen).parse_args(words)
        arguments.run(arguments)


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ad-bandit",
        description="An arcade game that teaches the Beta-Bernoulli bandit. "
        "With no command, it opens the title screen.",
    )
    parser.add_argument("--version", action="version", version=f"Ad Bandit {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name == chosen:
            module = import_module(f".commands.{module_name}", __package__)
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser
