"""Playing on standard input and output: a prompt, a key a line, and Q to quit."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from ..saves.home import Home, StaleError
from ..text.figures import sentence
from .terminal import report_notices

Keys = dict[str, Callable[[], None]]


class TextLoop(ABC):
    def __init__(self, home: Home) -> None:
        self._home = home
        self._asked_at = time.monotonic()
        self.last_key = ""

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def keys(self) -> Keys: ...

    @abstractmethod
    def unknown(self) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Begin again from what another window has saved."""

    def run(self) -> None:
        self._do(self.begin)
        while True:
            report_notices(self._home)
            print(self.prompt(), flush=True)
            line = sys.stdin.readline()
            key = line.strip().lower()
            if not line or key in ("q", "quit"):
                return
            if key:
                self._do(self.keys().get(key, self.unknown))
                self.last_key = key

    def _do(self, act: Callable[[], None]) -> None:
        try:
            act()
        except StaleError as error:
            print(sentence(error))
            self._do(self.catch_up)

    def lap(self) -> int:
        """Milliseconds since it was last called."""
        before, self._asked_at = self._asked_at, time.monotonic()
        return round(1000 * (self._asked_at - before))
