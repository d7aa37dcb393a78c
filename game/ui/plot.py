"""Axes that every chart shares."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..engine.arrays import Floats, Number
from .canvas import CENTRE, RIGHT, Canvas
from .geometry import Box
from .theme import INK, SMALL, SOFT_INK, Colour

Span = tuple[float, float]


def ticks(span: Span, most: float, whole: bool = False) -> list[float]:
    """At most about `most` round numbers within the span."""
    low, high = span
    rough = max((high - low) / max(most, 1), 1 if whole else 1e-12)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough * (1 - 1e-9))
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [round(count * step, 12) for count in range(first, last + 1)]


def as_percent(rate: float) -> str:
    return f"{100 * rate:.8g}%"


def plain(value: float) -> str:
    return f"{value:,.10g}".replace("-", "−")


def compact(value: float) -> str:
    """A number short enough for the margin of a chart, such as 1.5k."""
    units = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
    return next(
        (f"{value / size:.3g}{name}" for size, name in units if value >= size), plain(value)
    )


class Plot(NamedTuple):
    box: Box
    across: Span
    up: Span

    def points(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        return np.array(self.point(np.asarray(xs, dtype=float), np.asarray(ys, dtype=float))).T

    def point(self, x: Number, y: Number) -> tuple[Number, Number]:
        box, (left, right), (low, high) = self
        across, up = box.w / (right - left), box.h / (high - low)
        return box.x + (x - left) * across, box.y + box.h - (y - low) * up

    def value_at(self, x: float) -> float:
        """The value at `x` on the horizontal axis, to about a hundredth, within its ends."""
        low, high = self.across
        exact = low + (high - low) * (x - self.box.x) / self.box.w
        return min(max(round(exact, 2 - math.floor(math.log10(high - low) + 0.5)), low), high)

    def line(
        self, canvas: Canvas, values: Floats, colour: Colour, pen: float, smooth: bool = True
    ) -> None:
        """A running total that starts from 0, with one value a round."""
        rounds = np.linspace(0, len(values), min(len(values) + 1, 120)).round().astype(int)
        if len(rounds) > 1:
            canvas.stroke(self.points(rounds, np.append(0, values)[rounds]), colour, pen, smooth)

    def draw_across(
        self, canvas: Canvas, label: Callable[[float], str] = plain, whole: bool = True
    ) -> None:
        box = self.box
        canvas.fill(Box(box.x - 2, box.bottom - 1, box.w + 4, 3.4), INK)
        for value in ticks(self.across, box.w / 82, whole):
            x, _ = self.point(value, 0)
            canvas.fill(Box(x - 1, box.bottom, 2, 8), INK)
            canvas.text(label(value), (x, box.bottom + 19), SMALL, INK, CENTRE)

    def draw_up(
        self, canvas: Canvas, label: Callable[[float], str] = compact, whole: bool = False
    ) -> None:
        box = self.box
        canvas.fill(Box(box.x - 1, box.y, 2, box.h), SOFT_INK)
        for value in ticks(self.up, box.h / 40, whole):
            _, y = self.point(0, value)
            canvas.fill(Box(box.x - 6, y - 1, 6, 2), SOFT_INK)
            if y < box.bottom - 8:  # the corner belongs to the other axis
                canvas.text(label(value), (box.x - 10, y), SMALL, SOFT_INK, RIGHT)
