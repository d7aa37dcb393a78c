"""Grades for moves and games. They rest on what the player had seen, never on the true rates."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, pick
from .belief import Belief
from .coach import Coach, coach_for
from .errors import RulesError
from .match import Match
from .reasons import NO_DRAW, Reason, diagnose, explain
from .rules import Rules

# A move takes the first grade whose limit its cost, in clicks, is under.
GRADES = {"best": 1e-9, "good": 0.02, "slip": 0.06, "mistake": 0.15, "blunder": np.inf}


class Rank(NamedTuple):
    least_skill: float
    letter: str
    line: str


RANKS = (
    Rank(99.5, "S+", "The coach would like your autograph."),
    Rank(98, "S", "Bayes himself would have clicked that."),
    Rank(94, "A", "Corner office, with a view of the posterior."),
    Rank(86, "B", "A safe pair of hands, with one buttered finger."),
    Rank(70, "C", "Curious to a fault. The fault is itemised."),
    Rank(45, "D", "The curves were trying to tell you something."),
    Rank(15, "E", "A die could do this, and it would work weekends."),
    Rank(-np.inf, "F", "The competition sends flowers."),
)


def grade(cost: float) -> str:
    return next(name for name, limit in GRADES.items() if cost < limit)


def rank(skill: float) -> Rank:
    """The rank for the skill as it is shown, to one decimal."""
    return next(each for each in RANKS if round(skill, 1) >= each.least_skill)


def skill(cost: float, coach: Coach) -> float:
    """100 × (1 − cost / Random's expected cost), or 100 where no move can be wrong."""
    random_cost = coach.random_cost
    return 100 * (1 - cost / random_cost) if random_cost > GRADES["best"] else 100.0


@dataclass(frozen=True, eq=False)
class Review:
    """A finished game under the coach's eye. Arrays have one row a move."""

    rules: Rules
    ads: Ints
    outcomes: Ints
    beliefs: Belief
    values: Floats
    costs: Floats
    reasons: Ints
    par: float
    cost: float
    skill: float

    @property
    def clicks(self) -> int:
        return int(self.outcomes.sum())

    @property
    def luck(self) -> float:
        """What is left over: par + luck − cost = clicks."""
        return self.clicks - self.par + self.cost

    @property
    def rounded_sum(self) -> tuple[float, float, float]:
        """Par, luck and cost to two decimals; luck takes the rounding, so they still add up."""
        par, cost = round(self.par, 2), round(self.cost, 2)
        return par, round(self.clicks - par + cost, 2) + 0.0, cost

    @cached_property
    def grades(self) -> list[str]:
        return [grade(cost) for cost in self.costs]

    @property
    def costliest(self) -> int:
        return int(self.costs.argmax())

    def why(self, move: int) -> str:
        """One true sentence about a move, counted from 0."""
        return explain(
            Reason(self.reasons[move]),
            self.beliefs[move],
            self.rules,
            self.values[move],
            int(self.ads[move]),
            self.rules.rounds - move,
        )


def review(match: Match, drawn: list[int] | None = None) -> Review:
    """Grade a finished match. `drawn` is the ad that each round's Thompson draw marked."""
    if not match.over:
        raise RulesError(f"the game is unfinished: {match.rounds_left} rounds are left")
    marks = None if drawn is None else np.array([drawn])
    return review_many(match.rules, np.array([match.ads]), np.array([match.outcomes]), marks)[0]


def review_many(rules: Rules, ads: Ints, outcomes: Ints, drawn: Ints | None = None) -> list[Review]:
    """Grade games of the same rules at once; arguments have shape `(games, rounds)`."""
    coach = coach_for(rules)
    beliefs = Belief.before_each(rules, ads, outcomes)
    values = coach.values(beliefs)
    costs = (values.max(axis=-1) - pick(values, ads.ravel())).reshape(ads.shape)
    drawn = np.full_like(ads, NO_DRAW) if drawn is None else drawn
    reasons = diagnose(rules, beliefs, values, costs < GRADES["best"], ads, outcomes, drawn)
    totals = costs.sum(axis=1)
    rows = np.arange(ads.size).reshape(ads.shape)
    par = coach.par
    return [
        Review(
            rules,
            ads[game],
            outcomes[game],
            beliefs[rows[game]],
            values[rows[game]],
            costs[game],
            reasons[game],
            par,
            float(totals[game]),
            skill(float(totals[game]), coach),
        )
        for game in range(len(ads))
    ]
