"""What every scene is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..engine.work import Work
from ..modes.catalogue import mode_of
from ..modes.mode import Mode
from ..modes.opening import read_dropped, to_screen
from ..modes.screens import Screen, Transition
from ..modes.session import Session
from ..saves.home import Home
from ..saves.record import Record
from ..saves.settings import Settings
from ..text.keys import KEYS
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.motion import Clock
from ..ui.sound import Speaker


@dataclass
class Context:
    home: Home
    settings: Settings
    speaker: Speaker
    in_play: Mode | None = None  # the latest scenario or guest rival, which a typed code keeps


def game_control(key: str, run: Callable[[], object]) -> Control:
    return Control(key, run, KEYS[key].label)


def new_game_control(
    record: Record, start: Callable[[], Session], label: str = KEYS["n"].label
) -> Control:
    """The N control, which leaves the game in `record` and starts another."""
    warning = mode_of(record).before_leaving(record)
    return Control("n", lambda: start().to_play(), label, warning=warning)


class Scene(ABC):
    """A control's `run` and `advance` may return a transition. Drawing changes nothing."""

    overlay = False  # whether it opens on top of the current scene, and goes back to it
    shows_work = False  # whether it draws its work in progress, and not only the result

    def __init__(self, context: Context) -> None:
        self.home = context.home
        self.settings = context.settings
        self.speaker = context.speaker
        self.clock = Clock(context.settings)
        self.work: Work[None] | None = None  # run between frames
        self.changed = True

    @property
    def typing(self) -> bool:
        """Whether letters are text, and not commands."""
        return False

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Paint the whole scene on clean paper. It is called only after `changed` is set."""

    def advance(self, seconds: float) -> Transition | None:
        self.changed |= self.clock.advance(seconds) or (self.shows_work and self.work is not None)
        return None

    def type(self, text: str) -> None:  # noqa: B027 (most take no text)
        """Receive text, while `typing`."""

    def catch_up(self) -> Transition:
        """Where to go when a save is refused, because another window has played on."""
        return Screen.TITLE()

    def take_file(self, path: Path) -> Transition | None:
        """Receive a file that was dropped on the window."""
        return to_screen(self.home, read_dropped(path))
