"""Visitors, speakers, and the little celebrations round them."""

import math
from dataclasses import dataclass

from ..ui.canvas import Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import Timer, ease_out, hop, overshoot, shake
from ..ui.theme import CAPTION, GOLD, PAINTS, SKINS, Colour

HAIRSTYLES = 6
CHEER = 4  # the streak from which everyone cheers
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
    if not words:
        return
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


def draw_fountain(canvas: Canvas, spout: Point, stars: int, t: float, colour: Colour) -> None:
    """Stars spill from a point and fall away below it."""
    for star in range(stars if 0 < t < 1 else 0):
        across, speed = 2 * (star + 0.5) / stars - 1, 0.4 + star * 0.618 % 1
        x = spout[0] + across * (90 + 6 * stars) * ease_out(t)
        tint = (GOLD, colour, PAINTS["white"])[star % 3]
        y = spout[1] + 90 * speed * ease_out(t) + 90 * t * t
        canvas.drawing("star", (x, y), 26, min(1, 2.2 * (1 - t)), tint)


@dataclass(frozen=True)
class Reaction:
    """A visitor walks along behind the cards, and pops up in the one that they were shown."""

    ad: int
    visitor: int
    worth: float
    streak: int  # clicks in a row; 0 after a miss
    walk: Timer
    timer: Timer

    @property
    def nudge(self) -> Point:
        """How far the card is knocked from its place."""
        t = min(self.timer.progress * 2, 1)
        return (0, -7 * hop(t)) if self.streak else (4 * shake(t), 0)

    def draw_walking(self, canvas: Canvas, start: float, end: Point) -> None:
        """Draw the visitor walking to the card. Call it first, so that no text is covered."""
        if (t := self.walk.progress) < 1:
            x = start + (end[0] - start) * ease_out(t)
            y = end[1] - 7 * abs(math.sin(4 * math.pi * t)) + 200 * max(t - 0.8, 0)
            draw_visitor(canvas, self.visitor, "waiting", (x, y), 48, worth=self.worth)

    def draw_cheer(self, canvas: Canvas, card: Box, colour: Colour) -> None:
        """Draw a fountain of stars that grows with the streak. Call it before drawing the cards."""
        stars = 0 if self.streak < 1 else 6 if self.streak < CHEER else min(5 * self.streak, 40)
        spout = card.cx if self.streak >= CHEER else card.x + 100, card.bottom - 30
        draw_fountain(canvas, spout, stars, self.timer.progress, colour)

    def draw(self, canvas: Canvas, at: Point, size: float) -> None:
        """It stays within the place of the ad's art."""
        t, lift = self.timer.progress, 0.09 * size
        zoom = 0.6 + 0.4 * overshoot(min(t * 4, 1))
        y = at[1] + lift * (0.5 - hop(t) if self.streak else 0.5 * ease_out(t))
        mood = "happy" if self.streak else "sad"
        draw_visitor(canvas, self.visitor, mood, (at[0], y), size * 0.94, zoom, self.worth)
