"""Rated puzzles, one after another."""

from ...engine.puzzles.moves import MovePuzzle
from ...engine.puzzles.puzzle import Reply, Theme
from ...modes.puzzles.training import Training
from ...modes.screens import Screen
from ...text.figures import figure
from ...text.puzzles import SOLVED_BY, THEME_NAMES
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control
from ...ui.motion import ease_out, hop
from ...ui.theme import BAD, GOLD, GOOD, MARGIN, SMALL, SOFT_INK, WIDTH
from ...views.palette import LIKELIHOOD
from ..base import Context, Scene
from .posing import board_for

_CORNER = 232  # the width of each end of the top bar
_HIGHEST_NOTE = 7


class PuzzleScene(Scene):
    def __init__(
        self, context: Context, theme: Theme | None, training: Training | None = None
    ) -> None:
        """With no theme, they are mixed."""
        super().__init__(context)
        self.training = training or Training(self.home)
        self.training.theme = theme
        self._pose()

    @property
    def typing(self) -> bool:
        return self.board.typing

    def type(self, text: str) -> None:
        self.board.type(text)

    def controls(self) -> list[Control]:
        onward = [Control("space enter n", self._pose, "next")] if self.board.answered else []
        leave = Control("esc", lambda: Screen.PUZZLES(self.training), "themes")
        return [*onward, *self.board.controls(), leave]

    def draw(self, canvas: Canvas) -> None:
        self._draw_label(canvas)
        self._draw_rating(canvas)
        self.board.draw(canvas)

    def _pose(self) -> None:
        self.board = board_for(self.clock, self.training.next_puzzle(), self._answer)
        self.work = self.work or self.training.preparing()

    def _answer(self, reply: Reply) -> None:
        self.training.answer(reply)
        self.board.show_answer(reply)
        self.work = self.work or self.training.preparing()
        note = min(self.training.streak // 2, _HIGHEST_NOTE)
        self.speaker.play("click" if self.board.right else "miss", note)

    def _draw_label(self, canvas: Canvas) -> None:
        puzzle, own = self.training.puzzle, self.training.own
        name, line = THEME_NAMES[puzzle.theme], f"A puzzle rated {puzzle.rating:,.0f}"
        if own:
            name, line = "Your own costly move", f"{own.game}, move {own.move + 1}"
        if self.board.answered and own:
            line = "Solved for good" if self.board.right else "It will come back"
        elif self.board.answered and isinstance(puzzle, MovePuzzle):
            line = SOLVED_BY[puzzle.level]
        canvas.text(name, (MARGIN, 26), 21, LIKELIHOOD, room=_CORNER)
        canvas.text(line, (MARGIN, 52), SMALL, SOFT_INK, room=_CORNER)

    def _draw_rating(self, canvas: Canvas) -> None:
        training, right = self.training, WIDTH - MARGIN - 6
        change, t = training.change if self.board.answered else 0, self.board.shown.progress
        rating = round(training.log.ratings.overall.value) - change * (1 - ease_out(t))
        canvas.letters(f"{rating:,.0f}", (right, 30), 30, GOLD, RIGHT, True)
        label = "this one is not rated" if training.own else "your rating"
        canvas.text(label, (right + 2, 62), SMALL, SOFT_INK, RIGHT)
        if self.board.answered and not training.own:
            words = f"+{change}" if self.board.right else figure(change, 0)
            colour = GOOD if self.board.right else BAD
            canvas.letters(words, (right - 126, 32 - 8 * hop(t)), 22, colour, RIGHT)
