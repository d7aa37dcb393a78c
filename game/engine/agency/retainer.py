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
# Most of the Optimist's regret comes from rare runs of bad luck, which only many jobs average out.
_FEWEST_JOBS_FOR = {"optimist": 4000}


class Race:
    """Bots on simulated jobs. The seed is fixed, so that pay does not depend on luck."""

    def __init__(self, rules: Rules, policies: Sequence[str]) -> None:
        self.rules = rules
        self.jobs = min(max(_MOVES // rules.rounds, _FEWEST_JOBS), _MOST_JOBS)  # or more
        self.played = 0
        self._best_rate = expected_best(rules.public.priors)
        self._random_gap = self._best_rate - random_coins(rules.public) / rules.rounds
        chunks = {name: Chunk(max(self.jobs, _FEWEST_JOBS_FOR.get(name, 0))) for name in policies}
        self._batches = {
            name: Batch(rules, named_policy(name, rules), chunk) for name, chunk in chunks.items()
        }
        self._weights = {name: self._balancing_weights(chunk) for name, chunk in chunks.items()}
        self._regrets = {name: np.zeros(rules.rounds) for name in policies}

    def running(self) -> Work[None]:
        while self.played < self.rules.rounds:
            for name, batch in self._batches.items():
                batch.step()
                self._regrets[name][self.played] = self._weights[name] @ batch.regrets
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
        return self._regrets[policy][: self.played]

    def _balancing_weights(self, chunk: Chunk) -> Floats:
        """The most even weights that give each ad's rate, and the best rate, its true mean.

        A plain mean would count the luck of the deals as a bot's own. These are control variates:
        a bot that keeps to one ad gets exactly that ad's expected clicks.
        """
        rates = chunk.deals(self.rules).rates
        dealt = np.vstack([np.ones(len(rates)), rates.max(axis=1), rates.T])
        expected = [1, self._best_rate, *(prior.mean for prior in self.rules.public.priors)]
        weights: Floats = np.linalg.lstsq(dealt, np.array(expected), rcond=None)[0]
        return weights
