"""Visitors, and the little celebrations round them."""

import math
from dataclasses import dataclass

from .canvas import Canvas
from .geometry import Point
from .motion import Timer, ease_out, hop, overshoot, shake
from .theme import GOLD, PAINTS, SKINS, Colour

_HAIRSTYLES = 6
_SPARKS = 12


def draw_visitor(
    canvas: Canvas, number: int, mood: str, at: Point, size: float, zoom: float = 1
) -> None:
    """The nth visitor always looks the same, in the queue and at the ad."""
    look = number % _HAIRSTYLES
    canvas.drawing(f"head+hair-{look}+{mood}", at, size, zoom, SKINS[look % len(SKINS)])


def draw_burst(canvas: Canvas, at: Point, timer: Timer, colour: Colour, reach: float = 130) -> None:
    t = timer.progress
    for spark in range(_SPARKS if 0 < t < 1 else 0):
        angle = 2 * math.pi * spark / _SPARKS + timer.start * 7
        distance = reach * ease_out(t) * (0.65 + 0.35 * (spark * 5 % 3) / 2)
        place = at[0] + distance * math.cos(angle), at[1] + distance * math.sin(angle) + 50 * t * t
        tint = (GOLD, colour, PAINTS["white"])[spark % 3]
        canvas.drawing("star", place, 26, min(1, 2.2 * (1 - t)), tint)


@dataclass(frozen=True)
class Reaction:
    """A visitor pops out of the card that they were shown."""

    ad: int
    visitor: int
    happy: bool
    timer: Timer

    @property
    def nudge(self) -> Point:
        """How far the card is knocked from its place."""
        t = min(self.timer.progress * 2, 1)
        return (0, -9 * hop(t)) if self.happy else (6 * shake(t), 0)

    def draw(self, canvas: Canvas, at: Point, size: float, colour: Colour) -> None:
        t = self.timer.progress
        zoom = 0.6 + 0.4 * overshoot(min(t * 4, 1))
        if self.happy:
            draw_burst(canvas, at, self.timer, colour, size * 1.3)
        x, y = at[0], at[1] - 30 * hop(t) if self.happy else at[1] + 6 * ease_out(t)
        draw_visitor(canvas, self.visitor, "happy" if self.happy else "sad", (x, y), size, zoom)
