"""Colours and sizes. Every screen is laid out on a page of 1280 × 720 units and then scaled."""

from .geometry import Box

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 1280, 720
MARGIN = 24
SMALL, BODY = 16, 20  # text sizes
CAPTION = Box(MARGIN, 612, WIDTH - 2 * MARGIN, 58)
FOOTER = Box(MARGIN, 676, WIDTH - 2 * MARGIN, 36)

PAPER = (250, 241, 220)
GRID = (240, 229, 204)
CARD = (255, 252, 243)
INK = (38, 32, 44)
SOFT_INK = (96, 86, 96)
FAINT = (208, 196, 174)
GOLD = (255, 203, 56)
HOVER = (214, 196, 252)
GOOD = (14, 110, 62)
BAD = (186, 34, 46)

PAINTS: dict[str, Colour] = {
    "white": (255, 255, 255),
    "grey": (182, 182, 190),
    "red": (236, 84, 76),
    "orange": (250, 156, 58),
    "yellow": GOLD,
    "green": (112, 196, 108),
    "sky": (136, 204, 240),
    "purple": (158, 124, 214),
    "pink": (250, 170, 186),
    "brown": (166, 112, 68),
    "tan": (238, 200, 136),
    "skin": (252, 212, 168),
    "solid": INK,
}
SKINS = ((252, 212, 168), (222, 166, 116), (255, 226, 196), (184, 130, 88), (240, 190, 140))
