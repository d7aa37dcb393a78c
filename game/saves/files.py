"""Reading and writing whole files, with failures in one line."""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from ..engine.errors import BanditError

Done = TypeVar("Done")

_PIECE = 65_536  # bytes
# On Windows a virus scanner, a sync program or another reader locks a file for a moment.
PAUSES = (0.002, 0.008, 0.03, 0.06, 0.1, 0.3, 0.5) if os.name == "nt" else ()  # seconds


class FileError(BanditError):
    """A file that cannot be read, understood or written. The message names it.

    The message may come in parts, with the file as a `Path`, so that the window can shorten it.
    """

    def __init__(self, *parts: str | Path) -> None:
        super().__init__("".join(map(str, parts)))
        self.parts = parts


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with _once_unlocked(lambda: path.open("rb")) as file:
            # In pieces, since one read would set aside memory for the whole limit.
            pieces = iter(lambda: file.read(_PIECE), b"")
            data = b"".join(islice(pieces, limit // _PIECE + 1))
    except OSError as error:
        raise FileError("cannot read ", path, f": {error.strerror}") from error
    if len(data) > limit:
        size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} KB"
        raise FileError(path, f" is larger than the limit of {size}")
    return data


def parse_json(data: bytes, path: Path) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise FileError(f"cannot read {path}: it is not valid JSON") from error


def draft_for(path: Path) -> Path:
    return path.with_name(f".{os.urandom(6).hex()}.tmp")


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a file atomically: a reader, or a crash, finds the old one or the new, never a mix.

    `durable` waits for the disk, so that the same holds after a power cut.
    """
    draft = draft_for(path)
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # a private file stays private
                shutil.copymode(path, draft)
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _once_unlocked(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _once_unlocked(act: Callable[[], Done]) -> Done:
    for pause in PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()
