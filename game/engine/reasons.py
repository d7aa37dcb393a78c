"""Why a move was right or wrong: a diagnosis from the position."""

from enum import IntEnum

import numpy as np

from .arrays import Bools, Ints, pick
from .belief import Belief
from .policies import leaders
from .rules import Rules

NO_DRAW = -1


class Reason(IntEnum):
    BEST = 0
    BEST_EXPLORING = 1
    FOLLOWED_DRAW = 2
    PRIORS_DISAGREE = 3
    LEFT_AFTER_MISS = 4
    EXPLORED_TOO_LITTLE = 5
    EXPLORED_TOO_LATE = 6
    EXPLORED_IN_VAIN = 7
    WEAKER_AD = 8


def first_drawn(draws: list[list[float]], shown: int) -> int:
    """The winner of a round's first draw. A tie goes to the ad that was shown, if it is in it."""
    winners = leaders(draws[0]) if draws else [NO_DRAW]
    return shown if shown in winners else winners[0]


def diagnose(
    rules: Rules, beliefs: Belief, best: Bools, ads: Ints, outcomes: Ints, drawn: Ints
) -> Ints:
    """The first reason that fits each move, of shape `(games, rounds)`, given the `best` moves."""
    chosen, better = ads.ravel(), best.argmax(axis=-1)
    was_best = pick(best, chosen)
    coachs_view = beliefs.under(rules.outlook.priors)
    on_screen, coached = beliefs.mean, coachs_view.mean
    just_missed = np.full_like(ads, -1)
    just_missed[:, 1:] = np.where(outcomes[:, :-1] == 0, ads[:, :-1], -1)
    late = np.tile(np.arange(rules.rounds) >= rules.rounds / 2, len(ads))

    lower_mean = pick(coached, chosen) < pick(coached, better)
    higher_mean = pick(coached, chosen) > pick(coached, better)
    evidence = coachs_view.prior_alpha + coachs_view.prior_beta + beliefs.showings
    less_known = pick(evidence, chosen) < pick(evidence, better)
    better_known = pick(evidence, chosen) > pick(evidence, better)
    behind_on_screen = pick(on_screen, chosen) < pick(on_screen, better)
    deviation = np.sqrt(pick(coachs_view.variance, chosen))
    within_reach = pick(coached, chosen) + 2 * deviation > pick(coached, better)
    usual_rates = np.array([prior.mean for prior in rules.outlook.priors])
    promising = pick(coached, better) >= 0.75 * usual_rates[better]
    fits = {
        Reason.BEST_EXPLORING: was_best & (pick(coached, chosen) < coached.max(axis=-1)),
        Reason.BEST: was_best,
        Reason.PRIORS_DISAGREE: lower_mean & ~behind_on_screen,
        Reason.FOLLOWED_DRAW: (drawn.ravel() == chosen) & lower_mean,
        Reason.LEFT_AFTER_MISS: (just_missed.ravel() == better) & ~higher_mean & promising,
        Reason.EXPLORED_TOO_LITTLE: better_known & ~lower_mean,
        Reason.EXPLORED_TOO_LATE: less_known & lower_mean & within_reach & late,
        Reason.EXPLORED_IN_VAIN: less_known & lower_mean,
    }
    return np.select(list(fits.values()), list(fits), Reason.WEAKER_AD).reshape(ads.shape)
