"""What commands print. Users' text is always plain text here: never markup or escape codes."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..saves.home import Home


def plain(text: object) -> str:
    return "".join(each if each.isprintable() else " " for each in str(text))


def complain(trouble: object) -> None:
    print(f"ad-bandit: {plain(trouble)}", file=sys.stderr)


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
