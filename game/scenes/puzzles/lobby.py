"""The way into the puzzles: a mix, one theme, or Rush."""

from functools import partial

from ...engine.puzzles.puzzle import Theme
from ...modes.puzzles.training import Training
from ...modes.screens import Screen
from ...text.figures import counted
from ...text.puzzles import ABOUT_RATINGS, progress
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.theme import GOLD, INK, PAINTS, SMALL, SOFT_INK
from ...ui.widgets import draw_heading, draw_ticket
from ...views.faces import draw_caption
from ...views.puzzles.progress import draw_ratings, draw_theme
from ..base import Context, Scene

_RATING = Box(28, 92, 372, 316)
_MIX, _RUSH = Box(28, 428, 372, 92), Box(28, 536, 372, 62)
_TILES = [tile for row in Box(424, 92, 826, 506).rows(3, 17) for tile in row.columns(3, 16)]


class PuzzlesScene(Scene):
    def __init__(self, context: Context, training: Training | None = None) -> None:
        super().__init__(context)
        self.training = training or Training(self.home)
        self.training.theme = None
        self.work = self.training.preparing()
        self._recent = self.training.log.recent_ratings()

    def controls(self) -> list[Control]:
        themes = (
            Control(str(number), partial(Screen.PUZZLE, theme, self.training), area=tile)
            for number, (theme, tile) in enumerate(zip(Theme, _TILES, strict=True), 1)
        )
        return [
            Control("space enter", partial(Screen.PUZZLE, None, self.training), area=_MIX),
            Control("r", Screen.RUSH, area=_RUSH),
            *themes,
            Control("y", Screen.HISTORY, "History"),
            Control("esc", Screen.TITLE, "menu"),
        ]

    def draw(self, canvas: Canvas) -> None:
        ratings, note = self.training.log.ratings, "Play a mix, or pick a theme"
        if self.work is None and (waiting := len(self.training.own_moves.waiting)):
            note = f"{counted(waiting, 'costly move')} from your own games will come back"
        draw_heading(canvas, "Puzzles", note, PAINTS["purple"])
        self._draw_rating(canvas)
        draw_ticket(canvas, _MIX, "space", "Play", "question", GOLD)
        draw_ticket(canvas, _RUSH, "r", "Rush", "flame")
        for number, (theme, tile) in enumerate(zip(Theme, _TILES, strict=True), 1):
            draw_theme(canvas, tile, str(number), theme, ratings.themes.get(theme))
        draw_caption(canvas, ABOUT_RATINGS, "optimal")

    def _draw_rating(self, canvas: Canvas) -> None:
        box, rating = _RATING, self.training.log.ratings.overall
        canvas.box(box, shadow=6)
        canvas.text("Your rating", (box.cx, box.y + 26), 20, SOFT_INK, CENTRE)
        canvas.letters(f"{rating.value:,.0f}", (box.cx, box.y + 72), 46, GOLD, CENTRE, True)
        if not self._recent:
            canvas.drawing("bandit", (box.cx, box.y + 192), 130)
            canvas.text("The first ones are easy.", (box.cx, box.bottom - 30), 20, INK, CENTRE)
            return
        tally = progress(rating.right, rating.tried)
        canvas.text(tally, (box.cx, box.y + 126), SMALL, SOFT_INK, CENTRE)
        chart = Box(box.x + 66, box.y + 146, box.w - 96, 130)
        draw_ratings(canvas, chart, self._recent, rating.tried)
