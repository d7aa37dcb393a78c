"""Typing a class code on the title screen."""

from ..engine.deal import MAX_CODE_LENGTH
from ..modes.mode import Mode
from ..modes.resume import resume_or_start
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.theme import INK, SOFT_INK
from ..ui.typeset import shortened, text_width
from ..ui.widgets import Keyboard, draw_heading
from . import transitions as to
from .base import Context, Scene

_FIELD = Box(300, 170, 840, 130)


class CodeEntryScene(Scene):
    typing = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.keyboard = Keyboard(Box(140, 410, 1000, 220), MAX_CODE_LENGTH, str.isprintable)

    def controls(self) -> list[Control]:
        return [
            *self.keyboard.controls(),
            Control("enter", self._play, "play this deal"),
            Control("esc", to.Back, "back"),
        ]

    def type(self, text: str) -> None:
        self.keyboard.type(text)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Class code", "One word, one deal, for everyone")
        canvas.drawing("board", (200, _FIELD.cy), 130)
        canvas.box(_FIELD, shadow=6)
        words = self.keyboard.text.upper() + "_"
        size = 64 if text_width(words, 64) < _FIELD.w - 40 else 24
        canvas.text(shortened(words, size, _FIELD.w - 20), _FIELD.centre, size, INK, CENTRE)
        note = "Type the word that your instructor gave, or make one up and share it."
        canvas.text(note, (640, 354), 22, SOFT_INK, CENTRE)
        self.keyboard.draw(canvas)

    def _play(self) -> to.Transition | None:
        code = self.keyboard.text.strip()
        return to.ToPlay(resume_or_start(self.home, Mode(code=code))) if code else None
