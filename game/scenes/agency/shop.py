"""The shop: one perk a visit, for the rest of the run."""

from functools import partial

from ...modes.agency.draws import Ware
from ...modes.agency.lines import about_shop
from ...modes.agency.run import Run
from ...modes.screens import Transition
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import hop, overshoot
from ...ui.theme import BAD, CARD, GOLD, GOOD, GRID, INK, SMALL, SOFT_INK
from ...views.agency.pieces import draw_speech, draw_stamp
from ...views.faces import draw_burst
from ..base import Context
from .stop import StopScene, ways_out

_SHELF = Box(330, 154, 918, 420).columns(3, 22)
_OWNED = Box(26, 598, 1222, 64)


class ShopScene(StopScene):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self.wares = run.wares
        self.bought: Ware | None = None
        self._greeting = about_shop(run)
        self._pops = [self.clock.timer(0.4, 0.1 * at) for at in range(len(self.wares))]

    def controls(self) -> list[Control]:
        shelf = enumerate(zip(() if self.bought else self.wares, _SHELF, strict=False), 1)
        controls = [
            Control(str(key), partial(self._buy, ware), area=box) for key, (ware, box) in shelf
        ]
        leave = Control("space enter", self._leave, "go on" if self.bought else "keep my coins")
        return [*controls, leave, *ways_out(self.run)]

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas, "The shop")
        words = "A fine choice. No refunds!" if self.bought else self._greeting
        draw_speech(canvas, Box(26, 156, 280, 190), words, (120, 378), 20)
        canvas.drawing("shopkeeper", (166, 474 - 14 * hop(self.paid.progress)), 200)
        for at, box in enumerate(_SHELF[: len(self.wares)]):
            self._draw_ware(canvas, at, box)
        x = canvas.text("Your perks:", (_OWNED.x, _OWNED.cy), 20, SOFT_INK) + 14
        if not self.run.perks:
            canvas.text("none yet", (x, _OWNED.cy), 20, SOFT_INK)
        for perk in self.run.perks:
            canvas.drawing(perk.icon, (x + 26, _OWNED.cy), 48)
            x = canvas.text(perk.name, (x + 58, _OWNED.cy), 20) + 22

    def _draw_ware(self, canvas: Canvas, at: int, box: Box) -> None:
        ware = self.wares[at]
        within_reach = ware == self.bought if self.bought else ware.price <= self.run.record.coins
        canvas.box(box, CARD if within_reach else GRID, shadow=6)
        draw_cap(canvas, str(at + 1), (box.x + 12, box.y + 30), GOLD if within_reach else CARD)
        canvas.drawing(
            ware.perk.icon, (box.cx, box.y + 98), 136, overshoot(self._pops[at].progress)
        )
        canvas.letters(ware.perk.name, (box.cx, box.y + 200), 22, INK, CENTRE, room=box.w - 24)
        canvas.paragraph(
            ware.perk.words, Box(box.x + 14, box.y + 226, box.w - 28, 112), 20, INK, CENTRE
        )
        if ware == self.bought:
            draw_stamp(canvas, "Yours", (box.cx, box.y + 372), 26, GOOD, self.paid.progress)
            draw_burst(canvas, (box.cx, box.y + 98), box._replace(h=180), self.paid, GOLD)
            return
        canvas.drawing("coin", (box.cx - 48, box.y + 368), 40)
        too_dear = not within_reach and not self.bought
        canvas.letters(f"{ware.price:,}", (box.cx - 18, box.y + 368), 28, BAD if too_dear else INK)
        if too_dear:
            canvas.text("more than you have", (box.cx, box.y + 402), SMALL, BAD, CENTRE)

    def _buy(self, ware: Ware) -> None:
        self.run.buy(ware)
        self.bought, self.paid = ware, self.clock.timer(0.8)
        self.speaker.play("coins")

    def _leave(self) -> Transition:
        if not self.bought:
            self.run.move_on()
        return self.run.to_screen()
