"""Tables and progress bars, by rich. Playing never imports this, so it needs no rich."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from ..text.figures import counted
from ..text.legible import plain

MOST_ROWS_SHOWN = 250
_NARROWEST_WRAP = 20


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """A heading that starts with ">" is a column of numbers.

    A terminal gets the first rows, with the last column wrapped. A file or a pipe gets them all.
    """
    shown = rows[:MOST_ROWS_SHOWN] if sys.stdout.isatty() else rows
    lines = [[heading.removeprefix(">") for heading in headings]]
    lines += [[plain(cell) for cell in row] for row in shown]
    # Left to choose widths for a narrow terminal, rich would drop digits and whole columns.
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    room = shutil.get_terminal_size().columns - sum(widths[:-1]) - 2 * len(widths) + 1
    if sys.stdout.isatty() and room >= _NARROWEST_WRAP:
        widths[-1] = min(widths[-1], room)
    table = Table(box=None, show_header=False, padding=(0, 2, 0, 0))
    for heading, width in zip(headings, widths, strict=True):
        table.add_column(justify="right" if heading.startswith(">") else "left", width=width)
    for line in (lines[0], ["-" * width for width in widths], *lines[1:]):
        table.add_row(*(Text(cell, overflow="fold") for cell in line))
    for segments in Console(width=sum(widths) + 4 * len(widths)).render_lines(table, pad=False):
        print("".join(segment.text for segment in segments).rstrip())
    if len(shown) < len(rows):
        print(f"… and {counted(len(rows) - len(shown), 'more row')}: redirect the output for all.")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """Yields a function that takes the share done, or None away from a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)
