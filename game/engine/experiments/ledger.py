"""Scoring a batch's regret, coins and cost as it is played, and adding them to a tally.

Turns are queued and scored together. With few games, numpy's time goes on calls and not on array
length, so scoring many rounds in one call is much faster.
"""

import numpy as np

from ..arrays import Floats, at_cells, cells_of, counts_by_row, ranks, running_totals
from ..belief import Belief
from ..coach import Coach
from ..match import Turn
from ..regret import gaps
from ..rules import Rules
from .tally import Tally

_MOST_MOVES, _MOST_ROUNDS = 4096, 200


class Ledger:
    def __init__(self, rules: Rules, rates: Floats, coach: Coach | None, tally: Tally) -> None:
        self._rules, self._rates, self._coach, self._tally = rules, rates, coach, tally
        self._line_up_ends = {stretch.stop for stretch in rules.terms.line_ups}
        self._ranks = ranks(rules.terms.priced(rates))
        self._gaps = gaps(rules.terms, rates, 0)
        self._unscored: list[Turn] = []
        self._rounds_at_once = min(-(-_MOST_MOVES // len(rates)), _MOST_ROUNDS)
        self._settled = 0
        self._coins, self._cost, self.regrets = np.zeros((3, len(rates)))

    def add(self, turn: Turn) -> None:
        self._unscored.append(turn)
        rounds = len(self._unscored)
        if rounds == self._rounds_at_once or self._settled + rounds in self._line_up_ends:
            self.settle()

    def settle(self) -> None:
        """Score the queued turns, bringing `regrets` and the tally up to date."""
        turns, self._unscored = self._unscored, []
        if not turns:
            return
        rules, terms, tally = self._rules, self._rules.terms, self._tally
        rounds = slice(self._settled, self._settled + len(turns))
        self._settled = rounds.stop
        ads = np.array([turn.ad for turn in turns])

        cells = cells_of(ads, len(self._rates))
        gap = at_cells(self._gaps, cells)
        regrets = running_totals(self.regrets, terms.worths[rounds, None] * rules.visitors * gap)
        self.regrets = regrets[-1]
        tally.regret.add(regrets, rounds.start)
        tally.by_ad[rounds] += counts_by_row(ads.astype(np.int8), rules.ads)
        tally.by_rank[rounds] += counts_by_row(at_cells(self._ranks, cells), rules.ads)
        if terms.in_coins:
            clicks = np.array([turn.clicks for turn in turns])
            self._coins += (np.take_along_axis(terms.stakes[rounds], ads, 1) * clicks).sum(axis=0)
        if self._coach:
            costs = self._coach.cost_of(Belief.joined([t.before for t in turns]), ads.ravel())
            self._cost += costs.reshape(ads.shape).sum(axis=0)

        if self._settled == rules.rounds:
            self._close(turns[-1].after, gap[-1])
        elif self._settled in self._line_up_ends:
            self._gaps = gaps(terms, self._rates, self._settled)

    def _close(self, last: Belief, last_gaps: Floats) -> None:
        clicks = (last.clicks - Belief.opening(self._rules).clicks).sum(axis=-1, dtype=float)
        tally = self._tally
        tally.games += len(self._rates)
        tally.ended_on_best += int(np.count_nonzero(last_gaps == 0))
        tally.clicks.add(clicks)
        tally.coins.add(self._coins if self._rules.terms.in_coins else clicks)
        tally.cost.add(self._cost)
        tally.spread.add(self.regrets)
