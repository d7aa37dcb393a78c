"""Options of the commands that run students' files or play many games."""

import argparse
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.checks import number, whole
from ..lab.loading import Limits
from ..lab.simulation import MAX_WORKERS
from ..text.legible import plain
from .options import add_force, add_json

_USUAL = Limits()


def add_limits(parser: argparse.ArgumentParser, time_help: str = "") -> None:
    parser.add_argument(
        "--time-limit",
        type=float,
        default=_USUAL.seconds,
        metavar="SECONDS",
        help=f"of processor time, for a file to load or to move{time_help} (%(default)s)",
    )
    parser.add_argument(
        "--memory-limit",
        type=int,
        default=_USUAL.megabytes,
        metavar="MB",
        help="for a policy file (%(default)s)",
    )


def limits_of(arguments: argparse.Namespace) -> Limits:
    seconds = number("--time-limit", arguments.time_limit, 0.5, 86_400)
    megabytes = whole("--memory-limit", arguments.memory_limit, 200, 1_000_000)
    return Limits(seconds, megabytes, waiting=_USUAL.waiting * max(seconds / _USUAL.seconds, 1))


def add_games(parser: argparse.ArgumentParser, games: int) -> None:
    add = parser.add_argument
    add("--games", type=int, default=games, metavar="N", help="(%(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="(%(default)s)")
    add("--workers", type=int, default=_cores(), metavar="N", help="cores to use (%(default)s)")


def add_outputs(parser: argparse.ArgumentParser, table: str, picture: str) -> None:
    add_json(parser)
    parser.add_argument("--csv", type=Path, metavar="FILE", help=f"write {table}")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help=f"draw {picture}: PNG, SVG or PDF"
    )
    add_force(parser)


def echo(printed: str) -> None:
    """Show what a file prints on standard error, without any escape codes."""
    sys.stderr.write("\n".join(map(plain, printed.split("\n"))))


@contextmanager
def clean_up_when_killed() -> Iterator[None]:
    """Take a request to stop as Ctrl-C, so that temporary folders are removed."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)  # a shared server may allow only a few
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_WORKERS)
