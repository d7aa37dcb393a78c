"""What every step of the walkthrough is, and where things stand on its page."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ....engine.guesses import STACKS
from ....engine.match import Match
from ....modes.campaign.example import BANNERS, VISITORS, example
from ....text.known import Known
from ....ui.canvas import Canvas
from ....ui.controls import PAIRED, Control
from ....ui.geometry import Box, Point
from ....ui.motion import DONE, Clock
from ....ui.plot import Plot
from ....ui.sound import Speaker
from ....ui.theme import SOFT_INK
from ....ui.widgets import draw_ticket
from ....views.board import Board

CARD = Box(24, 88, 376, 172)
SPEECH = Box(546, 88, 706, 172)
PLOT = Plot(Box(90, 296, 1100, 270), (0, 1), (0, 2.1))
CHART = Box(24, 280, 1228, 326)  # all the room under the card
BUTTONS = Box(28, 612, 1220, 54).columns(3, 24)  # the last is the way on
NOTE_AT = (32, BUTTONS[0].cy)


@dataclass
class Stage:
    """What the steps share."""

    clock: Clock
    speaker: Speaker
    go_on: Callable[[], object]
    stack: int = 3  # the one that the player has picked
    expects_low: bool | None = None  # their answer: whether a miss hits the low guesses harder


class Step(ABC):
    onward = "Next"  # on the button that leads on; with none, the step's own controls do
    known = Known.COUNTS
    speech = SPEECH

    def __init__(self, stage: Stage, visitors: int = VISITORS) -> None:
        self.stage, self.clock = stage, stage.clock
        self.match: Match = example(visitors)
        self.board = Board(self.clock, self.match, BANNERS, known=self.known)
        self.nudged = DONE

    @property
    @abstractmethod
    def words(self) -> str: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything below the card and the speech."""

    def controls(self) -> list[Control]:
        return []

    def leave(self) -> bool:
        """The way on was pressed. Returns whether the step is over."""
        return True

    def draw_cards(self, canvas: Canvas) -> None:
        self.board.draw_card(canvas, CARD, 0)

    def draw_note(self, canvas: Canvas, words: str) -> None:
        canvas.text(words, NOTE_AT, 22, SOFT_INK, room=2 * BUTTONS[0].w + 20)

    def picking(self, label: str, area: Box = PLOT.box) -> list[Control]:
        """Left, Right and the pointer pick one of the stacks, which fill `area`."""

        def point(_: Point, at: Point) -> None:
            self.pick(int((at[0] - area.x) / area.w * STACKS))

        return [
            Control("left", partial(self._shift, -1), PAIRED, repeats=True),
            Control("right", partial(self._shift, 1), label, repeats=True),
            Control("", lambda: None, area=area._replace(h=area.h + 36), drag=point),
        ]

    def pick(self, stack: int) -> None:
        stack = min(max(stack, 0), STACKS - 1)
        if stack != self.stage.stack:
            self.stage.stack, self.nudged = stack, self.clock.timer(0.45)
            self.stage.speaker.play("tap", stack * 7 // STACKS)

    def _shift(self, step: int) -> None:
        self.pick(self.stage.stack + step)


def draw_choices(canvas: Canvas, *choices: tuple[str, str]) -> None:
    """The buttons for keys 1 and 2, each from its words and its icon."""
    for key, box, (words, icon) in zip("12", BUTTONS, choices, strict=False):
        draw_ticket(canvas, box, key, words, icon)
