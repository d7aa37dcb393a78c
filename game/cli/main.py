"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import errno
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..engine.errors import BanditError
from .terminal import complain, prepare_streams, stop_writing

# Each command's module. Only the one in use is imported, which keeps start-up short.
COMMANDS = {
    "play": "play",
    "review": "review",
    "advise": "advise",
    "simulate": "simulate",
    "export": "export",
    "class": "classroom",
}
_OPTIONAL = {
    "pygame": "pygame",
    "rich": "rich",
    "matplotlib": "matplotlib",
    "openpyxl": "openpyxl",
    "dateutil": "python-dateutil",
    "charset_normalizer": "charset-normalizer",
}
_READER_LEFT = errno.EPIPE, errno.EINVAL  # as when piped to `head`; Windows says the second


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BanditError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            _run(sys.argv[1:] if argv is None else argv)
        finally:  # --help leaves by SystemExit, and its output can fail too
            sys.stdout.flush()
    except BanditError as error:
        complain(error)
        return 2
    except ModuleNotFoundError as error:
        package = _OPTIONAL.get((error.name or "").partition(".")[0])
        if not package:
            raise
        complain(f"this needs {package}; install it with: pip install {package}")
        return 2
    except KeyboardInterrupt:
        complain("stopped")
        return 130
    except OSError as error:  # every file has its own message, which leaves the streams
        stop_writing(sys.stdout)
        if error.errno not in _READER_LEFT:
            complain(f"cannot write the output: {error.strerror or error}")
            return 2
    return 0


def _run(argv: Sequence[str]) -> None:
    # argparse would take -1/3 for an option, and then fail to say what is wrong with it.
    if words := [re.sub(r"^(?=-[\d.])", " ", word) for word in argv]:
        arguments = _parser(words[0]).parse_args(words)
        arguments.run(arguments)
    else:
        import_module(".launch", __package__).open_title()


def _parser(first_word: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ad-bandit",
        description="An arcade game that teaches the Beta-Bernoulli bandit. "
        "With no command, it opens the title screen.",
    )
    parser.add_argument("--version", action="version", version=f"Ad Bandit {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        module = import_module(f".{COMMANDS[name]}", __package__)
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser
