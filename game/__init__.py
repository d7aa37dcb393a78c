"""Ad Bandit. The names below are its Python API; docs/python.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.advice import advise
from .engine.beta import Beta
from .engine.coach import Coach
from .engine.errors import BanditError
from .engine.match import Match
from .engine.rules import Rules
from .text.reasons import explained_review as review

if TYPE_CHECKING:
    from .lab.entrants import Contender
    from .lab.simulation import simulate

__version__ = "1.7.0"
__all__ = [
    "BanditError",
    "Beta",
    "Coach",
    "Contender",
    "Match",
    "Rules",
    "advise",
    "review",
    "simulate",
]
_IN_THE_LAB = {"Contender": ".lab.entrants", "simulate": ".lab.simulation"}


def __getattr__(name: str) -> object:
    """The lab is imported when it is first used, so that the game starts without it."""
    if name not in _IN_THE_LAB:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_IN_THE_LAB[name], __name__), name)
