"""Where things stand on the page. Drawing and clicking both ask here."""

from .geometry import Box
from .theme import HEIGHT, MARGIN, WIDTH

CARD_ROW = Box(MARGIN, 90, WIDTH - 2 * MARGIN - 4, 176)
CAPTION = Box(MARGIN, 612, WIDTH - 2 * MARGIN, 58)
FOOTER = Box(MARGIN, 676, WIDTH - 2 * MARGIN, 36)
STAGE = Box(0, 0, WIDTH, CAPTION.bottom)
BELOW_STAGE = Box(0, STAGE.bottom, WIDTH, HEIGHT - STAGE.bottom)


def card_boxes(ads: int, row: Box = CARD_ROW) -> list[Box]:
    return row.columns(ads, 20)


def card_room(card: Box) -> Box:
    """The card with its glow, shadow and tag. Neighbours' rooms just touch."""
    return Box(card.x - 8, card.y - 10, card.w + 20, card.h + 30)


def chart_room(chart: Box) -> Box:
    return chart.grown(4, 0)


def above(row: Box) -> Box:
    return Box(0, 0, WIDTH, card_room(row).y)


def chart_below(row: Box, width: float) -> Box:
    top = card_room(row).bottom
    return Box(MARGIN, top, width, CAPTION.y - top)
