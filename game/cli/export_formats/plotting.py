"""What the commands' plots share."""

import io
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.text import Text

from ...saves.outputs import plot_format, plot_maker, write_output
from ...text.legible import first_legible

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222")


def write_plot(figure: Figure, path: Path, command: str) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    for text in figure.findobj(Text):
        text.set_parse_math(False)  # a name may hold dollar signs
    picture, metadata = io.BytesIO(), {"Creator": plot_maker(command)}
    figure.savefig(picture, format=plot_format(path), dpi=130, metadata=metadata)
    write_output(path, picture.getvalue())


def shortened(*names: str, most: int = 40) -> str:
    """The first of the names that the font can draw."""
    text = first_legible(_has_glyph, *names)
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _has_glyph(letter: str) -> bool:
    return bool(get_font(findfont(FontProperties())).get_char_index(ord(letter)))
