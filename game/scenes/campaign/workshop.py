"""The workshop: tune a bot for each horizon, and race it for the level's stars."""

from ...engine.experiments.trial import running
from ...modes.bots import Bot
from ...modes.campaign.level import Level
from ...modes.campaign.stars import award, screen_after
from ...modes.campaign.workshop import TRIES, Workshop
from ...modes.screens import Screen, Transition
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.dials import HEIGHT, Dial, Dials
from ...ui.geometry import Box
from ...ui.motion import DONE
from ...ui.theme import CARD, FAINT, GOLD, INK, PAINTS, SMALL, SOFT_INK
from ...ui.widgets import draw_heading, draw_ticket
from ...views.awards import draw_stars
from ...views.charts.trials import draw_regrets, draw_standings
from ...views.faces import draw_caption
from ..base import Context
from ..tuning import DialScene, bot_dials
from .prediction import menu_control

_BOT, _GO = Box(26, 84, 700, HEIGHT + 22), Box(748, 84, 310, HEIGHT + 22)
_CHART, _TABLE, _TRIES = Box(24, 176, 640, 432), Box(690, 178, 560, 250), Box(686, 446, 564, 152)


class WorkshopScene(DialScene):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.level = level
        self.workshop = Workshop(level.goal.jobs)
        self.bot = Bot()
        self.dials = Dials(self._list_dials)
        self._score, self._won_last_star, self._starred = 0, False, DONE
        self._run_trials()

    def other_controls(self) -> list[Control]:
        controls = [Control("n", lambda: Screen.WORKSHOP(self.level), "start over")]
        if self.workshop.job_over:
            controls.append(Control("space", self._go_on, area=_GO))
        elif self.workshop.ready or not self.workshop.tries:
            controls.append(Control("space", self._race, area=_GO))
        return [*controls, menu_control(self.level)]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.workshop.score > self._score:
            self._score, self._starred = self.workshop.score, self.clock.timer(0.8)
            self._award()
            self.speaker.play("fanfare")

    def draw(self, canvas: Canvas) -> None:
        workshop = self.workshop
        place = f"Job {len(workshop.results) + 1} of {len(workshop.jobs)}: reach the target regret"
        draw_heading(canvas, f"A bot for {workshop.job.visitors:,} visitors", place)
        canvas.box(_BOT, shadow=4)
        canvas.drawing("guest", (_BOT.x + 38, _BOT.cy), 52)
        self.dials.draw(canvas)
        words = "Go on" if workshop.job_over else "Race it"
        busy = workshop.tries and not workshop.ready
        draw_ticket(canvas, _GO, "space", words, "flag", CARD if busy else GOLD)
        stars = self.level.goal.stars(self._score)
        draw_stars(canvas, stars, (_GO.right + 104, _GO.cy), 50, self._starred.progress)
        racing = [*(entrant for _, entrant in workshop.tries[-1:]), *workshop.rivals]
        draw_regrets(canvas, _CHART, racing, workshop.target)
        draw_standings(canvas, _TABLE, racing)
        self._draw_tries(canvas)
        draw_caption(canvas, workshop.advice())

    def _draw_tries(self, canvas: Canvas) -> None:
        for at, box in enumerate(_TRIES.columns(TRIES, 16)):
            if at >= len(self.workshop.tries):
                canvas.box(box, None, 3, rim=FAINT)
                canvas.text(f"Try {at + 1}", box.centre, 22, SOFT_INK, CENTRE)
                continue
            bot, entrant = self.workshop.tries[at]
            canvas.box(box, shadow=4)
            for y, words in ((22, f"optimism {bot.optimism:g}"), (44, f"ε {bot.epsilon:g}")):
                canvas.text(words, (box.cx, box.y + y), SMALL + 2, INK, CENTRE, box.w - 12)
            if entrant.trial.over and self.workshop.target:
                good = self.workshop.meets_target(entrant)
                mark, paint = ("tick", "green") if good else ("cross", "red")
                canvas.letters(f"{entrant.trial.regret:.2f}", (box.cx, box.y + 80), 26, INK, CENTRE)
                canvas.drawing(mark, (box.cx, box.y + 124), 40, tint=PAINTS[paint])

    def _list_dials(self) -> list[Dial]:
        boxes = Box(_BOT.x + 76, _BOT.y + 12, _BOT.w - 92, HEIGHT).columns(2, 28)
        return bot_dials(self.bot, self._tune, boxes)

    def _tune(self, bot: Bot) -> None:
        self.bot = bot

    def _race(self) -> None:
        self.workshop.race(self.bot)
        self._run_trials()
        self.speaker.play("sample")

    def _run_trials(self) -> None:
        self.work = running(self.workshop.trials)

    def _award(self) -> None:
        self._won_last_star |= award(self.home, self.level, self.workshop.score)

    def _go_on(self) -> Transition | None:
        if self.workshop.is_last_job:
            self._award()
            return screen_after(self.level, self._won_last_star)
        self.workshop.next_job()
        self._run_trials()
        return None
