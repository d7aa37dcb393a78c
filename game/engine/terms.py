"""What a click pays, what each visitor is worth, and when each ad may be shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints
from .checks import number, one_each, pair, whole
from .errors import RulesError

MIN_PAY, MAX_PAY = 0.001, 1000
MAX_WORTH = 1000
_TIE_DECIMALS = 11


class Window(NamedTuple):
    """An ad's first and last round, counted from 1."""

    first: int
    last: int


@dataclass(frozen=True)
class Terms:
    """Pay, worth and open rounds. One that changes nothing is None, so equal games are equal."""

    ads: int
    rounds: int
    pay: tuple[float, ...] | None = None
    worth: tuple[float, ...] | None = None
    open: tuple[Window, ...] | None = None

    @classmethod
    def checked(cls, ads: int, rounds: int, pay: Any, worth: Any, windows: Any) -> "Terms":
        terms = cls(
            ads,
            rounds,
            _multipliers("pay", pay, ads, "ad", MIN_PAY, MAX_PAY),
            _multipliers("worth", worth, rounds, "round", 0, MAX_WORTH),
            _windows(windows, ads, rounds),
        )
        if terms.open and not (served := terms.is_open.any(axis=1)).all():
            raise RulesError(f"open leaves round {served.argmin() + 1} with no open ad")
        return terms

    @property
    def twists(self) -> dict[str, tuple[Any, ...]]:
        """The terms that differ from Classic's, by their keyword in `Rules`."""
        named = {"pay": self.pay, "worth": self.worth, "open": self.open}
        return {name: twist for name, twist in named.items() if twist}

    @property
    def in_coins(self) -> bool:
        """Whether any click earns something other than 1."""
        return bool(self.pay or self.worth)

    @property
    def has_schedule(self) -> bool:
        """Whether one round differs from another."""
        return bool(self.worth or self.open)

    def stretch(self, played: int, rounds: int) -> "Terms":
        """The terms of the `rounds` rounds after `played`. An ad's window may lie outside them."""
        worth = self.worth and self.worth[played : played + rounds]
        windows = self.open and tuple(Window(a - played, z - played) for a, z in self.open)
        return Terms(self.ads, rounds, self.pay, worth, windows)

    @cached_property
    def pays(self) -> Floats:
        return np.array(self.pay) if self.pay else np.ones(self.ads)

    @cached_property
    def worths(self) -> Floats:
        return np.array(self.worth) if self.worth else np.ones(self.rounds)

    @cached_property
    def windows(self) -> tuple[Window, ...]:
        return self.open or (Window(1, self.rounds),) * self.ads

    @cached_property
    def is_open(self) -> Bools:
        """Shaped `(rounds, ads)`."""
        first, last = np.array(self.windows).T
        rounds = np.arange(1, self.rounds + 1)[:, None]
        is_open: Bools = (first <= rounds) & (rounds <= last)
        return is_open

    @cached_property
    def stakes(self) -> Floats:
        """pay_k · worth_t, which is what a click earns, shaped `(rounds, ads)`."""
        return np.outer(self.worths, self.pays)

    @cached_property
    def line_ups(self) -> list[range]:
        """The stretches of rounds, counted from 0, in which the same ads are open."""
        edges = [edge for first, last in self.windows for edge in (first - 1, last)]
        within = np.unique(np.clip(edges, 0, self.rounds)).tolist()
        return [range(*each) for each in pairwise(within)]

    def line_ups_after(self, played: int | Ints) -> Iterator[tuple[Bools, Floats]]:
        """Each later line-up's open ads, and the worth of its visitors after the one waiting."""
        for rounds in self.line_ups:
            start = np.minimum(np.maximum(played + 1, rounds.start), rounds.stop)
            worth = self._worth_from[start] - self._worth_from[rounds.stop]
            if worth.any():
                yield self.is_open[rounds.start], worth

    @cached_property
    def _worth_from(self) -> Floats:
        """Added up from the end, so that the last rounds carry no error from the earlier ones."""
        return np.append(self.worths[::-1].cumsum()[::-1], 0)

    @cached_property
    def richest_ahead(self) -> Floats:
        """The highest worth that each ad is open for, from each round on."""
        richest: Floats = np.maximum.accumulate((self.worths[:, None] * self.is_open)[::-1])[::-1]
        return richest

    def priced(self, rates: Floats) -> Floats:
        """Click rates as coins a visitor, rounded so that 3 × 0.1 ties with 1 × 0.3."""
        return (rates * self.pays).round(12) if self.pay else rates

    def rounded(self, coins: Floats) -> Floats:
        """Less floating-point noise, which grows with the stakes, so that true ties are equal."""
        return coins.round(self._tie_decimals)

    @cached_property
    def _tie_decimals(self) -> int:
        return _TIE_DECIMALS - int(np.log10(max(self.stakes.max(), 1)))

    def among_open(self, scores: Floats, played: int | Ints) -> Floats:
        """The scores, with −∞ for the ads that are closed after `played` rounds, and no others."""
        if not self.open:
            return scores
        return np.where(self.is_open[played], np.maximum(scores, np.finfo(float).min), -np.inf)

    def coins(self, ads: Ints, clicks: Ints) -> Floats:
        """What each move earned. Moves are `(rounds,)` or `(games, rounds)`."""
        coins: Floats = self.stakes[np.arange(ads.shape[-1]), ads] * clicks
        return coins

    def first_closed(self, ads: Sequence[int]) -> int | None:
        """The first of one game's moves that shows a closed ad."""
        moves = enumerate(ads if self.open else ())
        return next((at for at, ad in moves if not self.is_open[at, ad]), None)


def _multipliers(
    name: str, values: Any, count: int, noun: str, low: float, high: float
) -> tuple[float, ...] | None:
    if values is None:
        return None
    entries = one_each(name, values, count, noun)
    checked = tuple(number(f"each number of {name}", each, low, high) + 0.0 for each in entries)
    return None if set(checked) == {1} else checked


def _windows(values: Any, ads: int, rounds: int) -> tuple[Window, ...] | None:
    if values is None:
        return None
    windows = []
    for ad, entry in enumerate(one_each("open", values, ads, "ad"), 1):
        first, last = pair(f"open for ad {ad}", entry, "its first and last round")
        first = whole(f"ad {ad}'s first round in open", first, 1, rounds)
        windows.append(Window(first, whole(f"ad {ad}'s last round in open", last, first, rounds)))
    return None if set(windows) == {(1, rounds)} else tuple(windows)
