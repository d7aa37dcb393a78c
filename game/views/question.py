"""A question for an instructor, whose answer is one of a file's columns or sheets."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ..classroom.errors import Option
from ..text.legible import first_legible
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import PAIRED, Control
from ..ui.geometry import Box
from ..ui.theme import CARD, GOLD, HOVER, INK, SOFT_INK
from ..ui.type_face import has_glyph
from .grading_panels import LEFT, PAGE, draw_list_heading, list_rows

_HEADING_LETTERS, _HEADING_WITH_SAMPLE, _SAMPLE_LETTERS = 100, 44, 50


class Question:
    """The options' cells may be names, so they are hidden from the projector until W is pressed."""

    def __init__(
        self,
        words: str,
        why: str,
        options: Sequence[Option],
        answer: Callable[[str], object],
        held: str = "",
    ) -> None:
        self._words, self._why, self._options, self._answer = words, why, options, answer
        self._at = next((at for at, each in enumerate(options) if each.value == held), 0)
        self._shows_cells = False

    def controls(self) -> list[Control]:
        controls = [
            Control("up", partial(self._move, -1), PAIRED, repeats=True),
            Control("down", partial(self._move, 1), "choose", repeats=True),
            Control("enter space", partial(self._answer, self._options[self._at].value), "use it"),
        ]
        if any(each.sample for each in self._options):
            label = "hide the cells" if self._shows_cells else "show some cells"
            controls.append(Control("w", self._toggle_cells, label))
        clicks = (
            Control("", partial(self._answer, o.value), area=row) for row, _, o in self._page()
        )
        return [*controls, *clicks]

    def draw(self, canvas: Canvas) -> None:
        canvas.box(LEFT, shadow=6)
        canvas.drawing("question", (LEFT.cx, LEFT.y + 130), 190)
        words = Box(LEFT.x + 24, LEFT.y + 250, LEFT.w - 48, 90)
        canvas.paragraph(self._words, words, 32, INK, CENTRE)
        canvas.paragraph(
            self._why, words._replace(y=words.bottom + 10, h=130), 21, SOFT_INK, CENTRE
        )
        page, pages = self._at // PAGE, math.ceil(len(self._options) / PAGE)
        draw_list_heading(canvas, "Choose one", page, pages)
        for row, at, option in self._page():
            cap = row.grown(0, -7)
            canvas.cap(cap, GOLD if at == self._at else HOVER if canvas.hovered == row else CARD)
            heading = first_legible(has_glyph, option.heading, f"Number {at + 1}")
            room = cap.grown(-14, 0)
            if self._shows_cells and option.sample:
                room, cells = room.columns(2, 16)
                sample = first_legible(has_glyph, option.sample, "(letters that the font lacks)")
                canvas.paragraph(_cut(sample, _SAMPLE_LETTERS), cells, 18, INK)
                heading = _cut(heading, _HEADING_WITH_SAMPLE)
            canvas.paragraph(_cut(heading, _HEADING_LETTERS), room, 24)

    def _page(self) -> list[tuple[Box, int, Option]]:
        first = self._at - self._at % PAGE
        places = range(first, len(self._options))
        return [
            (row, at, self._options[at])
            for row, at in zip(list_rows(len(self._options)), places, strict=False)
        ]

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._options)

    def _toggle_cells(self) -> None:
        self._shows_cells = not self._shows_cells


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"
