"""Positions from contracts whose best move is clear, in pairs that look alike."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, one_hot, pick
from ..belief import Belief
from ..coach import Coach, coach_for, costs_of, is_best
from ..deal import Deal
from ..match import play_batch
from ..policies import thompson
from ..reasons import NO_AD, Choice, Reason, diagnose
from ..rules import Rules
from ..work import Work

MARGIN = 0.02  # the share of Random's expected cost by which the best move must beat the next
_CLEAR_LEAD = 0.05  # the share of the biggest number by which it must beat the next
_REACH = 1.0  # standard deviations: a wider curve must be this close to the biggest number
_GAMES, _PAIRS_A_ROUND = 100, 2


class Puzzle(NamedTuple):
    rules: Rules
    belief: Belief
    values: Floats
    decoy: int  # the wrong answer that tempts most

    def choice(self, ad: int) -> Choice:
        """Showing `ad` here, with the reason that it is right or wrong."""
        best, none = is_best(costs_of(self.values)), np.array([NO_AD])
        (reason,) = diagnose(
            self.rules, self.belief.repeated(1), best[None], np.array([ad]), none, none
        )
        return Choice(
            self.rules,
            self.belief,
            ad,
            int(best.argmax()),
            Reason(reason),
            coach_for(self.rules).prospects(self.belief),
        )


class Puzzles(NamedTuple):
    """The biggest number is wrong in a trap. In a look-alike it is right, despite a wider curve."""

    traps: list[Puzzle]
    look_alikes: list[Puzzle]


def find_puzzles(contracts: Iterable[Rules], rng: np.random.Generator) -> Work[Puzzles]:
    """Find traps and look-alikes, equally many from each round, so the round gives no clue."""
    found = Puzzles([], [])
    for rules in contracts:
        coach = Coach(rules)
        yield from coach.solving()
        pairs: list[tuple[Puzzle, Puzzle]] = []
        for turn in play_batch(rules, Deal.batch(rules, _GAMES, rng), thompson, rng):
            pairs += islice(zip(*_puzzles_in(coach, turn.before), strict=False), _PAIRS_A_ROUND)
            yield None
        found.traps.extend(trap for trap, _ in pairs)
        found.look_alikes.extend(look_alike for _, look_alike in pairs)
    return found


def _puzzles_in(coach: Coach, beliefs: Belief) -> Puzzles:
    values, played = coach.values(beliefs), beliefs.played
    means = beliefs.terms.among_open(beliefs.priced(beliefs.mean), played)
    spreads = beliefs.priced(beliefs.deviation)
    best, biggest = values.argmax(axis=-1), means.argmax(axis=-1)
    hopes = _without(means + _REACH * spreads, biggest)
    rival = np.where(best == biggest, hopes.argmax(axis=-1), best)
    fair = (
        (_lead(values, best) >= MARGIN * coach.random_cost)
        & (_lead(means, biggest) >= _CLEAR_LEAD * pick(means, biggest))
        & (pick(hopes, rival) > pick(means, biggest))
        & (pick(spreads, rival) > pick(spreads, biggest))
        & ((pick(beliefs.misses, best) > 0) | (pick(beliefs.clicks, best) < 3))
        & (played < coach.rules.rounds - 1)
    )
    _, distinct = np.unique(
        np.hstack([beliefs.clicks, beliefs.showings])[fair], axis=0, return_index=True
    )
    found = Puzzles([], [])
    for row in np.flatnonzero(fair)[np.sort(distinct)].tolist():
        is_trap = best[row] != biggest[row]
        puzzle = Puzzle(
            coach.rules, beliefs[row], values[row], int(biggest[row] if is_trap else rival[row])
        )
        (found.traps if is_trap else found.look_alikes).append(puzzle)
    return found


def _without(scores: Floats, ad: Ints) -> Floats:
    return np.where(one_hot(ad, scores.shape[-1]), -np.inf, scores)


def _lead(scores: Floats, ad: Ints) -> Floats:
    """How far `ad` is ahead of the best of the others."""
    lead: Floats = pick(scores, ad) - _without(scores, ad).max(axis=-1)
    return lead
