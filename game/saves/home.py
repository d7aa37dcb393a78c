"""The player's folder.

Several copies of the game can run at once without locks. Each game, run and high score has its own
file, which a window replaces only if it has seen what is in it. A star or a played deal is an empty
file with a name. Trouble with the disk never stops play; it waits in `notices` to be shown.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from ..engine.errors import BanditError
from .files import FileError, parse_json, read_bytes, replacing
from .record import MAX_RECORD_BYTES, Record, parse_record

_MAX_BYTES = 100_000_000
_OPENING = re.compile(rb'\{"format": \d+, "code": (".*?"), "mode"')


class StaleError(BanditError):
    """A save was refused. What was to be saved is out of date, and must be opened again."""

    def __init__(self) -> None:
        super().__init__("another window has played on, so this one has caught up with it instead")


class Home:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or Path(os.environ.get("AD_BANDIT_HOME") or "~/.ad-bandit").expanduser()
        self.notices: list[str] = []
        self._said: set[str] = set()
        self._unsaved_marks: set[str] = set()

    def notice(self, trouble: object) -> None:
        """Queue a message, once."""
        if str(trouble) not in self._said:
            self._said.add(str(trouble))
            self.notices.append(str(trouble))

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.path / folder)  # noqa: PTH208 (10,000 Paths are slow to build)
        except OSError:
            return []

    def saved_names(self, folder: str) -> list[str]:
        """Newest first: a name starts with the time of the first save."""
        return sorted((name for name in self.names(folder) if name.endswith(".json")), reverse=True)

    def game_names(self) -> list[str]:
        return self.saved_names("games")

    def open_game(self, name: str) -> "tuple[Record, SavedFile] | None":
        path = self.path / "games" / name
        try:
            data = read_bytes(path, MAX_RECORD_BYTES)
            return parse_record(data, path), SavedFile(self, "games", name, data)
        except FileError as error:
            self.notice(error)
            return None

    def may_be_on(self, name: str, code: str) -> bool:
        """Whether a saved game could be on `code`, judged quickly from the start of its file."""
        try:
            with open(f"{self.path}/games/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (as above)
                opening = _OPENING.match(file.read(600))
        except OSError:
            return False
        return not opening or opening[1] == json.dumps(code).encode()

    def records(self, names: Iterable[str]) -> Iterator[tuple[str, Record]]:
        """Those of the named games that can be read."""
        return ((name, opened[0]) for name in names if (opened := self.open_game(name)))

    def stamp(self, name: str) -> tuple[int, int]:
        """When a game was last saved, and its size."""
        try:
            status = os.stat(f"{self.path}/games/{name}")  # noqa: PTH116 (as above)
        except OSError:
            return 0, 0
        return status.st_mtime_ns, status.st_size

    def read(self, name: str) -> Any:
        """The JSON in a file, or None if there is no such file."""
        path = self.path / name
        return parse_json(read_bytes(path, _MAX_BYTES), path) if _exists(path) else None

    def write(self, name: str, data: bytes) -> bool:
        path = self.path / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(data)
        except OSError:
            self.notice(f"cannot save in {self.path}, so play goes on without saving")
            return False
        return True

    def mark(self, name: str) -> None:
        if not self.write(name, b""):
            self._unsaved_marks.add(name)

    def is_marked(self, name: str) -> bool:
        return name in self._unsaved_marks or _exists(self.path / name)


class SavedFile:
    """Where one window saves one game or run."""

    def __init__(self, home: Home, folder: str, name: str = "", saved: bytes = b"") -> None:
        self._home = home
        self._folder = folder
        self.name = name
        self._saved = saved

    @property
    def changed(self) -> bool:
        """Whether the file is no longer as this window last read or wrote it."""
        return bool(self.name) and self._on_disk() != self._saved

    def save(self, data: bytes) -> None:
        """Refuse to replace another window's save. A deleted or damaged file gets a successor."""
        changed = self.changed
        if changed and _is_json(self._on_disk()):
            raise StaleError
        if changed or not self.name:
            self.name, self._saved = new_name(), b""
        if self._home.write(f"{self._folder}/{self.name}", data):
            self._saved = data

    def _on_disk(self) -> bytes:
        with suppress(FileError):
            return read_bytes(self._home.path / self._folder / self.name, MAX_RECORD_BYTES)
        return b""


def new_name() -> str:
    return f"{datetime.now(UTC):%Y%m%dT%H%M%S-%f}-{os.urandom(3).hex()}.json"


def deal_mark(folder: Literal["started", "revealed"], code: str) -> str:
    """The file that marks a deal as seen. It ignores the rules: a code deals alike under all."""
    return f"{folder}/{hashlib.sha256(code.encode()).hexdigest()[:24]}"


def _is_json(data: bytes) -> bool:
    try:
        json.loads(data)
    except (ValueError, RecursionError):
        return False
    return True


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises in a folder we may not enter)
