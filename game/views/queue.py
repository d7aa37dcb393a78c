"""The whole queue of visitors, with their multipliers and the stretch that each ad is open for."""

from collections.abc import Callable

from ..engine.terms import Terms
from ..text.figures import amount
from ..ui.canvas import CENTRE, Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import hop
from ..ui.theme import CARD, FAINT, GOLD, INK, PAINTS, SMALL, SOFT_INK
from .badge import draw_badge
from .faces import draw_visitor
from .palette import ADS

_WIDEST, _NARROWEST = 76, 50  # a visitor's place
_LANE = 7

DrawServed = Callable[[Canvas, int, Point], None]


def draw_queue(
    canvas: Canvas,
    box: Box,
    terms: Terms,
    played: int,
    served: DrawServed | None = None,
    t: float = 1,
) -> None:
    """`served` draws a round that is over. `t` is how far the next visitor has stepped up."""
    rounds, more = _visible(box, terms, played)
    left, step = _spacing(box, len(rounds) + 2 * bool(more))
    lanes = [ad for ad, window in enumerate(terms.windows) if window != (1, terms.rounds)]
    floor = box.bottom - _LANE * min(len(lanes), 3)
    for place, at in enumerate(rounds):
        cell = Box(left + step * place, box.y, step, floor - box.y)
        if at == played:
            canvas.box(cell.grown(-1, -1), GOLD, 2)
        if at >= played:
            _draw_waiting(canvas, cell, at, terms.worths[at], 7 * hop(t) if at == played else 0)
        elif served:
            served(canvas, at, cell.centre)
        else:
            canvas.disc(cell.centre, 5, FAINT, FAINT)
    if more:
        room = Box(left + step * len(rounds), box.y, 2 * step, box.h)
        canvas.paragraph(more, room, SMALL, SOFT_INK, CENTRE)
    badges = []
    height = (box.bottom - floor) / max(len(lanes), 1)
    for lane, ad in enumerate(lanes):
        first, last = terms.windows[ad]
        start, end = max(first - 1, rounds.start), min(last, rounds.stop)
        if start < end:
            bar = Box(
                left + step * (start - rounds.start),
                floor + 2 + lane * height,
                step * (end - start),
                height - 1,
            )
            canvas.fill(bar, ADS[ad].line)
            badges.append((ad, (bar.right if last < terms.rounds else bar.x, bar.cy - 2)))
    for ad, end_of_bar in badges:
        draw_badge(canvas, ad, end_of_bar, 10)


def place_in_queue(box: Box, terms: Terms, played: int) -> float | None:
    """The x of the visitor who was served last, or None in a game without terms."""
    if not terms.twists:
        return None
    rounds, more = _visible(box, terms, played)
    left, step = _spacing(box, len(rounds) + 2 * bool(more))
    return left + step * (played - rounds.start - 0.5)


def in_line_with_queue(box: Box, terms: Terms, moves: int) -> Box:
    """The part of a box that is over the first `moves` places, if the whole queue fits."""
    if not terms.twists or _visible(box, terms, 0)[1]:
        return box
    left, step = _spacing(box, terms.rounds)
    return box._replace(x=left, w=step * moves)


def _spacing(box: Box, places: int) -> tuple[float, float]:
    """Where the first place starts, and each one's width."""
    step = min(box.w / places, _WIDEST)
    return box.cx - step * places / 2, step


def _visible(box: Box, terms: Terms, played: int) -> tuple[range, str]:
    """The rounds that fit in the queue, and a summary of any that follow them."""
    fitting = int(box.w // _NARROWEST)
    first = max(min(played - 1, terms.rounds - fitting), 0)
    if first + fitting >= terms.rounds:
        return range(first, terms.rounds), ""
    rest = terms.worths[first + fitting - 2 :]
    biggest = f", up to ×{amount(rest.max())}" if terms.worth else ""
    return range(first, first + fitting - 2), f"{len(rest):,} more{biggest}"


def _draw_waiting(canvas: Canvas, cell: Box, number: int, worth: float, lift: float) -> None:
    size = min(cell.w - 8, 48)
    if worth == 1:
        draw_visitor(canvas, number, "waiting", (cell.cx, cell.cy - lift), size - 6)
        return
    size = min(size, cell.h - 20)
    draw_visitor(
        canvas, number, "waiting", (cell.cx, cell.y + size / 2 + 2 - lift), size, worth=worth
    )
    tag = Box(cell.cx - 22, cell.bottom - 22, 44, 20)
    canvas.cap(tag, PAINTS["orange"] if worth > 1 else CARD)
    canvas.text(f"×{worth:.3g}", tag.centre, 17, INK, CENTRE)


def draw_shown(canvas: Canvas, at: Point, ad: int, clicked: bool, radius: float = 14) -> None:
    """A round that is over: the ad's number, on a full disc if it was clicked."""
    canvas.disc(at, radius, ADS[ad].text if clicked else CARD, ADS[ad].text)
    canvas.text(str(ad + 1), at, SMALL, PAINTS["white"] if clicked else INK, CENTRE)
