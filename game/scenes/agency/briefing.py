"""Before a contract: a boss's entrance, or the first meeting with a twist."""

from ...engine.agency.perks import with_perks
from ...engine.belief import Belief
from ...modes.agency.draws import Offer
from ...modes.agency.lines import ABOUT_TRUST, about_boss
from ...modes.agency.run import Run
from ...modes.screens import Transition
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box, burst
from ...ui.motion import ease_out, fall, shake
from ...ui.theme import BAD, GOLD, INK, PAINTS, WIDTH
from ...views.agency.pieces import draw_ad_list, draw_speech, draw_stamp, draw_twist_tags
from ...views.charts.densities import Densities
from ...views.faces import draw_caption
from ...views.queue import draw_queue
from ..base import Context
from .stop import StopScene, ways_out

_STAGE = Box(26, 154, 1222, 446)


class BriefingScene(StopScene):
    def __init__(self, context: Context, run: Run, offer: Offer | None = None) -> None:
        super().__init__(context, run)
        self._offer = offer or run.offers[0]
        self._kind = self._offer.kind
        self._rules = with_perks(self._offer.rules, run.powers)
        self._densities = Densities(self.clock, Belief.opening(self._rules))
        self._curtain = self.clock.timer(0.35)
        self._drop = self.clock.timer(0.6, 0.3)
        self._quake = self.clock.timer(0.6, 0.7)
        if self._kind.boss:
            self.speaker.play("boss")

    def controls(self) -> list[Control]:
        controls = [Control("space enter", self._sign, "start the contract")]
        if not self._kind.boss:
            controls.append(Control("left", self.run.to_screen, "other clients"))
        return controls + ways_out(self.run)

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas, self._kind.title)
        if self._kind.boss:
            self._draw_entrance(canvas)
            draw_caption(canvas, about_boss(self._kind))
        else:
            self._draw_twist(canvas)
            draw_caption(canvas, ABOUT_TRUST, "optimal")

    def _draw_twist(self, canvas: Canvas) -> None:
        twist = self.run.new_twists(self._kind)[0]
        banner = _STAGE._replace(h=128)
        canvas.box(banner, GOLD, shadow=6)
        canvas.drawing(twist.icon, (banner.x + 76, banner.cy), 100, tint=PAINTS["skin"])
        canvas.letters(f"New twist: {twist.name}", (banner.x + 152, banner.y + 32), 24)
        canvas.paragraph(twist.lesson, Box(banner.x + 150, banner.y + 54, banner.w - 170, 68), 25)
        draw_queue(canvas, Box(24, 302, 1228, 76), self._rules.terms, 0)
        self._densities.draw(canvas, Box(24, 388, 820, 222))
        ads = Box(866, 420, 382, 150)
        canvas.box(ads, shadow=4)
        draw_ad_list(canvas, ads.grown(-14, -12), self._rules)

    def _draw_entrance(self, canvas: Canvas) -> None:
        kind, opened = self._kind, ease_out(self._curtain.progress)
        stage = _STAGE.moved(0, 9 * shake(self._quake.progress))
        with canvas.clipped(Box(0, stage.cy - 240 * opened, WIDTH, 480 * opened)):
            canvas.box(stage, INK)
            for radius, paint in ((216, (92, 30, 52)), (186, BAD)):
                rays = burst((stage.x + 236, stage.cy), radius)
                canvas.polygon(rays, paint)
                canvas.stroke(rays, paint)
            if self._drop.progress:
                y = stage.cy - 420 * (1 - fall(self._drop.progress))
                with canvas.clipped(stage):
                    canvas.drawing(f"{kind.client.face}+furious", (stage.x + 236, y), 300)
        if not self._quake.progress:
            return
        middle = stage.x + 840
        draw_stamp(
            canvas, f"Act {kind.boss} boss", (middle, stage.y + 58), 26, BAD, self._quake.progress
        )
        canvas.letters(kind.client.name, (middle, stage.y + 148), 46, GOLD, CENTRE, room=700)
        speech = Box(middle - 340, stage.y + 204, 680, 120)
        draw_speech(canvas, speech, kind.pitch, (speech.x - 60, speech.cy + 20), 28)
        draw_twist_tags(canvas, kind.twists, [], (middle, stage.y + 380))

    def _sign(self) -> Transition:
        self.run.sign(self._offer)
        return self.run.to_screen()
