"""The exact coach: backward induction over everything that a player could have seen.

    value of ad k = p_k · (pay_k · worth_t + V(k clicked)) + (1 − p_k) · V(k missed)
    V = the highest value of an open ad, and 0 with no rounds left

p_k is ad k's posterior mean, starting from the world or, where there is none, from the player's
prior. The true rates never enter. In Classic, pay and worth are 1 and every ad is open.

All positions with the same showings form one dense block, indexed by each ad's clicks. Ads with
the same head start and terms are interchangeable, so only blocks with their showings in falling
order exist.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import compress, groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from .arrays import Bools, Floats, Ints, per_game, pick
from .belief import Belief
from .beta import Beta, mean
from .checks import instance
from .errors import RulesError, TooBigToSolveError
from .rules import CLASSIC, PublicRules, Rules, checked_rules
from .terms import Terms
from .work import SharedWork, Work, finish

MAX_STATES = 40_000_000
MAX_ADS = 8  # with more, the blocks are so many and so small that solving is slow
NO_COST = 1e-9  # a move that gives away less than this is a best move
_MAX_DEPTH = 250  # even two ads pass MAX_STATES before this, so longer games need no count
_TIE_DECIMALS = 11

Showings = tuple[int, ...]
Layer = dict[Showings, Floats]
Packed = NDArray[np.uint16]


class Coach:
    """Every position's values for one set of rules, solved on first use."""

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.rules = checked_rules(rules)
        self._tree = _Tree(rules.public)
        self._opening = Belief.opening(rules)
        self._solution = SharedWork(self._fill_table())
        self.solving = self._solution.steps

    @property
    def ready(self) -> bool:
        return self._solution.done

    def values(self, belief: Belief) -> Floats:
        """Each ad's expected further coins if it is shown now and play is perfect after.

        A closed ad's value is −∞.
        """
        packed, played = self._located(belief)
        ads, terms = self.rules.ads, self.rules.terms
        shown = np.eye(ads, dtype=bool)[self._tree.order]
        if_click, if_miss = self._after(packed[:, None, :], shown[:, :, None])
        chance = belief.under(self.rules.public.priors).mean.reshape(-1, ads).T
        stakes = terms.stakes[played].T if terms.in_coins else 1.0
        values = _rounded(_value(chance, stakes, if_click, if_miss), terms)
        return terms.among_open(values.T, played).reshape(belief.clicks.shape)

    def cost_of(self, belief: Belief, ad: Ints) -> Floats:
        """What one move in each game of a batch gives away. It skips the other ads' values."""
        packed, played = self._located(belief)
        terms, shown = self.rules.terms, np.equal.outer(self._tree.order, ad)
        chance = pick(belief.under(self.rules.public.priors).mean, ad)
        stake = terms.stakes[played, ad] if terms.in_coins else 1.0
        value = _value(chance, stake, *self._after(packed, shown))
        return _rounded(self._look_up(packed) - value, terms)

    def costs(self, belief: Belief) -> Floats:
        return costs_of(self.values(belief))

    def policy(self, belief: Belief, rounds_left: int, rng: np.random.Generator) -> Floats:
        """The perfect player."""
        return self.values(belief)

    @property
    def par(self) -> float:
        """A perfect player's expected coins."""
        finish(self.solving())
        return float(self._table[-1])

    @cached_property
    def random_cost(self) -> float:
        """The total cost that random play expects."""
        return self.par - random_coins(self.rules.public)

    def _refuse_another_game(self, belief: Belief) -> None:
        """Counts alone do not say how many rounds are left, or what to reason from."""
        ours, theirs = self.rules.public, belief.public_rules
        same_length = (len(theirs.start), theirs.horizon) == (self.rules.ads, ours.horizon)
        has_terms = ours.terms.twists or theirs.terms.twists
        other_terms = has_terms and ours.terms != theirs.terms
        other_world = theirs.priors != ours.priors and not self.rules.names_world
        if not same_length or other_terms or other_world:
            raise RulesError(
                "that position is from a game with other rules: use Coach(match.rules)"
            )

    def _located(self, belief: Belief) -> tuple[Packed, Ints]:
        """Each ad's showings and clicks, a byte each so that they sort together; and the round."""
        self._refuse_another_game(instance("a position", belief, Belief, "a match's belief"))
        finish(self.solving())
        opening, ads = self._opening, self.rules.ads
        clicks = (belief.clicks - opening.clicks).reshape(-1, ads).T
        showings = (belief.showings - opening.showings).reshape(-1, ads).T
        played = showings.sum(axis=0)
        if not ((clicks >= 0) & (clicks <= showings) & (played < self.rules.rounds)).all():
            raise RulesError("no move can be made from that position under the coach's rules")
        packed = showings.astype(np.uint16) << 8 | clicks.astype(np.uint16)
        return packed[self._tree.order], played

    def _after(self, packed: Packed, shown: Bools) -> tuple[Floats, Floats]:
        """V after a click on the ad that is shown, and after a miss."""
        missed = packed + shown * np.uint16(256)
        return self._look_up(missed + shown), self._look_up(missed)

    def _fill_table(self) -> Work[None]:
        # Slot 0 stands for every finished game. Layers fill from the last round to the first.
        self._table = np.zeros(self._tree.states + 1)
        blocks, starts, used = [], [], 1
        later: Layer = {}
        for played in reversed(range(self.rules.rounds)):
            layer: Layer = {}
            for showings in self._tree.blocks(played):
                best = self._tree.best(showings, later)
                layer[showings] = self._table[used : used + best.size].reshape(best.shape)
                layer[showings][...] = best
                blocks.append(showings)
                starts.append(used)
                used += best.size
                yield None
            later = layer
        self._signposts = _signposts(np.array(blocks), np.array(starts), self.rules.rounds)

    def _look_up(self, packed: Packed) -> Floats:
        """V of positions given as one packed (showings, clicks) for each ad along axis 0."""
        columns = list(packed)
        for _ in range(self.rules.ads - 1):  # a bubble sort of whole arrays at once
            for k in self._tree.twins:
                pair = columns[k - 1], columns[k]
                columns[k - 1], columns[k] = np.maximum(*pair), np.minimum(*pair)
        start = within = np.zeros(packed.shape[1:], dtype=np.int32)
        for column, signpost in zip(columns, self._signposts, strict=True):
            showings = column >> 8
            start = signpost.take(start + showings, mode="clip")
            within = within * (showings + 1) + (column & 255)
        return self._table.take((start + within) * (start > 0), mode="clip")


def _signposts(blocks: Ints, starts: Ints, rounds: int) -> list[NDArray[np.int32]]:
    """A table for each ad: its showings lead on to a row of the next, and at last to a block.

    Showings that end the game lead to 0, and so does all of row 0.
    """
    width = rounds + 1
    tables, rows = [], np.zeros(len(blocks), dtype=np.int64)
    for ad, showings in enumerate(blocks.T, 1):
        table = np.zeros(rows.max() + width, dtype=np.int32)
        at = rows + showings
        rows = width * (np.unique(at, return_inverse=True)[1] + 1)
        table[at] = starts if ad == blocks.shape[1] else rows
        tables.append(table)
    return tables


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
    _Tree(public_rules)


def opening_values(public_rules: PublicRules) -> Floats:
    """Each ad's value on the first move."""
    return finish(solving_opening(public_rules))


def solving_opening(public_rules: PublicRules) -> Work[Floats]:
    """Keeps two layers, where a Coach keeps them all."""
    tree, ads = _Tree(public_rules), len(public_rules.start)
    later: Layer = {}
    for played in range(public_rules.rounds - 1, 0, -1):
        layer: Layer = {}
        for showings in tree.blocks(played):
            layer[showings] = tree.best(showings, later)
            yield None
        later = layer
    values = np.empty(ads)
    values[tree.order] = [block.item() for block in tree.values((0,) * ads, later)]
    return public_rules.terms.among_open(_rounded(values, public_rules.terms), 0)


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


def _value(chance: Floats, stake: Floats | float, if_click: Floats, if_miss: Floats) -> Floats:
    return if_miss + chance * (stake + if_click - if_miss)


def _rounded(values: Floats, terms: Terms) -> Floats:
    """Values that are equal in theory differ by rounding noise, which grows with the stakes."""
    return values.round(_TIE_DECIMALS - int(np.log10(max(terms.stakes.max(), 1))))


class _Tree:
    """The blocks of one game, with interchangeable ads side by side."""

    def __init__(self, public_rules: PublicRules) -> None:
        if public_rules.visitors > 1:
            raise TooBigToSolveError("the coach solves only games with one visitor a round")
        if (count := len(public_rules.start)) > MAX_ADS:
            raise TooBigToSolveError(f"{count} ads is past the coach's limit of {MAX_ADS}")
        curves, rounds = Belief.coachs_opening(public_rules).curves, public_rules.rounds
        terms = public_rules.terms
        ads = list(zip(curves, terms.pays.tolist(), terms.windows, strict=True))
        self.order = sorted(range(len(ads)), key=ads.__getitem__)
        self._ads = sorted(ads)
        self._curves = [curves[ad] for ad in self.order]
        self.twins = [k for k, (a, b) in enumerate(pairwise(self._ads), 1) if a == b]
        self.states = self._count(rounds) if rounds <= _MAX_DEPTH else MAX_STATES + 1
        if self.states > MAX_STATES:
            raise TooBigToSolveError(
                f"{len(curves)} ads with {rounds:,} rounds left is past the coach's limit "
                f"of {MAX_STATES:,} states"
            )
        self._stakes = terms.stakes[:, self.order].tolist()
        self._is_open = terms.is_open[:, self.order].tolist()

    def blocks(self, played: int, first: Showings = ()) -> Iterator[Showings]:
        """Every way to share `played` showings that begins with `first`."""
        k = len(first)
        most = min(played, first[-1]) if k in self.twins else played
        if k < len(self._curves) - 1:
            for showings in range(most + 1):
                yield from self.blocks(played - showings, (*first, showings))
        elif most == played:
            yield (*first, played)

    def values(self, showings: Showings, later: Layer) -> Iterator[Floats]:
        """Each ad's value throughout one block, given the next round's layer."""
        ads, stakes = len(showings), self._stakes[sum(showings)]
        for k, n in enumerate(showings):
            if k not in self.twins or showings[k - 1] != n:
                source, chance = k, _chances(self._curves[k], n, ads - 1 - k)
                if later:
                    child = later[(*showings[:k], n + 1, *showings[k + 1 :])]
                    skip = (slice(None),) * k
                    if_click, if_miss = child[(*skip, np.s_[1:])], child[(*skip, np.s_[:-1])]
                    value = _value(chance, stakes[k], if_click, if_miss)
                else:
                    value = np.broadcast_to(chance * stakes[k], [shown + 1 for shown in showings])
            yield value.swapaxes(source, k)

    def best(self, showings: Showings, later: Layer) -> Floats:
        values = list(compress(self.values(showings, later), self._is_open[sum(showings)]))
        best = np.maximum(values[0], values[-1])
        for value in values[1:-1]:
            np.maximum(best, value, out=best)
        return best

    def _count(self, rounds: int) -> int:
        """How many positions have a move left, without listing them."""
        by_played = np.ones(1)
        for _, group in groupby(self._ads):
            # ways[g, t]: positions of g interchangeable ads that share t showings
            ways = np.zeros((len(list(group)) + 1, rounds))
            ways[0, 0] = 1
            for showings in range(rounds):
                for size in range(1, len(ways)):
                    ways[size, showings:] += (showings + 1) * ways[size - 1, : rounds - showings]
            by_played = np.convolve(by_played, ways[-1])[:rounds].astype(float)
        return int(by_played.sum())


@lru_cache(maxsize=2048)
def _chances(curve: Beta, showings: int, later_axes: int) -> Floats:
    """The chance of a click after each possible number of clicks, laid along the ad's axis."""
    clicks = np.arange(showings + 1.0).reshape(-1, *[1] * later_axes)
    return mean(curve.alpha + clicks, curve.beta + showings - clicks)
