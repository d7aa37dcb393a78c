"""The parent's side: one child process, which plays one file."""

import multiprocessing
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...engine.errors import PolicyError
from ...engine.rules import Rules
from .protocol import MOVES_IN_A_LIMIT, Ending, Message, PolicyFile, Task
from .serving import serve
from .systems import deaf_to_ctrl_c, end_family

_SPAWN = multiprocessing.get_context("spawn")  # the one way that every system has
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # or a set of strings would have another order in each child
    "MPLBACKEND": "Agg",  # or a leftover plt.show() would wait for its window
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}


class Child:
    """Give it a task with `begin`, and `poll` until it is not `busy`. Always `close` it."""

    def __init__(
        self, file: PolicyFile, rules: Rules, echo: Callable[[str], None] | None = None
    ) -> None:
        """`echo` hears the start of what the file prints."""
        self.file, self._echo = file, echo
        self.busy, self.moves = False, 0
        self.result: Any = None
        self._scratch = TemporaryDirectory(prefix="ad-bandit-", ignore_cleanup_errors=True)
        self._last_words = Path(self._scratch.name, "last words")
        self.pipe, theirs = _SPAWN.Pipe()
        arguments = file, rules, theirs, self._last_words
        self._process = _SPAWN.Process(target=serve, args=arguments, daemon=True)
        with _environment(), deaf_to_ctrl_c(), theirs:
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
                raise PolicyError(content)
            if kind is Message.DONE:
                self.busy, self.moves, self.result = False, 0, content
            elif kind is Message.MOVES:
                self.moves = content
            elif self._echo:
                self._echo(content)

    def close(self) -> None:
        assert self._process.pid
        end_family(self._process.pid)
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self._scratch.cleanup()

    def _next_message(self, seconds: float) -> tuple[Message, Any] | None:
        alive = self._process.is_alive()
        with suppress(EOFError, OSError):
            if self.pipe.poll(seconds):
                message: tuple[Message, Any] = self.pipe.recv()
                return message
            if alive:
                return None
        raise PolicyError(self._why_it_ended())

    def _why_it_ended(self) -> str:
        words = self._last_words.read_text("latin-1") if self._last_words.exists() else ""
        path, (seconds, megabytes, _) = str(self.file.path), self.file.limits
        spelt = re.escape(path.encode("ascii", "backslashreplace").decode())
        line = re.search(rf'File "{spelt}", line (\d+)', words)
        where = f"{path}, line {line[1]}" if line else path
        if words.startswith(Ending.STUCK.value):
            return (
                f"{where}: stopped after {seconds:g} s without an answer; "
                "look for a loop that never ends, or raise --time-limit"
            )
        if words.startswith(Ending.SLOW.value):
            advice = words.splitlines()[0].partition(" ")[2] or "speed it up"
            return (
                f"{path}: too slow, at over {1000 * seconds / MOVES_IN_A_LIMIT:g} ms a move; "
                f"{advice}; or raise --time-limit"
            )
        if words.startswith(Ending.TOO_LARGE.value):
            return (
                f"{where}: stopped at {megabytes:,} MB of memory; "
                "look for something that keeps growing, or raise --memory-limit"
            )
        if words:
            return f"{where}: it crashed Python ({words.splitlines()[0].rpartition(': ')[2]})"
        return f"{path}: it ended Python; return an answer instead of exiting"


@contextmanager
def _environment() -> Iterator[None]:
    before = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
    os.environ.update(_ENVIRONMENT)
    try:
        yield
    finally:
        for name in _ENVIRONMENT:
            del os.environ[name]
        os.environ.update(before)
