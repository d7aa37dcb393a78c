"""The frame loop. It draws only on change, and gives spare time to a scene's long work."""

import gc
import time
from collections.abc import Callable
from typing import Protocol

import pygame

FRAME = 1 / 60
_RESERVE = 0.004  # one step of work may overrun by this much and still miss no frame


class Game(Protocol):
    running: bool

    def frame(self, events: list[pygame.event.Event], seconds: float) -> bool:
        """Advance, act and draw. Returns whether anything was drawn."""

    def work(self) -> bool:
        """Do one small step. Returns whether there was any to do."""


def waiting_events() -> list[pygame.event.Event]:
    """A frame's events are lost if one holds text or a file's name that is not UTF-8."""
    try:
        return pygame.event.get()
    except SystemError as error:  # which is how pygame reports that
        if isinstance(error.__cause__, UnicodeDecodeError):
            return []
        raise


def run(game: Game, flip: Callable[[], None]) -> None:
    gc.freeze()  # a full collection would otherwise walk every imported module, mid-frame
    last = time.perf_counter()
    while game.running:
        now = time.perf_counter()
        if game.frame(waiting_events(), now - last):
            flip()
        last = now
        # Always some work, so that it ends even on a machine that draws slowly.
        deadline = max(now + FRAME - _RESERVE, time.perf_counter() + _RESERVE)
        while game.work() and time.perf_counter() < deadline:
            pass
        time.sleep(max(now + FRAME - time.perf_counter(), 0))
