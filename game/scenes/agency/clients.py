"""Choosing the next client."""

from functools import partial

from ...engine.agency.perks import with_perks
from ...modes.agency.draws import Offer
from ...modes.agency.run import Run
from ...modes.screens import Screen, Transition
from ...text.terms import about_queue
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import overshoot
from ...ui.theme import FAINT, GOLD, INK, SOFT_INK
from ...views.agency.pieces import draw_ad_list, draw_speech, draw_twist_tags
from ...views.faces import draw_caption
from ..base import Context
from .stop import StopScene, ways_out

_CARDS = Box(26, 154, 1222, 446).columns(3, 24)


class ClientsScene(StopScene):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self.offers = run.offers
        self._rules = [with_perks(offer.rules, run.powers) for offer in self.offers]
        self._pops = [self.clock.timer(0.4, 0.1 * at) for at in range(len(self.offers))]

    def controls(self) -> list[Control]:
        cards = enumerate(zip(self.offers, _CARDS, strict=False), 1)
        choices = [
            Control(str(key), partial(self._choose, offer), area=box) for key, (offer, box) in cards
        ]
        return choices + ways_out(self.run)

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas, "Choose a client")
        for at, box in enumerate(_CARDS[: len(self.offers)]):
            self._draw_offer(canvas, at, box)
        words = (
            "Press 1, 2 or 3. You keep the coins from every click, and get the fee if you finish."
        )
        draw_caption(
            canvas, f"{words} “55% × 10” is an ad's mean click rate, and what a click pays."
        )

    def _draw_offer(self, canvas: Canvas, at: int, box: Box) -> None:
        kind, rules = self.offers[at].kind, self._rules[at]
        canvas.box(box, shadow=6)
        end = draw_cap(canvas, str(at + 1), (box.x + 12, box.y + 32), GOLD)
        canvas.letters(kind.title, (end + 14, box.y + 31), 22, room=box.w - 72)
        zoom = overshoot(self._pops[at].progress)
        canvas.drawing(f"{kind.client.face}+calm", (box.x + 74, box.y + 124), 120, zoom)
        speech = Box(box.x + 150, box.y + 64, box.w - 164, 120)
        draw_speech(canvas, speech, kind.pitch, (box.x + 130, box.y + 142), 18)
        canvas.text(kind.client.name, (box.x + 16, box.y + 204), 18, SOFT_INK)
        draw_twist_tags(canvas, kind.twists, self.run.new_twists(kind), (box.cx, box.y + 242))
        draw_ad_list(canvas, Box(box.x + 16, box.y + 272, box.w - 32, 90), rules)
        canvas.text(about_queue(rules.terms), (box.cx, box.y + 378), 18, INK, CENTRE, box.w - 24)
        canvas.fill(Box(box.x + 14, box.y + 396, box.w - 28, 2), FAINT)
        canvas.text("Fee", (box.cx - 44, box.y + 421), 20, SOFT_INK, RIGHT)
        canvas.drawing("coin", (box.cx - 18, box.y + 420), 32)
        canvas.letters(str(kind.fee), (box.cx + 8, box.y + 420), 24)

    def _choose(self, offer: Offer) -> Transition:
        self.speaker.play("voice", offer.kind.client.voice)
        if self.run.new_twists(offer.kind):
            return Screen.BRIEFING(self.run, offer)
        self.run.sign(offer)
        return self.run.to_screen()
