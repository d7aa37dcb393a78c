"""Greedy against Thompson over thousands of long games, a round at a time."""

import numpy as np

from ..arrays import Floats
from ..rules import CLASSIC
from ..style import Style
from .trial import Trial, shared_trial

RULES = CLASSIC.but(rounds=1000)
GAMES = 6000
POLICIES = ("greedy", "thompson")
DISASTER = 100  # clicks of expected regret


def trade_off_trials(style: Style | None) -> list[Trial]:
    """Trials of a style's policy and of one to contrast it with. Empty if it has no policy."""
    if style is None or style is Style.CHASER:
        return []
    foil = Style.THOMPSON if style is Style.GREEDY else Style.GREEDY
    return [shared_trial(RULES, each.value, GAMES) for each in (style, foil)]


class LongRun:
    def __init__(self, seed: int | None = None) -> None:
        """Without a seed, it shares the verdict's trials, which may already be part-played."""
        self.games = GAMES
        self.trials = [
            shared_trial(RULES, name, GAMES) if seed is None else Trial(RULES, name, GAMES, seed)
            for name in POLICIES
        ]
        self._trials = dict(zip(POLICIES, self.trials, strict=True))

    @property
    def played(self) -> int:
        return min(trial.played for trial in self.trials)

    @property
    def over(self) -> bool:
        return self.played == RULES.rounds

    def step(self) -> None:
        for trial in self.trials:
            trial.step()

    def mean_regret(self, policy: str) -> Floats:
        return self._trials[policy].mean_regret[: self.played]

    def regrets(self, policy: str) -> Floats:
        return self._trials[policy].regrets

    def median(self, policy: str) -> float:
        return float(np.median(self.regrets(policy)))

    def disasters(self, policy: str) -> float:
        """The share of games that have lost more than DISASTER clicks."""
        return float(np.mean(self.regrets(policy) > DISASTER))

    @property
    def crossing(self) -> int | None:
        """The round from which Thompson has stayed ahead. None while behind, or early on."""
        behind = self.mean_regret("thompson") >= self.mean_regret("greedy")
        if self.played <= CLASSIC.rounds or behind[-1]:
            return None
        return int(np.flatnonzero(behind).max(initial=-1)) + 2
