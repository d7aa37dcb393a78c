"""Playing a deal: one live match, or a batch of games under a policy."""

from collections.abc import Iterator
from numbers import Integral
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, one_hot, pick
from .belief import Belief
from .beta import expected_best
from .deal import Deal
from .errors import GameOverError, NoSuchAdError
from .policies import Policy, choose, leaders
from .rules import CLASSIC, Rules, checked_rules


class Turn(NamedTuple):
    """One round, of one game or of a batch."""

    before: Belief
    ad: Ints
    clicks: Ints
    after: Belief


def take_turn(rules: Rules, deal: Deal, belief: Belief, ad: Ints) -> Turn:
    clicks = deal.clicks(ad, pick(belief.showings, ad), rules.visitors)
    return Turn(belief, ad, clicks, belief.after(ad, clicks, rules.visitors))


def play_batch(
    rules: Rules, deal: Deal, policy: Policy, rng: np.random.Generator
) -> Iterator[Turn]:
    belief = Belief.opening(rules, len(deal.rates))
    for rounds_left in range(rules.rounds, 0, -1):
        turn = take_turn(rules, deal, belief, choose(policy(belief, rounds_left, rng), rng))
        belief = turn.after
        yield turn


def replay_batch(rules: Rules, deal: Deal, ads: Ints) -> Ints:
    """The clicks that each row of `ads`, one game's moves, gets from one shared deal."""
    belief = Belief.opening(rules, len(ads))
    clicks = np.empty_like(ads)
    for played in range(rules.rounds):
        turn = take_turn(rules, deal, belief, ads[:, played])
        clicks[:, played], belief = turn.clicks, turn.after
    return clicks


def showings_of(rules: Rules, ads: Ints | list[int]) -> Ints:
    """The showings that each move gives each ad."""
    return one_hot(np.asarray(ads), rules.ads) * np.int64(rules.visitors)


class Match:
    """One game, move by move. Ads are numbered from 0."""

    def __init__(self, code: str | Deal, rules: Rules = CLASSIC) -> None:
        self.rules = checked_rules(rules)
        self.deal = code if isinstance(code, Deal) else Deal.named(code, rules)
        self.belief = Belief.opening(rules)
        self.ads: list[int] = []
        self.outcomes: list[int] = []

    @property
    def played(self) -> int:
        return len(self.ads)

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds - self.played

    @property
    def over(self) -> bool:
        return self.rounds_left == 0

    @property
    def clicks(self) -> int:
        return sum(self.outcomes)

    @property
    def streak(self) -> int:
        """Clicks in a row, up to the latest move."""
        misses = (back for back, clicks in enumerate(reversed(self.outcomes)) if not clicks)
        return next(misses, self.played)

    def show(self, ad: int) -> int:
        """Spend a round on `ad`, and return its clicks."""
        self._refuse_if_over()
        if isinstance(ad, bool) or not isinstance(ad, Integral) or not 0 <= ad < self.rules.ads:
            raise NoSuchAdError(f"there is no ad {ad!r}: ads run from 0 to {self.rules.ads - 1}")
        turn = take_turn(self.rules, self.deal, self.belief, np.array(ad, dtype=np.int64))
        self.belief = turn.after
        self.ads.append(int(ad))
        self.outcomes.append(int(turn.clicks))
        return self.outcomes[-1]

    def ask(self, policy: Policy, rng: np.random.Generator) -> int:
        """The ad that `policy` would show now."""
        self._refuse_if_over()
        return int(choose(policy(self.belief, self.rounds_left, rng), rng))

    @property
    def rates(self) -> Floats:
        return self.deal.rates

    @property
    def best_ads(self) -> list[int]:
        return leaders(self.rates)

    @property
    def showings(self) -> Ints:
        """N_k: each ad's showings in this match, without any head start."""
        totals: Ints = showings_of(self.rules, self.ads).sum(axis=0)
        return totals

    @property
    def ideal_clicks(self) -> float:
        """T·θ*: what the best ad alone would earn on average."""
        return self.played * self.rules.visitors * float(self.rates.max())

    @property
    def realized_regret(self) -> float:
        """T·θ* − clicks. Good luck can make it negative."""
        return self.ideal_clicks - self.clicks

    @property
    def expected_regret(self) -> float:
        return float(self.deal.expected_regret(self.showings))

    @property
    def regret_by_round(self) -> Floats:
        """Expected regret so far, after each round."""
        return self.deal.expected_regret(showings_of(self.rules, self.ads).cumsum(axis=0))

    @property
    def estimated_regret(self) -> float:
        """Expected regret as the evidence alone judges it: Σ N_k·E[θ* − θ_k | what was seen]."""
        seen = self.belief.under(self.rules.outlook.priors)
        return float((expected_best(seen.curves) - seen.mean) @ self.showings)

    def _refuse_if_over(self) -> None:
        if self.over:
            raise GameOverError(f"the game is over: all {self.rules.rounds} rounds are played")
