"""A thread in the child that ends it when it passes a limit, or when its parent has gone.

It counts the file's own processor time, and its own ticks in place of the clock, so that neither
other programs nor a laptop's sleep can use up a limit.
"""

import faulthandler
import re
import signal
import time
from itertools import count, takewhile
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import cast

from ...engine.errors import PolicyDeclinedError, PolicyError
from ...text.policy_faults import about_limits
from ..faults import ACTIVITY
from ..loading import Limits, PolicyFile
from ..player import SharingFailed
from .systems import confine, end_now, peak_bytes, set_hard_timeout

MOVES_IN_A_LIMIT = 10_000
_TICKS_A_SECOND = 20
_IDLE = 0.01  # a second with less processor time than this was spent waiting


class Watchdog:
    """It writes why, and where the code stood, to `log`. So does a crash."""

    def __init__(self, limits: Limits, log: Path) -> None:
        self.has_a_task, self._parent = False, cast(BaseProcess, parent_process())
        self._log = log.open("wb", buffering=0)
        # Linux starts a child's peak at its parent's.
        self._most_bytes = max(limits.megabytes * 10**6, peak_bytes())
        # The system refuses one huge request; the watchdog, many small ones.
        confine(2 * self._most_bytes, self._parent.sentinel)
        faulthandler.enable(self._log)
        set_hard_timeout(limits, self._log)  # the file may be stuck before the thread gets a turn
        Thread(target=self._watch, args=[limits], daemon=True).start()

    def _watch(self, limits: Limits) -> None:
        seen, idle_seconds, idle_steps = (-1, -1, -1), 0, 0  # of this step; steps that had any
        at_last_step = at_restart = a_second_ago = 0.0
        for tick in takewhile(lambda _: self._parent.is_alive(), count(1)):
            used = time.process_time() - time.thread_time()
            steps = ACTIVITY.restarts, ACTIVITY.loads, ACTIVITY.moves
            if steps != seen or not self.has_a_task:
                at_restart = at_restart if steps[0] == seen[0] else used
                seen, at_last_step, idle_seconds = steps, used, 0
                allowed = limits.seconds * (1 + steps[-1] / MOVES_IN_A_LIMIT)
                if limits.paced and used - at_restart > allowed:
                    self._end("Slow")
            elif used - at_last_step > limits.seconds:
                self._end("Sharing" if ACTIVITY.sharing else "Timeout")
            if tick % _TICKS_A_SECOND == 0:
                set_hard_timeout(limits, self._log)
                is_idle, a_second_ago = self.has_a_task and used - a_second_ago < _IDLE, used
                idle_steps += is_idle and not idle_seconds
                idle_seconds += is_idle
            if idle_seconds > limits.waiting or (limits.paced and idle_steps > limits.waiting / 6):
                self._end("Waiting")
            if peak_bytes() > self._most_bytes:
                self._end("Sharing" if ACTIVITY.sharing else "Memory")
            self._parent.join(1 / _TICKS_A_SECOND)
        end_now()

    def _end(self, why: str) -> None:
        self._log.write(f"{why}\n".encode())
        faulthandler.dump_traceback(self._log)
        end_now()


def why_it_ended(file: PolicyFile, log: str, exit_code: int) -> Exception:
    """From a child's log, whose first word is ours or faulthandler's."""
    path, limits = str(file.path), file.limits
    spelt = re.escape(path.encode("ascii", "backslashreplace").decode())
    line = re.search(rf'File "{spelt}", line (\d+)', log)
    where, first_line = f"{path}, line {line[1]}" if line else path, log.partition("\n")[0]
    why = "Timeout" if -exit_code == getattr(signal, "SIGPROF", None) else first_line.split(" ")[0]
    passed = about_limits(limits.seconds, limits.seconds / MOVES_IN_A_LIMIT, limits.megabytes)
    if why == "Sharing":  # what another game left behind may be the cause
        return SharingFailed()
    if why in passed or (exit_code < 0 and not log):
        reason = passed.get(why, "something outside it stopped it")
        return PolicyDeclinedError(f"{path if why == 'Slow' else where}: {reason}")
    if log:
        return PolicyError(f"{where}: it crashed Python ({first_line.rpartition(': ')[2]})")
    return PolicyError(f"{path}: it ended Python; return an answer instead of exiting")
