"""The pieces of the screens on which an instructor grades a class."""

import math
from functools import partial
from itertools import pairwise
from pathlib import Path

from ..classroom.identity.person import Person
from ..text.legible import first_legible
from ..ui.canvas import CENTRE, Canvas
from ..ui.canvas import RIGHT as TO_THE_RIGHT
from ..ui.controls import PAIRED, Control
from ..ui.geometry import Box
from ..ui.motion import ease_out
from ..ui.theme import FAINT, GOLD, GOOD, INK, PAINTS, SMALL, SOFT_INK
from ..ui.type_face import has_glyph

LEFT, RIGHT = Box(28, 92, 440, 504), Box(496, 92, 754, 504)
_COUNT, _SAVED = LEFT._replace(h=170), LEFT._replace(y=282, h=134)
_LIST = Box(RIGHT.x + 20, RIGHT.y + 58, RIGHT.w - 40, RIGHT.h - 68)
PAGE = 6  # rows


def name_of(person: Person, in_full: bool = False) -> str:
    """A student's name, or their email or ID if the font cannot draw it."""
    name = person.label if in_full else person.name
    return first_legible(
        has_glyph, name, person.email, person.id and f"ID {person.id}", "A student"
    )


def draw_count(canvas: Canvas, count: int, label: str, t: float) -> None:
    canvas.box(_COUNT, shadow=6)
    canvas.drawing("trophy", (_COUNT.x + 76, _COUNT.cy), 110)
    middle, shown = _COUNT.cx + 62, str(round(count * ease_out(t)))
    canvas.letters(shown, (middle, _COUNT.y + 66), 66, GOLD, CENTRE, outlined=True, room=260)
    canvas.text(label, (middle, _COUNT.y + 136), 22, INK, CENTRE, 290)


def draw_saved(canvas: Canvas, what: str, path: Path) -> None:
    canvas.box(_SAVED, shadow=6)
    x, room = _SAVED.x + 18, _SAVED.w - 36
    canvas.drawing("tick", (x + 12, _SAVED.y + 25), 24)
    canvas.text(f"{what} saved as", (x + 34, _SAVED.y + 25), 18, GOOD)
    canvas.paragraph(path.name, Box(x, _SAVED.y + 42, room, 56), 22)
    folder = path.parent.name or str(path.parent)
    canvas.text(f"in the folder {folder}", (x, _SAVED.bottom - 22), 18, SOFT_INK, room=room)
    canvas.explain(
        _SAVED, "The folder", "…" * (len(str(path.parent)) > 70) + str(path.parent)[-70:]
    )


def draw_waiting(canvas: Canvas, trouble: str) -> None:
    canvas.drawing("question" if trouble else "hourglass", (640, 240), 200)
    canvas.paragraph(trouble or "Reading…", Box(140, 380, 1000, 240), 28, INK, CENTRE, down=0)


def draw_drop_zone(canvas: Canvas, box: Box, words: str) -> None:
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    for start, end in pairwise([*corners, corners[0]]):
        canvas.dashes(start, end, SOFT_INK, 3)
    canvas.drawing("sheet", (box.cx, box.y + 130), 190)
    canvas.text("Your course site's gradebook", (box.cx, box.y + 262), 24, INK, CENTRE)
    canvas.letters(words, (box.cx, box.y + 316), 32, PAINTS["sky"], CENTRE, outlined=True)


def list_rows(count: int) -> list[Box]:
    """The rows of one page. A short list has taller ones."""
    return _LIST.rows(min(max(count, 3), PAGE))


def draw_list_heading(canvas: Canvas, heading: str, page: int, pages: int) -> None:
    canvas.box(RIGHT, shadow=6)
    top = RIGHT.y + 32
    canvas.text(heading, (_LIST.x, top), 24, room=_LIST.w - 110 * (pages > 1))
    if pages > 1:
        words = f"page {page + 1} of {pages}"
        canvas.text(words, (_LIST.right, top), SMALL, SOFT_INK, TO_THE_RIGHT)


class Findings:
    """Tagged lines, a page at a time. Names are hidden from the projector until W is pressed."""

    def __init__(
        self, heading: str, named: list[tuple[str, str]], nameless: list[tuple[str, str]]
    ) -> None:
        self._heading, self._named, self._nameless = heading, named, nameless
        self._lines, self.page = nameless, 0

    def controls(self) -> list[Control]:
        label = "hide names" if self._lines is self._named else "who?"
        controls = [Control("w", self._toggle_names, label)] if self._named else []
        if self._pages > 1:
            controls.append(Control("up", partial(self._turn, -1), PAIRED, repeats=True))
            controls.append(Control("down", partial(self._turn, 1), "more rows", repeats=True))
        return controls

    @property
    def hides_names(self) -> bool:
        return bool(self._named) and self._lines is not self._named

    def draw(self, canvas: Canvas, if_none: str) -> None:
        if not (self._named or self._nameless):
            canvas.box(RIGHT, shadow=6)
            canvas.drawing("head+hair-1+happy", (RIGHT.cx, RIGHT.cy - 50), 220, tint=PAINTS["skin"])
            canvas.text(if_none, (RIGHT.cx, RIGHT.cy + 130), 30, INK, CENTRE)
            return
        draw_list_heading(canvas, self._heading, self.page, self._pages)
        if not self._lines:
            canvas.drawing("bandit", (RIGHT.cx, RIGHT.cy - 20), 220)
            canvas.text(
                "Off the projector? Press W to see who.",
                (RIGHT.cx, RIGHT.cy + 150),
                26,
                INK,
                CENTRE,
            )
        rows = list_rows(len(self._lines))
        for row, (tag, words) in zip(rows, self._lines[self.page * PAGE :], strict=False):
            canvas.fill(row._replace(h=1.5), FAINT)
            cap = Box(row.x, row.cy - 15, 122, 28)
            canvas.cap(cap, PAINTS["sky" if tag.startswith("Step") else "pink"])
            canvas.text(tag, cap.centre, 17, INK, CENTRE, cap.w - 8)
            room = Box(row.x + 136, row.y + 3, row.w - 136, row.h - 4)
            canvas.paragraph(words, room, 20 if len(rows) == PAGE else 22)

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._lines) / PAGE)

    def _toggle_names(self) -> None:
        self._lines = self._nameless if self._lines is self._named else self._named
        self.page = min(self.page, max(self._pages - 1, 0))

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
