"""Bots over many games: their regret as it grows, and where their showings went."""

from collections.abc import Sequence

from ...modes.bots import Entrant
from ...text.figures import percent
from ...text.sandbox import WAYS
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.plot import Plot
from ...ui.theme import GOLD, GOOD, INK, PAINTS, SMALL, SOFT_INK
from ..palette import PLAYERS

_RANKS = (("best ad", GOLD), ("second", PAINTS["tan"]), ("worst", PAINTS["grey"]))


def draw_regrets(
    canvas: Canvas, box: Box, entrants: Sequence[Entrant], target: float | None = None
) -> None:
    first = entrants[0].trial
    started = [(key, trial.mean_regret) for key, _, trial in entrants if trial.played]
    highest = max(0.1, target or 0, *(curve[-1] for _, curve in started))
    inner = Box(box.x + 44, box.y + 36, box.w - 84, box.h - 88)
    plot = Plot(inner, (0, first.rules.rounds), (0, highest * 1.08))
    canvas.text(f"Mean regret in {first.games:,} games. Lower is better", (box.x, box.y + 12), 20)
    plot.draw_up(canvas)
    plot.draw_across(canvas)
    canvas.text("visitors", (inner.cx, inner.bottom + 40), SMALL, SOFT_INK, CENTRE)
    if target:
        y = plot.point(0, target)[1]
        canvas.dashes((inner.x, y), (inner.right, y), GOOD, 3)
        canvas.text(f"target {target:.2f}", (inner.x + 8, y - 14), 18, GOOD)
    smooth = all(entrant.trial.over for entrant in entrants)
    for key, curve in reversed(started):
        plot.line(canvas, curve, PLAYERS[key], 6 if key == "guest" else 4, smooth)
    faces: list[tuple[float, float]] = []
    for _, curve in started:
        x, y = plot.point(len(curve), curve[-1])
        x += 16
        while any(abs(x - other_x) < 26 and abs(y - other_y) < 26 for other_x, other_y in faces):
            x -= 27
        faces.append((x, y))
    for (key, _), at in reversed(list(zip(started, faces, strict=True))):
        canvas.drawing(key, at, 30)


def draw_standings(canvas: Canvas, box: Box, entrants: Sequence[Entrant]) -> None:
    shares = Box(box.right - 240, box.y, 236, 24)
    canvas.text("regret", (shares.x - 56, shares.cy), 18, SOFT_INK, RIGHT)
    for cell, (name, paint) in zip(shares.columns(3), _RANKS, strict=True):
        canvas.fill(Box(cell.x + 4, cell.bottom - 2, cell.w - 8, 5), paint)
        canvas.text(name, (cell.cx, cell.cy - 2), SMALL, SOFT_INK, CENTRE)
    canvas.explain(
        shares, "Share of play", "How often each game's best, second and worst ad was shown"
    )
    rows = Box(box.x, box.y + 32, box.w, min(box.h - 32, 72 * len(entrants))).rows(len(entrants))
    for row, (key, name, trial) in zip(rows, entrants, strict=True):
        if key == "guest":
            canvas.box(row.grown(6, -2), pen=2)
        canvas.drawing(key, (row.x + 26, row.cy), 42)
        canvas.text(name, (row.x + 56, row.cy), 20, PLAYERS[key])
        canvas.explain(row._replace(w=170), name, WAYS[key])
        canvas.explain(Box(shares.x - 62, row.y, 58, row.h), "One standard error of the mean")
        if not trial.over:
            canvas.text(f"visitor {trial.played:,}", (shares.cx, row.cy), 18, SOFT_INK, CENTRE)
            continue
        canvas.letters(f"{trial.regret:.2f}", (shares.x - 66, row.cy), 21, INK, RIGHT, room=88)
        canvas.text(f"±{trial.regret_se:.2f}", (shares.x - 60, row.cy + 3), SMALL, SOFT_INK)
        bar = Box(shares.x, row.cy + 4, shares.w, 16)
        canvas.fill(bar.grown(1.5, 1.5), INK)
        x = bar.x
        for cell, share, (_, paint) in zip(shares.columns(3), trial.shares, _RANKS, strict=True):
            canvas.text(percent(share), (cell.cx, row.cy - 11), 18, INK, CENTRE)
            canvas.fill(Box(x, bar.y, share * bar.w, bar.h), paint)
            x += share * bar.w
