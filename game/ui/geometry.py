"""Boxes on the page, and the small path language that the art is written in."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..engine.arrays import Floats

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, dx: float, dy: float) -> "Box":
        return Box(self.x - dx, self.y - dy, self.w + 2 * dx, self.h + 2 * dy)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + at * (width + gap), self.y, width, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + at * (height + gap), self.w, height) for at in range(count)]


@lru_cache(maxsize=512)
def parse_path(path: str) -> list[Floats]:
    """Polylines from SVG's absolute M, L, Q, C and Z, and `O x y rx ry` for an ellipse."""
    lines: list[list[Floats]] = []
    for command, text in re.findall(r"([MLQCZO])([^A-Z]*)", path):
        points = np.array(text.split(), dtype=float).reshape(-1, 2)
        if command == "M":
            lines.append([points])
        elif command == "O":
            turn = np.linspace(0, 2 * np.pi, 33 if points[1].max() > 2.6 else 21)
            lines.append([points[0] + points[1] * np.column_stack([np.cos(turn), np.sin(turn)])])
        elif command == "Z":
            lines[-1].append(lines[-1][0][:1])
        elif command == "L":
            lines[-1].append(points)
        else:
            lines[-1].append(_bezier(np.vstack([lines[-1][-1][-1], points])))
    return [np.vstack(parts) for parts in lines]


def _bezier(controls: Floats) -> Floats:
    t = np.linspace(0, 1, 4 * len(controls) - 2)[1:, None, None]
    points = controls[None]
    while points.shape[1] > 1:
        points = (1 - t) * points[:, :-1] + t * points[:, 1:]
    return points[:, 0]


@lru_cache(maxsize=256)
def sketched_outline(width: float, height: float) -> Floats:
    """A rounded box as a hand would draw it. The same size always wobbles the same way."""
    radius = min(11, width / 3, height / 3)
    corners = [(width - radius, radius), (width - radius, height - radius)]
    corners += [(radius, height - radius), (radius, radius)]
    arcs = []
    for quarter, corner in enumerate(corners):
        turn = (quarter - 1 + np.linspace(0, 1, 4)) * np.pi / 2
        arcs.append(corner + radius * np.column_stack([np.cos(turn), np.sin(turn)]))
    parts = []
    for arc, following in zip(arcs, arcs[1:] + arcs[:1], strict=True):
        steps = int(np.abs(following[0] - arc[-1]).max() // 55) + 2
        parts += [arc, np.linspace(arc[-1], following[0], steps)[1:-1]]
    points = np.vstack(parts)
    phase = points[:, ::-1] / 37 + points / 61 + width + height
    points += np.sin(phase) * min(1.3, height / 45)
    return np.vstack([points, points[:1]])


def burst(middle: Point, radius: float, spikes: int = 16) -> Floats:
    """The closed outline of a many-pointed star."""
    corners = np.arange(2 * spikes + 1)
    turn, reach = corners * np.pi / spikes, radius * (1 - 0.16 * (corners % 2))
    outline: Floats = np.column_stack([reach * np.cos(turn), reach * np.sin(turn)]) + middle
    return outline
