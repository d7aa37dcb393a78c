"""Tables and progress bars, by rich. Playing never imports this, so it needs no rich."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.box import Box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from ..text.figures import counted
from .terminal import plain

MOST_ROWS_SHOWN = 250
_RULE_UNDER_HEADINGS = Box("    \n    \n -- \n" + 5 * "    \n", ascii=True)
_UNLIMITED = 100_000


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """A heading that starts with ">" is a column of numbers.

    A terminal gets the first rows, wrapped to its width. A file or a pipe gets every row whole.
    """
    columns = [
        Column(heading[1:], justify="right", no_wrap=True, overflow="fold")
        if heading.startswith(">")
        else Column(heading, overflow="fold")
        for heading in headings
    ]
    table = Table(
        *columns, box=_RULE_UNDER_HEADINGS, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False
    )
    on_terminal = sys.stdout.isatty()
    shown = rows[:MOST_ROWS_SHOWN] if on_terminal else rows
    for row in shown:
        table.add_row(*(Text(plain(cell)) for cell in row))
    console = Console(width=None if on_terminal else _UNLIMITED)
    for line in console.render_lines(table, pad=False):
        print("".join(segment.text for segment in line).rstrip())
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
