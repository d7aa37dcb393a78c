"""One policy on one chunk of deals, with running totals."""

from collections.abc import Iterator

import numpy as np

from ..arrays import is_highest, pick
from ..belief import Belief
from ..coach import Coach
from ..deal import Deal
from ..match import play_batch
from ..policies import Policy
from ..rules import Rules
from .tally import Tally


class Batch:
    """Each step of `rounds` plays one round of all the games, or of `at_once` of them."""

    def __init__(
        self,
        rules: Rules,
        policy: Policy,
        games: int,
        seed: int,
        chunk: int = 0,
        coach: Coach | None = None,
        at_once: int | None = None,
    ) -> None:
        self._rules = rules
        self._policy = policy
        self._coach = coach
        self.moves = 0
        self.tally = Tally(rules)
        self.rounds = self._play_all(games, at_once or games, [chunk, seed])

    def _play_all(self, games: int, at_once: int, seed: list[int]) -> Iterator[None]:
        dealer, player = np.random.Generator(np.random.SFC64(seed)).spawn(2)
        deal = Deal.batch(self._rules, games, dealer)
        for first in range(0, games, at_once):
            yield from self._play(deal[first : first + at_once], player)

    def _play(self, deal: Deal, rng: np.random.Generator) -> Iterator[None]:
        games, head_start = len(deal.rates), Belief.opening(self._rules).showings
        clicks, cost = np.zeros((2, games))
        for played, turn in enumerate(play_batch(self._rules, deal, self._policy, rng)):
            self.regrets = deal.expected_regret(turn.after.showings - head_start)
            clicks += turn.clicks
            if self._coach:
                cost += pick(self._coach.costs(turn.before), turn.ad)
            self.tally.regret.add(self.regrets, played)
            self.moves += games
            yield None
        self.tally.games += games
        self.tally.ended_on_best += int(np.count_nonzero(pick(is_highest(deal.rates), turn.ad)))
        self.tally.clicks.add(clicks)
        self.tally.cost.add(cost)
        self.tally.spread.add(self.regrets)
