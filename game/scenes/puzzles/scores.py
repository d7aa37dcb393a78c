"""The end of a Rush run: the score, and initials if it made the table."""

from dataclasses import replace

from ...modes.screens import Screen
from ...saves.progress import Score, high_scores, save_score
from ...text.figures import counted
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import overshoot
from ...ui.theme import GOLD, INK, PAINTS, SOFT_INK
from ...ui.widgets import Keyboard, draw_heading
from ...views.awards import draw_score_table
from ...views.faces import draw_burst
from ..base import Context, Scene

_MIDDLE = 356


class ScoresScene(Scene):
    def __init__(self, context: Context, score: Score) -> None:
        super().__init__(context)
        self.score = score
        self._table = high_scores(self.home, score.timed, score if score.points else None)
        self._signing = self._placed = score in self._table
        self.keyboard = Keyboard(Box(30, 486, 650, 160), 3, str.isalnum)
        self._arrival = self.clock.timer(0.9)
        if self._placed:
            self.speaker.play("fanfare")

    @property
    def typing(self) -> bool:
        return self._signing

    def controls(self) -> list[Control]:
        if self._signing:
            return [*self.keyboard.controls(), Control("enter esc", self._sign, "sign the table")]
        return [
            Control("n space enter", Screen.RUSH, "again"),
            Control("esc", Screen.TITLE, "menu"),
        ]

    def type(self, text: str) -> None:
        if self._signing:
            self.keyboard.type(text.upper())

    def draw(self, canvas: Canvas) -> None:
        score, zoom = self.score, overshoot(min(2 * self._arrival.progress, 1))
        orange = PAINTS["orange"]
        draw_heading(canvas, "High score!" if self._placed else "Game over", "", orange)
        canvas.letters(f"{score.points:,}", (_MIDDLE, 170), 76, GOLD, CENTRE, True, zoom)
        canvas.text(counted(score.answered, "right answer"), (_MIDDLE, 252), 26, INK, CENTRE)
        if self._placed:
            draw_burst(canvas, (_MIDDLE, 170), Box(40, 80, 630, 220), self._arrival, orange)
        if self._signing:
            canvas.text("Type your initials", (_MIDDLE, 312), 20, SOFT_INK, CENTRE)
            slots = Box(_MIDDLE - 170, 340, 340, 112).columns(3, 20)
            for slot, letter in zip(slots, self.keyboard.text.ljust(3), strict=True):
                canvas.box(slot, shadow=5)
                canvas.text(letter, slot.centre, 64, INK, CENTRE)
            self.keyboard.draw(canvas)
        else:
            canvas.drawing("bandit", (_MIDDLE, 470), 280)
        draw_score_table(canvas, self._table, score.timed, score.name)

    def _sign(self) -> None:
        self._signing = False
        self.score = replace(self.score, initials=self.keyboard.text or self.score.initials)
        save_score(self.home, self.score)
        self._table = high_scores(self.home, self.score.timed, self.score)
