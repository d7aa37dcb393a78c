"""What the Sandbox says of a position and of a race."""

from collections.abc import Sequence
from itertools import accumulate

from ..engine.futures import TwoFutures
from ..engine.position import Horizons, Position
from ..engine.rules import Rules
from ..engine.update import Update
from .figures import ad_list, counted, percent
from .futures import summary
from .narration import THINKING

WAYS = {
    "guest": "Any ad with chance ε, or else the highest mean + optimism × std dev",
    "greedy": "Shows the highest mean",
    "thompson": "Draws once from each curve, and shows the highest",
    "optimist": "Shows the highest mean + one standard deviation",
    "lookahead": "Tests an ad when what it could win is more than it gives up",
    "ab-test": "Splits the first half evenly, then backs the leader for good",
    "optimal": "Plays perfectly, without seeing the rates",
}
_FAR_OFF = 0.3  # between the means of a prior and a world


def about_update(update: Update) -> str:
    prior, seen = update.prior, update.clicks + update.misses
    if not seen:
        return (
            "With no evidence the posterior is the prior. Drag α and β to shape it, or add a "
            "click with C and a miss with X."
        )
    return (
        "Multiply the two curves at every rate, then rescale their product to an area of 1. The "
        "prior counts as α + β imaginary visitors, so the real ones have "
        f"{percent(seen / (seen + sum(prior)))} of the say in the mean."
    )


def about_flips(horizons: Horizons) -> str:
    if len(horizons.prospects) < horizons.furthest:
        return THINKING
    known = [(rounds, best) for rounds, best in horizons.stretches if best]
    always = list(accumulate([set(best) for _, best in known], lambda so_far, best: so_far & best))
    if always[-1]:
        most = counted(known[-1][0][-1], "visitor")
        return f"With up to {most} left, {ad_list(sorted(always[-1]), 'or')} is always a best move."
    flip = always.index(set())  # a tie on the way is no flip
    early, (rounds, later) = always[flip - 1], known[flip]
    again = any(set(later).isdisjoint(best) for each, best in known if each.start > rounds.start)
    return (
        f"The best move flips from {ad_list(sorted(early), 'or')} to {ad_list(later, 'or')} "
        f"at {counted(rounds.start, 'visitor')} left{', and again later' if again else ''}."
    )


def about_the_coach(position: Position) -> str:
    starts = set(position.coachs_priors)
    start = f"knows that they are dealt from {starts.pop()}"
    if position.coachs_priors == position.priors:
        start = "starts from the same prior as the curves"
    elif starts:
        start = "knows how each ad's is dealt"
    return f"The coach cannot see the rates. It {start}."


def about_race(rules: Rules, names: Sequence[str], regrets: Sequence[float]) -> str:
    """There are no `regrets` until the race is over."""
    prior, world = rules.priors[0], rules.public.priors[0]
    words = f"Rates are dealt from {world}, and curves start from {prior}."
    if prior.mean - world.mean > _FAR_OFF:
        words += " That prior is far too hopeful, which makes even Greedy explore."
    else:
        words += " Regret is the clicks given away by not always showing the best ad."
    least = (name for name, regret in zip(names, regrets, strict=False) if regret == min(regrets))
    if regrets:
        words += f" The lowest mean over {rules.rounds:,} visitors: {' and '.join(least)}."
    return words


def about_futures(both: TwoFutures, solved: bool) -> str:
    agrees = " The coach agrees." if solved and not both.by_coach else ""
    return f"{summary(both)}{agrees} Choose another ad by its number."
