"""Grades for moves and games. They rest on what the player had seen, never on the true rates."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Ints, pick
from .belief import Belief
from .checks import instance
from .coach import NO_COST, Coach, coach_for, costs_of, is_best
from .errors import RulesError
from .match import Match
from .reasons import NO_DRAW, Reason, diagnose
from .rules import Rules

# A move takes the first grade whose limit its cost, in clicks, is under.
GRADES = {"best": NO_COST, "good": 0.02, "slip": 0.06, "mistake": 0.15, "blunder": np.inf}


def grade(cost: float) -> str:
    return next(name for name, limit in GRADES.items() if cost < limit)


def skill(cost: float, coach: Coach) -> float:
    """100 × (1 − cost / Random's expected cost), or 100 where no move can be wrong."""
    random_cost = coach.random_cost
    return 100 * (1 - cost / random_cost) if random_cost > NO_COST else 100.0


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

    @cached_property
    def grades(self) -> list[str]:
        return [grade(cost) for cost in self.costs]

    @property
    def costliest(self) -> int:
        return int(self.costs.argmax())

    @property
    def cost_by_reason(self) -> Floats:
        """The total cost of the moves with each `Reason`."""
        return np.bincount(self.reasons, self.costs, minlength=len(Reason)).astype(float)

    @property
    def costliest_reason(self) -> Reason | None:
        """None for a game of best moves."""
        return None if is_best(self.costs).all() else Reason(int(self.cost_by_reason.argmax()))


def review(match: Match) -> Review:
    """Grade a finished match."""
    if not instance("the game", match, Match, "a Match").over:
        raise RulesError(f"the game is unfinished: {match.rounds_left} rounds are left")
    return review_many(match.rules, np.array([match.ads]), np.array([match.outcomes]))[0]


def review_many(rules: Rules, ads: Ints, outcomes: Ints, drawn: Ints | None = None) -> list[Review]:
    """Grade games of the same rules at once; arguments have shape `(games, rounds)`.

    `drawn` is the winner of each round's first Thompson draw.
    """
    coach = coach_for(rules)
    beliefs = Belief.before_each(rules, ads, outcomes)
    values = coach.values(beliefs)
    every_cost = costs_of(values)
    costs = pick(every_cost, ads.ravel()).reshape(ads.shape)
    drawn = np.full_like(ads, NO_DRAW) if drawn is None else drawn
    reasons = diagnose(rules, beliefs, is_best(every_cost), ads, outcomes, drawn)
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
