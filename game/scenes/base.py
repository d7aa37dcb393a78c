"""What every scene is."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.work import Work
from ..modes.mode import Mode
from ..modes.notes import before_new_game
from ..modes.session import Session
from ..saves.home import Home
from ..saves.record import Record
from ..saves.settings import Settings
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.layout import STAGE
from ..ui.motion import Clock
from ..ui.sound import Speaker
from ..ui.tiles import Tile
from .transitions import ToPlay, Transition


@dataclass
class Context:
    home: Home
    settings: Settings
    speaker: Speaker
    in_play: Mode | None = None  # the latest scenario or guest rival, which a typed code keeps


def new_game_control(record: Record, start: Callable[[], Session], label: str) -> Control:
    """N, which leaves the game in `record`."""
    return Control("n", lambda: ToPlay(start()), label, warning=before_new_game(record))


class Scene:
    """A control's `run` and `advance` may return a transition. Drawing changes nothing."""

    typing = False  # whether letters are text, and not commands

    def __init__(self, context: Context) -> None:
        self.home = context.home
        self.settings = context.settings
        self.speaker = context.speaker
        self.clock = Clock(context.settings)
        self.work: Work[None] | None = None  # run between frames
        self.changed = True

    def controls(self) -> list[Control]:
        raise NotImplementedError

    def tiles(self) -> list[Tile]:
        """By default the whole scene is drawn on any change. Busy scenes split themselves up."""
        return [Tile(STAGE, object(), self.draw)]

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> Transition | None:
        self.changed |= self.clock.advance(seconds)
        return None

    def rehearse(self, offstage: Canvas) -> Work[None]:
        """Ink, in idle moments, pictures that would otherwise be inked in mid-animation."""
        yield from ()

    def type(self, text: str) -> None:
        """Receive text, while `typing`."""
