"""A range of click rates, dragged on the chart or moved with the arrow keys."""

from collections.abc import Callable
from functools import partial

from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import PAIRED, Control
from ...ui.geometry import Box, Point
from ...ui.plot import Plot, Span
from ...ui.theme import CARD, GOLD, GRID, HOVER, INK, Colour

_GRIP = 34  # page units from an end, within which a drag moves that end
_TAG = 62, 28


class RangePicker:
    def __init__(self, plot: Plot, button: Box, submit: Callable[[Span], object]) -> None:
        self._plot, self._button, self._submit = plot, button, submit
        self._ends = [0, 100]  # in percent, and in either order
        self._held = 0  # the end that the keys and the drag move
        self._gripped = False  # whether this drag has settled which end stays

    @property
    def span(self) -> Span:
        return min(self._ends) / 100, max(self._ends) / 100

    @property
    def is_set(self) -> bool:
        return self.span != (0, 1) and self._ends[0] != self._ends[1]

    def controls(self) -> list[Control]:
        return [
            Control("", lambda: None, area=self._plot.box.grown(20, 14), drag=self._drag),
            Control("enter", self._enter_range, area=self._button),
            Control("left", partial(self._nudge, -1), PAIRED, repeats=True),
            Control("right", partial(self._nudge, 1), "move", repeats=True),
            Control("tab up down", self._take_other_end, "other end"),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_ends(canvas, CARD, GOLD)
        ready = HOVER if canvas.hovered == self._button else GOLD
        canvas.cap(self._button, ready if self.is_set else GRID)
        canvas.text("Enter", self._button.centre, 26, INK, CENTRE)

    def draw_ends(self, canvas: Canvas, fill: Colour, held: Colour) -> None:
        """A post and a tag at each end. Close ends hang their tags outwards."""
        box, (width, height) = self._plot.box, _TAG
        xs = [self._x(end) for end in self._ends]
        middle = min(max(sum(xs) / 2, box.x + width), box.right - width)
        for x in xs:
            canvas.fill(Box(x - 1.5, box.y + 30, 3, box.h - 30), INK)
        for side, at in zip((-1, 1), sorted((0, 1), key=xs.__getitem__), strict=True):
            centre = xs[at] if abs(xs[0] - xs[1]) > width + 4 else middle + side * (width / 2 + 2)
            tag = Box(centre - width / 2, box.y + 24, width, height)
            canvas.cap(tag, held if at == self._held else fill)
            canvas.text(f"{self._ends[at]}%", tag.centre, 19, INK, CENTRE)

    def _x(self, percent: int) -> float:
        return self._plot.point(percent / 100, 0)[0]

    def _drag(self, start: Point, now: Point) -> None:
        """A click or a drag from near an end moves that end. Any other drag marks a new range."""
        began, reached = (round(100 * self._plot.value_at(x)) for x, _ in (start, now))
        if now == start:
            distances = [abs(self._x(end) - start[0]) for end in self._ends]
            self._held = distances.index(min(distances))
            self._gripped = min(distances) <= _GRIP
        if not self._gripped and abs(now[0] - start[0]) > _GRIP / 2:
            self._ends[1 - self._held], self._gripped = began, True
        self._ends[self._held] = reached

    def _nudge(self, step: int) -> None:
        self._ends[self._held] = min(max(self._ends[self._held] + step, 0), 100)

    def _take_other_end(self) -> None:
        self._held = 1 - self._held

    def _enter_range(self) -> None:
        if self.is_set:
            self._submit(self.span)
