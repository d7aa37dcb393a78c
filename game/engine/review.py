"""Grades for moves and games. They rest on what the player had seen, never on the true rates."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Ints, pick
from .belief import Belief
from .checks import instance
from .coach import NO_COST, Coach, Prospects, best_moves, coach_for, costs_of, is_best
from .errors import RulesError
from .match import Match
from .reasons import NO_AD, Choice, Reason, diagnose
from .rules import Rules
from .style import FAITHFUL, Likeness, Style, likeness

# A move takes the first grade whose limit its cost is under. The limits are Classic's.
GRADES = {"best": NO_COST, "good": 0.02, "slip": 0.06, "mistake": 0.15, "blunder": np.inf}
_RANDOM_MOVE = 0.128  # what Random gives away in an average round of Classic


def grade_unit(coach: Coach, rules: Rules) -> float:
    """The scale of the grades' limits: 1, or under twists a random move's cost over Classic's."""
    return coach.random_cost / rules.rounds / _RANDOM_MOVE if rules.twisted else 1.0


def grade(cost: float, unit: float = 1.0) -> str:
    limits = (name for name, limit in GRADES.items() if name != "best" and cost < limit * unit)
    return "best" if cost < NO_COST else next(limits, "blunder")


def share_of_random(cost: float, coach: Coach) -> float:
    """A cost over Random's expected cost, or 0 where no move can be wrong."""
    return cost / coach.random_cost if coach.random_cost > NO_COST else 0.0


def skill(cost: float, coach: Coach) -> float:
    return 100 * (1 - share_of_random(cost, coach))


@dataclass(frozen=True, eq=False)
class Review:
    """A game, or the start of one, graded by the coach. Arrays have one row a move."""

    rules: Rules
    ads: Ints
    outcomes: Ints
    beliefs: Belief
    prospects: Prospects
    costs: Floats
    reasons: Ints
    par: float
    cost: float
    skill: float
    unit: float  # of the grades
    drawn: Ints  # the winner of each round's first Thompson draw

    @property
    def values(self) -> Floats:
        return self.prospects.values

    @property
    def clicks(self) -> int:
        return int(self.outcomes.sum())

    @property
    def coins(self) -> float:
        return float(self.rules.terms.coins(self.ads, self.outcomes).sum())

    @property
    def luck(self) -> float:
        """The coins that par and cost do not explain: par + luck − cost = coins."""
        return self.coins - self.par + self.cost

    @cached_property
    def grades(self) -> list[str]:
        return [grade(cost, self.unit) for cost in self.costs]

    @property
    def likeness(self) -> Likeness:
        return likeness(self.rules, self.ads, self.outcomes, self.drawn)

    def choice(self, move: int) -> Choice:
        belief, ad, reason = self.beliefs[move], int(self.ads[move]), Reason(self.reasons[move])
        prospects = self.prospects.of(move)
        return Choice(self.rules, belief, ad, best_moves(prospects.values)[0], reason, prospects)

    @property
    def costliest(self) -> int:
        return int(self.costs.argmax())

    @property
    def cost_by_reason(self) -> Floats:
        """The total cost of the moves with each `Reason`."""
        return np.bincount(self.reasons, self.costs, minlength=len(Reason)).astype(float)

    @property
    def costliest_reason(self) -> Reason | None:
        """The `Reason` with the highest total cost, or None if every move was best."""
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
    prospects = coach.prospects(beliefs)
    every_cost = costs_of(prospects.values)
    costs = pick(every_cost, ads.ravel()).reshape(ads.shape)
    drawn = np.full_like(ads, NO_AD) if drawn is None else drawn
    just_missed = np.full_like(ads, NO_AD)
    just_missed[:, 1:] = np.where(outcomes[:, :-1] == 0, ads[:, :-1], NO_AD)
    moves = ads.ravel(), just_missed.ravel(), drawn.ravel()
    reasons = diagnose(rules, beliefs, is_best(every_cost), *moves).reshape(ads.shape)
    # In a game played as Thompson, a costly move that followed its draw gets that as its reason.
    followed = drawn == ads
    for game in np.flatnonzero(followed.sum(axis=1) >= FAITHFUL * rules.rounds):
        if likeness(rules, ads[game], outcomes[game], drawn[game]).style is Style.THOMPSON:
            reasons[game, followed[game] & ~is_best(costs[game])] = Reason.FOLLOWED_DRAW
    totals = costs.sum(axis=1)
    rows = np.arange(ads.size).reshape(ads.shape)
    par, unit = coach.par, grade_unit(coach, rules)
    return [
        Review(
            rules,
            ads[game],
            outcomes[game],
            beliefs[rows[game]],
            prospects.of(rows[game]),
            costs[game],
            reasons[game],
            par,
            float(totals[game]),
            skill(float(totals[game]), coach),
            unit,
            drawn[game],
        )
        for game in range(len(ads))
    ]
