"""Write every move of every saved game as CSV, for pandas or R."""

import argparse
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ..engine.errors import BanditError
from ..engine.words import counted
from ..modes.move_log import COLUMNS, move_rows
from ..saves.home import Home
from .outputs import check_outputs, write_csv
from .terminal import plain, report_notices


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.csv")


def run(arguments: argparse.Namespace) -> None:
    home, path = Home(), arguments.file
    if path.suffix.lower() == ".json":
        raise BanditError(f"export writes CSV, and {path} could be a saved game: end it in .csv")
    check_outputs([path])
    games = 0

    def rows() -> Iterator[list[object]]:
        nonlocal games
        for name, record in home.records(reversed(home.game_names())):
            games += 1
            yield from move_rows(name.removesuffix(".json"), record)

    write_csv(path, chain([COLUMNS], rows()))
    report_notices(home)
    print(f"Wrote {counted(games, 'game')} to {plain(path)}")
