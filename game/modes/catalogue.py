"""Every mode that saves games. A new one needs a place in this list."""

from ..saves.record import Record
from .agency.contract import ContractGame
from .campaign.lesson import Lesson
from .classic import ClassGame, Classic
from .daily import Daily
from .mode import Mode

_MODES: tuple[type[Mode], ...] = (Lesson, ContractGame, Daily, ClassGame, Classic)


def mode_of(record: Record) -> type[Mode]:
    """A game from a mode that this version does not know is taken for Classic."""
    return next((mode for mode in _MODES if mode.saved_this(record)), Classic)
