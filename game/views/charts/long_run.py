"""Greedy against Thompson: mean regret, and how it is spread over games."""

import numpy as np

from ...engine.experiments.long_run import DISASTER, POLICIES, RULES, LongRun
from ...modes.rivals import RIVALS
from ...text.figures import percent
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.plot import Plot
from ...ui.theme import BAD, INK, SMALL, SOFT_INK
from ..palette import PLAYERS

_DOTS = 500
_SCATTER = np.random.default_rng(0).random(_DOTS)
_WORST_SHOWN = 400


def draw_means(canvas: Canvas, box: Box, run: LongRun) -> None:
    means = {policy: run.mean_regret(policy) for policy in POLICIES}
    highest = max(3.5, *(curve[-1] for curve in means.values()))
    plot = Plot(box, (0, max(run.played, 40)), (0, highest * 1.1))
    canvas.text("Mean expected regret, in clicks", (box.x - 36, box.y - 22), 20)
    plot.draw_up(canvas)
    plot.draw_across(canvas)
    canvas.text("round", (box.cx, box.bottom + 42), SMALL, SOFT_INK, CENTRE)
    for row, (policy, curve) in enumerate(means.items()):
        plot.line(canvas, curve, PLAYERS[policy], 5, smooth=run.over)
        x, y = plot.point(run.played, curve[-1])
        canvas.drawing(policy, (x + 20, y), 36)
        words = f"{RIVALS[policy].style} {curve[-1]:.1f}"
        canvas.drawing(policy, (box.x + 30, box.y + 20 + 36 * row), 28)
        canvas.text(words, (box.x + 52, box.y + 20 + 36 * row), 22, PLAYERS[policy])
    if run.crossing:
        x, y = plot.point(run.crossing, means["greedy"][run.crossing - 1])
        canvas.disc((x, y), 7, INK)
        canvas.dashes((x, y), (x, y - 44), INK)
        canvas.text(f"round {run.crossing}", (x, y - 56), 18, INK, CENTRE)


def draw_spread(canvas: Canvas, box: Box, run: LongRun) -> None:
    canvas.text(f"Expected regret in {_DOTS} of those games", (box.x, box.y - 22), 20)
    widest = _WORST_SHOWN * max(run.played, 40) / RULES.rounds
    Plot(box, (0, widest), (0, 1)).draw_across(canvas)
    canvas.text("clicks lost", (box.cx, box.bottom + 42), SMALL, SOFT_INK, CENTRE)
    for lane, policy in zip(box.rows(2), POLICIES, strict=True):
        plot = Plot(Box(lane.x, lane.y + 42, lane.w, lane.h - 54), (0, widest), (0, 1))
        regrets = np.minimum(run.regrets(policy)[:_DOTS], widest)
        canvas.specks(plot.points(regrets, _SCATTER), PLAYERS[policy], 6)
        words = f"{RIVALS[policy].style}: median {run.median(policy):.1f}"
        canvas.text(words, (lane.x, lane.y + 20), 18, PLAYERS[policy])
        if widest > DISASTER * 1.2:
            x, _ = plot.point(DISASTER, 0)
            canvas.dashes((x, plot.box.y), (x, plot.box.bottom), BAD)
            words = f"{percent(run.disasters(policy))} lose over {DISASTER}"
            canvas.text(words, (lane.right, lane.y + 20), 18, BAD, RIGHT)
