"""Rush: puzzles against the clock."""

import math

import numpy as np

from ...engine.puzzles.moves import EDGES
from ...engine.puzzles.puzzle import Reply
from ...engine.puzzles.supply import Supply
from ...modes.puzzles.rush import LIVES, Rush
from ...modes.screens import Screen, Transition
from ...saves.progress import high_scores
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import hop, shake
from ...ui.theme import BAD, FAINT, GOLD, GOOD, GRID, MARGIN, PAINTS, SMALL, SOFT_INK, WIDTH
from ...ui.widgets import draw_heading
from ...views.awards import draw_score_table
from ...views.cards import CARD_ROW
from ...views.puzzles.board import PuzzleBoard
from ..base import Context, Scene
from .posing import board_for

_CLOCK = Box(MARGIN, 72, CARD_ROW.w, 8)
_PAUSE_WHEN_RIGHT = 1.6  # seconds. After a miss or a boss, the picture stays until Space.
_PITCH = (
    ("question", "Puzzles that grow harder, against the clock."),
    ("heart", "Three lives. Every answer shows you why."),
    ("flame", "Right answers in a row multiply your points."),
    ("optimal", "Every fifth puzzle is a boss: find the best move."),
)


class RushScene(Scene):
    board: PuzzleBoard  # once the run has started

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rush: Rush | None = None
        self._supply = Supply(np.random.default_rng())
        self.work = self._supply.stocking(EDGES[0])
        self._table = high_scores(self.home, self._timed)
        self._go_on_at = math.inf

    @property
    def typing(self) -> bool:
        return self.rush is not None and self.board.typing

    def type(self, text: str) -> None:
        if self.rush:
            self.board.type(text)

    def controls(self) -> list[Control]:
        rush = self.rush
        clock = Control(
            "t", self._toggle_clock, f"switch the clock {'off' if self._timed else 'on'}"
        )
        if rush is None:
            leaving = [
                Control("p", Screen.PUZZLES, "Puzzles"),
                Control("esc", Screen.TITLE, "menu"),
            ]
            return [Control("space enter n", self._start, "start"), clock, *leaving]
        onward = Control("space enter", self._go_on, "your score" if rush.over else "next")
        return [
            *([] if rush.waiting else [onward]),
            *self.board.controls(),
            *([clock] if rush.timed else []),
            Control("esc", lambda: Screen.SCORES(rush.score), "end the run"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        rush = self.rush
        if rush and rush.waiting:
            rush.tick(seconds)
            self.changed |= rush.timed
            if not rush.waiting:
                self._react(rush, None)
        elif rush and rush.timed and self.clock.now > self._go_on_at:
            self.changed = True
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        if self.rush is None:
            self._draw_lobby(canvas)
            return
        self._draw_status(canvas, self.rush)
        self.board.draw(canvas)

    @property
    def _timed(self) -> bool:
        return not self.settings["rush_untimed"]

    def _toggle_clock(self) -> None:
        self.settings.toggle("rush_untimed")
        self._table = high_scores(self.home, self._timed)
        if self.rush:  # from here the run belongs in the untimed table
            self.rush.timed = False

    def _start(self) -> None:
        self.rush = Rush(self.home, self._supply, self._timed)
        self._pose(self.rush)

    def _pose(self, rush: Rush) -> None:
        self.board = board_for(self.clock, rush.puzzle, self._answer)
        self.work = self.work or rush.preparing()

    def _answer(self, reply: Reply) -> None:
        if self.rush:
            self.rush.answer(reply)
            self._react(self.rush, reply)

    def _react(self, rush: Rush, reply: Reply | None) -> None:
        self.board.show_answer(reply)
        brisk = rush.gained and not rush.is_boss
        self._go_on_at = self.clock.now + _PAUSE_WHEN_RIGHT if brisk else math.inf
        tune = "click" if rush.gained else "lose" if rush.over else "miss"
        self.speaker.play(tune, rush.multiplier - 1)

    def _go_on(self) -> Transition | None:
        assert self.rush
        if self.rush.over:
            return Screen.SCORES(self.rush.score)
        self.rush.next_puzzle()
        self._pose(self.rush)
        return None

    def _draw_lobby(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Rush", "It leaves your rating alone", PAINTS["orange"])
        for row, (icon, words) in zip(Box(36, 110, 620, 530).rows(4), _PITCH, strict=True):
            canvas.drawing(icon, (row.x + 50, row.cy), 88, tint=PAINTS["red"])
            canvas.paragraph(words, Box(row.x + 124, row.y, row.w - 130, row.h), 27)
        draw_score_table(canvas, self._table, self._timed)

    def _draw_status(self, canvas: Canvas, rush: Rush) -> None:
        t, right = self.board.shown.progress, WIDTH - MARGIN - 8
        for life in range(LIVES):
            just_lost = life == rush.lives and not rush.waiting and not rush.gained
            at = MARGIN + 20 + 42 * life + (8 * shake(t) if just_lost else 0), 36
            canvas.drawing("heart", at, 38, tint=PAINTS["red"] if life < rush.lives else GRID)
        label = "Boss!" if rush.is_boss else f"No. {rush.number + 1}"
        canvas.letters(label, (162, 36), 18, BAD if rush.is_boss else SOFT_INK, room=94)
        pop = 1 + 0.25 * hop(t) if rush.gained else 1
        canvas.letters(f"{rush.points:,}", (right, 26), 28, GOLD, RIGHT, True, pop, 150)
        won = rush.gained and not rush.waiting
        line = f"+{rush.gained:,}" if won else f"{rush.combo} in a row"
        canvas.text(line, (right + 2, 57), SMALL, GOOD if won else SOFT_INK, RIGHT)
        canvas.drawing("flame", (right - 208, 34), 36, pop)
        canvas.letters(f"×{rush.multiplier}", (right - 188, 38), 20, BAD, zoom=pop)
        if rush.timed:
            left = rush.seconds_left / rush.seconds
            canvas.fill(_CLOCK, FAINT)
            canvas.fill(_CLOCK._replace(w=_CLOCK.w * left), GOOD if left > 0.3 else BAD)
