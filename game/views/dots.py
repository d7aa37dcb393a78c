"""A crowd of guesses as stacks of dots. The pile keeps its area, so the dots swell as it thins."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.arrays import Floats
from ..engine.guesses import RATES, STACKS, Guesses
from ..ui.canvas import CENTRE, Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import ease_out, fall, overshoot
from ..ui.plot import Plot, as_percent
from ..ui.theme import CARD, GOLD, INK, PAINTS, SOFT_INK, Colour
from .palette import ADS

SILENT, CALLS_CLICK, CALLS_MISS = ADS[0].tint, ADS[0].line, CARD
_FILLED = 0.9  # the share of a stack's width that holds dots
_MOST_ABREAST, _SQUASH = 8, 1.1  # a dot may be this much larger than its place
_EYES_FROM = 20  # the smallest dot that has a face
_SCATTER = 0.6180339887  # spreads the dots' timing and flight evenly


class Dots(NamedTuple):
    places: Floats  # stack by stack, from the bottom up
    size: float


def stack_boxes(plot: Plot) -> list[Box]:
    return plot.box.columns(STACKS)


@lru_cache(maxsize=16)
def stacked(counts: tuple[int, ...], plot: Plot, each: float) -> Dots:
    """Where the dots rest, if every one adds `each` to the height of its stack."""
    width, rise = _FILLED * plot.box.w / STACKS, each * plot.box.h / plot.up[1]
    room = math.sqrt(width * rise)  # the side of the square that each dot has
    abreast = min(max(round(width / room), 1), _MOST_ABREAST)
    size = min(room, _SQUASH * width / abreast, _SQUASH * rise * abreast)
    places = []
    for box, count in zip(stack_boxes(plot), counts, strict=True):
        row, seat = np.divmod(np.arange(count), abreast)
        in_row = np.minimum(count - row * abreast, abreast)
        x = box.cx + (seat - (in_row - 1) / 2) * width / abreast
        places.append(np.column_stack([x, box.bottom - 1 - size / 2 - row * rise * abreast]))
    return Dots(np.concatenate(places), size)


def piled(guesses: Guesses, plot: Plot) -> Dots:
    """On the scale of the curve."""
    return stacked(guesses.counts, plot, guesses.density_of_one)


def draw_dots(canvas: Canvas, dots: Dots, fill: Colour = SILENT) -> None:
    places, size = dots
    canvas.specks(places, fill, size, ADS[0].text, 1 + size / 30)
    if size >= _EYES_FROM:
        eyes = np.concatenate([np.add(places, (side * size / 6, -size / 12)) for side in (-1, 1)])
        canvas.specks(eyes, PAINTS["white"], size * 0.36)
        canvas.specks(np.add(eyes, (0, size / 40)), INK, size * 0.17)


def draw_raining(canvas: Canvas, guesses: Guesses, plot: Plot, t: float) -> None:
    """The dots drop into their stacks, lowest first."""
    places, size = piled(guesses, plot)
    depth = (plot.box.bottom - places[:, 1]) / np.ptp(places[:, 1])
    own = np.clip(2.6 * t - 1.1 * depth - 0.4 * _scatter(len(places)), 0, 1)
    heights = plot.box.y + (places[:, 1] - plot.box.y) * np.vectorize(fall)(own)
    draw_dots(canvas, Dots(np.column_stack([places[:, 0], heights])[own > 0], size))


def draw_calls(canvas: Canvas, guesses: Guesses, plot: Plot, t: float = 1) -> None:
    """In a wave from the left, each dot hops up and shows its call."""
    places, size = piled(guesses, plot)
    own = np.clip(3 * t - 2 * (places[:, 0] - plot.box.x) / plot.box.w, 0, 1)
    places = places - np.outer(16 * np.sin(np.pi * own), (0, 1))
    called, clicks = own > 0.5, _calls_click(guesses)
    for fill, which in ((SILENT, ~called), (CALLS_MISS, called & ~clicks)):
        draw_dots(canvas, Dots(places[which], size), fill)
    draw_dots(canvas, Dots(places[called & clicks], size), CALLS_CLICK)


def draw_knock_out(
    canvas: Canvas, guesses: Guesses, click: bool, plot: Plot, flown: float, settled: float
) -> None:
    """Those that called it wrong fly off, and then the rest close ranks and swell."""
    (places, size), after = piled(guesses, plot), piled(guesses.after(click), plot)
    right = _calls_click(guesses) == click
    kept, lost = (CALLS_CLICK, CALLS_MISS) if click else (CALLS_MISS, CALLS_CLICK)
    moved = places[right] + (after.places - places[right]) * overshoot(settled)
    moved[:, 1] = np.minimum(moved[:, 1], plot.box.bottom - size / 2)
    grown = round(size + (after.size - size) * ease_out(settled), 1)
    draw_dots(canvas, Dots(moved, grown), SILENT if settled else kept)
    if flown < 1:
        spread = _scatter(int((~right).sum()))
        across, up = 260 * (spread - 0.5), 380 + 320 * (spread * 7 % 1)
        flight = np.column_stack([across * flown, 620 * flown**2 - up * flown])
        draw_dots(canvas, Dots(places[~right] + flight, max(round(size * (1 - flown**2)), 2)), lost)


def draw_balancing(canvas: Canvas, dots: Dots, plot: Plot, pivot: float, tilt: float) -> None:
    """The pile on a plank that rests at the rate `pivot`, its right end `tilt` radians down."""
    box, middle = plot.box, np.array(plot.point(pivot, 0))
    turn = np.array([[math.cos(tilt), math.sin(tilt)], [-math.sin(tilt), math.cos(tilt)]])
    plank = np.array([(box.x, box.bottom + 3), (box.right, box.bottom + 3)])
    canvas.stroke((plank - middle) @ turn + middle, PAINTS["brown"], 9)
    draw_dots(canvas, dots._replace(places=(dots.places - middle) @ turn + middle))


def draw_counts(canvas: Canvas, counts: Sequence[int], dots: Dots, plot: Plot) -> None:
    """Each stack's size, on top of it."""
    for box, count, top in zip(stack_boxes(plot), counts, tops(counts, dots, plot), strict=True):
        canvas.text(str(count), (box.cx, top - 14), 20, ADS[0].text, CENTRE)


def tops(counts: Sequence[int], dots: Dots, plot: Plot) -> list[float]:
    lasts = zip(counts, np.cumsum(counts) - 1, strict=True)
    return [dots.places[at, 1] - dots.size / 2 if n else plot.box.bottom for n, at in lasts]


def draw_rates(canvas: Canvas, plot: Plot, lit: int | None = None) -> None:
    """The axis, with each stack's guess under it."""
    box = plot.box
    canvas.fill(Box(box.x - 2, box.bottom - 1, box.w + 4, 3.4), INK)
    for stack, (cell, rate) in enumerate(zip(stack_boxes(plot), RATES, strict=True)):
        if stack == lit:
            canvas.cap(Box(cell.cx - 32, box.bottom + 6, 64, 28), GOLD)
        canvas.text(as_percent(rate), (cell.cx, box.bottom + 20), 20, INK, CENTRE)


def draw_key(canvas: Canvas, at: Point) -> None:
    """What a full dot and an empty one mean."""
    x = at[0]
    for fill, words in ((CALLS_CLICK, "says “click”"), (CALLS_MISS, "says “miss”")):
        draw_dots(canvas, Dots(np.array([(x + 14, at[1])]), 28), fill)
        x = canvas.text(words, (x + 36, at[1]), 22, SOFT_INK) + 26


def _calls_click(guesses: Guesses) -> NDArray[np.bool_]:
    """Whether each dot calls a click. Those that do are at the bottom of their stack."""
    calls = zip(guesses.counts, guesses.calling_click, strict=True)
    return np.concatenate([np.arange(count) < yes for count, yes in calls])


def _scatter(count: int) -> Floats:
    return np.arange(count, dtype=float) * _SCATTER % 1
