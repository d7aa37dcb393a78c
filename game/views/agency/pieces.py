"""Parts of a run's screens: speech, stamps, perks and a contract's small print."""

from collections.abc import Sequence

from ...engine.belief import Belief
from ...engine.rules import Rules
from ...modes.agency.content import Perk, Twist
from ...text.terms import ad_kind, ad_summary
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box, Point
from ...ui.motion import overshoot
from ...ui.theme import CARD, INK, PAINTS, SOFT_INK, Colour
from ...ui.typeset import letters_width, text_width
from ..badge import draw_badge
from ..palette import ADS


def draw_speech(
    canvas: Canvas,
    box: Box,
    words: str,
    mouth: Point,
    size: float = 22,
    fill: Colour = PAINTS["white"],
) -> None:
    """A bubble whose tail points at `mouth`, which is to its left, above it or below it."""
    if box.y <= mouth[1] <= box.bottom:
        base = [(box.x + 3, box.cy - 12), (box.x + 3, box.cy + 12)]
    else:
        y = box.y + 3 if mouth[1] < box.y else box.bottom - 3
        base = [(mouth[0] + 26, y), (mouth[0] + 4, y)]
    tail = [base[0], mouth, base[1]]
    canvas.box(box, fill)
    canvas.polygon(tail, fill)
    canvas.stroke(tail[:2], INK)
    canvas.stroke(tail[1:], INK)
    canvas.paragraph(words, box.grown(-12, -3), size, INK, CENTRE)


def draw_stamp(
    canvas: Canvas, words: str, at: Point, height: float, fill: Colour, t: float = 1
) -> None:
    """It comes down hard as `t` goes from 0 to 1."""
    width = letters_width(words, height) + 1.4 * height
    canvas.box(Box(at[0] - width / 2, at[1] - height, width, 2 * height), fill, 4, shadow=5)
    canvas.letters(words, at, height, CARD, CENTRE, True, overshoot(t))


def draw_perks(canvas: Canvas, perks: Sequence[Perk], middle: Point, size: float) -> None:
    for at, perk in enumerate(perks):
        x = middle[0] + (at - (len(perks) - 1) / 2) * size * 1.12
        canvas.drawing(perk.icon, (x, middle[1]), size)
        canvas.explain(Box(x, middle[1], 0, 0).grown(size / 2, size / 2), perk.name, perk.words)


def draw_twist_tags(
    canvas: Canvas, twists: Sequence[Twist], new: Sequence[Twist], middle: Point
) -> None:
    labels = [f"New: {twist.name}" if twist in new else twist.name for twist in twists]
    widths = [round(text_width(label, 18)) + 52 for label in labels]
    x = middle[0] - (sum(widths) + 10 * (len(widths) - 1)) / 2
    for twist, label, width in zip(twists, labels, widths, strict=True):
        canvas.cap(Box(x, middle[1] - 17, width, 34), PAINTS["yellow"] if twist in new else CARD)
        canvas.drawing(twist.icon, (x + 21, middle[1]), 26, tint=PAINTS["skin"])
        canvas.text(label, (x + 40, middle[1]), 18)
        x += width + 10


def draw_ad_list(canvas: Canvas, box: Box, rules: Rules) -> None:
    """A line for each ad: its sort, and its mean, price and stay."""
    belief = Belief.opening(rules)
    for ad, row in enumerate(box.rows(rules.ads)):
        draw_badge(canvas, ad, (row.x + 13, row.cy), 12)
        end = canvas.text(ad_kind(rules.priors[ad]), (row.x + 34, row.cy), 18, ADS[ad].text)
        words = ad_summary(belief, ad)
        canvas.text(words, (row.right, row.cy), 18, SOFT_INK, RIGHT, row.right - end - 8)
