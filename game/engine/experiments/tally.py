"""Running totals of simulated games. Their size does not depend on how many games there are."""

import math

import numpy as np

from ..arrays import Floats, Ints
from ..rules import Rules

_BINS = 16_384


class Moments:
    """Running sums that give the mean and its standard error, for each of `size` quantities."""

    def __init__(self, size: int = 1) -> None:
        self.total, self.squares = np.zeros(size), np.zeros(size)

    def add(self, values: Floats, first: int = 0) -> None:
        """`values` has one number a game, or a row of them for each quantity from `first` on."""
        rows = np.atleast_2d(values)
        self.total[first : first + len(rows)] += rows.sum(axis=1)
        self.squares[first : first + len(rows)] += np.square(rows).sum(axis=1)

    def merge(self, other: "Moments") -> None:
        self.total += other.total
        self.squares += other.squares

    def standard_error(self, games: int) -> Floats:
        """NaN for a single game, which says nothing about spread."""
        scatter = np.maximum(self.squares - self.total**2 / games, 0)
        errors: Floats = np.sqrt(scatter / (games * (games - 1) or math.nan))
        return errors


class Spread:
    """A histogram of final regret, with equal bins in ln(1 + regret): accurate to about 0.1%."""

    def __init__(self, rules: Rules) -> None:
        most = rules.terms.stakes.max(axis=1).sum()
        self._width = math.log1p(max(most * rules.visitors, 1)) / (_BINS - 1)
        self.counts: Ints = np.zeros(_BINS, dtype=np.int64)

    @property
    def regrets(self) -> Floats:
        """The regret that each count stands for."""
        regrets: Floats = np.expm1(np.arange(_BINS) * self._width)
        return regrets

    def add(self, regrets: Floats) -> None:
        bins = np.rint(np.log1p(regrets) / self._width).astype(np.int64)
        self.counts += np.bincount(bins, minlength=_BINS)

    def quantile(self, share: float) -> float:
        running = self.counts.cumsum()
        return float(self.regrets[np.searchsorted(running, max(share * running[-1], 1))])


class Tally:
    """One policy's totals."""

    def __init__(self, rules: Rules) -> None:
        self.games = 0
        self.ended_on_best = 0
        self.clicks, self.coins, self.cost = Moments(), Moments(), Moments()
        self.regret = Moments(rules.rounds)
        self.spread = Spread(rules)
        # In each round, the games that showed each ad; and their best ad, second best, and so on.
        self.by_ad, self.by_rank = np.zeros((2, rules.rounds, rules.ads), dtype=np.int32)

    @property
    def shares(self) -> Floats:
        showings = self.by_rank.sum(axis=0, dtype=np.int64)
        shares: Floats = showings / showings.sum()
        return shares

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.ended_on_best += other.ended_on_best
        self.clicks.merge(other.clicks)
        self.coins.merge(other.coins)
        self.cost.merge(other.cost)
        self.regret.merge(other.regret)
        self.spread.counts += other.spread.counts
        self.by_ad += other.by_ad
        self.by_rank += other.by_rank
