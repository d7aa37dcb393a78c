"""Options that several commands share."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any

from ..saves.scenario import Scenario, read_scenario


def numbers(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text.strip()!r} is not numbers with commas between"
        ) from None


def add_beliefs(parser: argparse.ArgumentParser, world_help: str) -> None:
    add = partial(parser.add_argument, type=numbers, metavar="A,B")
    add("--prior", help="the Beta that curves start from (1,1)")
    add("--world", help=f"the Beta that the coach starts from{world_help}")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scenario", type=Path, metavar="FILE.toml", help="rules of your own")


def scenario_of(arguments: argparse.Namespace) -> Scenario:
    return read_scenario(arguments.scenario) if arguments.scenario else Scenario()


def given(arguments: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of the named options that the user set."""
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}
