"""The figure that `grade --plot` draws."""

from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...classroom.homework.results import YARDSTICK, Results
from ...text.figures import counted
from .plotting import COLOURS, shortened

_MOST_NAMED = 300
_ROW_INCHES = 0.22
_GREY = "#555555"
_LABEL_SPACING = 0.025  # of the width
_GROUPS = ((True, "o", "beats Thompson"), (False, "s", "not shown to beat Thompson"))
_REACH = 0.25  # of the range of scores


def ranking_figure(results: Results, title: str, unit: str) -> Figure:
    students = results.students
    height = 3.2 + _ROW_INCHES * min(max(len(students), 4), _MOST_NAMED)
    figure = Figure(figsize=(10, height), layout="constrained")
    unplayed = f"\n{counted(len(results.problems), 'submission')} could not be played"
    figure.suptitle(title + (unplayed if results.problems else ""), wrap=True)
    axes = figure.subplots()
    for beats, marker, label in _GROUPS:
        if rows := [row for row, each in enumerate(students) if each.beats_thompson == beats]:
            values, errors = np.array([students[row].score for row in rows]).T
            colour = COLOURS[0] if beats else COLOURS[1]
            axes.errorbar(
                values, rows, xerr=2 * errors, fmt=marker, color=colour, label=label, ms=5
            )
    for rank, sharing in list(Counter(each.rank for each in students).items())[::2]:
        axes.axhspan(rank - 1.5, rank + sharing - 1.5, color="#000000", alpha=0.06, linewidth=0)
    named = students if len(students) <= _MOST_NAMED else []
    names = [
        f"{shortened(each.label, each.id, f'row {row} of the gradebook')}   {rank}"
        for row, (rank, each, *_) in enumerate(named, 2)
    ]
    axes.set_yticks(range(len(named)), names)
    axes.set_ylim(max(len(students), 1) - 0.5, -0.5)
    axes.set_xlabel(f"{unit}s a game, ± 2 standard errors. Students in one band share a rank.")
    _draw_landmarks(axes, results)
    if students:
        figure.legend(loc="outside lower center", ncols=2, frameon=False)
    return figure


def _draw_landmarks(axes: Axes, results: Results) -> None:
    """Mark the built-in policies' scores. Those too low to fit are listed under the axis."""
    lowest = min([results.landmarks[YARDSTICK], *(each.score for each in results.students)]).value
    edge = lowest - _REACH * (max(results.landmarks.values()).value - lowest)
    drawn = {name: score for name, score in results.landmarks.items() if score.value >= edge}
    if below := [f"{n} {s.value:.2f}" for n, s in results.landmarks.items() if n not in drawn]:
        axes.set_xlabel(f"{axes.get_xlabel()}\nFurther left: {', '.join(below)}.")
    for name, score in drawn.items():
        width, style = (1.8, "-") if name == YARDSTICK else (0.8, "--")
        axes.axvline(score.value, color=_GREY, linewidth=width, linestyle=style, zorder=1)
    left, right = axes.get_xlim()
    step, at = _LABEL_SPACING * (right - left), np.inf
    for name, score in drawn.items():  # names stand above the plot, moved aside where they meet
        at = min(score.value, at - step)
        axes.annotate(
            name,
            (score.value, 1),
            (at, 14),
            xycoords=("data", "axes fraction"),
            textcoords=("data", "offset points"),
            rotation=90,
            ha="center",
            va="bottom",
            arrowprops={"arrowstyle": "-", "color": _GREY, "linewidth": 0.8, "relpos": (0.5, 0)},
        )
