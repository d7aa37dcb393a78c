"""What the Sandbox's pages share: the position, and the dials that edit it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ...engine.position import Position
from ...engine.work import Work
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.dials import Dial, Dials
from ...ui.geometry import Box
from ...ui.motion import Clock
from ...ui.sound import Speaker
from ...ui.theme import Colour

_STEPS = (10, 12, 15, 20, 25, 30, 40, 50, 75)
COUNT_STOPS = [
    *range(20),
    *(20, 30, 50),
    *(m * 10**p for p in range(2, 6) for m in (1, 2, 5)),
    10**6,
]
WEIGHT_STOPS = [0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, *range(2, 10), *_STEPS, 100, 200, 500, 1000]


@dataclass
class SandboxState:
    position: Position
    ad: int  # the one that C and X add to, and that the first page shows
    clock: Clock
    speaker: Speaker


class Page(ABC):
    def __init__(self, state: SandboxState) -> None:
        self.state = state
        self.dials = Dials(self.list_dials)
        self.work: Work[None] | None = None  # for the scene to take over

    @abstractmethod
    def list_dials(self) -> list[Dial]: ...

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def refresh(self) -> None:
        """The page has been opened, or the position has changed."""

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved that is not on the clock."""
        return False

    def change(self, position: Position) -> None:
        self.state.position = position
        self.refresh()

    def count_dials(self, ad: int, boxes: list[Box], colour: Colour) -> list[Dial]:
        seen = self.state.position.updates[ad]
        clicks, misses = seen.clicks, seen.misses

        def set_to(clicks: float, misses: float) -> None:
            position, self.state.ad = self.state.position.with_results(ad, clicks, misses), ad
            self.change(position)

        dials = (
            Dial("clicks", clicks, COUNT_STOPS, lambda n: set_to(n, misses), boxes[0], colour),
            Dial("misses", misses, COUNT_STOPS, lambda n: set_to(clicks, n), boxes[1], colour),
        )
        return [dial._replace(whole=True) for dial in dials]

    def count_controls(self) -> list[Control]:
        return [
            Control("c", lambda: self.add(1, 0), "click", repeats=True),
            Control("x", lambda: self.add(0, 1), "miss", repeats=True),
            Control("0", lambda: self.change(self._with_results(0, 0)), "clear"),
        ]

    def add(self, clicks: int, misses: int) -> None:
        seen = self.state.position.updates[self.state.ad]
        self.change(self._with_results(seen.clicks + clicks, seen.misses + misses))
        self.state.speaker.play("click" if clicks else "miss")

    def _with_results(self, clicks: int, misses: int) -> Position:
        return self.state.position.with_results(self.state.ad, clicks, misses)
