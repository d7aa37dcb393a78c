"""The child's side: load one file, and do the tasks that arrive."""

import gc
import io
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing import current_process, parent_process, set_start_method
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock
from typing import Any

from ...engine.errors import BanditError
from ...engine.rules import Rules
from ..custom import CustomPolicy
from ..faults import student_error
from ..policy_file import load_policy
from .protocol import Message, PolicyFile
from .systems import end_now
from .watchdog import Watchdog

_MOST_PRINTED = 2000  # bytes
_REPORT_EVERY = _SLOW_TO_LOAD = 0.1


def serve(file: PolicyFile, rules: Rules, pipe: Connection, last_words: Path) -> None:
    parent = parent_process()
    assert parent
    server = _Server(pipe, Watchdog(file.limits, parent, last_words))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    printed = _FirstLines(partial(server.send, Message.PRINTED))
    sys.stdout = sys.stderr = io.TextIOWrapper(
        printed, "utf-8", "replace", "\n", line_buffering=True
    )
    sys.argv = [str(file.path)]
    gc.freeze()  # or each full collection would walk every imported module
    current_process().daemon = False  # the file may start processes as it would alone
    set_start_method(None, force=True)
    try:
        if file.folder:
            os.chdir(file.folder)
            sys.path.append(str(file.folder.parent))  # for src/policy.py to import src.helper
        server.work(partial(load_policy, file.path, rules))
    except BaseException as error:
        known = error if isinstance(error, BanditError) else student_error(error, str(file.path))
        with suppress(OSError):
            server.send(Message.FAILED, str(known))
    finally:
        end_now()  # and do not wait for any thread that the file began


class _Server:
    def __init__(self, pipe: Connection, watchdog: Watchdog) -> None:
        self._pipe, self._watchdog = pipe, watchdog
        self._sending, self._reported, self._process = Lock(), 0.0, os.getpid()

    def work(self, load: Callable[[], CustomPolicy]) -> None:
        policy = None
        while True:
            task = self._pipe.recv()
            self._watchdog.waiting = False
            # What it learnt in one task must not colour the next, which another child might get.
            if policy is None or policy.has_learnt:
                policy = self._loaded(load)
            result = task(policy, self._report)
            self._watchdog.waiting = True
            self.send(Message.DONE, result)

    def _loaded(self, load: Callable[[], CustomPolicy]) -> CustomPolicy:
        self._watchdog.loading = True
        began, policy = time.monotonic(), load()
        if policy.reloads and time.monotonic() - began > _SLOW_TO_LOAD:
            self.send(Message.PRINTED, f"{sys.argv[0]} may be slow: {policy.why_slow}\n")
        self._watchdog.loading, self._watchdog.why_slow = False, lambda: policy.why_slow
        return policy

    def send(self, kind: Message, content: Any) -> None:
        if os.getpid() == self._process:  # and not one that the file forked
            with self._sending:
                self._pipe.send((kind, content))

    def _report(self, moves: int) -> None:
        if (now := time.monotonic()) > self._reported + _REPORT_EVERY:
            self._reported = now
            self.send(Message.MOVES, moves)


class _FirstLines(io.RawIOBase):
    """Passes on enough of what is printed to debug with, and drops the rest."""

    name = "<stdout>"

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send, self._room = send, _MOST_PRINTED

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._room > 0:
            text = bytes(data[: self._room]).decode(errors="replace")
            self._room -= len(data)
            self._send(text if self._room > 0 else f"{text}\n(the rest is not shown)\n")
        return len(data)
