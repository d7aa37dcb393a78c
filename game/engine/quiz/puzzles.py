"""Positions whose best move is clear, whichever of the two priors the coach starts from."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, one_hot, pick
from ..belief import Belief
from ..coach import Coach, costs_of, is_best
from ..rules import CLASSIC, FLAT
from ..work import Work

# Classic is too short for exploring to win by much, so puzzles come from a longer game.
RULES = CLASSIC.but(rounds=50)
MARGIN = 0.05  # clicks by which the best move must beat the next
_BATCHES, _BATCH_SIZE = 120, 1000


class Puzzle(NamedTuple):
    counts: tuple[tuple[int, int], ...]
    values: tuple[float, ...]

    @property
    def rounds_left(self) -> int:
        return RULES.rounds - sum(showings for _, showings in self.counts)


class Puzzles(NamedTuple):
    """In `explore` the best move is not Greedy's; in `exploit` it is, despite a tempting ad."""

    explore: list[Puzzle]
    exploit: list[Puzzle]


def find_puzzles(rng: np.random.Generator) -> Work[Puzzles]:
    batches = []
    for _ in range(_BATCHES):
        batches.append(_positions(rng))
        yield None
    # One coach at a time, and never shared: each table is 40 MB.
    flat_values = yield from _values(Coach(RULES.but(world=FLAT)), batches)
    world_values = yield from _values(Coach(RULES), batches)

    explore: dict[Puzzle, None] = {}
    exploit: dict[Puzzle, None] = {}
    for belief, flat, world in zip(batches, flat_values, world_values, strict=True):
        best = is_best(costs_of(world)).argmax(axis=-1)
        clear = (_lead(world, best) >= MARGIN) & (_lead(flat, best) >= MARGIN)
        mean_leads = [
            _lead(seen.mean, best) for seen in (belief, belief.under(RULES.outlook.priors))
        ]
        nearly_unknown = (belief.showings <= 2) & (belief.mean >= 0.5) & ~one_hot(best, RULES.ads)
        late = belief.showings.sum(axis=-1) >= RULES.rounds - 6
        for found, fits in (
            (explore, np.maximum(*mean_leads) < 0),
            (exploit, (np.minimum(*mean_leads) > 0) & nearly_unknown.any(axis=-1) & late),
        ):
            for row in np.flatnonzero(clear & fits):
                counts = zip(
                    belief.clicks[row].tolist(), belief.showings[row].tolist(), strict=True
                )
                found[Puzzle(tuple(counts), tuple(world[row].tolist()))] = None
        yield None
    return Puzzles(list(explore), list(exploit))


def _positions(rng: np.random.Generator) -> Belief:
    """One well-known ad and two less known, as real games tend to leave them."""
    showings = rng.integers((3, 0, 0), (RULES.rounds - 11, 4, 9), size=(_BATCH_SIZE, RULES.ads))
    clicks = rng.integers(0, showings + 1)
    return replace(Belief.opening(RULES), clicks=clicks, showings=showings)


def _values(coach: Coach, batches: list[Belief]) -> Work[list[Floats]]:
    yield from coach.solving()
    values = []
    for belief in batches:
        values.append(coach.values(belief))
        yield None
    return values


def _lead(scores: Floats, ad: Ints) -> Floats:
    """How far `ad` is ahead of the best of the others."""
    lead: Floats = pick(scores, ad) - np.where(one_hot(ad, RULES.ads), -np.inf, scores).max(axis=-1)
    return lead
