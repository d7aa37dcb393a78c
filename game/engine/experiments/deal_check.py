"""Checking whether a deal suits a class, by playing it many times in the ways that students do."""

from collections import Counter
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from .. import policies
from ..arrays import Floats
from ..belief import Belief
from ..coach import NO_COST, best_moves, coach_for, costs_of
from ..deal import Deal, stream
from ..match import play_batch
from ..policies import Policy
from ..review import Review, review_many
from ..rules import Rules

GAMES = 120  # for each way of playing; they differ because ties and draws fall differently
_SLIPS = (0.1, 0.3, 0.6)  # the shares of random moves in a class's games
LEAST_LEAD = 0.25  # of perfect play over Greedy, as a share of its lead over Random
MOST_FOR_ONE_KEY = 50  # skill
LEAST_CORRELATION = 0.5


class Decision(NamedTuple):
    """A position that perfect play reaches, in which the biggest number can be the wrong move."""

    played: int
    belief: Belief
    biggest: list[int]
    best: list[int]
    cost: float
    met_by: float  # the share of perfect players who reach it


class DealCheck:
    def __init__(self, code: str, rules: Rules) -> None:
        self._code, self.rules, self._coach = code, rules, coach_for(rules)
        self.deal = Deal.named(code, rules)

    @property
    def suits_a_class(self) -> bool:
        """Whether the deal passes all three checks. They run quickest first."""
        return self.no_key_scores_well and self.biggest_number_loses and self.rewards_good_play

    @cached_property
    def one_key(self) -> list[Review]:
        """One game for each ad, in which only that ad is shown for as long as it is open."""

        def favourites(belief: Belief, rounds_left: int, rng: np.random.Generator) -> Floats:
            return np.eye(self.rules.ads)

        return self._played("one key", favourites, self.rules.ads)

    @property
    def one_key_skill(self) -> float:
        return max(game.skill for game in self.one_key)

    @property
    def no_key_scores_well(self) -> bool:
        return self.one_key_skill <= MOST_FOR_ONE_KEY

    @cached_property
    def best_games(self) -> list[Review]:
        return self._played("best", self._coach.policy)

    @cached_property
    def best_coins(self) -> float:
        return float(np.mean([game.coins for game in self.best_games]))

    @cached_property
    def greedy_coins(self) -> float:
        return float(np.mean([game.coins for game in self._played("greedy", policies.greedy)]))

    @property
    def biggest_number_loses(self) -> bool:
        return self.best_coins - self.greedy_coins > LEAST_LEAD * self._coach.random_cost + NO_COST

    @cached_property
    def correlation(self) -> float:
        """The correlation of skill with coins, over perfect players and ones with random moves."""
        games = list(self.best_games)
        for share in _SLIPS:
            policy = partial(policies.epsilon_greedy, epsilon=share, otherwise=self._coach.policy)
            games += self._played(f"slips {share}", policy)
        results = np.array([(game.skill, game.coins) for game in games]).T
        return float(np.corrcoef(results)[0, 1]) if np.ptp(results, axis=1).all() else 0.0

    @property
    def rewards_good_play(self) -> bool:
        return self.correlation >= LEAST_CORRELATION

    @property
    def settled_by(self) -> int:
        """The round after which half of the best players never change ad again."""
        ads = np.array([game.ads for game in self.best_games])
        changes = (np.diff(ads, prepend=-1) != 0) * np.arange(1, self.rules.rounds + 1)
        return int(np.median(changes.max(axis=1)))

    def decisions(self) -> list[Decision]:
        """Every `Decision` that the perfect players met, in order of rounds."""
        met: Counter[bytes] = Counter()
        found: dict[bytes, Decision] = {}
        for game in self.best_games:
            for played in range(self.rules.rounds):
                belief = game.beliefs[played]
                position = np.stack([belief.clicks, belief.showings]).tobytes()
                met[position] += 1
                if met[position] == 1:
                    biggest = policies.leaders(policies.by_rule_of_thumb(belief)[0])
                    values = game.values[played]
                    if (cost := float(costs_of(values)[biggest].max())) >= NO_COST:
                        best = best_moves(values)
                        found[position] = Decision(played, belief, biggest, best, cost, 0)
        shared = (each._replace(met_by=met[at] / GAMES) for at, each in found.items())
        return sorted(shared, key=lambda each: (each.played, -each.met_by))

    def _played(self, purpose: str, policy: Policy, games: int = GAMES) -> list[Review]:
        # The label is a seed: changing it would change the figures, and which codes pass.
        rng = stream(self._code, f"audition {purpose}")
        turns = list(play_batch(self.rules, self.deal.repeated(games), policy, rng))
        ads = np.column_stack([turn.ad for turn in turns])
        return review_many(self.rules, ads, np.column_stack([turn.clicks for turn in turns]))
