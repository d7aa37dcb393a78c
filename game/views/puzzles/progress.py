"""A rating over time, and a tile for each theme."""

from collections.abc import Sequence

import numpy as np

from ...engine.puzzles.moves import EDGES
from ...engine.puzzles.puzzle import Theme
from ...engine.puzzles.rating import START, Rating
from ...text.puzzles import THEME_NAMES, THEME_QUESTIONS, progress
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import draw_cap
from ...ui.geometry import Box
from ...ui.plot import Plot, plain
from ...ui.theme import CARD, FAINT, INK, PAINTS, SMALL, SOFT_INK, Colour
from ..palette import LIKELIHOOD

ICONS = {
    Theme.READING: "chart",
    Theme.UPDATING: "head+hair-1+happy",
    Theme.MEAN: "sliders",
    Theme.CHANCE: "crown",
    Theme.REGRET: "head+hair-3+sad",
    Theme.TIME: "calendar",
    Theme.PRICES: "coin",
    Theme.SPENDERS: "head+top-hat+waiting",
    Theme.COUNTDOWNS: "hourglass",
}


def draw_ratings(canvas: Canvas, box: Box, ratings: Sequence[int], tried: int) -> None:
    """`ratings` are those after the last of `tried` answers."""
    line = np.array([START, *ratings] if len(ratings) >= tried else ratings)
    first = max(tried + 1 - len(line), 0)
    span = max(line.min() - 120, 0), line.max() + 120
    plot = Plot(box, (first, max(first + len(line) - 1, 5) + 0.3), span)
    plot.draw_up(canvas, plain)
    plot.draw_across(canvas)
    points = plot.points(first + np.arange(len(line)), line)
    if len(line) > 1:
        canvas.stroke(points, LIKELIHOOD, 3, smooth=len(line) < 100)
    canvas.disc((points[-1, 0], points[-1, 1]), 6, PAINTS["purple"])


def draw_theme(
    canvas: Canvas, box: Box, key: str, theme: Theme, rating: Rating | None, fill: Colour = CARD
) -> None:
    """`rating` is None until the theme has been tried."""
    if canvas.hovered == box:
        box = box.moved(-1, -3)
    canvas.box(box, fill, shadow=5)
    end = draw_cap(canvas, key, (box.x + 12, box.y + 27))
    canvas.text(THEME_NAMES[theme], (end + 9, box.y + 26), 20, room=box.right - end - 17)
    tint = PAINTS["skin"] if ICONS[theme].startswith("head") else PAINTS["yellow"]
    canvas.drawing(ICONS[theme], (box.x + 44, box.cy + 4), 58, tint=tint)
    words = Box(box.x + 86, box.cy - 22, box.w - 96, 52)
    if rating is None:
        canvas.paragraph(THEME_QUESTIONS[theme], words, 18, SOFT_INK)
    else:
        canvas.letters(
            f"{rating.value:,.0f}", (words.right - 6, words.y + 12), 26, LIKELIHOOD, RIGHT
        )
        at = words.right - 4, words.bottom - 8
        canvas.text(progress(rating.right, rating.tried), at, SMALL, SOFT_INK, RIGHT, words.w)
    bar = Box(box.x + 14, box.bottom - 24, box.w - 28, 10)
    canvas.fill(bar.grown(1.5, 1.5), INK if rating else FAINT)
    canvas.fill(bar, CARD)
    if rating:
        canvas.fill(bar._replace(w=bar.w * min(rating.value / EDGES[-1], 1)), PAINTS["purple"])
