"""Whose way of playing a game resembles."""

from enum import Enum
from typing import NamedTuple

import numpy as np

from . import lookahead
from .arrays import Ints, is_highest, pick
from .belief import Belief
from .policies import by_rule_of_thumb
from .rules import Rules

FAITHFUL = 0.8  # the share of a game's moves that must follow the first draw
_ALIKE = 0.85  # the share for the others, which any sensible player often agrees with
_HOPES = (1, 1.5, 2)  # standard deviations: the optimists that a player is compared with


class Style(Enum):
    """A way of playing. A value may be a built-in policy's name. The earlier style wins a tie."""

    THOMPSON = "thompson"
    GREEDY = "greedy"
    OPTIMIST = "optimist"
    LOOKAHEAD = "lookahead"
    CHASER = "chaser"  # stays after a click, and leaves after a miss


class Likeness(NamedTuple):
    moves: dict[Style, int]  # how many agree with each style
    rounds: int

    @property
    def style(self) -> Style | None:
        nearest = max(self.moves, key=self.moves.__getitem__)
        needed = FAITHFUL if nearest is Style.THOMPSON else _ALIKE
        return nearest if self.moves[nearest] >= needed * self.rounds else None


def likeness(rules: Rules, ads: Ints, outcomes: Ints, drawn: Ints) -> Likeness:
    """`drawn` is the winner of each round's first Thompson draw."""
    beliefs = Belief.before_each(rules, ads, outcomes)
    means, hopes = zip(*(by_rule_of_thumb(beliefs, hope) for hope in _HOPES), strict=True)
    agreeing = {
        Style.THOMPSON: drawn == ads,
        Style.GREEDY: pick(is_highest(means[0]), ads),
        Style.OPTIMIST: max((pick(is_highest(each), ads) for each in hopes), key=np.count_nonzero),
    }
    if rules.visitors == 1:  # nobody imagines every result of a crowd
        scores = lookahead.scores(beliefs, beliefs.played)
        agreeing[Style.LOOKAHEAD] = pick(is_highest(scores), ads)
    agreeing[Style.CHASER] = np.append(True, (ads[1:] == ads[:-1]) == (outcomes[:-1] > 0))
    return Likeness({style: int(each.sum()) for style, each in agreeing.items()}, len(ads))
