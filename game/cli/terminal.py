"""What commands print. Users' text is always plain text here: never markup or escape codes."""

import io
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from ..saves.home import Home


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
    """Discard what it still holds, or Python would try again, and fail aloud, as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def plain(text: object) -> str:
    return "".join(each if each.isprintable() else " " for each in str(text))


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


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with ">" is a column of numbers. A long last column wraps.

    rich's own Table takes over a millisecond a row, which is too slow for a large class.
    """
    from rich.cells import cell_len

    table = [[heading.removeprefix(">") for heading in headings]]
    table += [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    indent = sum(widths[:-1]) + 2 * (len(widths) - 1)
    room = shutil.get_terminal_size().columns - indent - 1 if sys.stdout.isatty() else 0
    widths[-1] = min(widths[-1], room) if room >= 24 else widths[-1]
    table.insert(1, ["-" * width for width in widths])
    for row in table:
        cells = []
        for heading, width, cell in zip(headings, widths, row, strict=True):
            padding = " " * (width - cell_len(cell))
            if len(cell) > width and cell is row[-1]:
                cell = f"\n{' ' * indent}".join(textwrap.wrap(cell, width))
            cells.append(padding + cell if heading.startswith(">") else cell + padding)
        print("  ".join(cells).rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """Yields a function that takes the share done, or None away from a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)
