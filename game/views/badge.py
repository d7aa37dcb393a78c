"""An ad's number on a disc of its colour."""

from ..ui.canvas import CENTRE, Canvas
from ..ui.geometry import Point
from ..ui.theme import PAINTS, SMALL
from .palette import ADS


def draw_badge(canvas: Canvas, ad: int, at: Point, radius: float = 14) -> None:
    canvas.disc(at, radius, ADS[ad].text)
    canvas.text(str(ad + 1), at, max(round(radius * 1.3), SMALL), PAINTS["white"], CENTRE)
