"""What a parent and its child agree on."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from ..custom import CustomPolicy

Report = Callable[[int], None]  # hears the moves made so far
Task = Callable[[CustomPolicy, Report], Any]
MOVES_IN_A_LIMIT = 10_000


class Limits(NamedTuple):
    seconds: float = 10  # to load, or to make one move
    megabytes: int = 1000
    paced: bool = False  # whether it has only `seconds` more for each MOVES_IN_A_LIMIT moves


class PolicyFile(NamedTuple):
    path: Path
    limits: Limits = Limits()
    folder: Path | None = None  # to work in, which `path` starts from


class Message(Enum):
    MOVES = auto()
    PRINTED = auto()
    DONE = auto()
    FAILED = auto()


class Ending(Enum):
    """The first word that a stopped child leaves behind."""

    STUCK = "Timeout"  # faulthandler's own word
    SLOW = "Slow"
    TOO_LARGE = "Memory"
