"""Greedy against Thompson over thousands of long games, a round at a time."""

import numpy as np

from ..arrays import Floats
from ..lineup import named_policy
from ..rules import CLASSIC
from .batch import Batch

RULES = CLASSIC.but(rounds=1000)
GAMES = 6000
POLICIES = ("greedy", "thompson")
DISASTER = 100  # clicks of expected regret


class LongRun:
    def __init__(self, seed: int, games: int = GAMES) -> None:
        self.games = games
        self.played = 0
        self._batches = {
            name: Batch(RULES, named_policy(name, RULES), games, seed) for name in POLICIES
        }

    @property
    def over(self) -> bool:
        return self.played == RULES.rounds

    def step(self) -> None:
        for batch in self._batches.values():
            next(batch.rounds)
        self.played += 1

    def mean_regret(self, policy: str) -> Floats:
        """Mean expected regret after each round so far."""
        return self._batches[policy].tally.regret.total[: self.played] / self.games

    def regrets(self, policy: str) -> Floats:
        """Each game's expected regret so far."""
        return self._batches[policy].regrets

    def median(self, policy: str) -> float:
        return float(np.median(self.regrets(policy)))

    def disasters(self, policy: str) -> float:
        """The share of games that have lost more than DISASTER clicks."""
        return float(np.mean(self.regrets(policy) > DISASTER))

    @property
    def crossing(self) -> int | None:
        """The round from which Thompson has led, once it has. The first rounds are only noise."""
        behind = self.mean_regret("thompson") >= self.mean_regret("greedy")
        if self.played <= CLASSIC.rounds or behind[-1]:
            return None
        return int(np.flatnonzero(behind).max(initial=-1)) + 2
