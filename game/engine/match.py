"""Playing a deal: one live match, or a batch of games under a policy."""

from collections.abc import Iterator
from dataclasses import replace
from numbers import Integral
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .belief import Belief
from .beta import expected_best
from .deal import Deal, Tape
from .errors import GameOverError, NoSuchAdError
from .policies import Policy, choose, leaders
from .regret import best_open, gaps, regret_by_round
from .rules import CLASSIC, Rules, checked_rules
from .update import Update


class Turn(NamedTuple):
    """One round, of one game or of a batch."""

    before: Belief
    ad: Ints
    clicks: Ints
    after: Belief


def take_turn(rules: Rules, tape: Tape, belief: Belief, ad: Ints) -> Turn:
    clicks = tape.clicks(ad, belief.showings)
    return Turn(belief, ad, clicks, belief.after(ad, clicks, rules.visitors))


def next_ad(policy: Policy, belief: Belief, rounds_left: int, rng: np.random.Generator) -> Ints:
    """The open ad that `policy` scores highest."""
    scores = policy(belief, rounds_left, rng)
    return choose(belief.terms.among_open(scores, belief.public_rules.rounds - rounds_left), rng)


def play_batch(
    rules: Rules, deal: Deal, policy: Policy, rng: np.random.Generator
) -> Iterator[Turn]:
    belief, tape = Belief.opening(rules, len(deal.rates)), Tape(deal, rules.visitors)
    for rounds_left in range(rules.rounds, 0, -1):
        turn = take_turn(rules, tape, belief, next_ad(policy, belief, rounds_left, rng))
        belief = turn.after
        yield turn


def replay_batch(rules: Rules, deal: Deal, ads: Ints) -> Ints:
    """The clicks that each row of `ads`, one game's moves, gets from one shared deal."""
    belief, tape = Belief.opening(rules, len(ads)), Tape(deal.repeated(len(ads)), rules.visitors)
    clicks = np.empty_like(ads)
    for played in range(rules.rounds):
        turn = take_turn(rules, tape, belief, ads[:, played])
        clicks[:, played], belief = turn.clicks, turn.after
    return clicks


class Match:
    """One game, move by move. Ads are numbered from 0."""

    def __init__(self, code: str | Deal, rules: Rules = CLASSIC) -> None:
        self.rules = checked_rules(rules)
        self.deal = code if isinstance(code, Deal) else Deal.named(code, rules)
        self.belief = Belief.opening(rules)
        self._tape = Tape(self.deal, rules.visitors)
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
    def gains(self) -> Floats:
        """The coins that each move earned."""
        return self.rules.terms.coins(self._moves, np.array(self.outcomes))

    @property
    def coins(self) -> float:
        return float(self.gains.sum())

    @property
    def open_ads(self) -> list[int]:
        return [] if self.over else np.flatnonzero(self.rules.terms.is_open[self.played]).tolist()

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
        if not self.rules.terms.is_open[self.played, ad]:
            first, last = self.rules.terms.windows[ad]
            raise NoSuchAdError(f"that ad is closed: it is open from round {first} to {last}")
        turn = take_turn(self.rules, self._tape, self.belief, np.array(ad, dtype=np.int64))
        self.belief = turn.after
        self.ads.append(int(ad))
        self.outcomes.append(int(turn.clicks))
        return self.outcomes[-1]

    def ask(self, policy: Policy, rng: np.random.Generator) -> int:
        """The ad that `policy` would show now."""
        self._refuse_if_over()
        return int(next_ad(policy, self.belief, self.rounds_left, rng))

    def update(self, move: int) -> Update:
        """One move as Bayes' rule: its ad's curve before it, and what it brought."""
        before = Belief.before_each(self.rules, self._moves, np.array(self.outcomes))[move]
        clicks = self.outcomes[move]
        return Update(before.curves[self.ads[move]], clicks, self.rules.visitors - clicks)

    @property
    def rates(self) -> Floats:
        return self.deal.rates

    @property
    def earnings(self) -> Floats:
        """Each ad's true coins a visitor."""
        return self.rules.terms.priced(self.rates)

    @property
    def best_ads(self) -> list[int]:
        return leaders(self.earnings)

    @property
    def gaps(self) -> Floats:
        """Each ad's Δ to the best of them all, open or not."""
        return gaps(replace(self.rules.terms, open=None), self.rates, 0)

    @property
    def showings(self) -> Ints:
        """N_k: each ad's showings in this match, without any head start."""
        totals: Ints = np.bincount(self._moves, minlength=self.rules.ads) * self.rules.visitors
        return totals

    @property
    def ideal_coins(self) -> float:
        """What the best open ad of each round would earn on average. In Classic it is T·θ*."""
        terms, rounds = self.rules.terms, np.arange(self.played)
        by_round = terms.worths[rounds] * best_open(terms, self.rates, rounds)
        return self.rules.visitors * float(by_round.sum())

    @property
    def realized_regret(self) -> float:
        """`ideal_coins` less the coins really won. Good luck can make it negative."""
        return self.ideal_coins - self.coins

    @property
    def expected_regret(self) -> float:
        return float(self.regret_by_round[-1]) if self.played else 0.0

    @property
    def regret_by_round(self) -> Floats:
        """Expected regret so far, after each round."""
        return regret_by_round(self.rules, self.rates, self._moves)

    @property
    def regret_by_ad(self) -> Floats:
        """Each ad's part of the expected regret. In Classic it is Δ_k · N_k."""
        each_move = np.diff(self.regret_by_round, prepend=0)
        return np.bincount(self._moves, each_move, self.rules.ads).astype(float)

    @property
    def judged_gaps(self) -> Floats:
        """Each Δ as the evidence alone judges it: E[θ* − θ_k | what was seen]."""
        seen = self.belief.under(self.rules.public.priors)
        return expected_best(seen.curves) - seen.mean

    @property
    def wasted_by_ad(self) -> Floats:
        return self.judged_gaps * self.showings

    @property
    def clicks_wasted(self) -> float:
        return float(self.wasted_by_ad.sum())

    @property
    def _moves(self) -> Ints:
        return np.array(self.ads, dtype=np.int64)

    def _refuse_if_over(self) -> None:
        if self.over:
            raise GameOverError(f"the game is over: all {self.rules.rounds} rounds are played")
