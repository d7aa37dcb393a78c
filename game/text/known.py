"""How much of the subject's vocabulary a screen may use."""

from enum import IntEnum


class Known(IntEnum):
    """Each includes those before it."""

    COUNTS = 0  # only clicks and misses
    MEAN = 1
    BETA = 2  # with α and β
    EVERYTHING = 3  # θ and density too
