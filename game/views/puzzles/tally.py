"""A mean as a row of visitors, with the two that stand for the flat start."""

from ...engine.puzzles.puzzle import Question, curve_of
from ...ui.canvas import CENTRE, Canvas
from ...ui.geometry import Box
from ...ui.motion import overshoot
from ...ui.theme import CARD, GOLD, SMALL, SOFT_INK
from ..palette import ADS

_A_ROW = 10


def draw_tally(canvas: Canvas, box: Box, question: Question, t: float) -> None:
    """A full dot is a click. From `t` above 0, the two extra come in."""
    count = question.counts[0]
    old = question.before if question.news.showings else count
    clicked = [at < part.clicks for part in (old, question.news) for at in range(part.showings)]
    clicked += [True, False] * (t > 0)
    step = min(box.w / _A_ROW, 40)
    left = box.cx - step * (min(count.showings + 2, _A_ROW) - 1) / 2
    top = box.y + (26 if count.showings + 2 > _A_ROW else 46)
    for at, click in enumerate(clicked):
        place = left + step * (at % _A_ROW), top + step * (at // _A_ROW)
        if at >= count.showings:
            canvas.disc(place, max(round(19 * overshoot(t)), 1), GOLD, GOLD)
        elif at >= old.showings:
            canvas.disc(place, 18, ADS[0].tint, ADS[0].tint)
        canvas.disc(place, 13, ADS[0].line if click else CARD, ADS[0].text)
    curve, words = curve_of(count), "A full dot is a click, an empty one a miss"
    if t > 0:
        words = f"With the two extra, {curve.alpha:.0f} of {sum(curve):.0f} are clicks"
    canvas.text(words, (box.cx, box.bottom - 20), SMALL + 1, SOFT_INK, CENTRE)
