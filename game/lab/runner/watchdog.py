"""A thread in the child that ends it when it passes a limit, or when its parent has gone."""

import faulthandler
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread

from ..faults import PULSE
from .protocol import MOVES_IN_A_LIMIT, Ending, Limits
from .systems import confine, end_now, peak_bytes

_TICK = 0.05
_GRACE = 1.0


class Watchdog:
    """It writes why, and where the code stood, to `last_words`. So does a crash."""

    def __init__(self, limits: Limits, parent: BaseProcess, last_words: Path) -> None:
        self.waiting = True  # for the parent, which is not the student's time
        self.loading = True
        self.why_slow: Callable[[], str] = str
        self._limits, self._parent = limits, parent
        self._file = last_words.open("wb", buffering=0)
        # Linux starts a child's peak at its parent's.
        self._most_bytes = max(limits.megabytes * 10**6, peak_bytes())
        # The system refuses one huge request; the watchdog, many small ones.
        confine(2 * self._most_bytes, parent.sentinel)
        faulthandler.enable(self._file)
        self._wind_the_backstop()  # the file may be stuck before the thread gets a turn
        Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        seconds, beats, playing = self._limits.seconds, -1, 0.0
        last_tick = last_beat = time.monotonic()
        while self._parent.is_alive():
            now = time.monotonic()
            playing += 0 if self.waiting or self.loading else now - last_tick
            last_tick = now
            if self.waiting or beats != PULSE.beats:
                beats, last_beat = PULSE.beats, now
                self._wind_the_backstop()
                if self._limits.paced and playing > seconds * (1 + beats / MOVES_IN_A_LIMIT):
                    self._end(Ending.SLOW, self.why_slow())
            elif now - last_beat > seconds:
                self._end(Ending.STUCK)
            if peak_bytes() > self._most_bytes:
                self._end(Ending.TOO_LARGE)
            self._parent.join(_TICK)
        end_now()

    def _wind_the_backstop(self) -> None:
        """Our thread cannot run during one long call into C, but faulthandler's can."""
        faulthandler.dump_traceback_later(self._limits.seconds + _GRACE, file=self._file, exit=True)

    def _end(self, ending: Ending, advice: str = "") -> None:
        self._file.write(f"{ending.value} {advice}\n".encode())
        faulthandler.dump_traceback(self._file)
        end_now()
