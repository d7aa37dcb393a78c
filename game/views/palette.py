"""The colour of each ad, player and grade, which is the same everywhere."""

from typing import NamedTuple

from ..ui.theme import BAD, GOOD, INK, Colour


class AdStyle(NamedTuple):
    line: Colour
    text: Colour  # dark enough to read on paper, and to carry white
    tint: Colour  # light enough to carry ink
    hatch: float  # the hatching's angle, in degrees


# Hues from Okabe and Ito's colour-blind-safe set. The hatch and the number back them up.
ADS = (
    AdStyle((0, 114, 178), (0, 98, 156), (150, 202, 236), 45),
    AdStyle((222, 98, 0), (170, 70, 0), (252, 186, 130), 135),
    AdStyle((0, 158, 115), (0, 112, 82), (140, 216, 188), 0),
    AdStyle((196, 96, 156), (152, 56, 114), (238, 182, 214), 90),
    AdStyle((196, 156, 0), (122, 96, 0), (242, 222, 110), 20),
    AdStyle((84, 78, 98), (76, 70, 90), (196, 192, 208), 160),
)

LIKELIHOOD: Colour = (128, 60, 170)

PLAYERS: dict[str, Colour] = {
    "you": INK,
    "greedy": (190, 44, 104),
    "thompson": (92, 72, 190),
    "optimal": (134, 86, 40),
    "ab-test": (0, 106, 136),
    "optimist": (168, 78, 0),
    "lookahead": (20, 56, 128),
    "guest": (46, 116, 40),
}

GRADE_COLOURS: dict[str, Colour] = {
    "best": GOOD,
    "good": (0, 104, 134),
    "slip": (130, 100, 0),
    "mistake": (176, 74, 0),
    "blunder": BAD,
    "Thompson": PLAYERS["thompson"],
}
