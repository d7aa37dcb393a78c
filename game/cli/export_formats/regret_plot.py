"""The figure that `simulate --plot` draws: regret, its spread, and each ad's share of play."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure

from ...engine.arrays import Floats
from ...engine.experiments.outcome import Outcome
from ...engine.rules import Rules
from ...text.figures import currency
from .plotting import COLOURS, shortened

_DASHES = ("-", "--", "-.", ":")
_POINTS = 400
_MOST_ADS_NAMED = 6
_PANELS_ACROSS = 4
_RANKS = ("best ad", "2nd best", "3rd best", "4th best", "5th best", "6th best")


def regret_figure(outcomes: list[Outcome], title: str, rules: Rules) -> Figure:
    rows = -(-len(outcomes) // _PANELS_ACROSS)
    heights = 4.6, 0.8 + 2.4 * rows
    figure = Figure(figsize=(12, sum(heights)), layout="constrained")
    figure.suptitle(title, wrap=True)
    grid = figure.add_gridspec(2, height_ratios=heights)
    above, below = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])
    _draw_regret(above, outcomes, currency(rules.terms))
    _draw_shares(below, outcomes, rules, rows)
    for axes in figure.axes:
        axes.grid(alpha=0.3)
    return figure


def _draw_regret(figure: SubFigure, outcomes: list[Outcome], unit: str) -> None:
    curves, spread = figure.subplots(1, 2)
    lines = []
    for at, outcome in enumerate(outcomes):
        colour, dashes = COLOURS[at % len(COLOURS)], _DASHES[at % len(_DASHES)]
        rounds = np.unique(np.linspace(0, len(outcome.regret_by_round), _POINTS).astype(int))
        mean = np.append(0, outcome.regret_by_round)[rounds]
        band = 2 * np.append(0, outcome.regret_by_round_se)[rounds]
        lines += curves.plot(rounds, mean, dashes, color=colour, linewidth=2)
        curves.fill_between(rounds, mean - band, mean + band, color=colour, alpha=0.25, linewidth=0)
        shares = np.linspace(0, 0.999, _POINTS)
        regrets = [outcome.spread.quantile(share) for share in shares]
        spread.plot(regrets, 100 * (1 - shares), dashes, color=colour, linewidth=2)
    curves.set(
        title="Mean, ± 2 standard errors", xlabel="round", ylabel=f"expected regret ({unit}s)"
    )
    spread.set(
        title="Spread of outcomes",
        xlabel=f"expected regret at the end ({unit}s)",
        ylabel="games that lost at least this much (%)",
    )
    curves.legend(lines, [shortened(outcome.name) for outcome in outcomes])
    for axes in (curves, spread):
        axes.set_xlim(left=0)
        axes.set_ylim(bottom=0)


def _draw_shares(figure: SubFigure, outcomes: list[Outcome], rules: Rules, rows: int) -> None:
    """Plot each ad's share of play or, where ads are dealt alike, the share by true rank."""
    by_ad = bool(rules.rates or rules.twisted or not rules.starts_fresh)
    across = -(-len(outcomes) // rows)
    named = list(range(rules.ads))[:_MOST_ADS_NAMED]
    if by_ad:
        totals = np.sum([each.shares_by_round.sum(axis=0) for each in outcomes], axis=0)
        named = sorted(np.argsort(-totals, kind="stable")[:_MOST_ADS_NAMED].tolist())
    for at, outcome in enumerate(outcomes):
        axes = figure.add_subplot(rows, across, at + 1)
        shares = outcome.shares_by_round if by_ad else outcome.ranked_shares_by_round
        _draw_lines(axes, shares, named)
        axes.set(title=shortened(outcome.name, most=110 // across), ylim=(-2, 102), xlabel="round")
        if at % across == 0:
            axes.set_ylabel("share of play (%)")
    labels = [_ad_label(rules, ad) if by_ad else _RANKS[ad] for ad in named]
    labels += ["the others"] if rules.ads > _MOST_ADS_NAMED else []
    figure.legend(axes.lines, labels, loc="outside lower center", ncols=len(labels), frameon=False)


def _draw_lines(axes: Axes, shares: Floats, named: list[int]) -> None:
    """Plot shares by round. In a long game each point is the mean of several rounds."""
    starts = np.unique(np.linspace(0, len(shares), _POINTS, endpoint=False).astype(int))
    lengths = np.diff(starts, append=len(shares))
    means = 100 * np.add.reduceat(shares, starts) / lengths[:, None]
    lines = [means[:, ad] for ad in named]
    lines += [100 - sum(lines)] if shares.shape[1] > len(named) else []
    marker = "o" if len(shares) == 1 else ""
    for at, line in enumerate(lines):
        style = _DASHES[at % len(_DASHES)] + marker
        axes.plot(starts + (lengths + 1) / 2, line, style, color=COLOURS[at], linewidth=2)
    axes.set_xlim(left=0)


def _ad_label(rules: Rules, ad: int) -> str:
    return f"ad {ad + 1}" + (f" ({rules.rates[ad]:g})" if rules.rates else "")
