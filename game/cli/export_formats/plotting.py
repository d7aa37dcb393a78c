"""What the commands' plots share."""

import io
import warnings
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.text import Text

from ..terminal import plain
from .outputs import plot_format, plot_maker, write_output

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222")


def write_plot(figure: Figure, path: Path, command: str) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    for text in figure.findobj(Text):
        text.set_parse_math(False)  # a name may hold dollar signs
    picture, metadata = io.BytesIO(), {"Creator": plot_maker(command)}
    with warnings.catch_warnings(
        action="ignore", category=UserWarning
    ):  # of letters not in its font
        figure.savefig(picture, format=plot_format(path), dpi=130, metadata=metadata)
    write_output(path, picture.getvalue())


def shortened(name: str, most: int = 40) -> str:
    text = plain(name)
    return text if len(text) <= most else f"{text[: most - 1]}…"
