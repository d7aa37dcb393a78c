"""One policy over many games, a round at a time. It gives the same figures as `simulate`."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from ..arrays import Floats
from ..coach import coach_for
from ..lineup import named_policy
from ..rules import Rules
from ..work import Work
from .batch import Batch, chunks_of
from .tally import Tally


class Trial:
    def __init__(self, rules: Rules, policy: str, games: int, seed: int = 0) -> None:
        self.rules, self.policy, self.games = rules, policy, games
        self.played = 0
        self._batches = [
            Batch(rules, named_policy(policy, rules), chunk)
            for chunk in chunks_of(rules, games, seed)
        ]

    @property
    def over(self) -> bool:
        return self.played == self.rules.rounds

    def step(self) -> None:
        for batch in self._batches:
            batch.step()
        self.played += 1

    @property
    def mean_regret(self) -> Floats:
        """Mean expected regret after each round so far."""
        totals = [batch.tally.regret.total[: self.played] for batch in self._batches]
        means: Floats = np.sum(totals, axis=0) / self.games
        return means

    @property
    def regrets(self) -> Floats:
        """Each game's expected regret so far."""
        return np.concatenate([batch.regrets for batch in self._batches])

    @property
    def regret(self) -> float:
        return float(self.mean_regret[-1])

    @cached_property
    def regret_se(self) -> float:
        return float(self._tally.regret.standard_error(self.games)[-1])

    @property
    def shares(self) -> Floats:
        return self._tally.shares

    @cached_property
    def _tally(self) -> Tally:
        """The final totals."""
        assert self.over
        tally = Tally(self.rules)
        for batch in self._batches:
            tally.merge(batch.tally)
        return tally


@lru_cache(maxsize=24)
def shared_trial(rules: Rules, policy: str, games: int) -> Trial:
    """A cached trial, so that a second caller continues it and does not start again."""
    return Trial(rules, policy, games)


def running(trials: Sequence[Trial]) -> Work[None]:
    """Play them all to the end, always stepping the one that is furthest behind."""
    for trial in trials:
        if trial.policy == "optimal":
            yield from coach_for(trial.rules).solving()
    while waiting := [trial for trial in trials if not trial.over]:
        min(waiting, key=lambda trial: trial.played).step()
        yield None
