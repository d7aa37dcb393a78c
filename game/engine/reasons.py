"""Why a move was right or wrong: a diagnosis from the position, and a sentence for it."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from .arrays import Bools, Floats, Ints, pick
from .belief import Belief
from .rules import Rules
from .words import counted, percents_apart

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


HABITS = {
    Reason.FOLLOWED_DRAW: "following Thompson draws",
    Reason.PRIORS_DISAGREE: "taking the prior at its word",
    Reason.LEFT_AFTER_MISS: "leaving a good ad after a miss",
    Reason.EXPLORED_TOO_LITTLE: "exploring too little",
    Reason.EXPLORED_TOO_LATE: "exploring too late",
    Reason.EXPLORED_IN_VAIN: "backing ads that were behind",
    Reason.WEAKER_AD: "showing a weaker ad",
}


def drawn_highest(samples: Sequence[float]) -> list[int]:
    """The ad that Thompson would show or, where samples tie, each that it might."""
    highest = max(samples)
    return [ad for ad, sample in enumerate(samples) if sample == highest]


def first_drawn(draws: list[list[float]], shown: int) -> int:
    """The winner of a round's first draw. A tie goes to the ad that was shown, if it is in it."""
    winners = drawn_highest(draws[0]) if draws else [NO_DRAW]
    return shown if shown in winners else winners[0]


def diagnose(
    rules: Rules,
    beliefs: Belief,
    values: Floats,
    was_best: Bools,
    ads: Ints,
    outcomes: Ints,
    drawn: Ints,
) -> Ints:
    """The first reason that fits each move; moves have shape `(games, rounds)`."""
    chosen, better = ads.ravel(), values.argmax(axis=-1)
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
        Reason.BEST_EXPLORING: was_best.ravel() & (pick(coached, chosen) < coached.max(axis=-1)),
        Reason.BEST: was_best.ravel(),
        Reason.PRIORS_DISAGREE: lower_mean & ~behind_on_screen,
        Reason.FOLLOWED_DRAW: (drawn.ravel() == chosen) & lower_mean,
        Reason.LEFT_AFTER_MISS: (just_missed.ravel() == better) & ~higher_mean & promising,
        Reason.EXPLORED_TOO_LITTLE: better_known & ~lower_mean,
        Reason.EXPLORED_TOO_LATE: less_known & lower_mean & within_reach & late,
        Reason.EXPLORED_IN_VAIN: less_known & lower_mean,
    }
    return np.select(list(fits.values()), list(fits), Reason.WEAKER_AD).reshape(ads.shape)


def explain(
    reason: Reason, belief: Belief, rules: Rules, values: Floats, ad: int, rounds_left: int
) -> str:
    better = int(values.argmax())
    yours, theirs = f"ad {ad + 1}", f"ad {better + 1}"
    left = counted(rounds_left, "visitor")

    def seen(k: int) -> str:
        return f"{belief.clicks[k]} of {belief.showings[k]}"

    match reason:
        case Reason.BEST:
            return f"No move was worth more than {yours}, with {left} left."
        case Reason.BEST_EXPLORING:
            return (
                f"Good exploring: by the coach's means {yours} was not the favourite, but with "
                f"{left} left, what it could teach was worth the risk."
            )
        case Reason.PRIORS_DISAGREE:
            curves = percents_apart(*belief.mean[[ad, better]])
            coach = percents_apart(*belief.under(rules.outlook.priors).mean[[ad, better]])
            shown = f"gave {yours} {curves[0]} and {theirs} {curves[1]}"
            if curves[0] == curves[1]:
                shown = f"had {yours} and {theirs} level at {curves[0]}"
            return (
                f"The two priors disagree: your curves {shown}, but the coach starts from "
                f"{rules.world} and makes it {coach[0]} against {coach[1]}."
            )
        case Reason.FOLLOWED_DRAW:
            return (
                f"You followed a Thompson draw to {yours}, but Thompson explores as though the "
                f"game never ends, and with {left} left {theirs} was worth more."
            )
        case Reason.LEFT_AFTER_MISS:
            return (
                f"You left a good ad after a miss: at {seen(better)}, {theirs} was still a "
                f"better move than {yours} at {seen(ad)}."
            )
        case Reason.EXPLORED_TOO_LITTLE:
            return (
                f"You explored too little: {theirs} ({seen(better)}) was less known than {yours} "
                f"({seen(ad)}), and there were {left} left to use what it could teach."
            )
        case Reason.EXPLORED_TOO_LATE:
            return (
                f"You explored too late: with {left} left, learning about {yours} ({seen(ad)}) "
                f"was not worth passing over {theirs} ({seen(better)})."
            )
        case Reason.EXPLORED_IN_VAIN:
            look = "another look" if belief.showings[ad] else "a first look"
            return (
                f"The odds were against exploring: {yours} ({seen(ad)}) was behind {theirs} "
                f"({seen(better)}), and with {left} left {look} was not worth the gap."
            )
        case Reason.WEAKER_AD:
            return (
                f"You showed a weaker ad: {theirs} ({seen(better)}) had more to offer than "
                f"{yours} ({seen(ad)})."
            )
