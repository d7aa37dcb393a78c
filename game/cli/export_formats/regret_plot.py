"""The figure that `simulate --plot` draws."""

import io

import numpy as np
from matplotlib.figure import Figure

from ...lab.simulation import Outcome

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222")
_DASHES = ("-", "--", "-.", ":")
_POINTS = 400


def regret_figure(
    outcomes: list[Outcome], title: str, unit: str, file_format: str, maker: str
) -> bytes:
    figure = Figure(figsize=(12, 5), layout="constrained")
    figure.suptitle(title)
    curves, spread = figure.subplots(1, 2)
    lines = []
    for at, outcome in enumerate(outcomes):
        colour, dashes = _COLOURS[at % len(_COLOURS)], _DASHES[at % len(_DASHES)]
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
    for label in curves.legend(lines, [outcome.name for outcome in outcomes]).get_texts():
        label.set_parse_math(False)
    for axes in (curves, spread):
        axes.grid(alpha=0.3)
        axes.set_xlim(left=0)
        axes.set_ylim(bottom=0)
        axes.spines[["top", "right"]].set_visible(False)
    picture = io.BytesIO()
    figure.savefig(picture, format=file_format, dpi=130, metadata={"Creator": maker})
    return picture.getvalue()
