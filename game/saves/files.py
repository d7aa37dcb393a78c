"""Reading and writing whole files, with failures in one line."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine.errors import BanditError


class FileError(BanditError):
    """A file that cannot be read, understood or written. The message names it."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # Asking for `limit` bytes at once would reserve them all, even for a tiny file.
            data = file.read(min(limit + 1, 65_536))
            if len(data) == 65_536:
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} KB"
        raise FileError(f"{path} is larger than the limit of {size}")
    return data


def parse_json(data: bytes, path: Path) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise FileError(f"cannot read {path}: it is not valid JSON") from error


def write_atomically(path: Path, data: bytes) -> None:
    """A reader, or a kill at any moment, finds the old file or the new one and never a mix."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"cannot write {path}: {error.strerror}") from error
