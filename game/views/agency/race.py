"""A retainer's race: what each bot would be paid if the job ended at each length."""

import math

import numpy as np

from ...engine.agency.retainer import Race
from ...modes.agency.run import BOTS, RETAINER_FEE
from ...ui.canvas import CENTRE, Canvas
from ...ui.geometry import Box
from ...ui.plot import Plot
from ...ui.theme import INK, SMALL, SOFT_INK
from ..palette import PLAYERS

_MARKS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000)


def draw_race(canvas: Canvas, box: Box, race: Race, visitors: int) -> None:
    """Lengths are spaced by their logarithm, so that the start can be seen beside the end."""
    total = race.rules.rounds
    plot = Plot(box, (0, math.log(total)), (0, RETAINER_FEE * 1.05))
    canvas.text(
        f"Pay, if the job ended here (mean of {race.jobs:,}+ jobs)", (box.x - 40, box.y - 22), 18
    )
    plot.draw_up(canvas)
    canvas.fill(Box(box.x - 2, box.bottom - 1, box.w + 4, 3.4), INK)
    for mark in (*(mark for mark in _MARKS if mark * 1.5 <= total), total):
        x, _ = plot.point(math.log(mark), 0)
        canvas.fill(Box(x - 1, box.bottom, 2, 8), INK)
        canvas.text(f"{mark:,}", (x, box.bottom + 19), SMALL, INK, CENTRE)
    canvas.text("visitors", (box.cx, box.bottom + 40), SMALL, SOFT_INK, CENTRE)
    lengths = np.unique(np.geomspace(1, visitors, 70).round().astype(int))
    heights: list[float] = []
    for at, bot in enumerate(BOTS):
        pay = race.pay_by_length(bot.key, RETAINER_FEE)[lengths - 1]
        points = plot.points(np.log(lengths), pay)
        if len(points) > 1:
            canvas.stroke(points, PLAYERS[bot.key], 6 - at, smooth=visitors == total)
        x, y = points[-1]
        x += 22 * sum(abs(y - other) < 30 for other in heights)
        heights.append(y)
        canvas.drawing(bot.key, (x + 14, min(y, box.bottom - 18)), 38)
