"""Plain bars with their figures: each ad's part of the regret, and a style of play."""

from collections.abc import Sequence

from ...engine.experiments.trial import Trial
from ...engine.match import Match
from ...engine.rules import CLASSIC
from ...engine.style import Likeness, Style
from ...text.figures import counted, exact_percent, figure
from ...text.styles import NAMES
from ...ui.canvas import RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.theme import GOLD, INK, PAINTS, SMALL, SOFT_INK, Colour
from ...ui.typeset import text_width
from ..badge import draw_badge
from ..palette import ADS, PLAYERS


def draw_regret_bars(canvas: Canvas, box: Box, match: Match, t: float = 1) -> None:
    """Σ Δ × N, a term a row. Under twists Δ changes from round to round, so only N is given."""
    terms = zip(match.gaps, match.showings.tolist(), strict=True)
    labels = [
        counted(n, "showing") if match.rules.terms.twists else f"{exact_percent(gap)} × {n:,}"
        for gap, n in terms
    ]
    # With a decimal more than their total, so that they are seen to add up to it.
    decimals = 3 if match.expected_regret < 10 else 2
    _draw_by_ad(canvas, box, labels, match.regret_by_ad.tolist(), decimals, t)


def draw_waste_bars(canvas: Canvas, box: Box, match: Match, t: float) -> None:
    terms = zip(match.judged_gaps, match.showings.tolist(), strict=True)
    labels = [
        f"{100 * gap:.3g}% × {n:,}" if gap >= 1e-5 else f"<0.001% × {n:,}" for gap, n in terms
    ]
    _draw_by_ad(canvas, box, labels, match.wasted_by_ad.tolist(), 1, t)


def draw_trade(canvas: Canvas, box: Box, trials: Sequence[Trial]) -> None:
    """Two policies' regret in a short game and in a long one."""
    lengths = CLASSIC.rounds, trials[0].rules.rounds
    for part, rounds, decimals in zip(box.rows(2, 6), lengths, (1, 0), strict=True):
        heading, *rows = part.rows(3)
        words = f"Clicks given away in {rounds:,} rounds of Classic, on average"
        canvas.text(words, (heading.x, heading.cy), SMALL, SOFT_INK)
        played = min(rounds, *(trial.played for trial in trials))
        regrets = [trial.mean_regret[played - 1] if played else 0 for trial in trials]
        for row, trial, regret in zip(rows, trials, regrets, strict=True):
            colour = PLAYERS[trial.policy]
            canvas.text(NAMES[Style(trial.policy)], (row.x, row.cy), 18, colour)
            share = regret / max(*regrets, 1e-9) * played / rounds
            words = figure(regret, decimals) if played == rounds else ""
            _draw_bar(canvas, row, 110, share, colour, words)


def draw_likeness(canvas: Canvas, box: Box, likeness: Likeness) -> None:
    heading, *rows = box.rows(1 + len(likeness.moves))
    canvas.text("Your moves that agree with", (heading.x, heading.cy), SMALL, SOFT_INK)
    for row, (style, moves) in zip(rows, likeness.moves.items(), strict=True):
        canvas.text(NAMES[style], (row.x, row.cy), 18)
        paint = GOLD if style is likeness.style else PAINTS["grey"]
        _draw_bar(canvas, row, 134, moves / likeness.rounds, paint, f"{moves:,}")


def _draw_by_ad(
    canvas: Canvas, box: Box, labels: list[str], parts: list[float], decimals: int, t: float
) -> None:
    size = 22 if box.w > 500 else 17
    indent = 44 + max(text_width(label, size) for label in labels)
    for ad, row in enumerate(box.rows(len(parts))):
        draw_badge(canvas, ad, (row.x + 13, row.cy), min(13, row.h / 2))
        canvas.text(labels[ad], (row.x + 34, row.cy), size)
        share = parts[ad] / max(*parts, 1e-9) * ease_out(t)
        words = figure(parts[ad], decimals if parts[ad] < 1000 else 0)
        _draw_bar(canvas, row, indent, share, ADS[ad].line, words, size)


def _draw_bar(
    canvas: Canvas,
    row: Box,
    indent: float,
    share: float,
    paint: Colour,
    words: str,
    size: float = 18,
) -> None:
    height = min(row.h - 8, 44)
    room = max(row.w - indent - 3.6 * size, 0)
    bar = Box(row.x + indent, row.cy - height / 2, room * share, height)
    canvas.fill(bar.grown(1.5, 1.5), INK)
    canvas.fill(bar, paint)
    canvas.text(words, (row.right, row.cy), size, INK, RIGHT)
