"""Open the Sandbox, at a position of your own if you give one."""

import argparse

from ...engine.coach import check_solvable
from ...engine.position import EXAMPLE, Position
from ...modes.screens import Screen
from ...saves.home import Home
from .. import options
from ..launch import open_window


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_position(parser, "where the slider for visitors left starts")
    options.add_beliefs(parser, " (--prior if given, and otherwise 2,2)")


def run(arguments: argparse.Namespace) -> None:
    counts = arguments.counts or EXAMPLE
    ads = [*counts, (0, 0), (0, 0)] if len(counts) == 1 else counts
    position = Position.posed(ads, **options.given(arguments, "rounds_left", "prior", "world"))
    check_solvable(position.public_rules(position.rounds_left))
    posed = len(arguments.counts) > 1 or arguments.rounds_left is not None
    open_window(Home(), Screen.SANDBOX(position, "p" if posed else "o"))
