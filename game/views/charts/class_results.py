"""The pictures in the class debrief."""

from collections import Counter

import numpy as np

from ...classroom.grading import Student
from ...engine.arrays import Floats
from ...engine.match import Match
from ...engine.review import Review
from ...modes.banners import Banner
from ...modes.rivals import Rival
from ...text import narration
from ...text.figures import currency, earned, figure
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.plot import Plot
from ...ui.theme import GOLD, INK, SOFT_INK
from .. import cards
from ..badge import draw_badge
from ..cards import CARD_ROW, card_boxes
from ..grading_panels import name_of
from ..palette import ADS, PLAYERS

_CHART = Box(92, 126, 860, 426)
_SIDE = Box(990, 100, 266, 490)
_NAMED = 10


def draw_split(canvas: Canvas, split: Floats, banners: list[Banner], t: float) -> None:
    """One stacked bar a round."""
    plot = Plot(_CHART, (0.5, len(split) + 0.5), (0, 1))
    _label_axes(canvas, "Share of the class on each ad", "round")
    columns = _CHART.columns(len(split), gap=3 if len(split) <= 60 else 0)
    for column, shares in zip(columns, split[: round(t * len(split))], strict=False):
        top = column.bottom
        for ad in map(int, np.flatnonzero(shares)):
            part = Box(column.x, top - shares[ad] * column.h, column.w, shares[ad] * column.h)
            canvas.fill(part, ADS[ad].tint)
            canvas.fill(part._replace(h=min(3, part.h)), ADS[ad].text)
            if part.h > 26 and part.w > 14:
                canvas.text(str(ad + 1), part.centre, 17, INK, CENTRE)
            top = part.y
    plot.draw_up(canvas, lambda share: f"{share:.0%}")
    plot.draw_across(canvas)
    for ad, row in enumerate(reversed(_SIDE.rows(len(banners)))):
        draw_badge(canvas, ad, (row.x + 16, row.cy), 16)
        canvas.drawing(banners[ad].key, (row.x + 76, row.cy), 66)
        name = cards.ad_name(ad, banners[ad].name)
        canvas.paragraph(name, Box(row.x + 120, row.y, row.w - 120, row.h), 19)


def draw_scatter(
    canvas: Canvas, students: list[Student], rivals: list[tuple[Rival, Review]], named: bool
) -> None:
    """A dot a result; students with the same result make a bigger dot."""
    graded = [student.review for student in students if student.review]
    everyone = graded + [review for _, review in rivals]
    coins, terms = [review.coins for review in everyone], everyone[0].rules.terms
    above = max(1.5, 0.08 * (max(coins) - min(coins))) if terms.in_coins else 1.5
    lowest = min(review.skill for review in everyone)
    margin = max(100 - lowest, 20) * 0.06
    across, up = (min(lowest, 80) - margin, 100 + margin), (min(coins) - above, max(coins) + above)
    plot = Plot(_CHART, across, up)
    _label_axes(canvas, f"{currency(terms).capitalize()}s", "skill")
    plot.draw_up(canvas, whole=True)
    plot.draw_across(canvas)
    results = Counter((round(review.skill), review.coins) for review in graded)
    smallest = 10 if len(graded) <= 20 else 7 if len(graded) <= 100 else 4
    for result, count in results.most_common():
        radius = min(round(smallest * count**0.5), 26)
        canvas.disc(plot.point(*result), radius, ADS[0].tint, ADS[0].text)
    taken: list[Box] = []
    for rival, review in rivals:
        x, y = plot.point(review.skill, review.coins)
        face = Box(x + 20, y - 30, 34, 34)
        while any(map(face.overlaps, taken)):
            face = face.moved(0, -36 if y > _CHART.cy else 36)
        taken.append(face)
        canvas.stroke([face.centre, (x, y)], PLAYERS[rival.key], 2.5)
        canvas.disc((x, y), 5, PLAYERS[rival.key])
        canvas.drawing(rival.key, face.centre, 34)
    if named:
        _draw_leaders(canvas, students)
        return
    rows = _SIDE.rows(len(rivals) + 1)
    canvas.disc((rows[0].x + 30, rows[0].cy), 12, ADS[0].tint, ADS[0].text)
    key = rows[0]._replace(x=rows[0].x + 72, w=190)
    canvas.paragraph("Students: a bigger dot is more of you", key, 19)
    for row, (rival, review) in zip(rows[1:], rivals, strict=True):
        canvas.drawing(rival.key, (row.x + 30, row.cy), 56)
        canvas.text(rival.style, (row.x + 72, row.cy - 13), 22, PLAYERS[rival.key])
        scores = f"skill {figure(review.skill, 0)}, {earned(review.coins, terms)}"
        canvas.text(scores, (row.x + 72, row.cy + 15), 18, room=row.w - 52)


def draw_rates(
    canvas: Canvas, match: Match, banners: list[Banner], shares: Floats, t: float
) -> None:
    """Each ad's card, over a bar as tall as its true rate."""
    row = CARD_ROW._replace(y=420)
    for ad, (box, banner) in enumerate(zip(card_boxes(len(banners), row), banners, strict=True)):
        height = 250 * ease_out(t) * match.earnings[ad] / max(match.earnings.max(), 1e-9)
        bar = Box(box.cx - box.w * 0.3, box.y - height - 4, box.w * 0.6, height + 24)
        canvas.sketch_box(bar, ADS[ad].line)
        rate, best = narration.true_worth(match, ad), ad in match.best_ads
        canvas.letters(rate, (box.cx, bar.y - 34), 34, GOLD if best else ADS[ad].tint, CENTRE, True)
        if best and t == 1:
            canvas.drawing("crown", (box.cx, bar.y + 50), 70)
        cards.draw_frame(canvas, box, ad, banner.name, best)
        cards.draw_art(canvas, box, banner)
        gap, share = f"Δ = {narration.gap(match, ad)}", f"{shares[ad]:.0%}"
        heading = narration.priced_rate(match, ad) if match.rules.terms.pay else banner.slogan
        cards.draw_figures(canvas, box, ad, heading, share, "of visitors", [gap])


def _label_axes(canvas: Canvas, up: str, across: str) -> None:
    canvas.text(up, (_CHART.x - 60, _CHART.y - 26), 20)
    canvas.text(across, (_CHART.cx, _CHART.bottom + 44), 20, INK, CENTRE)


def _draw_leaders(canvas: Canvas, students: list[Student]) -> None:
    """Only the top of the class is ever named on the projector."""
    heading, *rows = _SIDE.rows(_NAMED + 1)
    canvas.text("Most skilful", (heading.x, heading.cy), 20, SOFT_INK)
    for row, student in zip(rows, students, strict=False):
        name = name_of(student.game.entry.person)
        canvas.text(f"{student.rank}. {name}", (row.x, row.cy), 18, room=row.w - 62)
        if student.review:
            canvas.text(figure(student.review.skill), (row.right, row.cy), 18, INK, RIGHT)
