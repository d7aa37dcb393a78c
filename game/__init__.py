"""Ad Bandit. The names below are its Python API; docs/python.md describes them."""

from .engine.advice import advise
from .engine.beta import Beta
from .engine.coach import Coach
from .engine.errors import BanditError
from .engine.match import Match
from .engine.rules import Rules
from .lab.entrants import Contender
from .lab.simulation import simulate
from .text.reasons import explained_review as review

__version__ = "1.6.0"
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
