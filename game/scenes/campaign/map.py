"""The campaign's map. No level is locked."""

from collections.abc import Callable
from functools import partial

from ...modes.campaign.level_file import levels
from ...modes.campaign.stars import total
from ...modes.screens import Screen, Transition
from ...saves.progress import stars
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import overshoot
from ...ui.theme import CARD, GOLD, INK, SOFT_INK
from ...ui.widgets import draw_heading
from ...views.awards import draw_stars
from ..base import Context, Scene

_PAGE = 9  # levels, one for each digit


class CampaignScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stars = {number: stars(self.home, number) for number in levels()}
        self._won, self._most = total(self.home)
        self._next = next((n for n, won in self._stars.items() if won is None), min(levels()))
        numbers = list(levels())
        self._pages = [numbers[at : at + _PAGE] for at in range(0, len(numbers), _PAGE)]
        self._page = numbers.index(self._next) // _PAGE
        across = (len(self._pages[0]) + 1) // 2
        rows = Box(28, 96, 1220, 556).rows(2, 28)
        self._boxes = [box for row in rows for box in row.columns(across, 32)]
        self._pops = [self.clock.timer(0.4, 0.05 * at) for at in range(_PAGE)]

    def controls(self) -> list[Control]:
        cards = enumerate(zip(self._pages[self._page], self._boxes, strict=False), 1)
        controls = [Control(str(key), self._opener(n), area=box) for key, (n, box) in cards]
        controls.append(Control("space enter", self._opener(self._next), f"level {self._next}"))
        if self._won == self._most:
            controls.append(Control("f", Screen.FINALE, "finale"))
        if len(self._pages) > 1:
            controls.append(Control("left", partial(self._turn_page, -1), "earlier levels"))
            controls.append(Control("right", partial(self._turn_page, 1), "later levels"))
        return [*controls, Control("esc", Screen.TITLE, "menu")]

    def _opener(self, number: int) -> Callable[[], Transition]:
        return levels()[number].to_start

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % len(self._pages)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Learn")
        canvas.text(
            "Start anywhere. Stars are for decisions, not for lucky clicks.",
            (230, 46),
            20,
            SOFT_INK,
        )
        page = self._pages[self._page]
        for number, box, pop in zip(page, self._boxes, self._pops, strict=False):
            level, won = levels()[number], self._stars[number]
            canvas.box(box, GOLD if number == self._next and won is None else CARD, shadow=6)
            draw_cap(canvas, str(page.index(number) + 1), (box.x + 12, box.y + 28))
            canvas.drawing(level.art, (box.cx, box.y + 74), 112, overshoot(pop.progress))
            canvas.letters(level.title, (box.cx, box.y + 158), 19, INK, CENTRE, room=box.w - 16)
            canvas.paragraph(
                level.idea, Box(box.x + 8, box.y + 169, box.w - 16, 42), 18, INK, CENTRE
            )
            draw_stars(canvas, won or 0, (box.cx, box.y + 230), 38)
        canvas.drawing("trophy" if self._won == self._most else "star", (1222, 44), 52)
        canvas.letters(f"{self._won}/{self._most}", (1182, 44), 34, GOLD, RIGHT, outlined=True)
