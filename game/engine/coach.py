"""The exact coach: backward induction over everything that a player could have seen.

    value of ad k = p_k · (pay_k · worth_t + V(k clicked)) + (1 − p_k) · V(k missed)
    V = the highest value of an open ad, and 0 with no rounds left

p_k is ad k's posterior mean, starting from the world or, where there is none, from the player's
prior. The true rates never enter. In Classic, pay and worth are 1 and every ad is open.

The induction works on a block at a time: an array of all the positions with the same showings,
whatever their clicks. `coach_table.py` lays the blocks out, stores them and looks positions up.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints, per_game, pick
from .belief import Belief
from .checks import instance
from .coach_table import Blocks, Layer, Packed, Showings, Table
from .errors import RulesError, TooBigToSolveError
from .rules import CLASSIC, PublicRules, Rules, checked_rules
from .work import SharedWork, Work, finish

MAX_STATES = 40_000_000
MAX_ADS = 8  # with more, the blocks are so many and so small that solving is slow
NO_COST = 1e-9  # a move that gives away less than this is a best move
_MAX_DEPTH = 250  # even two ads pass MAX_STATES before this, so longer games need no count


class Prospects(NamedTuple):
    """For each ad: its value, and V once it has clicked and once it has missed."""

    values: Floats
    if_click: Floats
    if_miss: Floats

    def of(self, games: int | Ints) -> "Prospects":
        """Some of a batch."""
        return Prospects(*(each[games] for each in self))


def _ad_value(
    p: Floats, stake: Floats | float, if_click: Floats | float, if_miss: Floats | float
) -> Floats:
    """p · (stake + V(click)) + (1 − p) · V(miss), rearranged to multiply only once."""
    return if_miss + p * (stake + if_click - if_miss)


def _backward_induction(
    blocks: Blocks, store: Callable[[Showings, Floats], Floats], down_to: int = 0
) -> Work[Layer]:
    """Compute V from the last round backwards, and return V after `down_to` rounds."""
    later: Layer = {}  # V one round later. After the last round it is 0.
    for played in reversed(range(down_to, blocks.rounds)):
        now: Layer = {}
        for showings in blocks.in_layer(played):
            values = [_ad_value(*move) for move in blocks.moves(showings, later)]
            now[showings] = store(showings, _highest(blocks.of_open_ads(showings, values)))
            yield None  # lets a window draw a frame
        later = now
    return later


class Coach:
    """Every position's values for one set of rules, solved on first use."""

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.rules = checked_rules(rules)
        self._blocks = _solvable_blocks(rules.public)
        self._opening = Belief.opening(rules)
        self._solution = SharedWork(self._solve())
        self.solving = self._solution.steps

    @property
    def ready(self) -> bool:
        return self._solution.done

    def values(self, belief: Belief) -> Floats:
        """Each ad's expected further coins if it is shown now and play is perfect after.

        A closed ad's value is −∞.
        """
        return self.prospects(belief).values

    def prospects(self, belief: Belief) -> Prospects:
        positions, played = self._positions(belief)
        ads, terms = self.rules.ads, self.rules.terms
        if_click, if_miss = self._table.after_each_ad(positions)
        chance = belief.under(self.rules.public.priors).mean.reshape(-1, ads).T
        stakes = terms.stakes[played].T if terms.in_coins else 1.0
        values = terms.rounded(_ad_value(chance, stakes, if_click, if_miss))
        by_game = terms.among_open(values.T, played), if_click.T, if_miss.T
        return Prospects(*(each.reshape(belief.clicks.shape) for each in by_game))

    def cost_of(self, belief: Belief, ad: Ints) -> Floats:
        """What one move in each game of a batch gives away. It skips the other ads' values."""
        positions, played = self._positions(belief)
        terms = self.rules.terms
        chance = pick(belief.under(self.rules.public.priors).mean, ad)
        stake = terms.stakes[played, ad] if terms.in_coins else 1.0
        value = _ad_value(chance, stake, *self._table.after(positions, ad))
        return terms.rounded(self._table.look_up(positions) - value)

    def costs(self, belief: Belief) -> Floats:
        return costs_of(self.values(belief))

    def policy(self, belief: Belief, rounds_left: int, rng: np.random.Generator) -> Floats:
        """The perfect player."""
        return self.values(belief)

    @property
    def par(self) -> float:
        """A perfect player's expected coins."""
        finish(self.solving())
        return self._table.opening_value

    @cached_property
    def random_cost(self) -> float:
        """The total cost that random play expects."""
        return self.par - random_coins(self.rules.public)

    def _refuse_another_game(self, belief: Belief) -> None:
        """Refuse a belief from other rules, whose counts would give a wrong value silently."""
        ours, theirs = self.rules.public, belief.public_rules
        same_length = (len(theirs.start), theirs.horizon) == (self.rules.ads, ours.horizon)
        has_terms = ours.terms.twists or theirs.terms.twists
        other_terms = has_terms and ours.terms != theirs.terms
        other_world = theirs.priors != ours.priors and not self.rules.names_world
        if not same_length or other_terms or other_world:
            raise RulesError(
                "that position is from a game with other rules: use Coach(match.rules)"
            )

    def _positions(self, belief: Belief) -> tuple[Packed, Ints]:
        """Each game's position as the table takes it, and its rounds played. Solves if need be."""
        self._refuse_another_game(instance("a position", belief, Belief, "a match's belief"))
        finish(self.solving())
        opening, ads = self._opening, self.rules.ads
        clicks = (belief.clicks - opening.clicks).reshape(-1, ads).T
        showings = (belief.showings - opening.showings).reshape(-1, ads).T
        played = showings.sum(axis=0)
        if not ((clicks >= 0) & (clicks <= showings) & (played < self.rules.rounds)).all():
            raise RulesError("no move can be made from that position under the coach's rules")
        return self._table.packed(showings, clicks), played

    def _solve(self) -> Work[None]:
        self._table = Table(self._blocks)
        yield from _backward_induction(self._blocks, self._table.store)
        self._table.build_index()


def costs_of(values: Floats) -> Floats:
    """What each ad gives away against the best move."""
    costs: Floats = per_game(values.max(axis=-1)) - values
    return costs


def is_best(costs: Floats) -> Bools:
    return costs < NO_COST


def best_moves(values: Floats) -> list[int]:
    """The ads that give nothing away, in one position."""
    return [int(ad) for ad in np.flatnonzero(is_best(costs_of(values)))]


def check_solvable(public_rules: PublicRules) -> None:
    _solvable_blocks(public_rules)


def opening_values(public_rules: PublicRules) -> Floats:
    """Each ad's value on the first move."""
    return finish(solving_opening(public_rules)).values


def solving_opening(public_rules: PublicRules) -> Work[Prospects]:
    """The first move's prospects. It holds two rounds' values at a time, and a Coach holds all."""
    blocks, terms = _solvable_blocks(public_rules), public_rules.terms
    later = yield from _backward_induction(blocks, lambda _, block: block, down_to=1)
    opening = (0,) * len(blocks.order)
    moves = [np.hstack([np.ravel(part) for part in move]) for move in blocks.moves(opening, later)]
    by_ad = np.empty((len(opening), 4))
    by_ad[blocks.order] = blocks.with_twins_at_opening(moves)
    chance, stake, if_click, if_miss = by_ad.T
    values = terms.rounded(_ad_value(chance, stake, if_click, if_miss))
    return Prospects(terms.among_open(values, 0), if_click, if_miss)


def random_coins(public_rules: PublicRules) -> float:
    """What random play expects to earn."""
    terms, means = public_rules.terms, Belief.coachs_opening(public_rules).mean
    return public_rules.visitors * float(
        (terms.stakes * means).mean(axis=1, where=terms.is_open).sum()
    )


def coach_for(rules: Rules) -> Coach:
    """A coach shared by all games with the same public rules."""
    return _shared_coach(rules.public)


@lru_cache(maxsize=3)
def _shared_coach(public_rules: PublicRules) -> Coach:
    priors, start, rounds, visitors, terms = public_rules
    any_rates = [0] * len(start)  # fixed, so that the priors stand in for a world
    return Coach(Rules(None, rounds, priors, None, any_rates, start, visitors, **terms.twists))


def _solvable_blocks(public_rules: PublicRules) -> Blocks:
    """The game's blocks, or a refusal if it is past the coach's limits."""
    ads, rounds = len(public_rules.start), public_rules.rounds
    if public_rules.visitors > 1:
        raise TooBigToSolveError("the coach solves only games with one visitor a round")
    if ads > MAX_ADS:
        raise TooBigToSolveError(f"{ads} ads is past the coach's limit of {MAX_ADS}")
    blocks = Blocks(public_rules)
    if rounds > _MAX_DEPTH or blocks.states > MAX_STATES:
        raise TooBigToSolveError(
            f"{ads} ads with {rounds:,} rounds left is past the coach's limit "
            f"of {MAX_STATES:,} states"
        )
    return blocks


def _highest(values: list[Floats]) -> Floats:
    """The maximum at each position, with only one new array."""
    highest = np.maximum(values[0], values[-1])
    for each in values[1:-1]:
        np.maximum(highest, each, out=highest)
    return highest
