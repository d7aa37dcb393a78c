"""Best-move puzzles: which positions have one clear answer, and how hard each is.

A position's level is the simplest rule that solves it, provided that every stronger rule does too.
So one in which the biggest number is right, but the optimist is tempted away, needs `lookahead`.
Within a level, the narrower that rule's margin, the higher the rating.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from .. import lookahead
from ..arrays import Bools, Floats, Ints, pick
from ..belief import Belief
from ..coach import Prospects, costs_of, is_best
from ..policies import by_rule_of_thumb
from ..reasons import NO_AD, Choice, Reason, diagnose
from ..rules import Rules
from ..terms import Terms
from .candidates import lead
from .puzzle import AdAnswer, Theme

# Margins are shares of what the biggest number earns from one ordinary visitor.
CLEAR_MARGIN = 0.05  # the least by which the best move beats the next
_RULE_MARGIN = 0.02  # the least by which each rule prefers its own choice


class Level(IntEnum):
    GREEDY = 0
    OPTIMIST = 1
    LOOKAHEAD = 2
    COACH = 3


EDGES = np.array([800.0, 1050, 1550, 1950, 2350])  # of the levels' ratings
_NARROWEST = np.array([_RULE_MARGIN] * 3 + [CLEAR_MARGIN])
_WIDEST = np.array([0.6, 0.3, 1.0, 0.3])  # from this margin on, a level is at its easiest


class Judged(NamedTuple):
    """One entry for each position of a batch."""

    clear: Bools
    level: Ints
    rating: Floats
    biggest_is_right: Bools
    widest_is_right: Bools


def judge(beliefs: Belief, values: Floats) -> Judged:
    played = beliefs.played
    means, hopes = by_rule_of_thumb(beliefs)
    ahead = beliefs.terms.among_open(lookahead.scores(beliefs, played), played)
    scores = np.stack([means, hopes, ahead, values], axis=1)  # by position, Level and ad
    margins = lead(scores) / means.max(axis=-1, keepdims=True)
    best = values.argmax(axis=-1)
    solves = scores.argmax(axis=-1) == best[:, None]
    level = np.where(solves, 0, np.arange(len(Level)) + 1).max(axis=-1)
    narrowest, widest = _NARROWEST[level], _WIDEST[level]
    ease = np.log(pick(margins, level).clip(narrowest, widest) / narrowest)
    rating = EDGES[level + 1] - np.diff(EDGES)[level] * ease / np.log(widest / narrowest)
    clear = ((margins >= _NARROWEST) & np.isfinite(margins)).all(axis=-1)
    widths = beliefs.terms.among_open(beliefs.priced(beliefs.deviation), played)
    is_widest = pick(widths, best) == widths.max(axis=-1)
    return Judged(clear, level, rating, solves[:, Level.GREEDY], is_widest)


def theme_at(terms: Terms, played: int) -> Theme:
    """The theme of a position, by the terms that still matter."""
    if any(first > played + 1 or played < last < terms.rounds for first, last in terms.windows):
        return Theme.COUNTDOWNS
    if terms.worths[played:].max() > max(terms.worths[played:].min(), 1):
        return Theme.SPENDERS
    return Theme.PRICES if np.ptp(terms.pays) else Theme.TIME


def as_opening(belief: Belief, ads: Sequence[int]) -> Rules:
    """A game that starts here with these ads, in which the coach has the player's curves."""
    terms, played = belief.terms, int(belief.played)
    windows = [terms.windows[ad] for ad in ads]
    return Rules(
        rounds=terms.rounds - played,
        world=[belief.update(ad).prior for ad in ads],
        start=[(int(belief.clicks[ad]), int(belief.showings[ad])) for ad in ads],
        pay=terms.pays[list(ads)].tolist(),
        worth=terms.worths[played:].tolist(),
        open=[(max(first - played, 1), last - played) for first, last in windows],
    )


@dataclass(frozen=True, eq=False)
class MovePuzzle:
    """The first move of `rules`."""

    rules: Rules
    prospects: Prospects
    level: Level
    rating: float
    biggest_is_right: bool

    @classmethod
    def of(cls, rules: Rules, prospects: Prospects, judged: Judged, row: int) -> "MovePuzzle":
        level, rating = Level(judged.level[row]), float(judged.rating[row])
        return cls(rules, prospects, level, rating, bool(judged.biggest_is_right[row]))

    @property
    def belief(self) -> Belief:
        return Belief.opening(self.rules)

    @property
    def theme(self) -> Theme:
        return theme_at(self.rules.terms, 0)

    @property
    def answer(self) -> AdAnswer:
        return AdAnswer(int(self.prospects.values.argmax()))

    def choice(self, ad: int) -> Choice:
        """Showing `ad`, with the reason that it is right or wrong."""
        best, none = is_best(costs_of(self.prospects.values))[None], np.array([NO_AD])
        (reason,) = diagnose(self.rules, self.belief.repeated(1), best, np.array([ad]), none, none)
        return Choice(self.rules, self.belief, ad, self.answer.ad, Reason(reason), self.prospects)

    def shuffled(self, rng: np.random.Generator) -> "MovePuzzle":
        """The same position with its ads in another order."""
        order = np.arange(self.rules.ads)
        while (np.diff(order) > 0).all():
            rng.shuffle(order)
        rules = as_opening(self.belief, order.tolist())
        return replace(self, rules=rules, prospects=self.prospects.of(order))
