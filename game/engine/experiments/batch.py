"""One policy on one chunk of deals, with running totals."""

from collections.abc import Iterator

import numpy as np

from ..arrays import pick
from ..belief import Belief
from ..coach import Coach
from ..deal import Deal
from ..match import play_batch
from ..policies import Policy
from ..regret import gaps
from ..rules import Rules
from .tally import Tally

_CHUNK_VISITORS = 16_384  # large enough to hide Python's overhead, small enough for the cache


def chunk_sizes(rules: Rules, games: int) -> Iterator[int]:
    """Near-equal chunks, and at least two, so that a second core always has work."""
    chunks = min(games, max(2, -(-games * rules.visitors // _CHUNK_VISITORS)))
    return (games // chunks + (chunk < games % chunks) for chunk in range(chunks))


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
        rules, terms, games = self._rules, self._rules.terms, len(deal.rates)
        clicks, coins, cost, self.regrets = np.zeros((4, games))
        line_up_changes = {stretch.start for stretch in terms.line_ups}
        for played, turn in enumerate(play_batch(rules, deal, self._policy, rng)):
            if played in line_up_changes:
                behind = rules.visitors * gaps(terms, deal.rates, played)
            gap = pick(behind, turn.ad)
            self.regrets += terms.worths[played] * gap
            clicks += turn.clicks
            if terms.in_coins:
                coins += terms.stakes[played, turn.ad] * turn.clicks
            if self._coach:
                cost += pick(self._coach.costs(turn.before), turn.ad)
            self.tally.regret.add(self.regrets, played)
            self.moves += games
            yield None
        self.tally.games += games
        self.tally.ended_on_best += int(np.count_nonzero(gap == 0))
        best_first = np.argsort(-terms.priced(deal.rates), axis=-1, kind="stable")
        showings = turn.after.showings - Belief.opening(rules).showings
        self.tally.showings += np.take_along_axis(showings, best_first, axis=-1).sum(axis=0)
        self.tally.clicks.add(clicks)
        self.tally.coins.add(coins if terms.in_coins else clicks)
        self.tally.cost.add(cost)
        self.tally.spread.add(self.regrets)
