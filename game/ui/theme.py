"""Colours and sizes. Every screen is laid out on a page of 1280 × 720 units and then scaled."""

from typing import NamedTuple

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 1280, 720
MARGIN = 24
SMALL, BODY = 16, 20  # text sizes

PAPER = (250, 241, 220)
GRID = (240, 229, 204)
CARD = (255, 252, 243)
INK = (38, 32, 44)
SOFT_INK = (96, 86, 96)
FAINT = (208, 196, 174)
GOLD = (255, 203, 56)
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


class AdStyle(NamedTuple):
    line: Colour
    text: Colour  # dark enough to read on paper, and to carry white
    tint: Colour  # light enough to carry ink
    hatch: float  # the hatching's angle, in degrees


# Hues from Okabe and Ito's colour-blind-safe set. The hatch and the number back them up.
ADS = (
    AdStyle((0, 114, 178), (0, 98, 156), (150, 202, 236), 45),
    AdStyle((222, 98, 0), (170, 70, 0), (252, 186, 130), 135),
    AdStyle((0, 158, 115), (0, 112, 82), (140, 216, 188), 90),
    AdStyle((196, 96, 156), (152, 56, 114), (238, 182, 214), 0),
    AdStyle((196, 156, 0), (122, 96, 0), (242, 222, 110), 20),
    AdStyle((84, 78, 98), (76, 70, 90), (196, 192, 208), 160),
)

PLAYERS: dict[str, Colour] = {
    "you": INK,
    "greedy": (190, 44, 104),
    "thompson": (92, 72, 190),
    "optimal": (134, 86, 40),
    "ab-test": (0, 106, 136),
    "guest": (46, 116, 40),
}

GRADES: dict[str, Colour] = {
    "best": GOOD,
    "good": (0, 104, 134),
    "slip": (130, 100, 0),
    "mistake": (176, 74, 0),
    "blunder": BAD,
}
