"""Ad cards. One frame and banner, with a different lower half for each use."""

from collections.abc import Sequence
from functools import lru_cache, partial

from ..engine.advice import Advice
from ..engine.belief import Belief
from ..engine.terms import Terms
from ..modes.banners import Banner
from ..text.figures import (
    amount,
    coin_decimals,
    coin_range,
    counted,
    earned,
    per_visitor,
    percent,
    results,
)
from ..text.known import Known
from ..text.legible import first_legible
from ..text.terms import KNOWN_WEIGHT, ad_kind, countdown
from ..ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from ..ui.controls import draw_cap
from ..ui.geometry import Box, Point
from ..ui.theme import (
    CAPTION,
    CARD,
    FAINT,
    GOLD,
    INK,
    MARGIN,
    PAINTS,
    SMALL,
    SOFT_INK,
    WIDTH,
    Colour,
)
from ..ui.type_face import has_glyph
from ..ui.typeset import fitted, letters_width, text_width
from .palette import ADS

CARD_ROW = Box(MARGIN, 90, WIDTH - 2 * MARGIN - 4, 176)
QUEUE = Box(MARGIN, 82, CARD_ROW.w, 76)
ROW_UNDER_QUEUE = CARD_ROW._replace(y=186)
BAND = 44
DETAILS_HEIGHT = 62
_BIG_ROOM = 86  # the widest that a card's big figure may be
_NOTE_HEIGHT = 50
_ROOMY = 340  # narrower cards drop the slogan and stack their figures


def row_for(terms: Terms) -> Box:
    """The box for the row of cards. Terms need room above it, for the queue and the tags."""
    return ROW_UNDER_QUEUE if terms.twists else CARD_ROW


def card_boxes(ads: int, row: Box = CARD_ROW) -> list[Box]:
    return row.columns(ads, 20)


def chart_below(row: Box, width: float) -> Box:
    top = row.bottom + 20
    return Box(MARGIN, top, width, CAPTION.y - top)


def draw_note(canvas: Canvas, chart: Box, words: str) -> Box:
    """A gold strip under the cards. Returns what is left of the chart."""
    box = Box(CARD_ROW.x, chart.y + 3, CARD_ROW.w, _NOTE_HEIGHT - 12)
    canvas.box(box, GOLD, shadow=3)
    canvas.text(words, box.centre, 22, INK, CENTRE, box.w - 16)
    return chart._replace(y=chart.y + _NOTE_HEIGHT, h=chart.h - _NOTE_HEIGHT)


def is_roomy(box: Box) -> bool:
    return box.w >= _ROOMY


def art_centre(box: Box) -> Point:
    return (box.x + 68, box.y + BAND + 64) if is_roomy(box) else (box.x + 44, box.y + BAND + 38)


def art_size(box: Box) -> float:
    return 104 if is_roomy(box) else 60


@lru_cache(maxsize=64)
def ad_name(ad: int, name: str) -> str:
    return first_legible(has_glyph, name, f"Ad {ad + 1}")


def draw_frame(canvas: Canvas, box: Box, ad: int, name: str, lit: bool = False) -> None:
    if lit:
        canvas.box(box.grown(4, 4).moved(2, 2), None, 8, rim=GOLD)
    canvas.kept(
        ("card", ad), box.grown(8, 8).moved(4, 4), partial(draw_blank, box=box, ad=ad), True
    )
    end = draw_cap(canvas, str(ad + 1), (box.x + 9, box.y + BAND / 2 + 1))
    canvas.paragraph(ad_name(ad, name), Box(end + 8, box.y + 2, round(box.w) - 51, BAND - 2), 22)


def draw_blank(canvas: Canvas, box: Box, ad: int, smooth: bool = True) -> None:
    canvas.sketch_box(box, CARD, 0, shadow=7, smooth=smooth)
    with canvas.clipped(Box(box.x - 4, box.y - 4, box.w + 8, BAND + 4)):
        canvas.sketch_box(box._replace(h=BAND + 20), ADS[ad].tint, 0)
    canvas.fill(Box(box.x, box.y + BAND - 1, box.w, 2.5), INK)
    canvas.sketch_box(box, None, 3.5, smooth=smooth)


def draw_art(canvas: Canvas, box: Box, banner: Banner) -> None:
    canvas.drawing(banner.key, art_centre(box), art_size(box))


def draw_figures(
    canvas: Canvas, box: Box, ad: int, heading: str, big: str, label: str, lines: Sequence[str]
) -> None:
    """One big figure with its label, and two lines of text."""
    top, colour = box.y + BAND, ADS[ad].text
    if is_roomy(box):
        left = box.x + 134
        canvas.text(heading, (left, top + 20), 17, SOFT_INK, room=box.right - left - 8)
        beside = text_width(label, SMALL), min(letters_width(big, 28), _BIG_ROOM)
        for row, line in enumerate(lines):
            room = box.right - left - 24 - beside[row]
            canvas.text(line, (left, top + 70 + 30 * row), 20 if row else 18, room=room)
        canvas.text(label, (box.right - 14, top + 68), SMALL, SOFT_INK, RIGHT)
        canvas.letters(big, (box.right - 16, top + 98), 28, colour, RIGHT, room=_BIG_ROOM)
        return
    canvas.letters(big, (box.right - 14, top + 28), 26, colour, RIGHT, room=_BIG_ROOM)
    canvas.text(label, (box.right - 12, top + 56), SMALL, SOFT_INK, RIGHT)
    for row, line in enumerate(lines):
        canvas.text(line, (box.x + 12, top + 84 + 22 * row), 17, room=box.w - 20)


def draw_belief(
    canvas: Canvas,
    box: Box,
    ad: int,
    banner: Banner,
    belief: Belief,
    known: Known = Known.EVERYTHING,
) -> None:
    curve = belief.curves[ad]
    clicks, misses = int(belief.clicks[ad]), int(belief.misses[ad])
    seen = results(clicks, misses)
    if clicks + misses >= 100:
        seen = f"{clicks:,} of {clicks + misses:,}"
    terms = belief.terms
    if terms.pay:
        lines = [f"may be {coin_range(terms, ad, curve.interval())}", str(curve)]
        if sum(curve) >= KNOWN_WEIGHT:
            lines = [seen, "Rate known"]
        coins = f"{belief.priced(belief.mean)[ad]:,.{coin_decimals(terms)}f}"
        sort = ad_kind(curve, shown=clicks + misses > 0)
        heading = f"{sort}: {percent(curve.mean)} × {earned(terms.pays[ad], terms)}"
        draw_figures(canvas, box, ad, heading, coins, "a visitor", lines)
    elif known is Known.COUNTS:
        label, shown = "click" if clicks == 1 else "clicks", counted(clicks + misses, "visitor")
        draw_figures(canvas, box, ad, banner.slogan, str(clicks), label, [shown])
    else:
        lines = [seen, str(curve)] if known >= Known.BETA else [seen]
        draw_figures(canvas, box, ad, banner.slogan, percent(curve.mean), "mean", lines)


def draw_terms(canvas: Canvas, box: Box, ad: int, terms: Terms, played: int) -> None:
    """Draw a card's tags, and cover its art while the ad is closed."""
    if not terms.is_open[min(played, terms.rounds - 1), ad]:
        (x, y), size = art_centre(box), art_size(box) + 8
        canvas.box(Box(x - size / 2, y - size / 2, size, size), FAINT, 2)
        gone = played >= terms.windows[ad].last
        canvas.drawing("cross" if gone else "hourglass", (x, y), size * 0.66, tint=PAINTS["red"])
    draw_tags(canvas, box, ad, terms, played)


def draw_tags(canvas: Canvas, box: Box, ad: int, terms: Terms, played: int) -> None:
    """A price and a countdown on the card's top edge."""
    roomy = is_roomy(box)
    right, top = box.right - 8, box.y - (5 if roomy else 10)  # a narrow card's name takes two lines
    if terms.pay:
        fill = CARD if len(set(terms.pay)) == 1 else PAINTS["green"]
        price = f"{'pays ' if roomy else ''}{amount(terms.pays[ad])}"
        right = _draw_tag(canvas, (right, top), "coin", price, fill) - 8
    if words := countdown(terms, ad, played):
        fill = FAINT if words == "gone" else PAINTS["pink"]
        short = words if roomy else words.removeprefix("arrives ")
        _draw_tag(canvas, (right, top), "hourglass" if roomy else "", short, fill)


def _draw_tag(canvas: Canvas, right: Point, icon: str, words: str, fill: Colour) -> float:
    """Draw a tag whose right edge is centred on `right`. Returns its left edge."""
    indent = 32 if icon else 8
    width = 10 * round(text_width(words, 17) / 10) + indent + 12
    box = Box(right[0] - width, right[1] - 13, width, 26)
    canvas.cap(box, fill)
    if icon:
        canvas.drawing(icon, (box.x + 17, box.cy), 20)
    canvas.text(words, (box.x + indent, box.cy), 17)
    return box.x


def draw_tally(canvas: Canvas, box: Box, ad: int, outcomes: Sequence[int]) -> None:
    """The ad's latest showings: a full dot for a click, an empty one for a miss."""
    latest = outcomes[-int((box.w - 150) // 17) :] if is_roomy(box) else []
    dots = Box(box.x + 132, box.y + BAND + 35, 17 * len(latest), 18)
    canvas.explain(dots, "Its latest visitors", "A full dot is a click, an empty one a miss")
    for at, clicked in enumerate(latest):
        fill = ADS[ad].line if clicked else CARD
        canvas.disc((box.x + 141 + 17 * at, box.y + BAND + 44), 7, fill, ADS[ad].text)


def draw_details(canvas: Canvas, box: Box, ad: int, advice: Advice, belief: Belief) -> None:
    low, high = advice.interval[ad]
    variance = advice.variance[ad]
    figures = [
        f"{variance:.{4 if variance >= 0.001 else 6}f}" if variance >= 1e-6 else f"{variance:.0e}",
        f"{percent(low)[:-1]}–{percent(high)}",
        "closed" if ad in belief.closed_ads else percent(advice.p_best[ad]),
    ]
    spread, terms = "variance", belief.terms
    if terms.pay:
        deviation = per_visitor(terms, belief.priced(belief.deviation)[ad])
        spread, figures[:2] = "std dev", [*deviation, coin_range(terms, ad, (low, high))]
    strip = Box(box.x + 10, box.bottom - DETAILS_HEIGHT - 14, box.w - 20, DETAILS_HEIGHT)
    canvas.fill(Box(strip.x, strip.y + 1, strip.w, 2), ADS[ad].tint)
    if is_roomy(box):
        labels = (spread, "90% interval", "chance best")
        for cell, label, figure in zip(strip.columns(3), labels, figures, strict=True):
            canvas.text(label, (cell.cx, cell.y + 18), SMALL, SOFT_INK, CENTRE)
            canvas.text(figure, (cell.cx, cell.y + 42), 20, INK, CENTRE)
        return
    labels = (spread, "90% in", "chance best")
    for cell, label, figure in zip(
        strip.moved(0, 3).grown(0, -2).rows(3), labels, figures, strict=True
    ):
        canvas.text(label, (cell.x + 2, cell.cy), SMALL, SOFT_INK, LEFT)
        canvas.text(figure, (cell.right - 2, cell.cy), SMALL, INK, RIGHT)


def draw_chip(canvas: Canvas, box: Box, words: str, fill: Colour = GOLD) -> None:
    """A tag that hangs on the card's bottom edge."""
    size, (words,) = fitted(words, 18 if is_roomy(box) else SMALL, box.w - 14)
    width = min(40 * round(text_width(words, size) / 40) + 42, box.w)
    canvas.cap(Box(box.cx - width / 2, box.bottom - 11, width, 28), fill)
    canvas.text(words, (box.cx, box.bottom + 3), size, INK, CENTRE)
