"""Bots racing on a side job, over enough simulated jobs to give their expected results."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..beta import expected_best
from ..coach import random_coins
from ..experiments.batch import Batch, Chunk
from ..lineup import named_policy
from ..rules import Rules
from ..work import Work

_MOVES = 1_000_000  # for each bot, which sets how many jobs it plays
_FEWEST_JOBS, _MOST_JOBS = 200, 8000


class Race:
    """Bots on the same simulated jobs. The seed is fixed, so that pay does not depend on luck."""

    def __init__(self, rules: Rules, policies: Sequence[str]) -> None:
        self.rules = rules
        self.jobs = min(max(_MOVES // rules.rounds, _FEWEST_JOBS), _MOST_JOBS)
        self.played = 0
        self._batches = {
            name: Batch(rules, named_policy(name, rules), Chunk(self.jobs)) for name in policies
        }
        self._best_rate = expected_best(rules.public.priors)
        self._random_gap = self._best_rate - random_coins(rules.public) / rules.rounds

    def running(self) -> Work[None]:
        while self.played < self.rules.rounds:
            for batch in self._batches.values():
                batch.step()
            self.played += 1
            yield None

    def pay_by_length(self, policy: str, fee: int) -> Floats:
        """The pay if the job ended at each round so far: 0 for Random, `fee` for no regret."""
        random_regret = self._random_gap * np.arange(1, self.played + 1)
        pay: Floats = fee * np.maximum(1 - self._regret(policy) / random_regret, 0)
        return pay

    def pay(self, policy: str, fee: int) -> int:
        return round(float(self.pay_by_length(policy, fee)[-1]))

    def clicks(self, policy: str) -> float:
        """The policy's expected clicks so far."""
        return self.played * self._best_rate - float(self._regret(policy)[-1])

    def _regret(self, policy: str) -> Floats:
        return self._batches[policy].tally.regret.total[: self.played] / self.jobs
