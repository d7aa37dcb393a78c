"""Controls. One list says what a scene can do, so a key, its button and its label always agree."""

import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .canvas import CENTRE, Canvas
from .geometry import Box, Point
from .input import Action, Click, Press
from .theme import CARD, FOOTER, HOVER, INK, SMALL, Colour
from .typeset import text_width

PAIRED = " "  # the label of a key that shares the next one's
_LABEL_SIZE = 17
_ICON_WIDTH = 30
_CAPS = {"paste": "Cmd V" if sys.platform == "darwin" else "Ctrl V"}
_ARROWS = ("left", "right", "up", "down")


class Control(NamedTuple):
    """With a label it stands in the footer; otherwise the scene gives it an `area`."""

    keys: str  # separated by spaces; the first is the one shown
    run: Callable[[], Any]
    label: str = ""
    area: Box | None = None
    icon: str = ""
    warning: str = ""  # if there is one, the first press only shows it
    drag: Callable[[Point, Point], Any] | None = None  # hears where a drag began, and where it is
    repeats: bool = False  # whether holding it down works it again and again

    @property
    def key(self) -> str:
        return self.keys.partition(" ")[0]


def laid_out(controls: Sequence[Control]) -> list[Control]:
    """Controls fill the footer from the left, and those with icons from the right.

    Where the footer is full, an icon stands without its label.
    """
    needed = sum(_width(each, True) + 16 for each in controls if each.label)
    left, right, placed = FOOTER.x, FOOTER.right, []
    for control in controls:
        if control.icon:
            width = _width(control, needed <= FOOTER.w)
            right -= width
            control = control._replace(area=Box(right, FOOTER.y, width, FOOTER.h))
            right -= 12
        elif control.label:
            control = control._replace(area=Box(left, FOOTER.y, _width(control, True), FOOTER.h))
            left += _width(control, True) + (4 if control.label == PAIRED else 16)
        placed.append(control)
    return placed


def _width(control: Control, labelled: bool) -> float:
    label = (
        6 + text_width(control.label, _LABEL_SIZE) if labelled and control.label != PAIRED else 0
    )
    return cap_width(control.key) + (_ICON_WIDTH if control.icon else 0) + label


def find(controls: Sequence[Control], action: Action) -> Control | None:
    for control in controls:
        if isinstance(action, Press) and action.key in control.keys.split():
            return control
        if isinstance(action, Click) and control.area and control.area.holds(action.at):
            return control
    return None


def draw_footer(canvas: Canvas, controls: Sequence[Control]) -> None:
    entries = tuple((c.key, c.label, c.icon, c.area) for c in controls if c.label and c.area)

    def draw(sheet: Canvas) -> None:
        for key, label, icon, area in entries:
            end = draw_cap(sheet, key, (area.x, area.cy))
            if icon:
                sheet.drawing(icon, (end + 17, area.cy), 24)
                end += _ICON_WIDTH
            if area.right > end + 1:
                sheet.text(label, (end + 6, area.cy), _LABEL_SIZE)

    canvas.kept(entries, FOOTER.grown(8, 2), draw, lasting=True)
    for key, label, icon, area in entries:
        if area == canvas.hovered:
            draw_cap(canvas, key, (area.x, area.cy))
            if icon:
                canvas.explain(area.grown(0, 50), label)


def draw_hover(canvas: Canvas) -> None:
    """Highlight the control under the pointer. It is drawn first, so that it covers nothing."""
    if area := canvas.hovered:
        glow = area.grown(9, 9).moved(2, 2) if area.h > 60 else area.grown(5, 0)
        canvas.sketch_box(glow, HOVER, 0)


def cap_width(key: str) -> float:
    return 28 if len(key) <= 1 or key in _ARROWS else text_width(_on_the_cap(key), SMALL) + 14


def draw_cap(canvas: Canvas, key: str, at: Point, fill: Colour = CARD) -> float:
    """A keyboard key, from its left middle. Returns its right edge."""
    box = Box(at[0], at[1] - 15, cap_width(key), 28)
    canvas.cap(box, HOVER if canvas.is_hovered(box.centre) else fill)
    if key in _ARROWS:
        canvas.drawing(key, box.centre, 18)
    else:
        canvas.text(_on_the_cap(key), box.centre, SMALL, INK, CENTRE)
    return box.right


def _on_the_cap(key: str) -> str:
    return _CAPS.get(key) or key.capitalize()
