"""Time as an argument: a scene's clock, the timers that run on it, and easings."""

import math
from dataclasses import dataclass

from ..saves.settings import Settings


class Clock:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.now = 0.0
        self._busy_until = 0.0

    @property
    def calm(self) -> bool:
        return self._settings["reduced_motion"]

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        moving = self.now < self._busy_until
        self.now += seconds
        return moving

    def timer(self, seconds: float, delay: float = 0) -> "Timer":
        """Starts an animation. With reduced motion it has already ended."""
        if self.calm:
            return DONE
        self._busy_until = max(self._busy_until, self.now + delay + seconds)
        return Timer(self, self.now + delay, seconds)


@dataclass(frozen=True)
class Timer:
    clock: Clock | None = None
    start: float = 0
    seconds: float = 0

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.clock is None or self.clock.now >= self.start + self.seconds:
            return 1.0
        return max((self.clock.now - self.start) / self.seconds, 0.0)

    @property
    def done(self) -> bool:
        return self.progress == 1


DONE = Timer()


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """From 0 to 1, going a little too far on the way."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hop(t: float) -> float:
    """Up from 0 and back, then a smaller hop."""
    return abs(math.sin(2 * math.pi * t)) * (1 - t) ** 2 * 1.7


def shake(t: float) -> float:
    return math.sin(6 * math.pi * t) * (1 - t)


def fall(t: float) -> float:
    """From 0 to 1 under gravity, with one bounce."""
    return (t / 0.65) ** 2 if t < 0.65 else 1 - 3.2 * (t - 0.65) * (1 - t)
