"""The long run: Greedy and Thompson play thousands of long games while the chart draws itself."""

import secrets

from ..engine.experiments.long_run import DISASTER, POLICIES, RULES, LongRun
from ..engine.work import Work
from ..modes.screens import Screen
from ..text.figures import percent
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.widgets import draw_heading
from ..views.charts.long_run import draw_means, draw_spread
from ..views.faces import draw_caption
from .base import Context, Scene

_CHART, _SPREAD = Box(68, 124, 590, 430), Box(770, 124, 462, 430)
_SECONDS = 12.0


class LongRunScene(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._restart()

    def controls(self) -> list[Control]:
        return [
            Control("l", self._restart, "run again, on fresh games"),
            Control("esc left", Screen.BACK, "back"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.work is None and self.run.played < self._due:
            self.work = self._catch_up()

    def draw(self, canvas: Canvas) -> None:
        run = self.run
        draw_heading(
            canvas, "The long run", f"{run.games:,} fresh games each · round {run.played:,}"
        )
        draw_means(canvas, _CHART, run)
        draw_spread(canvas, _SPREAD, run)
        draw_caption(canvas, self._story())

    @property
    def _due(self) -> int:
        """How many rounds should be drawn by now. It starts slowly, where the lines cross."""
        share = 1 if self.clock.calm else min((self.clock.now - self._began) / _SECONDS, 1)
        return round(RULES.rounds * (0.2 * share + 0.8 * share**3))

    def _restart(self) -> None:
        self.run = LongRun(secrets.randbits(32))
        self.run.step()
        self._began = self.clock.now
        self.work = None

    def _catch_up(self) -> Work[None]:
        while self.run.played < self._due:
            self.run.step()
            self.changed |= not self.clock.calm
            yield None

    def _story(self) -> str:
        run = self.run
        if run.crossing is None:
            return (
                "Regret is clicks lost, so lower is better. Greedy leads at first: it always "
                "shows the highest mean, and spends nothing on exploring."
            )
        if not run.over:
            return (
                f"The lines cross near round {run.crossing}. Thompson's exploring has begun to "
                "pay, while some of Greedy's games are stuck on a loser."
            )
        greedy, thompson = (percent(run.disasters(policy)) for policy in POLICIES)
        return (
            f"Greedy leads until about round {run.crossing}, and its typical game loses only "
            f"{run.median('greedy'):.1f} clicks. But in {greedy} of games it locks onto a loser "
            f"and drops over {DISASTER}; Thompson does so in {thompson}."
        )
