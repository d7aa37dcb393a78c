"""Write every move of every saved game as CSV, for pandas or R."""

import argparse
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ...saves.home import Home
from ...saves.outputs import check_outputs, csv_output, write_csv
from ...text.figures import counted
from ...text.legible import plain
from ..export_formats.moves import COLUMNS, move_rows
from ..options import add_force
from ..terminal import report_notices


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.csv")
    add_force(parser)


def run(arguments: argparse.Namespace) -> None:
    home, path = Home(), arguments.file
    check_outputs([csv_output(path, "an export of moves", COLUMNS)], [], arguments.force)
    games = 0

    def rows() -> Iterator[list[object]]:
        nonlocal games
        for name, record in home.records(reversed(home.game_names())):
            games += 1
            yield from move_rows(name.removesuffix(".json"), record)

    write_csv(path, chain([COLUMNS], rows()))
    report_notices(home)
    print(f"Wrote {counted(games, 'game')} to {plain(path)}")
