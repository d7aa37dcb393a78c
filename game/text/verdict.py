"""A graded game in words: its rank, its sum and its costliest habit."""

import numpy as np

from ..engine.reasons import Reason
from ..engine.review import Review
from .figures import earned, figure
from .reasons import HABITS
from .styles import about_style

# A game takes the first rank whose skill it reaches.
RANKS = {"S+": 99.5, "S": 98, "A": 94, "B": 86, "C": 70, "D": 45, "E": 15, "F": -np.inf}
YARDSTICKS = [
    (
        "The coach",
        "The owl plays perfectly, but cannot see the rates. It has your counts and the visitors "
        "left, and it knows how rates are dealt: in Classic, middling ones most often.",
    ),
    (
        "Skill and rank",
        "Your grade, from your decisions and never your clicks. It starts at the coach's 100, "
        "and falls with what your moves cost: to 0 for random play, and below for worse.",
    ),
    (
        "Par and luck",
        "Par is the coach's average. Your clicks are par, less what your mistakes cost, plus "
        "luck: the deal, and who happened to click.",
    ),
    (
        "Expected regret",
        "What weaker ads cost, now that the rates are known: each ad's gap Δ to the best, times "
        "its showings. Even the coach has some.",
    ),
    (
        "Realized regret",
        "The best ad's average, less the clicks that you really got. Lucky clicks can take it "
        "below zero.",
    ),
    (
        "Thompson",
        "It shows each ad as often as it may be best. Greedy just shows the highest mean, and "
        "beats it over 30 rounds, where Thompson scores under 100. Over 1,000, Thompson wins.",
    ),
]
_ASIDES = {
    Reason.PRIORS_DISAGREE: "The coach knows how rates are dealt.",
    Reason.LEFT_AFTER_MISS: "Even the best ad has off days.",
    Reason.EXPLORED_TOO_LITTLE: "An untried ad may be a winner.",
    Reason.EXPLORED_TOO_LATE: "Trying a new ad needs time to pay back.",
    Reason.EXPLORED_IN_VAIN: "Not every underdog gets a film deal.",
    Reason.WEAKER_AD: "The curves were trying to tell you.",
    Reason.PRICE_OVERLOOKED: "Clicks do not pay the rent. Coins do.",
    Reason.SPENDER_WASTED: "Never experiment on a top hat.",
    Reason.UNREADY_FOR_SPENDER: "Rehearse before the big night.",
    Reason.TESTED_A_LEAVER: "It already had its coat on.",
    Reason.NO_SUCCESSOR: "Every star needs an understudy.",
    Reason.TESTED_BEFORE_ARRIVAL: "The cavalry was coming.",
    Reason.TESTED_THE_WRONG_AD: "Some news is more useful than other news.",
    Reason.TESTER_WASTED: "Free advice is for your doubts.",
    Reason.TESTED_THE_WEAKER_AD: "Audition the likelier star first.",
}


def rank(skill: float) -> str:
    """The rank for the skill as it is shown, to one decimal."""
    return next(letter for letter, least in RANKS.items() if round(skill, 1) >= least)


def rounded_sum(review: Review) -> tuple[float, float, float]:
    """Par, luck and cost to two decimals. Luck absorbs the rounding, so they still add up."""
    par, cost = round(review.par, 2), round(review.cost, 2)
    return par, round(review.coins - par + cost, 2) + 0.0, cost


def diagnosis(review: Review) -> str:
    """A line about this game's own costliest kind of mistake."""
    reason = review.costliest_reason
    if reason is None:
        return "Every move was a best move. The coach would like your autograph."
    if reason is Reason.FOLLOWED_DRAW:
        return "You paid most for Thompson's exploring, which needs a longer game to pay back."
    if rank(review.skill).startswith("S"):
        return f"Nearly flawless. The little that you lost came chiefly from {HABITS[reason]}."
    return f"You lost most by {HABITS[reason]}. {_ASIDES[reason]}"


def about_habit(reason: Reason, cost: float) -> str:
    if reason is Reason.FOLLOWED_DRAW:
        return (
            "You often follow Thompson's draws: a sound strategy for long games, where it beats "
            f"Greedy. In these short ones its exploring cost {cost:.2f} clicks a game."
        )
    return (
        f"Your costliest habit: {HABITS[reason]}. "
        f"It cost {cost:.2f} clicks a game in your recent games."
    )


def verdict(review: Review) -> str:
    par, luck, cost = rounded_sum(review)
    return (
        f"Skill {figure(review.skill)}, rank {rank(review.skill)}. {diagnosis(review)}\n"
        f"{about_style(review.likeness)}\n"
        f"Par {par:.2f} {'−' if luck < 0 else '+'} luck {abs(luck):.2f} − cost of mistakes "
        f"{cost:.2f} = {earned(review.coins, review.rules.terms)}."
    )
