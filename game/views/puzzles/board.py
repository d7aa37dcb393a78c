"""A puzzle's page, between the top bar and the footer. Rated puzzles and Rush both use it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from ...engine.puzzles.puzzle import AdAnswer, Answer, Reply
from ...modes.banners import Banner
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import DONE, Clock, overshoot
from ...ui.theme import CARD, GOLD, INK, PAINTS
from .. import cards
from ..faces import draw_caption, draw_fountain
from ..palette import ADS

_PROMPT = Box(262, 6, 756, 64)
Submit = Callable[[Reply], object]


class PuzzleBoard(ABC):
    prompt: str
    note: str  # the caption while it waits

    def __init__(self, clock: Clock, answer: Answer, banners: list[Banner], submit: Submit) -> None:
        self._clock, self._answer, self._banners, self._submit = clock, answer, banners, submit
        self.answered = False
        self.reply: Reply | None = None
        self.shown = DONE
        self._why = ""

    @property
    def right(self) -> bool:
        return self._answer.accepts(self.reply)

    @property
    def typing(self) -> bool:
        return False

    def type(self, text: str) -> None:  # noqa: B027 (most take no text)
        """Receive text, while `typing`."""

    def show_answer(self, reply: Reply | None) -> None:
        """None means that time ran out."""
        self.answered, self.reply, self.shown = True, reply, self._clock.timer(0.7)
        verdict = "Right! " if self.right else "Out of time. " if reply is None else ""
        self._why = verdict + self._explain()

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.prompt, _PROMPT, 30, INK, CENTRE)
        self._draw_puzzle(canvas)
        draw_caption(canvas, *((self._why, "optimal") if self.answered else (self.note, "bandit")))

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def _explain(self) -> str:
        """Get the answer's picture ready, and return its words."""

    @abstractmethod
    def _draw_puzzle(self, canvas: Canvas) -> None: ...

    def _choices(self, boxes: list[Box], closed: list[int]) -> list[Control]:
        return [
            Control(str(ad + 1), partial(self._submit, ad), area=box)
            for ad, box in enumerate(boxes)
            if ad not in closed
        ]

    def _is_answer(self, ad: int) -> bool:
        return self.answered and isinstance(self._answer, AdAnswer) and self._answer.ad == ad

    def _draw_frame(self, canvas: Canvas, box: Box, ad: int) -> None:
        if self._is_answer(ad) and self.right:
            draw_fountain(canvas, (box.cx, box.bottom - 30), 14, self.shown.progress, ADS[ad].tint)
        cards.draw_frame(canvas, box, ad, self._banners[ad].name, self._is_answer(ad))

    def _draw_marks(self, canvas: Canvas, box: Box, ad: int, chip: str) -> None:
        """Once it is answered: the card's figure, and a tick or a cross."""
        is_answer = self._is_answer(ad)
        if chip:
            cards.draw_chip(canvas, box, chip, GOLD if is_answer else CARD)
        if is_answer or (isinstance(self._answer, AdAnswer) and self.reply == ad):
            mark, paint = ("tick", "green") if is_answer else ("cross", "red")
            zoom = overshoot(min(2 * self.shown.progress, 1))
            canvas.drawing(mark, (box.right - 30, box.y + 34), 50, zoom, PAINTS[paint])
