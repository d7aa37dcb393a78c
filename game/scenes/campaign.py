"""The campaign's map. No level is locked."""

from functools import partial

from ..modes.levels import levels
from ..saves.progress import MAX_STARS, stars
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control, draw_cap
from ..ui.geometry import Box
from ..ui.motion import overshoot
from ..ui.theme import CARD, GOLD, INK, SOFT_INK
from ..ui.widgets import draw_heading, draw_stars
from . import transitions as to
from .base import Context, Scene


class CampaignScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stars = [stars(self.home, level.number) for level in levels()]
        self._next = levels()[self._stars.index(None) if None in self._stars else 0]
        across = -(-(len(levels()) + 1) // 2)
        rows = Box(28, 96, 1220, 556).rows(2, 28)
        self._boxes = [box for row in rows for box in row.columns(across, 32)]
        self._pops = [self.clock.timer(0.4, 0.05 * at) for at in range(len(levels()))]

    def controls(self) -> list[Control]:
        return [
            *(
                Control(str(level.number), partial(to.ToLevel, level), area=box)
                for level, box in zip(levels(), self._boxes, strict=False)
            ),
            Control("space enter", partial(to.ToLevel, self._next), f"level {self._next.number}"),
            Control("esc", to.ToTitle, "menu"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Campaign", "Predict, play, find out. Start anywhere.")
        for level, box, won, pop in zip(
            levels(), self._boxes, self._stars, self._pops, strict=False
        ):
            canvas.box(box, GOLD if level is self._next and won is None else CARD, shadow=6)
            draw_cap(canvas, str(level.number), (box.x + 12, box.y + 28))
            canvas.drawing(level.art, (box.cx, box.y + 74), 112, overshoot(pop.progress))
            canvas.letters(level.title, (box.cx, box.y + 158), 19, INK, CENTRE)
            canvas.text(level.idea, (box.cx, box.y + 190), 18, INK, CENTRE)
            draw_stars(canvas, won or 0, (box.cx, box.y + 230), 38)
        spare = self._boxes[len(levels())]
        total = f"{sum(won or 0 for won in self._stars)}/{MAX_STARS * len(levels())}"
        canvas.drawing("bandit", (spare.cx, spare.y + 70), 130)
        canvas.letters(total, (spare.cx, spare.y + 172), 36, GOLD, CENTRE, outlined=True)
        note = "Stars are for decisions, not for lucky clicks."
        canvas.paragraph(
            note, Box(spare.x + 20, spare.y + 208, spare.w - 40, 50), 18, SOFT_INK, CENTRE
        )
