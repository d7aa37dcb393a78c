"""The pictures of a debrief. Each ends with a canvas, a box and how far its animation has got."""

from collections.abc import Sequence

from ..engine.advice import chances_of_best, most_hopeful
from ..engine.belief import Belief
from ..engine.beta import Beta
from ..engine.coach import best_moves
from ..engine.experiments.long_run import LongRun
from ..engine.experiments.pile import Pile
from ..engine.match import Match
from ..engine.position import Horizons
from ..engine.reasons import NO_AD
from ..engine.review import Review
from ..engine.rules import Rules
from ..engine.update import Update
from ..modes.session import Player
from ..saves.record import Record
from ..text.figures import counted, exact_percent, percent
from ..text.maths import evidence
from ..ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from ..ui.geometry import Box
from ..ui.motion import ease_out
from ..ui.theme import CARD, GOOD, INK, PAINTS, SMALL, SOFT_INK
from ..ui.typeset import text_width
from .badge import draw_badge
from .charts.bars import draw_waste_bars
from .charts.curve_shape import area_under
from .charts.densities import Densities
from .charts.horizons import draw_horizons, place_on_strip
from .charts.long_run import draw_means
from .charts.one_curve import (
    draw_axes,
    draw_line,
    draw_mean,
    draw_tag,
    plot_for,
    point_at,
)
from .palette import ADS, PLAYERS

_LEGEND = 106  # the width of an ad's figure
_MOST_DRAWS = 20


def draw_one_miss(belief: Belief, canvas: Canvas, box: Box, t: float) -> None:
    """The first two ads, before and after a miss each."""
    updates = [Update(curve, 0, 1) for curve in belief.curves[:2]]
    curves = [curve for update in updates for curve in (update.prior, update.posterior)]
    for ad, (panel, update) in enumerate(zip(box.columns(2, 10), updates, strict=True)):
        draw_change(update, ad, canvas, panel, t, curves)


def draw_change(
    update: Update, ad: int, canvas: Canvas, box: Box, t: float, beside: Sequence[Beta] = ()
) -> None:
    """One ad's curve and mean, before and after. The curves `beside` it share its scale."""
    before, after = update.prior, update.posterior
    words = f"Ad {ad + 1}'s mean: {percent(before.mean)} → {percent(after.mean)}"
    plot = plot_for(_titled(canvas, box, words), [before, after, *beside])
    moved = before.mean + (after.mean - before.mean) * ease_out(t)
    canvas.polygon(area_under(after, plot, *sorted((moved, before.mean))), ADS[ad].tint)
    draw_axes(canvas, plot)
    for curve, colour, pen in ((before, SOFT_INK, 2), (after, ADS[ad].line, 5)):
        draw_line(canvas, curve, plot, colour, pen)
        draw_mean(canvas, curve, plot, colour)
    x, align = (plot.box.right, RIGHT) if after.mean < 0.4 else (plot.box.x + 10, LEFT)
    canvas.text("before", (x, plot.box.y + 8), SMALL, SOFT_INK, align)
    canvas.text(f"after {evidence(update)}", (x, plot.box.y + 30), SMALL, ADS[ad].text, align)


def draw_interval(densities: Densities, match: Match, canvas: Canvas, box: Box, t: float) -> None:
    ad = int(match.showings.argmax())
    low, high = match.belief.curves[ad].interval()
    chart = _titled(canvas, box, f"Shaded: 90% of ad {ad + 1}'s curve")
    densities.shade(canvas, chart, ad, low, low + (high - low) * ease_out(t))
    densities.draw(canvas, chart, hatched=False)
    _star_true_rate(densities, match, ad, canvas, chart, t)


def draw_areas(densities: Densities, canvas: Canvas, box: Box, t: float) -> None:
    curves = densities.view.curves
    narrowest, *_, widest = sorted(range(len(curves)), key=lambda ad: curves[ad].variance)
    chart = _titled(canvas, box, "Tall or wide, each shaded curve has an area of 1")
    for ad in (widest, narrowest):
        densities.shade(canvas, chart, ad, 0, ease_out(t))
    densities.draw(canvas, chart, hatched=False)


def draw_chances(
    densities: Densities, belief: Belief, pile: Pile, canvas: Canvas, box: Box, t: float
) -> None:
    seen = ", ".join(f"{c}/{n}" for c, n in zip(belief.clicks, belief.showings, strict=True))
    title, ads = f"Chance of being best, at {seen}", len(belief.curves)
    if text_width(title, SMALL) > _title_room(box, ads):
        title = "Chance of being best"
    chart = _titled(canvas, box, title, ads)
    _draw_legend(canvas, box, [percent(chance) for chance in chances_of_best(belief)])
    with canvas.clipped(chart._replace(y=chart.bottom - chart.h * ease_out(t))):
        densities.draw_pile(canvas, chart, pile)
    densities.draw(canvas, chart, hatched=False)
    words = f"bars: who won each of {pile.draws:,} random draws"
    canvas.text(words, (chart.cx + 40, chart.y + 16), SMALL, SOFT_INK, CENTRE)


def draw_buried(densities: Densities, match: Match, canvas: Canvas, box: Box, t: float) -> None:
    opening = Belief.opening(match.rules)
    ad = most_hopeful(opening)[0]
    chart = _titled(canvas, box, f"At the start. Shaded: where ad {ad + 1} beats the highest mean")
    densities.shade(canvas, chart, ad, opening.mean.max(), 1)
    densities.draw(canvas, chart, hatched=False)
    _star_true_rate(densities, match, ad, canvas, chart, t)


def draw_choice(
    densities: Densities, review: Review, move: int, canvas: Canvas, box: Box, t: float
) -> None:
    values, chosen = review.values[move], int(review.ads[move])
    best = chosen if chosen in best_moves(values) else best_moves(values)[0]
    chart = _titled(canvas, box, f"Round {move + 1}: clicks to come", len(values))
    _draw_legend(canvas, box, [f"{value:.2f}" for value in values])
    densities.draw(canvas, chart)
    x, y = densities.place_of(chart, best, densities.view.curves[best].mean)
    words = f"best move: ad {best + 1}" + ("" if best == chosen else f"; you showed {chosen + 1}")
    point_at(canvas, words, (x, y), _clear_of_labels(chart), t)


def draw_showings(players: Sequence[Player], canvas: Canvas, box: Box, t: float) -> None:
    chart = _titled(canvas, box, "Where the visitors went. The crown marks the best ad")
    rows = chart._replace(h=min(chart.h, 130 * len(players))).rows(len(players))
    for row, (key, _, name, match) in zip(rows, players, strict=True):
        canvas.drawing(key, (row.x + 30, row.cy), min(52, row.h - 4))
        canvas.text(name, (row.x + 66, row.cy), 20, PLAYERS[key], room=104)
        bar = Box(row.x + 180, row.y, row.w - 196, row.h).grown(0, -0.18 * row.h)
        x = bar.x
        for ad, showings in enumerate(match.showings.tolist()):
            part = Box(x, bar.y, bar.w * showings / match.showings.sum() * ease_out(t), bar.h)
            x = part.right
            canvas.fill(part.grown(1.5, 1.5), INK)
            canvas.fill(part.grown(-1, -1) if part.w > 2 else part, ADS[ad].tint)
            if part.w > 44 + text_width(f"{showings:,}", 20):
                draw_badge(canvas, ad, (part.x + 20, part.cy))
                canvas.text(f"{showings:,}", (part.x + 40, part.cy), 20)
            elif part.w > 30:
                draw_badge(canvas, ad, part.centre)
            if ad in match.best_ads and showings:
                canvas.drawing("crown", (part.cx, part.y - 4), 30)


def draw_draws(record: Record, canvas: Canvas, box: Box, t: float) -> None:
    """Each round's first draw beside the ad shown. Only the last rounds, if not all fit."""
    chart = _titled(canvas, box, "Round by round")
    rows = chart.grown(0, -10).rows(4)
    for row, name in zip(
        rows, ("First draw", "You showed", "Followed?", "Draws made"), strict=True
    ):
        canvas.text(name, (row.x + 8, row.cy), 20)
    moves = list(zip(record.moves, record.first_draws, strict=True))[-_MOST_DRAWS:]
    cells = Box(chart.x + 140, chart.y, chart.w - 150, chart.h).columns(len(moves))
    for cell, (move, drawn) in zip(cells[: round(t * len(cells))], moves, strict=False):
        if drawn != NO_AD:
            draw_badge(canvas, drawn, (cell.cx, rows[0].cy), 16)
        draw_badge(canvas, move.ad, (cell.cx, rows[1].cy), 16)
        mark, paint = ("tick", "green") if drawn == move.ad else ("cross", "red")
        canvas.drawing(mark, (cell.cx, rows[2].cy), 30, tint=PAINTS[paint])
        canvas.text(str(len(move.samples)), (cell.cx, rows[3].cy), 20, INK, CENTRE)


def draw_horizon(
    densities: Densities, horizons: Horizons, rounds: int, canvas: Canvas, box: Box, t: float
) -> None:
    densities.draw(canvas, box._replace(h=box.h - 134))
    strip = Box(box.x + 38, box.bottom - 48, box.w - 62, 38)
    draw_horizons(canvas, strip, horizons)
    at = place_on_strip(strip, horizons, rounds), strip.y + 14
    point_at(canvas, f"this game: {counted(rounds, 'visitor')} left", at, box, t)


def draw_long_run(run: LongRun, canvas: Canvas, box: Box, t: float) -> None:
    if run.played:
        draw_means(canvas, Box(box.x + 44, box.y + 40, box.w - 96, box.h - 96), run)


def draw_waste(match: Match, canvas: Canvas, box: Box, t: float) -> None:
    chart = _titled(
        canvas, box, "Δ, the gap to the best ad by the evidence, × showings = clicks wasted"
    )
    draw_waste_bars(canvas, chart.grown(-12, -24), match, t)


def draw_priors(rules: Rules, canvas: Canvas, box: Box, t: float) -> None:
    """The prior beside the world, for an untried ad."""
    prior, world = rules.priors[0], rules.public.priors[0]
    plot = plot_for(box, [prior, world])
    canvas.polygon(area_under(world, plot, 0, 1), PAINTS["green"])
    draw_axes(canvas, plot)
    draw_line(canvas, world, plot, GOOD)
    draw_line(canvas, prior, plot, SOFT_INK)
    x, y = draw_mean(canvas, prior, plot, INK)
    point_at(
        canvas,
        f"The prior, {prior}, expects {percent(prior.mean)}",
        (x, y + 10),
        _clear_of_labels(box.grown(0, -20)),
        t,
    )
    words = f"Ads like these, {world}, get about {percent(world.mean)}"
    beside = min(plot.point(world.interval()[1], 0)[0] + 24, box.cx)
    draw_tag(
        canvas, words, (beside, box.y + 24), box._replace(x=beside, w=box.right - beside), CARD
    )
    canvas.text("click rate θ", (plot.box.right, plot.box.bottom - 28), SMALL, SOFT_INK, RIGHT)


def _titled(canvas: Canvas, box: Box, words: str, legend: int = 0) -> Box:
    """Draw a title, with room for `legend` figures beside it. Returns the box under it."""
    canvas.text(words, (box.x + 8, box.y + 16), 21, room=_title_room(box, legend))
    return Box(box.x, box.y + 36, box.w, box.h - 36)


def _title_room(box: Box, legend: int) -> float:
    return box.w - 16 - _LEGEND * legend


def _draw_legend(canvas: Canvas, box: Box, figures: list[str]) -> None:
    """One figure an ad, at the right of the title."""
    width = _LEGEND * len(figures)
    cells = Box(box.right - width, box.y, width, 32).columns(len(figures))
    for ad, (cell, words) in enumerate(zip(cells, figures, strict=True)):
        draw_badge(canvas, ad, (cell.x + 14, cell.cy))
        canvas.text(words, (cell.x + 32, cell.cy), 24, ADS[ad].text, room=cell.w - 34)


def _clear_of_labels(chart: Box) -> Box:
    return Box(chart.x + 42, chart.y + 28, chart.w - 50, chart.h - 28)


def _star_true_rate(
    densities: Densities, match: Match, ad: int, canvas: Canvas, chart: Box, t: float
) -> None:
    at = densities.place_of(chart, ad, match.rates[ad])
    canvas.drawing("star", at, 28, tint=ADS[ad].tint)
    words = f"ad {ad + 1} was truly {exact_percent(match.rates[ad])}"
    point_at(canvas, words, at, _clear_of_labels(chart), t)
