"""One policy on one chunk of deals, with running totals."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..coach import Coach
from ..deal import Deal
from ..match import play_batch
from ..policies import Policy
from ..rules import Rules
from .ledger import Ledger
from .tally import Tally

_CHUNK_VISITORS = 16_384  # large enough to hide Python's overhead, small enough for the cache
_WORTH_A_CORE = 1000  # visitors a round


class Chunk(NamedTuple):
    """Deals that share a seed. `only` is some of them, for a policy that is too slow for all."""

    games: int
    seed: int = 0
    number: int = 0
    only: range | None = None

    def cut(self, parts: int) -> list["Chunk"]:
        edges = pairwise(self.games * part // parts for part in range(parts + 1))
        return [self._replace(only=range(*each)) for each in edges] if parts > 1 else [self]

    @property
    def key(self) -> list[int]:
        """A seed that no other part of the simulation has."""
        return [self.number, self.seed, self.only.stop if self.only else 0]

    def dice(self) -> tuple[np.random.Generator, np.random.Generator]:
        """The dealer's generator, and the player's."""
        dealer, player = np.random.Generator(np.random.SFC64([self.number, self.seed])).spawn(2)
        if self.only:
            player = np.random.Generator(np.random.SFC64(self.key))
        return dealer, player


def chunks_of(rules: Rules, games: int, seed: int) -> list[Chunk]:
    """Near-equal chunks, and at least two where a second core would help."""
    load = games * max(rules.visitors, rules.ads // 4)
    count = min(games, max(2 if load >= 2 * _WORTH_A_CORE else 1, -(-load // _CHUNK_VISITORS)))
    return [Chunk(games // count + (at < games % count), seed, at) for at in range(count)]


class Batch:
    """Each step of `rounds` plays one round of all the games, or of `at_once` of them."""

    def __init__(
        self,
        rules: Rules,
        policy: Policy,
        chunk: Chunk,
        coach: Coach | None = None,
        at_once: int | None = None,
    ) -> None:
        self._rules = rules
        self._policy = policy
        self._coach = coach
        self.moves = 0
        self.tally = Tally(rules)
        self.rounds = self._play(chunk, at_once or chunk.games)

    def step(self) -> None:
        """Play one round, and have it in the tally at once."""
        next(self.rounds)
        self._ledger.settle()

    @property
    def regrets(self) -> Floats:
        """Each game's expected regret so far."""
        return self._ledger.regrets

    def _play(self, chunk: Chunk, at_once: int) -> Iterator[None]:
        rules, games = self._rules, chunk.only or range(chunk.games)
        dealer, player = chunk.dice()
        deals = Deal.batch(rules, chunk.games, dealer)
        for first in games[::at_once]:
            deal = deals[first : min(first + at_once, games.stop)]
            self._ledger = Ledger(rules, deal.rates, self._coach, self.tally)
            for turn in play_batch(rules, deal, self._policy, player):
                self._ledger.add(turn)
                self.moves += len(turn.ad)
                yield None
