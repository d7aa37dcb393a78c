"""Ad Bandit. The names below are its Python API; docs/python.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .engine.advice import advise as advise
    from .engine.beta import Beta as Beta
    from .engine.coach import Coach as Coach
    from .engine.errors import BanditError as BanditError
    from .engine.match import Match as Match
    from .engine.review import review as review
    from .engine.rules import Rules as Rules
    from .lab.simulation import simulate as simulate

__version__ = "1.1.0"
_MODULES = {
    "BanditError": "engine.errors",
    "Beta": "engine.beta",
    "Coach": "engine.coach",
    "Match": "engine.match",
    "Rules": "engine.rules",
    "advise": "engine.advice",
    "review": "engine.review",
    "simulate": "lab.simulation",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    """Names load on first use, so that the title screen does not wait for the simulator."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
