"""Controls. One list says what a scene can do, so a key, its button and its label always agree."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .canvas import CENTRE, Canvas
from .geometry import Box, Point
from .input import Action, Click, Press
from .theme import CARD, FOOTER, INK, SMALL, Colour
from .typeset import text_width

_LABEL_SIZE = 17
_ARROWS = ("left", "right", "up", "down")


class Control(NamedTuple):
    """With a label or an icon it stands in the footer; otherwise the scene gives it an `area`."""

    keys: str  # separated by spaces; the first is the one shown
    run: Callable[[], Any]
    label: str = ""
    area: Box | None = None
    icon: str = ""
    warning: str = ""  # if there is one, the first press only shows it

    @property
    def key(self) -> str:
        return self.keys.partition(" ")[0]


def laid_out(controls: Sequence[Control]) -> list[Control]:
    """Labels fill the footer from the left, and icons from the right."""
    left, right, placed = FOOTER.x, FOOTER.right, []
    for control in controls:
        cap = cap_width(control.key)
        if control.icon:
            right -= cap + 30
            control = control._replace(area=Box(right, FOOTER.y, cap + 30, FOOTER.h))
            right -= 10
        elif control.label:
            width = cap + 6 + text_width(control.label, _LABEL_SIZE)
            control = control._replace(area=Box(left, FOOTER.y, width, FOOTER.h))
            left += width + 16
        placed.append(control)
    return placed


def find(controls: Sequence[Control], action: Action) -> Control | None:
    for control in controls:
        if isinstance(action, Press) and action.key in control.keys.split():
            return control
        if isinstance(action, Click) and control.area and control.area.holds(action.at):
            return control
    return None


def draw_footer(canvas: Canvas, controls: Sequence[Control]) -> None:
    for control in controls:
        if (area := control.area) and (control.label or control.icon):
            end = draw_cap(canvas, control.key, (area.x, area.cy))
            canvas.text(control.label, (end + 6, area.cy), _LABEL_SIZE)
            if control.icon:
                canvas.drawing(control.icon, (end + 17, area.cy), 24)


def cap_width(key: str) -> float:
    return 28 if len(key) <= 1 or key in _ARROWS else text_width(key.capitalize(), SMALL) + 14


def draw_cap(canvas: Canvas, key: str, at: Point, fill: Colour = CARD) -> float:
    """A keyboard key, from its left middle. Returns its right edge."""
    box = Box(at[0], at[1] - 15, cap_width(key), 28)
    canvas.cap(box, fill)
    if key in _ARROWS:
        canvas.drawing(key, box.centre, 18)
    else:
        canvas.text(key.capitalize(), box.centre, SMALL, INK, CENTRE)
    return box.right
