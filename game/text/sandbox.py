"""What the Sandbox says of a position and of a race."""

from collections.abc import Sequence

from ..engine.position import Horizons, Position
from ..engine.update import Update
from .figures import ad_list, counted, percent
from .narration import THINKING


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
    if len(horizons.values) < horizons.furthest:
        return THINKING
    known = [(rounds, best) for rounds, best in horizons.stretches if best]
    if len(known) < 2:
        most = counted(known[0][0][-1], "visitor")
        return f"The best move is {ad_list(known[0][1], 'or')} with up to {most} left."
    (_, early), (rounds, later) = known[:2]
    return (
        f"The best move flips from {ad_list(early, 'or')} to {ad_list(later, 'or')} "
        f"at {counted(rounds.start, 'visitor')} left{', and again later' if known[2:] else ''}."
    )


def about_the_coach(position: Position) -> str:
    starts = set(position.coachs_priors)
    start = f"the world, {starts.pop()}" if len(starts) == 1 else "each ad's world"
    if position.coachs_priors == position.priors:
        start = "the same prior as the curves"
    return f"The coach cannot see the rates: it has these counts, and starts from {start}."


def about_race(names: Sequence[str], regrets: Sequence[float], rounds: int) -> str:
    least = min(regrets)
    leaders = [name for name, regret in zip(names, regrets, strict=True) if regret == least]
    return (
        "Regret is the clicks given away by not always showing the best ad. "
        f"The lowest mean over {rounds:,} visitors: {' and '.join(leaders)}."
    )
