"""Why a move was right or wrong: a diagnosis from the position."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints, per_game, pick
from .belief import Belief
from .coach import Prospects
from .futures import SETTLED, TwoFutures, explain_move
from .policies import leaders
from .rules import Rules
from .terms import Terms

NO_AD = -1
_SOON = 6  # rounds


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
    PRICE_OVERLOOKED = 9
    SPENDER_WASTED = 10
    UNREADY_FOR_SPENDER = 11
    TESTED_A_LEAVER = 12
    NO_SUCCESSOR = 13
    TESTED_BEFORE_ARRIVAL = 14
    TESTED_THE_WRONG_AD = 15
    TESTER_WASTED = 16
    TESTED_THE_WEAKER_AD = 17


class Choice(NamedTuple):
    """One move in one position, beside a best move."""

    rules: Rules
    belief: Belief
    ad: int
    better: int
    reason: Reason
    prospects: Prospects

    @property
    def is_costly(self) -> bool:
        return self.reason not in (Reason.BEST, Reason.BEST_EXPLORING)

    @property
    def futures(self) -> TwoFutures | None:
        return explain_move(self.belief, self.prospects, self.ad)


def draw_winners(terms: Terms, played: int, samples: Sequence[float]) -> list[int]:
    """The ads that Thompson might show, having drawn these rates."""
    return leaders(terms.among_open(terms.priced(np.array(samples)), played))


def first_drawn(terms: Terms, played: int, draws: list[list[float]], shown: int) -> int:
    """The winner of a round's first draw. A tie goes to the ad that was shown, if it is in it."""
    winners = draw_winners(terms, played, draws[0]) if draws else [NO_AD]
    return shown if shown in winners else winners[0]


def diagnose(
    rules: Rules, beliefs: Belief, best: Bools, chosen: Ints, just_missed: Ints, drawn: Ints
) -> Ints:
    """The first reason that fits each move of a batch, given the `best` moves.

    `just_missed` is the ad that missed on the move before, and `drawn` the first draw's winner.
    """
    better, was_best, played = best.argmax(axis=-1), pick(best, chosen), beliefs.played
    terms, coachs_view = rules.terms, beliefs.under(rules.public.priors)
    on_screen, coached = terms.priced(beliefs.mean), terms.priced(coachs_view.mean)
    spread = terms.priced(coachs_view.deviation)
    evidence = coachs_view.prior_alpha + coachs_view.prior_beta + beliefs.showings
    certainty = -spread if rules.twisted else evidence  # unlike ads are compared by their width
    first, last = np.array(terms.windows).T

    def lower(figures: Floats | Ints) -> Bools:
        """Whether the chosen ad's figure is below the better ad's."""
        return np.less(pick(figures, chosen), pick(figures, better))

    lower_mean, higher_mean = lower(coached), lower(-coached)
    in_doubt = (coachs_view.deviation > SETTLED) | (not rules.twisted)
    tested = lower(certainty) & lower_mean & pick(in_doubt, chosen)
    played_safe = lower(-certainty) & ~lower_mean & pick(in_doubt, better)
    gambled = pick(in_doubt, chosen) & ~lower(-certainty)
    within_reach = pick(coached, chosen) + 2 * pick(spread, chosen) > pick(coached, better)
    usual = terms.priced(np.array([prior.mean for prior in rules.public.priors]))
    promising = pick(coached, better) >= 0.75 * usual[better]
    favourite = terms.among_open(coached, played).max(axis=-1)
    still_to_come = np.where(first > per_game(played + 1), coached, -np.inf).max(axis=-1)
    worth = terms.worths[played]
    spends_big = worth > max(1, terms.worths.min())
    spender_ahead = terms.richest_ahead[played, better] > np.maximum(worth, 1)
    fits = {
        Reason.BEST_EXPLORING: was_best & (pick(coached, chosen) < favourite),
        Reason.BEST: was_best,
        Reason.TESTER_WASTED: worth == 0,
        Reason.PRIORS_DISAGREE: lower_mean & ~lower(on_screen),
        Reason.SPENDER_WASTED: tested & spends_big,
        Reason.FOLLOWED_DRAW: (drawn == chosen) & lower_mean,
        Reason.PRICE_OVERLOOKED: lower_mean & lower(-beliefs.mean),
        Reason.TESTED_A_LEAVER: gambled & lower(last) & (last[chosen] - played <= _SOON),
        Reason.TESTED_BEFORE_ARRIVAL: tested & (still_to_come > pick(coached, better)),
        Reason.NO_SUCCESSOR: played_safe & lower(last),
        Reason.UNREADY_FOR_SPENDER: played_safe & spender_ahead & ~spends_big,
        Reason.LEFT_AFTER_MISS: (just_missed == better) & ~higher_mean & promising,
        Reason.EXPLORED_TOO_LITTLE: played_safe,
        Reason.TESTED_THE_WEAKER_AD: tested & (pick(coached, better) < favourite) & rules.twisted,
        Reason.EXPLORED_TOO_LATE: tested & within_reach & (played >= rules.rounds / 2),
        Reason.EXPLORED_IN_VAIN: tested,
        Reason.TESTED_THE_WRONG_AD: higher_mean,
    }
    return np.select(list(fits.values()), list(fits), Reason.WEAKER_AD)
