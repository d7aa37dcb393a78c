"""The long run: Greedy and Thompson play thousands of long games while the chart draws itself."""

import secrets

import numpy as np

from ..engine.experiments.long_run import DISASTER, POLICIES, RULES, LongRun
from ..engine.work import Work
from ..modes.rivals import RIVALS
from ..text.figures import percent
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.plot import Plot
from ..ui.theme import BAD, INK, PLAYERS, SMALL, SOFT_INK
from ..ui.tiles import Tile
from ..ui.widgets import caption_tile, heading_tile
from .base import Context, Scene
from .transitions import Back

_CHART, _SPREAD = Box(68, 124, 590, 430), Box(770, 124, 462, 430)
_SECONDS = 12.0
_DOTS = 500
_WORST_SHOWN = 400


class LongRunScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._scatter = np.random.default_rng(0).random(_DOTS)
        self._restart()

    def controls(self) -> list[Control]:
        return [
            Control("l", self._restart, "run again, on fresh games"),
            Control("esc left", Back, "back"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.work is None and self.run.played < self._due:
            self.work = self._catch_up()

    def tiles(self) -> list[Tile]:
        run = self.run
        note = f"{run.games:,} fresh games each · round {run.played:,}"
        moment = run, run.played
        return [
            heading_tile("The long run", note),
            Tile(Box(0, 80, 730, 532), moment, self._draw_means),
            Tile(Box(730, 80, 550, 532), moment, self._draw_spread),
            caption_tile(self._story(), "bandit"),
        ]

    @property
    def _due(self) -> int:
        """Slowly at first, where the lines cross."""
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
            return "Lower is better. Greedy leads at first: it spends nothing on exploring."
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

    def _draw_means(self, canvas: Canvas) -> None:
        run = self.run
        means = {policy: run.mean_regret(policy) for policy in POLICIES}
        highest = max(3.5, *(curve[-1] for curve in means.values()))
        plot = Plot(_CHART, (0, max(run.played, 40)), (0, highest * 1.1))
        canvas.text("Mean expected regret, in clicks", (_CHART.x - 36, _CHART.y - 22), 20)
        plot.draw_up(canvas)
        plot.draw_across(canvas)
        canvas.text("round", (_CHART.cx, _CHART.bottom + 42), SMALL, SOFT_INK, CENTRE)
        for row, (policy, curve) in enumerate(means.items()):
            plot.line(canvas, curve, PLAYERS[policy], 5, smooth=run.over)
            x, y = plot.point(run.played, curve[-1])
            canvas.drawing(policy, (x + 20, y), 36)
            words = f"{RIVALS[policy].style} {curve[-1]:.1f}"
            canvas.drawing(policy, (_CHART.x + 30, _CHART.y + 20 + 36 * row), 28)
            canvas.text(words, (_CHART.x + 52, _CHART.y + 20 + 36 * row), 22, PLAYERS[policy])
        if run.crossing:
            x, y = plot.point(run.crossing, means["greedy"][run.crossing - 1])
            canvas.disc((x, y), 7, INK)
            canvas.dashes((x, y), (x, y - 44), INK)
            canvas.text(f"round {run.crossing}", (x, y - 56), 18, INK, CENTRE)

    def _draw_spread(self, canvas: Canvas) -> None:
        run = self.run
        canvas.text(f"Expected regret in {_DOTS} of those games", (_SPREAD.x, _SPREAD.y - 22), 20)
        widest = _WORST_SHOWN * max(run.played, 40) / RULES.rounds
        Plot(_SPREAD, (0, widest), (0, 1)).draw_across(canvas)
        canvas.text("clicks lost", (_SPREAD.cx, _SPREAD.bottom + 42), SMALL, SOFT_INK, CENTRE)
        for lane, policy in zip(_SPREAD.rows(2), POLICIES, strict=True):
            plot = Plot(Box(lane.x, lane.y + 42, lane.w, lane.h - 54), (0, widest), (0, 1))
            regrets = np.minimum(run.regrets(policy)[:_DOTS], widest)
            canvas.specks(plot.points(regrets, self._scatter), PLAYERS[policy], 6)
            words = f"{RIVALS[policy].style}: median {run.median(policy):.1f}"
            canvas.text(words, (lane.x, lane.y + 20), 18, PLAYERS[policy])
            if widest > DISASTER * 1.2:
                x, _ = plot.point(DISASTER, 0)
                canvas.dashes((x, plot.box.y), (x, plot.box.bottom), BAD)
                words = f"{percent(run.disasters(policy))} lose over {DISASTER}"
                canvas.text(words, (lane.right, lane.y + 20), 18, BAD, RIGHT)
