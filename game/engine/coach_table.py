"""Where the coach keeps its values. The recurrence that computes them is in `coach.py`.

A position is each ad's showings and clicks since the game began. All positions with the same
showings form a *block*: an array with one axis for each ad, indexed by that ad's clicks. All blocks
with the same total of showings form a *layer*, which is one round of the game.

Ads with the same starting curve and terms are *twins*. Swapping two twins' counts leaves a
position's value as it is, so only blocks with twins' showings in falling order are stored.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import compress, groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from .arrays import Bools, Floats, Ints
from .belief import Belief
from .beta import Beta, mean
from .rules import PublicRules

Showings = tuple[int, ...]  # one for each ad, in the order of `Blocks.order`
Layer = dict[Showings, Floats]
Move = tuple[Floats, float, Floats | float, Floats | float]  # p, stake, V if click, V if miss
Packed = NDArray[np.uint16]  # showings in the high byte and clicks in the low, with ads on axis 0

_ONE_SHOWING = np.uint16(256)
# In the next layer's block, a click is one step along the shown ad's axis, and a miss is none.
_ALL, _CLICKED, _MISSED = np.s_[:], np.s_[1:], np.s_[:-1]


class Blocks:
    """The blocks of one game. Ads are sorted so that twins are neighbours."""

    def __init__(self, public_rules: PublicRules) -> None:
        self.rounds, self._terms = public_rules.rounds, public_rules.terms
        curves = Belief.coachs_opening(public_rules).curves
        ads = list(zip(curves, self._terms.pays.tolist(), self._terms.windows, strict=True))
        self.order = sorted(range(len(ads)), key=ads.__getitem__)  # the game's ad on each axis
        self._ads = sorted(ads)
        self._curves = [curves[ad] for ad in self.order]
        # The axes whose ad is a twin of the one before.
        self.twins = [k for k, (a, b) in enumerate(pairwise(self._ads), 1) if a == b]

    def in_layer(self, played: int, first: Showings = ()) -> Iterator[Showings]:
        """Every way to share `played` showings among the ads that follow those in `first`."""
        k = len(first)
        most = min(played, first[-1]) if k in self.twins else played
        if k < len(self._curves) - 1:
            for showings in range(most + 1):
                yield from self.in_layer(played - showings, (*first, showings))
        elif most == played:
            yield (*first, played)

    def moves(self, showings: Showings, later: Layer) -> Iterator[Move]:
        """The recurrence's inputs for each ad, throughout one block. `later` is the next layer.

        A twin with as many showings as the ad before it is left out: `of_all_ads` puts it back.
        """
        ads, stakes = len(showings), self._stakes[sum(showings)]
        for k, n in enumerate(showings):
            if k in self.twins and showings[k - 1] == n:
                continue
            chance = _chances(self._curves[k], n, ads - 1 - k)
            if later:
                block, axes = later[(*showings[:k], n + 1, *showings[k + 1 :])], (_ALL,) * k
                yield chance, stakes[k], block[(*axes, _CLICKED)], block[(*axes, _MISSED)]
            else:
                yield chance, stakes[k], 0.0, 0.0

    def of_all_ads(self, showings: Showings, values: list[Floats]) -> list[Floats]:
        """A whole block of values for every ad, given one array for each of `moves`."""
        if sum(showings) == self.rounds - 1:  # these vary only along their own ad's axis
            shape = [n + 1 for n in showings]
            values = [np.broadcast_to(each, shape) for each in values]
        for k in self.twins:
            if showings[k - 1] == showings[k]:
                values = [*values[:k], values[k - 1].swapaxes(k - 1, k), *values[k:]]
        return values

    def with_twins_at_opening(self, per_move: list[Floats]) -> list[Floats]:
        """One entry for every ad, given one for each of the first round's `moves`."""
        firsts = np.cumsum([k not in self.twins for k in range(len(self.order))]) - 1
        return [per_move[at] for at in firsts]

    def of_open_ads(self, showings: Showings, values: list[Floats]) -> list[Floats]:
        """As `of_all_ads`, without the ads that are closed in this block's round."""
        return list(compress(self.of_all_ads(showings, values), self._is_open[sum(showings)]))

    @cached_property
    def states(self) -> int:
        """How many positions have a move left, counted without listing them."""
        rounds, by_played = self.rounds, np.ones(1)
        for _, group in groupby(self._ads):
            # ways[g, t]: positions of g twins that share t showings
            ways = np.zeros((len(list(group)) + 1, rounds))
            ways[0, 0] = 1
            for showings in range(rounds):
                for size in range(1, len(ways)):
                    ways[size, showings:] += (showings + 1) * ways[size - 1, : rounds - showings]
            by_played = np.convolve(by_played, ways[-1])[:rounds].astype(float)
        return int(by_played.sum())

    @cached_property
    def _stakes(self) -> list[list[float]]:
        stakes: list[list[float]] = self._terms.stakes[:, self.order].tolist()
        return stakes

    @cached_property
    def _is_open(self) -> list[list[bool]]:
        is_open: list[list[bool]] = self._terms.is_open[:, self.order].tolist()
        return is_open


class Table:
    """Every block end to end in one array, so that a whole batch is looked up at once.

    Slot 0 holds the 0 that every finished game is worth. A game has at most 255 rounds.
    """

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self._values = np.zeros(blocks.states + 1)
        self._starts: dict[Showings, int] = {}
        self._used = 1

    def store(self, showings: Showings, values: Floats) -> Floats:
        """Copy a block into the table, and return a view of the copy."""
        start, self._used = self._used, self._used + values.size
        self._starts[showings] = start
        block = self._values[start : self._used].reshape(values.shape)
        block[...] = values
        return block

    def build_index(self) -> None:
        """Make the arrays that `look_up` follows from showings to a block's start, one an ad.

        A row of an ad's array, indexed by its showings, gives a row of the next ad's array. The
        last ad's gives the start. Showings that end the game give 0, and so does all of row 0.
        """
        blocks, starts = np.array(list(self._starts)), list(self._starts.values())
        self._starts.clear()
        self._index: list[NDArray[np.int32]] = []
        width, rows = self._blocks.rounds + 1, np.zeros(len(blocks), dtype=np.int64)
        for ad, showings in enumerate(blocks.T, 1):
            index = np.zeros(rows.max() + width, dtype=np.int32)
            at = rows + showings
            rows = width * (np.unique(at, return_inverse=True)[1] + 1)
            index[at] = starts if ad == blocks.shape[1] else rows
            self._index.append(index)

    @property
    def opening_value(self) -> float:
        """V before the first move, which is the last value to be stored."""
        return float(self._values[-1])

    def packed(self, showings: Ints, clicks: Ints) -> Packed:
        """Counts shaped `(ads, games)` as one number an ad, so that they sort together."""
        packed: Packed = showings.astype(np.uint16) << 8 | clicks.astype(np.uint16)
        return packed[self._blocks.order]

    def look_up(self, positions: Packed) -> Floats:
        """V of each position."""
        columns = list(positions)
        for _ in range(len(columns) - 1):  # bubble sort the twins, in all positions at once
            for k in self._blocks.twins:
                pair = columns[k - 1], columns[k]
                columns[k - 1], columns[k] = np.maximum(*pair), np.minimum(*pair)
        start = within = np.zeros(positions.shape[1:], dtype=np.int32)
        for column, index in zip(columns, self._index, strict=True):
            showings = column >> 8
            start = index.take(start + showings, mode="clip")
            within = within * (showings + 1) + (column & 255)
        return self._values.take((start + within) * (start > 0), mode="clip")

    def after(self, positions: Packed, ad: Ints) -> tuple[Floats, Floats]:
        """V after a click on each game's `ad`, and V after a miss."""
        return self._after(positions, np.equal.outer(self._blocks.order, ad))

    def after_each_ad(self, positions: Packed) -> tuple[Floats, Floats]:
        """As `after`, for every ad in every game. Each is shaped `(ads, games)`."""
        shown = np.eye(len(positions), dtype=bool)[self._blocks.order]
        return self._after(positions[:, None, :], shown[:, :, None])

    def _after(self, positions: Packed, shown: Bools) -> tuple[Floats, Floats]:
        missed = positions + shown * _ONE_SHOWING
        return self.look_up(missed + shown), self.look_up(missed)


@lru_cache(maxsize=2048)
def _chances(curve: Beta, showings: int, later_axes: int) -> Floats:
    """The chance of a click after each possible number of clicks, laid along the ad's axis."""
    clicks = np.arange(showings + 1.0).reshape(-1, *[1] * later_axes)
    return mean(curve.alpha + clicks, curve.beta + showings - clicks)
