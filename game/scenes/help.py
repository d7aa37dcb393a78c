"""Help: the controls, and the five steps from prior to posterior in this game's numbers."""

from ..engine.match import Match
from ..modes.screens import Screen
from ..text.keys import KEYS
from ..text.narration import five_steps
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control, draw_cap
from ..ui.geometry import Box
from ..ui.theme import GOLD, INK
from ..ui.widgets import draw_heading
from .base import Context, Scene

_ALWAYS = ("n", "m", "v", "f11", "esc")


class HelpScene(Scene):
    overlay = True

    def __init__(
        self,
        context: Context,
        match: Match,
        keys: list[str],
        steps: list[tuple[str, str]] | None = None,
    ) -> None:
        """A mode may give five `steps` of its own."""
        super().__init__(context)
        self._ads = match.rules.ads
        self._keys = [
            (key, k.help) for key, k in KEYS.items() if k.help and key in (*keys, *_ALWAYS)
        ]
        self._steps = steps or five_steps(match)

    def controls(self) -> list[Control]:
        return [Control("esc h space enter", Screen.BACK, "back")]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "How it works", "Every key can also be clicked")
        steps = Box(28, 92, 760, 562)
        canvas.box(steps, shadow=6)
        for at, row in enumerate(steps.grown(-20, -12).rows(5)):
            name, words = self._steps[at]
            canvas.disc((row.x + 26, row.cy), 26, GOLD, pen=3)
            canvas.letters(str(at + 1), (row.x + 26, row.cy), 24, INK, CENTRE)
            canvas.letters(name, (row.x + 72, row.y + 24), 19)
            canvas.paragraph(words, Box(row.x + 70, row.y + 44, row.w - 70, 56), 21, down=0)

        first, *rows = Box(822, 92, 432, 562).rows(len(self._keys) + 1)
        x = first.x
        for ad in range(self._ads):
            x = draw_cap(canvas, str(ad + 1), (x, first.cy)) + 6
        canvas.text("Show that ad.", (x + 8, first.cy), 19)
        for row, (key, words) in zip(rows, self._keys, strict=True):
            draw_cap(canvas, key, (row.x, row.cy))
            canvas.paragraph(words, Box(row.x + 58, row.y, row.w - 58, row.h), 19)
