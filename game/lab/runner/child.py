"""The parent's side: one child process, which plays one file."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

from ...engine.rules import Rules
from ..loading import PolicyFile
from .serving import Message, Task, serve
from .systems import ignoring_ctrl_c, kill_group
from .watchdog import why_it_ended

Echo = Callable[[str], None]  # hears the start of what a file prints
_LONGEST_SOCKET_FOLDER = 70
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # or a set of strings would have another order in each child
    "MPLBACKEND": "Agg",  # or a leftover plt.show() would wait for its window
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "PYTHONSAFEPATH": "1",  # or a student's file in the working folder could be taken for ours
}


class Child:
    """Give it a task with `begin`, and `poll` until it is not `busy`. Always `close` it."""

    def __init__(self, file: PolicyFile, rules: Rules, echo: Echo | None) -> None:
        self.file, self._echo, self.busy, self.moves = file, echo, False, 0
        self.result: Any = None
        self._scratch = TemporaryDirectory(prefix="ad-bandit-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        self._log.touch()
        # A fork server imports numpy once for all the children. Its socket's path must be short.
        forks = sys.platform == "linux" and len(os.fsencode(gettempdir())) < _LONGEST_SOCKET_FOLDER
        context: Any = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            context.set_forkserver_preload([serve.__module__])
        self.pipe, theirs = context.Pipe()
        arguments = file, rules, theirs, self._log
        self._process = context.Process(target=serve, args=arguments, daemon=True)
        with _environment(), ignoring_ctrl_c(), theirs:
            self._process.start()

    def begin(self, task: Task) -> None:
        self.busy, self.moves = True, 0
        with suppress(OSError):  # it has died, and `poll` will say why
            self.pipe.send(task)

    def poll(self, seconds: float = 0) -> None:
        """Take in its news, waiting that long for some. Raises PolicyError if the file failed."""
        while self.busy and (news := self._next_message(seconds)):
            kind, content = news
            if kind is Message.FAILED:
                raise content
            if kind is Message.DONE:
                self.busy, self.moves, self.result = False, 0, content
            elif kind is Message.MOVES:
                self.moves = content
            elif self._echo:
                self._echo(content)

    def close(self) -> None:
        kill_group(self._process.pid)
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self._scratch.cleanup()

    def _next_message(self, seconds: float) -> Any:
        alive = self._process.is_alive()
        with suppress(EOFError, OSError):
            if self.pipe.poll(seconds):
                return self.pipe.recv()
            if alive:
                return None
        self._process.join(1)
        raise why_it_ended(self.file, self._log.read_text("latin-1"), self._process.exitcode or 0)


@contextmanager
def _environment() -> Iterator[None]:
    ours, before = _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(sys.path)}, dict(os.environ)
    os.environ.update(ours)
    try:
        yield
    finally:
        for name in ours:
            del os.environ[name]
        os.environ.update(before)
