"""Repainting only the parts of the screen that changed.

A scene describes itself as tiles that do not overlap. A tile is repainted when its key changes.
When a key press changes nearly all of them, the feedback is painted first, and whatever does not
fit in the frame's budget is first in line on the next frame.
"""

import time
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from .canvas import Canvas
from .geometry import Box

_BUDGET = 0.0065  # seconds from the start of a frame


class Tile(NamedTuple):
    box: Box
    key: Hashable  # everything that `draw` depends on
    draw: Callable[[Canvas], None]
    urgent: bool = False


class Painter:
    def __init__(self) -> None:
        self._keys: dict[Box, Hashable] = {}
        self._seconds: dict[Box, float] = {}
        self.waiting: dict[Box, int] = {}  # tiles that are behind, and by how many frames

    def forget(self) -> None:
        self._keys = {}

    def paint(
        self, canvas: Canvas, tiles: Sequence[Tile], overlay: Callable[[Canvas], None], began: float
    ) -> None:
        """`overlay` goes on top of every tile; `began` is the frame's start, by `perf_counter`."""
        if self._keys.keys() != {tile.box for tile in tiles}:
            paint_all(canvas, tiles, overlay)
            self._keys, self.waiting = {tile.box: tile.key for tile in tiles}, {}
            return
        stale = [tile for tile in tiles if self._keys[tile.box] != tile.key]
        waited, self.waiting = self.waiting, {}
        stale.sort(key=lambda tile: (not tile.urgent, -waited.get(tile.box, 0)))
        for tile in stale:
            now = time.perf_counter()
            fits = now + self._seconds.get(tile.box, 0) <= began + _BUDGET
            if not (fits or tile.urgent or tile is stale[0]):
                self.waiting[tile.box] = waited.get(tile.box, 0) + 1
                continue
            with canvas.clipped(tile.box):
                canvas.paper()
                tile.draw(canvas)
                overlay(canvas)
            self._keys[tile.box] = tile.key
            self._seconds[tile.box] = time.perf_counter() - now


def paint_all(canvas: Canvas, tiles: Sequence[Tile], overlay: Callable[[Canvas], None]) -> None:
    canvas.paper()
    for tile in tiles:
        with canvas.clipped(tile.box):
            tile.draw(canvas)
    overlay(canvas)
