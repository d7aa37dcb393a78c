"""The walkthrough's scene: the order of its steps, and what stands round each."""

from collections.abc import Callable
from functools import partial

from ....modes.campaign.level import Level
from ....modes.screens import Screen, Transition
from ....ui.canvas import Canvas
from ....ui.controls import Control
from ....ui.motion import hop
from ....ui.theme import CARD, FAINT, GOLD, INK, MARGIN, WIDTH
from ....ui.widgets import draw_heading, draw_ticket
from ....views.agency.pieces import draw_speech
from ...base import Context, Scene
from ..prediction import menu_control
from .crowd import Calls, Crowd, OneGuess, Question, Visit
from .curve import Axes, Curve, Product
from .names import Balance, Name, SecondAd
from .step import BUTTONS, Stage, Step

STEPS: tuple[Callable[[Stage], Step], ...] = (
    OneGuess,
    Crowd,
    partial(Calls, visitors=0),
    partial(Visit, visitors=1),
    partial(Question, visitors=1),
    partial(Visit, visitors=2),
    partial(Calls, visitors=2),
    partial(Visit, visitors=3),
    Curve,
    Axes,
    *(partial(Product, parts=parts) for parts in (1, 2, 3)),
    Balance,
    Name,
    SecondAd,
)


class DotsScene(Scene):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.level = level
        self._stage = Stage(self.clock, self.speaker, self._go_on)
        self._open(0)

    def controls(self) -> list[Control]:
        controls = self.step.controls()
        if self.step.onward:
            controls.append(Control("space enter", self._go_on, area=BUTTONS[-1]))
        if self.at:
            controls.append(Control("backspace", partial(self._open, self.at - 1), "go back"))
        skip = Control("tab", partial(Screen.PREDICTION, self.level), "skip ahead")
        return [*controls, skip, menu_control(self.level)]

    def draw(self, canvas: Canvas) -> None:
        step, speech = self.step, self.step.speech
        draw_heading(canvas, self.level.heading)
        for at in range(len(STEPS)):
            place = WIDTH - MARGIN - 14 - 24 * (len(STEPS) - 1 - at), 44
            fill = GOLD if at <= self.at else CARD
            canvas.disc(place, 10 if at == self.at else 7, fill, INK if at <= self.at else FAINT)
        step.draw(canvas)
        step.draw_cards(canvas)
        y = speech.cy + 14 - 10 * hop(self._spoken.progress)
        canvas.drawing("bandit", (speech.x - 76, y), 96)
        draw_speech(canvas, speech, step.words, (speech.x - 26, speech.cy + 26), 26)
        if step.onward:
            draw_ticket(canvas, BUTTONS[-1], "space", step.onward, "right", GOLD)

    def _go_on(self) -> Transition | None:
        if not self.step.leave():
            return None
        if self.at == len(STEPS) - 1:
            return Screen.PREDICTION(self.level)
        self._open(self.at + 1)
        return None

    def _open(self, at: int) -> None:
        self.at, self.step = at, STEPS[at](self._stage)
        self._spoken = self.clock.timer(0.5)
