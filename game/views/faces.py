"""Visitors, speakers, and the little celebrations round them."""

from dataclasses import dataclass

from ..ui.canvas import Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import Timer, ease_out, hop, overshoot, shake
from ..ui.theme import CAPTION, GOLD, PAINTS, SKINS, Colour

HAIRSTYLES = 6
_SPARKS = 12


def draw_visitor(
    canvas: Canvas,
    number: int,
    mood: str,
    at: Point,
    size: float,
    zoom: float = 1,
    worth: float = 1,
) -> None:
    """The nth visitor always looks the same, in the queue and at the ad."""
    look = number % HAIRSTYLES
    top = "top-hat" if worth > 1 else f"hair-{look}" if worth else "lab-cap"
    canvas.drawing(f"head+{top}+{mood}", at, size, zoom, SKINS[look % len(SKINS)])


def draw_caption(canvas: Canvas, words: str, speaker: str = "bandit") -> None:
    """A line or two from one of the characters, above the footer."""
    canvas.drawing(speaker, (CAPTION.x + 28, CAPTION.cy), 50)
    canvas.paragraph(words, Box(CAPTION.x + 66, CAPTION.y, CAPTION.w - 66, CAPTION.h))


def draw_burst(canvas: Canvas, at: Point, over: Box, timer: Timer, colour: Colour) -> None:
    """Stars fly from a point to scattered places within a box, and shrink away."""
    t = timer.progress
    for spark in range(_SPARKS if 0 < t < 1 else 0):
        across, down = (spark + 0.5) / _SPARKS, (spark * 0.618 + timer.start * 7) % 1
        flown = ease_out(min(2 * t, 1))
        x = at[0] + (over.x + across * over.w - at[0]) * flown
        y = at[1] + (over.y + 4 + down * (over.h - 24) - at[1]) * flown + 20 * t * t
        tint = (GOLD, colour, PAINTS["white"])[spark % 3]
        canvas.drawing("star", (x, y), 26, min(1, 2.2 * (1 - t)), tint)


@dataclass(frozen=True)
class Reaction:
    """A visitor pops out of the card that they were shown."""

    ad: int
    visitor: int
    worth: float
    happy: bool
    timer: Timer

    @property
    def nudge(self) -> Point:
        """How far the card is knocked from its place."""
        t = min(self.timer.progress * 2, 1)
        return (0, -7 * hop(t)) if self.happy else (4 * shake(t), 0)

    def draw(self, canvas: Canvas, at: Point, size: float, over: Box, colour: Colour) -> None:
        t = self.timer.progress
        zoom = 0.6 + 0.4 * overshoot(min(t * 4, 1))
        if self.happy:
            draw_burst(canvas, at, over, self.timer, colour)
        x, y = at[0], at[1] - 30 * hop(t) if self.happy else at[1] + 6 * ease_out(t)
        mood = "happy" if self.happy else "sad"
        draw_visitor(canvas, self.visitor, mood, (x, y), size, zoom, self.worth)
