"""What commands print. Users' text is always plain text here: never markup or escape codes."""

import io
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from ..engine.arrays import Floats
from ..saves.home import Home
from ..text.legible import plain


def prepare_streams() -> None:
    """A file or a pipe gets UTF-8 on every system. A terminal keeps its own encoding."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed, or a windowed Python
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            utf8 = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else utf8, errors="replace")


def stop_writing(stream: TextIO) -> None:
    """Send a broken stream to the null device, so that Python's flush at exit does not fail."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(trouble: object) -> None:
    try:
        print(f"ad-bandit: {plain(trouble)}", file=sys.stderr)
    except OSError:
        stop_writing(sys.stderr)


def report_notices(home: Home) -> None:
    while home.notices:
        complain(home.notices.pop(0))


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))


def with_nulls(numbers: Floats) -> Any:
    """Lists for JSON, which has no −∞ for a closed ad's value."""
    return np.where(np.isfinite(numbers), numbers, np.array(None)).tolist()
