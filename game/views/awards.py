"""The campaign's stars, and Rush's high-score table."""

from ..saves.progress import MAX_STARS, TABLE_SIZE, Score
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import overshoot
from ..ui.theme import FAINT, GOLD, GRID, INK, SOFT_INK

_BOX = Box(712, 96, 536, 556)


def draw_stars(canvas: Canvas, won: int, at: Point, size: float, t: float = 1) -> None:
    """`t` brings the stars in one after another."""
    for star in range(MAX_STARS):
        place = at[0] + (star - 1) * size * 1.1, at[1]
        canvas.drawing("star", place, size, tint=GRID)
        if star < won:
            canvas.drawing("star", place, size, overshoot(min(max(t * MAX_STARS - star, 0), 1)))


def draw_score_table(canvas: Canvas, table: list[Score], timed: bool, own: str = "") -> None:
    """`own` names the entry to light up."""
    canvas.box(_BOX, shadow=6)
    canvas.letters("High scores", (_BOX.cx, _BOX.y + 38), 26, INK, CENTRE)
    note = "against the clock" if timed else "with no clock"
    canvas.text(note, (_BOX.cx, _BOX.y + 72), 18, SOFT_INK, CENTRE)
    rows = Box(_BOX.x + 18, _BOX.y + 94, _BOX.w - 36, _BOX.h - 110).rows(TABLE_SIZE)
    for place, row in enumerate(rows):
        score = table[place] if place < len(table) else None
        if score and score.name == own:
            canvas.box(row.grown(0, -3), GOLD, 2)
        canvas.letters(str(place + 1), (row.x + 26, row.cy), 22, SOFT_INK, CENTRE)
        if score is None:
            canvas.dashes((row.x + 66, row.cy), (row.right - 16, row.cy), FAINT, 3)
            continue
        canvas.text(score.initials, (row.x + 64, row.cy), 28)
        canvas.text(f"{score.answered} right", (row.x + 168, row.cy), 18)
        canvas.letters(f"{score.points:,}", (row.right - 16, row.cy), 22, INK, RIGHT)
