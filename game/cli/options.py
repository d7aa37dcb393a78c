"""Options that several commands share."""

import argparse
import re
from functools import partial
from pathlib import Path
from typing import Any

from ..saves.scenario import Scenario, read_scenario

# Plain digits, or thousands set apart. A point could be a decimal one, so it is not taken.
_WHOLE = r"-?(?:\d{1,30}|[1-9]\d{0,2}(?:[,_'’\s]\d{3}){1,9})"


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


def add_position(parser: argparse.ArgumentParser, rounds_help: str) -> None:
    parser.add_argument(
        "counts", nargs="*", type=_count, metavar="CLICKS/SHOWINGS", help="one for each ad, as 3/5"
    )
    parser.add_argument("--rounds-left", type=int, metavar="N", help=rounds_help)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file of another kind")


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scenario", type=Path, metavar="FILE.toml", help="rules of your own")


def scenario_of(arguments: argparse.Namespace) -> Scenario:
    return read_scenario(arguments.scenario) if arguments.scenario else Scenario()


def given(arguments: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of the named options that the user set."""
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def _count(text: str) -> tuple[int, int]:
    match = re.fullmatch(rf"\s*({_WHOLE})\s*/\s*({_WHOLE})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text.strip()!r} is not two whole numbers such as 3/5")
    if "-" in text:
        raise argparse.ArgumentTypeError(f"{text.strip()} has a negative count")
    clicks, showings = (int(re.sub(r"\D", "", each)) for each in match.groups())
    return clicks, showings
