"""Sliders that work by dragging, by arrow keys and by typing a number."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..engine.errors import BanditError
from .canvas import CENTRE, Canvas
from .controls import PAIRED, Control
from .geometry import Box, Point
from .plot import plain
from .theme import CARD, FAINT, GOLD, HOVER, INK, SOFT_INK, Colour
from .typeset import text_width

HEIGHT = 54
_LONGEST_TYPED = 13


class Dial(NamedTuple):
    """Dragging and the arrows move between `stops`, which are evenly spaced along the track."""

    name: str
    value: float
    stops: Sequence[float]
    set: Callable[[float], object]
    box: Box
    colour: Colour = SOFT_INK
    unit: str = ""
    names: Sequence[str] = ()  # one for each stop, if they are choices and not numbers
    whole: bool = False

    @property
    def shown(self) -> str:
        return self.names[int(self.value)] if self.names else plain(self.value) + self.unit

    @property
    def track(self) -> Box:
        return Box(self.box.x + 10, self.box.y + 28, self.box.w - 20, 24)

    @property
    def field(self) -> Box:
        width = 20 * round(text_width(self.shown, 20) / 20) + 34
        return Box(self.box.right - width, self.box.y, width, 26)

    def x_of(self, value: float) -> float:
        track, places = self.track, range(len(self.stops))
        return track.x + track.w * float(np.interp(value, self.stops, places)) / max(places[-1], 1)

    def nearest(self, x: float) -> float:
        share = min(max((x - self.track.x) / self.track.w, 0), 1)
        return self.stops[round(share * (len(self.stops) - 1))]

    def next_stop(self, step: int) -> float:
        beyond = [stop for stop in self.stops if (stop - self.value) * step > 0]
        return beyond[0 if step > 0 else -1] if beyond else self.value


class Dials:
    """Which of a scene's dials has the keyboard, and any number that is being typed into it."""

    def __init__(self, dials: Callable[[], list[Dial]], focus: int = 0) -> None:
        self._dials = dials
        self.focus = focus
        self.typed: str | None = None

    def controls(self) -> list[Control]:
        """While a number is being typed, these should be the scene's only controls."""
        dials = self._dials()
        held = dials[self.focus]
        if self.typed is not None:
            return [
                Control("enter", self.use_typed, "use this number"),
                Control("backspace", self._backspace, "rub out", repeats=True),
                Control("esc", self._cancel, "cancel"),
            ]
        controls = [
            Control("up", partial(self._move_focus, -1, len(dials)), PAIRED),
            Control("down", partial(self._move_focus, 1, len(dials)), "choose"),
            Control("left", partial(self._step, held, -1), PAIRED, repeats=True),
            Control("right", partial(self._step, held, 1), "change", repeats=True),
        ]
        if not held.names:
            controls.append(Control("enter", partial(self._begin_typing, self.focus), "type"))
        for at, dial in enumerate(dials):
            if not dial.names:
                controls.append(Control("", partial(self._begin_typing, at), area=dial.field))
            slide, area = partial(self._slide, at), dial.track.grown(10, 0)
            controls.append(Control("", lambda: None, area=area, drag=slide))
        return controls

    def type(self, text: str) -> None:
        if self.typed is not None:
            self.typed = (self.typed + "".join(filter(str.isprintable, text)))[:_LONGEST_TYPED]

    def use_typed(self) -> None:
        typed, self.typed, dial = self.typed, None, self._dials()[self.focus]
        if typed:
            dial.set(_number(typed, dial))

    def draw(self, canvas: Canvas) -> None:
        for at, dial in enumerate(self._dials()):
            held, track, field, shown = at == self.focus, dial.track, dial.field, dial.shown
            if held and self.typed is not None:
                shown = f"{self.typed}_"
                width = max(field.w, 20 * round(text_width(shown, 20) / 20) + 34)
                field = field._replace(x=field.right - width, w=width)
            room = field.x - dial.box.x - 6
            canvas.text(dial.name, (dial.box.x + 2, field.cy), 18, room=max(room, 20))
            canvas.cap(field, GOLD if held else HOVER if canvas.hovered == field else CARD)
            canvas.text(shown, field.centre, 20, INK, CENTRE)
            x, pointed_at = dial.x_of(dial.value), canvas.is_hovered(track.centre)
            canvas.fill(Box(track.x, track.cy - 3, track.w, 6), FAINT)
            canvas.fill(Box(track.x, track.cy - 3, x - track.x, 6), dial.colour)
            fill = GOLD if held else HOVER if pointed_at else CARD
            canvas.disc((x, track.cy), 12 if pointed_at else 10, fill, pen=3)

    def _slide(self, at: int, start: Point, now: Point) -> None:
        self.focus, dial = at, self._dials()[at]
        if (value := dial.nearest(now[0])) != dial.value:
            dial.set(value)

    def _move_focus(self, step: int, count: int) -> None:
        self.focus = (self.focus + step) % count

    def _step(self, dial: Dial, step: int) -> None:
        if (value := dial.next_stop(step)) != dial.value:
            dial.set(value)

    def _begin_typing(self, at: int) -> None:
        self.focus, self.typed = at, ""

    def _backspace(self) -> None:
        self.typed = self.typed and self.typed[:-1]

    def _cancel(self) -> None:
        self.typed = None


def _number(typed: str, dial: Dial) -> float:
    """Before three digits a comma sets thousands apart, and elsewhere it is a decimal point."""
    first, *groups = typed.split(",")
    thousands = first.isdecimal() and int(first) > 0 and all(len(group) == 3 for group in groups)
    try:
        if dial.whole:
            return int(typed.replace(",", "") if thousands else typed)
        return float(typed.replace(",", "" if thousands else "."))
    except ValueError:
        kind = "a whole number" if dial.whole else "a number"
        raise BanditError(f"{dial.name} takes {kind}, not {typed}") from None
