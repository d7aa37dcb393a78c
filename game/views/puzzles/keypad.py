"""A number, typed on the real keyboard or clicked on a drawn keypad."""

from collections.abc import Callable
from functools import partial

from ...engine.puzzles.puzzle import NumberAnswer
from ...text.puzzles import as_answer, tolerance
from ...text.typed_number import typed_number
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.theme import BAD, CARD, GOLD, GOOD, GRID, HOVER, INK, PAINTS, SMALL, SOFT_INK

_KEYS = "789/456%123.0"
_LONGEST = 14


class Keypad:
    def __init__(self, box: Box, answer: NumberAnswer, submit: Callable[[float], object]) -> None:
        self._box, self._answer, self._submit = box, answer, submit
        self.text = ""
        inner = box.grown(-18, -18)
        self._display = inner._replace(y=inner.y + 30, h=76)
        keys = Box(inner.x, inner.y + 152, inner.w, inner.h - 152)
        cells = [cell for row in keys.rows(4, 12) for cell in row.columns(4, 10)]
        self._keys = list(zip(_KEYS, cells, strict=False))
        self._backspace = cells[-3]
        self._enter = cells[-2]._replace(w=cells[-1].right - cells[-2].x)

    @property
    def number(self) -> float | None:
        return typed_number(self.text, self._answer.is_share)

    def type(self, text: str) -> None:
        """Every character is kept, since dropping one could leave another number."""
        self.text = (self.text + text).lstrip()[:_LONGEST]

    def controls(self) -> list[Control]:
        return [
            *(Control("", partial(self.type, each), area=cell) for each, cell in self._keys),
            Control("backspace", self._rub_out, area=self._backspace, repeats=True),
            Control("enter", self._enter_number, area=self._enter),
        ]

    def draw(self, canvas: Canvas) -> None:
        box, display = self._box, self._display
        canvas.box(box, shadow=6)
        canvas.text(
            f"Type a number. {tolerance(self._answer)}", (box.cx, box.y + 26), 17, INK, CENTRE
        )
        canvas.box(display, GRID, 2)
        end = canvas.text(self.text, display.centre, 46, INK, CENTRE, display.w - 24)
        canvas.fill(Box(end + 3, display.y + 16, 3, display.h - 32), SOFT_INK)
        words, colour = (
            "Such as 40, 0.4 or 2/5" if self._answer.is_share else "Such as 2.5",
            SOFT_INK,
        )
        if (number := self.number) is not None:
            words, colour = f"That is {as_answer(number, self._answer)}", INK
        elif self.text and self.text[-1] not in ".,/ ":
            wanted = "from 0% to 100%" if self._answer.is_share else "of clicks"
            words, colour = f"Type one number {wanted}", BAD
        canvas.text(words, (box.cx, display.bottom + 22), 18, colour, CENTRE, box.w - 20)
        for character, cell in self._keys:
            canvas.cap(cell, HOVER if canvas.hovered == cell else CARD)
            canvas.text(character, cell.centre, 30, INK, CENTRE)
        canvas.cap(self._backspace, HOVER if canvas.hovered == self._backspace else CARD)
        canvas.drawing("left", self._backspace.centre, 26)
        ready = HOVER if canvas.hovered == self._enter else GOLD
        canvas.cap(self._enter, GRID if number is None else ready)
        canvas.text("Enter", self._enter.centre, 24, INK, CENTRE)

    def draw_result(self, canvas: Canvas, reply: float | None, zoom: float) -> None:
        """The answer, over the player's own."""
        box, answer = self._box, self._answer
        right = answer.accepts(reply)
        canvas.box(box, shadow=6)
        canvas.text("The answer", (box.cx, box.y + 46), 22, SOFT_INK, CENTRE)
        exact = as_answer(answer.value, answer)
        canvas.letters(exact, (box.cx, box.y + 122), 64, GOLD, CENTRE, True, zoom)
        low, high = (as_answer(answer.value + s * answer.tolerance, answer) for s in (-1, 1))
        canvas.text(
            f"Accepted: {low} to {high}", (box.cx, box.y + 194), SMALL + 2, SOFT_INK, CENTRE
        )
        canvas.dashes((box.x + 24, box.cy - 18), (box.right - 24, box.cy - 18), SOFT_INK)
        said = "No answer" if reply is None else f"You said {as_answer(reply, answer)}"
        canvas.text(said, (box.cx, box.cy + 30), 30, GOOD if right else BAD, CENTRE, box.w - 30)
        mark, paint = ("tick", "green") if right else ("cross", "red")
        canvas.drawing(mark, (box.cx, box.bottom - 104), 130, zoom, PAINTS[paint])

    def _rub_out(self) -> None:
        self.text = self.text[:-1]

    def _enter_number(self) -> None:
        """What is no number costs nothing: it waits to be put right."""
        if (number := self.number) is not None:
            self._submit(number)
