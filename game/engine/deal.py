"""A deal: the hidden rates, and a tape that says whether each ad's nth showing is clicked.

A code must name the same deal for good, so deals use only SHA-256 and integer arithmetic, and none
of numpy's samplers, whose streams may change between versions.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats, Ints, at_cells, cells_of, for_each_game
from .belief import Belief
from .checks import instance
from .errors import RulesError
from .rules import Rules

MAX_CODE_LENGTH = 40
Option = TypeVar("Option")
_READ_AT_ONCE, _LEAST_AHEAD, _MOST_AHEAD = 16_384, 16, 128  # visitors, rounds and rounds


@dataclass(frozen=True, eq=False)
class Deal:
    rates: Floats
    tape_keys: NDArray[np.uint64]

    @classmethod
    def named(cls, code: str, rules: Rules, rates: Sequence[float] | None = None) -> "Deal":
        """The deal that `code` names. A record passes the `rates` that it stored."""
        keys = [_hashed(code, f"tape {ad}") for ad in range(rules.ads)]
        rates = rates or rules.rates or _dealt_rates(code, rules)
        return cls(np.array(rates, dtype=float), np.array(keys, dtype=np.uint64))

    @classmethod
    def batch(cls, rules: Rules, games: int, rng: np.random.Generator) -> "Deal":
        if rules.rates is None:
            rates = Belief.opening(rules, games).under(rules.public.priors).sample(rng)
        else:
            rates = for_each_game(np.array(rules.rates), games)
        return cls(rates, rng.integers(2**64, size=(rules.ads, games), dtype=np.uint64).T)

    def repeated(self, games: int) -> "Deal":
        """A batch in which every game has this live game's deal."""
        return Deal(for_each_game(self.rates, games), for_each_game(self.tape_keys, games))

    def __getitem__(self, games: int | slice) -> "Deal":
        return Deal(np.asfortranarray(self.rates[games]), np.asfortranarray(self.tape_keys[games]))


class Tape:
    """Reads a deal's clicks round by round, for one game or a batch.

    With few games it computes many rounds for all ads at once, to save numpy calls.
    """

    def __init__(self, deal: Deal, visitors: int) -> None:
        self._deal, self._visitors = deal, visitors
        self._games = deal.rates.size // deal.rates.shape[-1]
        self._reach = min(_READ_AT_ONCE // (deal.rates.size * visitors), _MOST_AHEAD)
        self._a_round = np.array(deal.rates.size)
        self._unread = 0

    def clicks(self, ad: Ints, showings: Ints) -> Ints:
        """How many of this round's visitors click on `ad`, given each ad's showings so far."""
        deal, cells = self._deal, cells_of(ad, self._games)
        if self._reach < _LEAST_AHEAD:
            key, rate = at_cells(deal.tape_keys, cells), at_cells(deal.rates, cells)
            return _clicks(key, rate, at_cells(showings, cells), self._visitors)
        if not self._unread:
            self._read_ahead(showings)
        self._unread -= 1
        place = self._next[cells]
        self._next[cells] = place + self._a_round
        return self._ahead[place]

    def _read_ahead(self, showings: Ints) -> None:
        keys, rates = self._deal.tape_keys.T.ravel(), self._deal.rates.T.ravel()
        shown = np.add.outer(self._visitors * np.arange(self._reach), showings.T.ravel())
        self._ahead = _clicks(keys, rates, shown, self._visitors).ravel()
        self._next, self._unread = np.arange(len(keys)), self._reach


def tidy_code(code: str) -> str:
    """The one spelling of a code: letter case and outer spaces do not matter."""
    typed = instance("a code", code, str, 'text, such as "otter" or "2024"').strip()
    tidy = unicodedata.normalize("NFC", typed.casefold())
    if not 0 < len(tidy) <= MAX_CODE_LENGTH or not tidy.isprintable():
        doubled = ", and a letter such as ß counts as two" if len(tidy) > len(typed) else ""
        raise RulesError(f"a code is 1 to {MAX_CODE_LENGTH} printable characters{doubled}")
    return tidy


def stream(code: str, purpose: str) -> np.random.Generator:
    """A random generator for one code and purpose, so that using one never affects another."""
    return np.random.default_rng(_hashed(code, purpose))


def shuffled(code: str, purpose: str, options: Iterable[Option]) -> list[Option]:
    """An order that the code fixes on every machine."""
    numbered = sorted(enumerate(options), key=lambda each: _hashed(code, f"{purpose} {each[0]}"))
    return [option for _, option in numbered]


def inner_code(code: str, purpose: str) -> str:
    """A code for one part of what `code` names."""
    return f"{_hashed(code, purpose):016x}"


def _hashed(code: str, purpose: str) -> int:
    digest = hashlib.sha256(f"{purpose}\n{tidy_code(code)}".encode()).digest()
    return int.from_bytes(digest[:8], "big")


def _dealt_rates(code: str, rules: Rules) -> list[float]:
    curves = Belief.coachs_opening(rules.public).curves
    rates = (c.quantile(_hashed(code, f"rate {ad}") / 2**64) for ad, c in enumerate(curves))
    # Three figures hide each machine's last-bit noise, and make the rate on screen the exact rate.
    return [float(f"{rate:.3g}") for rate in rates]


def _clicks(key: NDArray[np.uint64], rate: Floats, shown_before: Ints, visitors: int) -> Ints:
    """A visitor clicks if their number on the tape is below the rate."""
    if visitors == 1:
        return (_uniform(key, shown_before.astype(np.uint64)) < rate).astype(np.int64)
    nth = np.add.outer(np.arange(visitors), shown_before).astype(np.uint64)
    total: Ints = (_uniform(key, nth) < rate).sum(axis=0)
    return total


def _uniform(key: NDArray[np.uint64], nth: NDArray[np.uint64]) -> Floats:
    """The nth uniform number of SplitMix64, which can be read in any order and needs no memory."""
    bits = key + nth * np.uint64(0x9E3779B97F4A7C15)
    bits ^= bits >> np.uint64(30)
    bits *= np.uint64(0xBF58476D1CE4E5B9)
    bits ^= bits >> np.uint64(27)
    bits *= np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return (bits >> np.uint64(11)).view(np.int64) * np.float64(2.0**-53)
