"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from ..engine.errors import BanditError
from . import advise, classroom, export, play, review, simulate
from .terminal import complain

COMMANDS = {
    "play": play,
    "review": review,
    "advise": advise,
    "simulate": simulate,
    "export": export,
    "class": classroom,
}
_OPTIONAL = {
    "pygame": "pygame",
    "rich": "rich",
    "matplotlib": "matplotlib",
    "openpyxl": "openpyxl",
    "charset_normalizer": "charset-normalizer",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BanditError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal has α and θ
    # argparse would take -1/3 for an option, and then fail to say what is wrong with it.
    words = [re.sub(r"^(?=-[\d.])", " ", word) for word in (sys.argv[1:] if argv is None else argv)]
    try:
        arguments = _parser().parse_args(words)
        COMMANDS.get(arguments.command, play).run(arguments)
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
    except BrokenPipeError:  # as when piped to `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ad-bandit",
        description="An arcade game that teaches the Beta-Bernoulli bandit. "
        "With no command, it opens the title screen.",
    )
    parser.add_argument("--version", action="version", version=f"Ad Bandit {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser
