"""What a test is worth: an ad's two futures, and a bar each for what it gives up and wins."""

from functools import partial

from ...engine.beta import Beta
from ...engine.futures import Future, TwoFutures
from ...text.futures import Labels, Part
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out, hop
from ...ui.plot import Plot
from ...ui.theme import BAD, CARD, FAINT, GOLD, GOOD, INK, PAINTS, SMALL, SOFT_INK
from ...ui.typeset import text_width
from ..badge import draw_badge
from ..faces import draw_visitor
from ..palette import ADS, PLAYERS
from .curve_shape import area_under, peak
from .one_curve import draw_line

SECONDS = 1.2
_GAP = 14
_FLANK = 2.4  # standard deviations of the curve that are in view
_ROOMY = 215  # the height from which the text is larger


def draw_futures(
    canvas: Canvas,
    box: Box,
    both: TwoFutures,
    t: float = 1,
    up_to: Part = Part.WINS,
    when: str = "",
) -> None:
    """It needs 850 × 160. Parts past `up_to` are left open. `when` says which move it is about."""
    box, labels = box.grown(-3, -5).moved(0, -2), Labels(both)
    bars = min(max(0.38 * box.w, 350), 450)
    panels = box._replace(w=box.w - bars - _GAP).columns(2, _GAP)
    jumping = ease_out(min(2 * t, 1)) if up_to in (Part.JUMPS, Part.WINS) else 1
    for panel, future in zip(panels, both.futures, strict=True):
        canvas.box(panel, shadow=4)
        _draw_future(canvas, panel, both, future, labels, jumping, up_to)
    panel = box._replace(x=box.right - bars, w=bars)
    canvas.box(panel, shadow=4)
    _draw_bars(canvas, panel.grown(-14, -4), both, labels, ease_out(max(2 * t - 1, 0)), up_to, when)


def _draw_future(
    canvas: Canvas,
    box: Box,
    both: TwoFutures,
    future: Future,
    labels: Labels,
    t: float,
    up_to: Part,
) -> None:
    size = 20 if box.h > _ROOMY else 18
    y, room = box.y + size + 1, box.w - 20
    draw_visitor(canvas, 1, "happy" if future.clicked else "sad", (box.x + 24, y), 32)
    chance = labels.chance(future) if up_to >= Part.CHANCES else "?"
    name = f"{'Click' if future.clicked else 'Miss'}: {chance}"
    end = canvas.text(name, (box.x + 46, y), size)
    jump = labels.jump(future)
    if up_to < Part.JUMPS:
        jump = f"{labels.each(both.earns[both.ad])} → ?"
    top = y + size - 2
    if text_width(jump, SMALL) > box.right - end - 22:  # a narrow panel takes a second line
        y, top, end = y + 22, top + 20, box.x
    canvas.text(jump, (box.right - 12, y), size, ADS[both.ad].text, RIGHT, box.right - end - 22)
    chart = Box(box.x + 14, top, box.w - 28, box.bottom - 2.4 * size - 10 - top)
    _draw_jump(canvas, chart, both, future, labels, t if up_to >= Part.JUMPS else 0, up_to)
    if up_to >= Part.LEADS:
        colour = GOOD if future.swings else SOFT_INK
        at = box.cx, box.bottom - 1.95 * size
        canvas.text(labels.lead(future), at, size, colour, CENTRE, room)
    if up_to >= Part.LATER:
        colour = INK if future.swings or both.by_coach else SOFT_INK
        at = box.cx, box.bottom - 0.85 * size
        later = labels.later(future, brief=text_width(labels.later(future), SMALL) > room)
        canvas.text(later, at, size, colour, CENTRE, room)


def _draw_jump(
    canvas: Canvas,
    box: Box,
    both: TwoFutures,
    future: Future,
    labels: Labels,
    t: float,
    up_to: Part,
) -> None:
    """The curve now as a thin line, where it would go, and a post at each ad to beat."""
    style, before = ADS[both.ad], both.belief.curves[both.ad]
    rivals, pay = (both.rivals or [both.other])[:2], both.belief.terms.pays[both.ad]
    plot = _plot(box, both, [both.earns[rival] / pay for rival in rivals])
    curve = Beta(*(old + (new - old) * t for old, new in zip(before, future.curve, strict=True)))
    place = partial(_place, plot)
    canvas.polygon(area_under(curve, plot, *plot.across), style.tint)
    if up_to >= Part.LEADS and future.swings and t == 1:
        ends = place(both.earns[future.swings[0].rival] / pay), place(future.curve.mean)
        canvas.fill(Box(min(ends), box.y + 26, max(abs(ends[1] - ends[0]), 2), box.h - 26), GOLD)
    draw_line(canvas, before, plot, SOFT_INK, 1.5, smooth=t in (0, 1))
    draw_line(canvas, curve, plot, style.line, 4, smooth=t in (0, 1))
    canvas.fill(Box(box.x - 2, box.bottom - 1, box.w + 4, 3), INK)
    start, end = place(before.mean), place(curve.mean)
    posts = [place(both.earns[rival] / pay) for rival in rivals]
    for rival, x in zip(rivals, posts, strict=True):
        canvas.fill(Box(x - 1.5, box.y + 12, 3, box.h - 12), ADS[rival].line)
    for row, (rival, x) in enumerate(zip(rivals, posts, strict=True)):
        figure = labels.each(both.earns[rival])
        width = 10 * round(text_width(figure, SMALL) / 10) + 42
        left = min(max(x - 13 if x >= max(posts) else x + 13 - width, box.x), box.right - width)
        crowded = row and (abs(posts[0] - x) < 30 or not box.x < left < box.right - width)
        tag = Box(left, box.y + (26 if crowded else 0), width, 24)
        canvas.cap(tag, CARD)
        draw_badge(canvas, rival, (tag.x + 13, tag.cy), 11)
        canvas.text(figure, (tag.x + 28, tag.cy), SMALL, ADS[rival].text)
    if t > 0:
        _draw_arrow(canvas, start, end, box.bottom - 15, min(abs(end - start) / 3, 18))
    canvas.disc((start, box.bottom - 11), 6, CARD, INK, 2)
    draw_badge(canvas, both.ad, (end, box.bottom - 13 - 14 * hop(t) * (t < 1)), 12)


def _plot(box: Box, both: TwoFutures, posts: list[float]) -> Plot:
    """One range of rates for both futures: the bulk of the curve, its jumps and the posts."""
    before = both.belief.curves[both.ad]
    curves = [before, *(future.curve for future in both.futures)]
    flank = _FLANK * before.variance**0.5
    marks = [*posts, *(curve.mean for curve in curves)]
    margin = 0.12 * (max(marks) - min(marks))
    low = max(min(before.mean - flank, min(marks) - margin), 0)
    high = max(min(before.mean + flank, 1), max(marks) + margin)
    tallest = min(max(map(peak, curves)), 2 * peak(curves[1]))  # a spike at 0 may run off the top
    return Plot(box, (low, high), (0, 1.08 * tallest))


def _place(plot: Plot, rate: float) -> float:
    return plot.point(rate, 0)[0]


def _draw_arrow(canvas: Canvas, start: float, end: float, y: float, rise: float) -> None:
    """The hop from the old mean to the new."""
    if abs(end - start) > 20:
        steps = [step / 10 for step in range(11)]
        arc = [(start + (end - start) * s, y - 4 * rise * s * (1 - s)) for s in steps]
        canvas.stroke(arc, INK, 2.5)
        (x, top), way = arc[5], 6 if end > start else -6
        canvas.polygon([(x - way, top - 6), (x + way, top), (x - way, top + 6)], INK)


def _draw_bars(
    canvas: Canvas, box: Box, both: TwoFutures, labels: Labels, t: float, up_to: Part, when: str
) -> None:
    size, done = 20 if box.h > _ROOMY - 8 else 18, up_to is Part.WINS
    head, foot = box.y + size - 3, box.bottom - size + 2
    canvas.text(f"{when} {labels.question}".strip(), (box.x, head), size, room=box.w)
    longest = max(sum(both.gives_up), sum(both.wins)) or 1
    rows = Box(box.x, head + 14, box.w, foot - head - 30).rows(2)
    bars = (
        ("Gives up", both.gives_up, labels.gives_up, BAD, ("red", "pink"), Part.GIVES_UP),
        ("Wins", both.wins, labels.wins, GOOD, ("sky", "green"), Part.WINS),
    )
    for row, (name, parts, working, colour, paints, part) in zip(rows, bars, strict=True):
        height = min(row.h - 26, 34)
        y = row.cy - (height + 22) / 2
        canvas.text(name, (row.x, y + height / 2), size, colour)
        x = row.x + 4.5 * size
        canvas.fill(Box(x - 2, y - 2, 2, height + 4), INK)
        if up_to < part:
            canvas.text("?", (x + 10, y + height / 2), size + 2, SOFT_INK)
            continue
        figure = labels.total(sum(parts))
        room = row.right - x - 12 - max(text_width(figure, size + 2), 56)
        for coins, paint in zip(parts, paints, strict=True):
            width = room * coins / longest * (t if up_to in (part, Part.WINS) else 1)
            if width > 0:
                canvas.fill(Box(x - 2, y, width + 4, height), INK)
                canvas.fill(Box(x, y + 2, width, height - 4), PAINTS[paint])
            x += width
        canvas.text(figure, (x + 10, y + height / 2), size + 2, colour)
        canvas.text(working, (row.x, y + height + 12), SMALL + (size > 18), SOFT_INK, room=row.w)
    speaker = "optimal" if both.by_coach else "lookahead"
    canvas.fill(Box(box.x, foot - 17, box.w, 1.5), FAINT)
    canvas.drawing(speaker, (box.x + 12, foot), 28)
    canvas.text(labels.whose, (box.x + 30, foot), SMALL, PLAYERS[speaker])
    if done:
        tag = Box(box.right - 108, foot - 13, 108, 26)
        canvas.cap(tag, GOLD)
        canvas.text(labels.answer, tag.centre, 18, INK, CENTRE)
