"""One policy on one chunk of deals, with running totals."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..coach import Coach
from ..deal import Deal
from ..match import play_batch
from ..policies import Policy
from ..rules import Rules
from ..work import Work
from .ledger import Ledger
from .tally import Tally

_CHUNK_VISITORS = 16_384  # large enough to hide Python's overhead, small enough for the cache
_LEAST_FOR_A_CORE = 1000  # visitors a round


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
    def games_played(self) -> range:
        return self.only or range(self.games)

    def deals(self, rules: Rules) -> Deal:
        games = self.games_played
        return Deal.batch(rules, self.games, self._generators()[0])[games.start : games.stop]

    def players_generator(self) -> np.random.Generator:
        if self.only:
            return np.random.Generator(np.random.SFC64([self.number, self.seed, self.only.stop]))
        return self._generators()[1]

    def _generators(self) -> list[np.random.Generator]:
        return np.random.Generator(np.random.SFC64([self.number, self.seed])).spawn(2)


def chunks_of(rules: Rules, games: int, seed: int) -> list[Chunk]:
    """Near-equal chunks, and at least two where a second core would help."""
    load = games * max(rules.visitors, rules.ads // 4)
    count = min(games, max(2 if load >= 2 * _LEAST_FOR_A_CORE else 1, -(-load // _CHUNK_VISITORS)))
    return [Chunk(games // count + (at < games % count), seed, at) for at in range(count)]


class Batch:
    """Each step of `rounds` plays one round of all the games."""

    def __init__(
        self, rules: Rules, policy: Policy, chunk: Chunk, coach: Coach | None = None
    ) -> None:
        self.moves = 0
        self.tally = Tally(rules)
        self.rounds = self._play(rules, policy, chunk, coach)

    def step(self) -> None:
        """Play one round, and bring the tally up to date."""
        next(self.rounds)
        self._ledger.settle()

    @property
    def regrets(self) -> Floats:
        """Each game's expected regret so far."""
        return self._ledger.regrets

    def _play(self, rules: Rules, policy: Policy, chunk: Chunk, coach: Coach | None) -> Work[None]:
        deals = chunk.deals(rules)
        self._ledger = Ledger(rules, deals.rates, coach, self.tally)
        for turn in play_batch(rules, deals, policy, chunk.players_generator()):
            self._ledger.add(turn)
            self.moves += len(turn.ad)
            yield None
