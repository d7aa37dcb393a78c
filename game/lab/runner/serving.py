"""The child's side: load one file, and do the tasks that arrive."""

import io
import os
import sys
import time
from collections.abc import Callable
from enum import Enum
from multiprocessing import current_process, set_start_method
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock
from typing import Any

from ...engine.errors import PolicyError
from ...engine.rules import Rules
from ..faults import student_error
from ..loading import FileLoader, PolicyFile
from ..player import Player, Report, SharingFailed
from .systems import end_now
from .watchdog import Watchdog

Task = Callable[[Player, Report], Any]
Message = Enum("Message", "MOVES PRINTED DONE FAILED")

_MOST_PRINTED, _REPORT_EVERY = 2000, 0.1  # bytes, and seconds


def serve(file: PolicyFile, rules: Rules, pipe: Connection, log: Path) -> None:
    watchdog, sender = Watchdog(file.limits, log), _Sender(pipe)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = io.TextIOWrapper(sender, "utf-8", "replace", "\n", True)
    sys.argv = [str(file.path)]
    current_process().daemon = False  # the file may start processes as it would alone
    set_start_method(None, force=True)
    try:
        if file.folder:
            os.chdir(file.folder)
            sys.path.append(str(file.folder.parent))  # for src/policy.py to import src.helper
        player = Player(FileLoader(file.path), rules, file.may_share)
        while task := pipe.recv():
            watchdog.has_a_task = True
            result = task(player, sender.report)
            watchdog.has_a_task = False
            sender.send(Message.DONE, result)
    except BaseException as error:
        is_ours = isinstance(error, PolicyError | SharingFailed)
        sender.send(Message.FAILED, error if is_ours else student_error(error, str(file.path)))
    finally:
        end_now()  # and do not wait for any thread that the file began


class _Sender(io.RawIOBase):
    """Sends messages to the parent. As a stream, it passes on the start of what is printed."""

    name = "<stdout>"

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._room = pipe, _MOST_PRINTED
        self._sending, self._reported, self._process = Lock(), 0.0, os.getpid()

    def send(self, kind: Message, content: Any) -> None:
        if os.getpid() == self._process:  # and not one that the file forked
            with self._sending:
                self._pipe.send((kind, content))

    def report(self, moves: int) -> None:
        if (now := time.monotonic()) > self._reported + _REPORT_EVERY:
            self._reported = now
            self.send(Message.MOVES, moves)

    def close(self) -> None:
        """A file may wrap it anew at each load, and a wrapper closes what it wraps."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._room > 0:
            text = bytes(data[: self._room]).decode(errors="replace")
            self._room -= len(data)
            self.send(Message.PRINTED, text + "\n(the rest is not shown)\n" * (self._room <= 0))
        return len(data)
