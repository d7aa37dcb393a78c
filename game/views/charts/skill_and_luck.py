"""How well someone played: in one game, move by move, and over many games."""

from collections.abc import Sequence

import numpy as np

from ...engine.coach import NO_COST
from ...engine.reasons import Reason
from ...engine.review import GRADES, Review
from ...text.figures import currency, figure, short_amount
from ...text.reasons import grade_name
from ...text.verdict import rounded_sum
from ...ui.canvas import RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.plot import Plot
from ...ui.theme import BAD, CARD, GOOD, INK, PAINTS, SMALL, SOFT_INK
from ..palette import ADS, GRADE_COLOURS, PLAYERS
from ..queue import draw_shown

_MOST_GAMES = 200


def draw_sum(canvas: Canvas, box: Box, review: Review, times: Sequence[float]) -> None:
    """Par + luck − mistakes = clicks. Each bar starts where the one above it ends."""
    par, luck, cost = rounded_sum(review)
    lucky = f"+{luck:.2f}" if luck > 0 else figure(luck, 2)
    luck_colours = ("green", GOOD) if luck >= 0 else ("purple", PLAYERS["thompson"])
    steps = [
        ("Par", "the coach's average", f"{par:.2f}", 0, par, "sky", INK),
        ("Luck", "the deal and the clicks", lucky, par, par + luck, *luck_colours),
        (
            "Exploring" if review.costliest_reason is Reason.FOLLOWED_DRAW else "Mistakes",
            "what your moves cost",
            figure(-cost, 2),
            par + luck,
            review.coins,
            "red",
            BAD,
        ),
        (
            f"Your {currency(review.rules.terms)}s",
            "",
            f"={short_amount(review.coins)}",
            0,
            review.coins,
            "yellow",
            INK,
        ),
    ]
    canvas.box(box, shadow=6)
    unit, rows = 290 / max(par, par + luck, 1), box.grown(-18, -12).rows(4)
    for row, t, (name, note, amount, start, end, paint, ink) in zip(
        rows, times, steps, strict=True
    ):
        canvas.text(name, (row.x, row.cy - 10 if note else row.cy), 22, ink)
        canvas.text(note, (row.x, row.cy + 14), SMALL, SOFT_INK)
        end = start + (end - start) * ease_out(t)
        bar = Box(row.x + 190 + unit * min(start, end), row.cy - 17, unit * abs(end - start), 34)
        if note:
            x = row.x + 190 + unit * end
            canvas.dashes((x, bar.y), (x, bar.bottom + row.h), SOFT_INK, 1.5)
        canvas.fill(bar.grown(1.5, 1.5), INK)
        canvas.fill(bar.grown(-0.5, -0.5) if bar.w > 1 else bar, PAINTS[paint])
        canvas.letters(amount, (row.right, row.cy), 22, ink, RIGHT, room=116)


def draw_costs(canvas: Canvas, box: Box, review: Review) -> None:
    """A bar for each move's cost, over the ad that was shown: full if it clicked."""
    tallest = max(review.costs.max(), GRADES["mistake"] * review.unit, NO_COST)
    for move, cell in enumerate(box.columns(len(review.ads))):
        width, height = min(cell.w * 0.64, 28), 4 + 48 * review.costs[move] / tallest
        bar = Box(cell.cx - width / 2, cell.y + 56 - height, width, height)
        canvas.fill(bar, GRADE_COLOURS[grade_name(review, move)])
        ad, clicked, at = review.ads[move], review.outcomes[move], (cell.cx, cell.y + 74)
        if cell.w >= 21:
            draw_shown(canvas, at, int(ad), clicked > 0, min(cell.w / 2 - 0.5, 14))
        else:
            canvas.disc(at, cell.w / 2 - 0.5, ADS[ad].text if clicked else CARD, ADS[ad].text)


def draw_skills(canvas: Canvas, box: Box, every_skill: Sequence[float]) -> None:
    skills, played = np.array(every_skill[-_MOST_GAMES:]), len(every_skill)
    span = played - len(skills), max(played, 5) + 0.3
    plot = Plot(box, span, (min(skills.min(initial=58) - 8, 50), 104))
    heading = "Skill in unaided first tries at Classic and the daily deal"
    canvas.text(heading, (box.x - 40, box.y - 22), 20)
    plot.draw_up(canvas)
    plot.draw_across(canvas)
    points = plot.points(np.arange(span[0], played) + 1, skills)
    if len(skills) > 1:
        canvas.stroke(points, ADS[0].tint, 3)
    canvas.specks(points, ADS[0].text, 11 if len(skills) < 60 else 6)
