"""The screens that a mode, a scene or a command can ask for. `scenes/wiring.py` builds them."""

from enum import Enum, auto
from typing import NamedTuple


class Screen(Enum):
    BACK = auto()  # to the scene underneath; from the last one, quit
    STAY = auto()
    TITLE = auto()
    PLAY = auto()
    FIRST_GAME = auto()
    HELP = auto()
    REVEAL = auto()
    VERDICT = auto()
    REVIEW = auto()
    LONG_RUN = auto()
    CODE_ENTRY = auto()
    HISTORY = auto()
    CLASS_DEBRIEF = auto()
    CLASS_RESULTS = auto()
    UPLOAD = auto()
    CAMPAIGN = auto()
    DOTS = auto()
    PREDICTION = auto()
    LEVEL = auto()
    FUTURES = auto()
    LIMITS = auto()
    LEVEL_DEBRIEF = auto()
    WORKSHOP = auto()
    FINALE = auto()
    SANDBOX = auto()
    PUZZLES = auto()
    PUZZLE = auto()
    RUSH = auto()
    SCORES = auto()
    AGENCY = auto()
    CLIENTS = auto()
    BRIEFING = auto()
    CONTRACT = auto()
    SETTLEMENT = auto()
    SHOP = auto()
    RETAINER = auto()
    RUN_END = auto()

    def __call__(self, *arguments: object) -> "Transition":
        """A request for this screen. Its scene is built from the context and `arguments`."""
        return Transition(self, arguments)


class Transition(NamedTuple):
    screen: Screen
    arguments: tuple[object, ...]
    key: str = ""  # to press on arriving

    def then(self, key: str) -> "Transition":
        return self._replace(key=key)
