"""A retainer: leave a bot in charge of a side job, and watch the bots race."""

from functools import partial

from ...engine.belief import Belief
from ...modes.agency import lines
from ...modes.agency.run import BOTS, RETAINER_FEE, Run
from ...modes.rivals import Rival
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import DONE
from ...ui.theme import CARD, GOLD, SMALL, SOFT_INK
from ...views.agency.pieces import draw_ad_list
from ...views.agency.race import draw_race
from ...views.agency.status import draw_flying_coins
from ...views.charts.densities import Densities
from ...views.faces import draw_caption
from ...views.palette import PLAYERS
from ..base import Context
from .stop import StopScene, ways_out

_JOB = Box(26, 154, 740, 124)
_BOTS = Box(792, 154, 456, 446).rows(len(BOTS), 18)
_RACE_SECONDS = 3.0


class RetainerScene(StopScene):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self._job, self.race = run.job, run.race()
        self.work = self.race.running()
        self._densities = Densities(self.clock, Belief.opening(self._job.rules))
        self._hired = run.record.bot
        self._racing = self.clock.timer(_RACE_SECONDS) if self._hired else DONE
        self._shown = 1  # visitors
        self.pay: int | None = None

    def controls(self) -> list[Control]:
        controls = []
        if not self._hired:
            bots = enumerate(zip(BOTS, _BOTS, strict=True), 1)
            controls = [
                Control(str(key), partial(self._hire, bot), area=box) for key, (bot, box) in bots
            ]
        elif self.pay is not None:
            controls = [Control("space enter", self.run.to_screen, "go on")]
        return controls + ways_out(self.run)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not self._hired or self.pay is not None:
            return
        rounds, self.changed = self.race.rules.rounds, True
        self._shown = max(min(round(rounds**self._racing.progress), self.race.played), 1)
        if self._shown == rounds:
            self.pay, self.paid = self.run.collect(self.race), self.clock.timer(1.0)
            self.speaker.play("coins")

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas, "A retainer")
        self._draw_job(canvas)
        if self._hired and self.race.played:
            draw_race(canvas, Box(76, 334, 620, 226), self.race, self._shown)
        else:
            self._densities.draw(canvas, Box(24, 296, 750, 312))
        for key, (bot, box) in enumerate(zip(BOTS, _BOTS, strict=True), 1):
            self._draw_bot(canvas, key, bot, box)
        if self.pay is None:
            draw_caption(canvas, lines.about_job(self.race.rules.rounds))
        else:
            draw_caption(canvas, lines.about_race(self.race), "optimal")

    def _draw_job(self, canvas: Canvas) -> None:
        job = self._job
        canvas.box(_JOB, shadow=5)
        canvas.drawing(f"{job.client.face}+calm", (_JOB.x + 66, _JOB.cy), 104)
        canvas.text(job.title, (_JOB.x + 136, _JOB.y + 28), 22, SOFT_INK)
        visitors = f"{job.rules.rounds:,} visitors"
        canvas.letters(visitors, (_JOB.x + 140, _JOB.y + 80), 36, GOLD, outlined=True, room=340)
        draw_ad_list(canvas, Box(_JOB.right - 230, _JOB.y + 12, 212, _JOB.h - 24), job.rules)

    def _draw_bot(self, canvas: Canvas, key: int, bot: Rival, box: Box) -> None:
        hired = bot.key == self._hired
        if hired:
            canvas.box(box.grown(4, 4).moved(2, 2), None, 8, rim=GOLD)
        canvas.box(box, CARD, shadow=5)
        draw_cap(canvas, str(key), (box.x + 12, box.y + 30), GOLD)
        canvas.drawing(bot.key, (box.x + 88, box.cy + 4), 84)
        canvas.text(bot.label, (box.x + 146, box.y + 28), 22, PLAYERS[bot.key])
        if self.pay is None:
            canvas.paragraph(
                lines.BOT_WAYS[bot.key], Box(box.x + 146, box.y + 48, box.w - 160, 80), 19
            )
            return
        clicks = f"{lines.average_clicks(self.race, bot.key)} clicks"
        canvas.text(clicks, (box.x + 146, box.y + 78), 20)
        canvas.text("on average", (box.x + 146, box.y + 102), SMALL, SOFT_INK)
        canvas.drawing("coin", (box.right - 34, box.y + 88), 38)
        pay = str(self.race.pay(bot.key, RETAINER_FEE))
        canvas.letters(
            pay, (box.right - 62, box.y + 88), 30, GOLD if hired else SOFT_INK, RIGHT, hired
        )
        if hired:
            draw_flying_coins(canvas, (box.right - 34, box.y + 88), self.pay, self.paid)

    def _hire(self, bot: Rival) -> None:
        self.run.hire(bot)
        self._hired, self._racing = bot.key, self.clock.timer(_RACE_SECONDS)
        self.speaker.play("sample")
