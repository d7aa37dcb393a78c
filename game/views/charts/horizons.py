"""The best move for each number of visitors left, as one coloured strip."""

from ...engine.position import Horizons
from ...text.figures import ad_list
from ...ui.canvas import CENTRE, Canvas
from ...ui.geometry import Box
from ...ui.theme import GRID, INK
from ...ui.typeset import text_width
from ..palette import ADS


def place_on_strip(box: Box, horizons: Horizons, rounds: float) -> float:
    """The x of a horizon: one visitor is at the left edge, and the most at the right."""
    share = (rounds - 1) / (horizons.furthest - 1) if horizons.furthest > 1 else rounds > 1
    return box.x + box.w * min(max(share, 0), 1)


def draw_horizons(canvas: Canvas, box: Box, horizons: Horizons) -> None:
    canvas.fill(box.grown(2, 2), INK)
    for rounds, best in horizons.stretches:
        left, right = (place_on_strip(box, horizons, n - 0.5) for n in (rounds.start, rounds.stop))
        part = Box(left, box.y, right - left, box.h)
        canvas.fill(part, GRID)
        for ad, stripe in zip(best, part.rows(len(best) or 1), strict=False):
            canvas.fill(stripe, ADS[ad].tint)
        if rounds.start > 1:
            canvas.fill(Box(left - 1, box.y, 2, box.h), INK)
        if best:
            span = f"{rounds.start}–{rounds[-1]}" if len(rounds) > 1 else rounds.start
            move = ad_list(best, "or")
            labels = [f"{span} left: {move} is best", f"{span}: {move}", move, move[3:]]
        else:
            beyond = rounds[-1] in horizons.prospects
            labels = ["past the coach's limit" if beyond else "solving…"]
        fitting = (label for label in labels if text_width(label, 18) < part.w - 4)
        canvas.text(next(fitting, ""), part.centre, 18, INK, CENTRE)
