"""What the window and the text mode say about a match."""

from ..engine.belief import Belief
from ..engine.match import Match
from ..engine.policies import leaders
from .figures import (
    ad_list,
    counted,
    decimals_apart,
    exact_percent,
    figure,
    percent,
    percents_apart,
)

THINKING = "The coach is thinking…"
ABOUT_THE_PILE = (
    "Each bar counts the draws that won at that rate, in the winner's colour. "
    "An ad's share of the wins settles on its chance of being best."
)


def belief_before_last(match: Match) -> Belief:
    return match.belief.without(match.ads[-1], match.outcomes[-1], match.rules.visitors)


def last_update(match: Match) -> str:
    """Such as "α 3 to 4"."""
    ad = match.ads[-1]
    before, after = belief_before_last(match).curves[ad], match.belief.curves[ad]
    changes = zip("αβ", before, after, strict=True)
    return ", ".join(f"{name} {old:.12g} to {new:.12g}" for name, old, new in changes if old != new)


def last_outcome(match: Match) -> str:
    clicks, visitors = match.outcomes[-1], match.rules.visitors
    if visitors > 1:
        return f"{counted(clicks, 'click')} from {visitors} visitors"
    return "a click" if clicks else "a miss"


def last_move(match: Match) -> str:
    ad = match.ads[-1]
    old, new = percents_apart(belief_before_last(match).mean[ad], match.belief.mean[ad])
    return (
        f"Ad {ad + 1} got {last_outcome(match)}: {last_update(match)}. "
        f"Its mean goes from {old} to {new}."
    )


def opening_advice(ads: int, curves: bool) -> str:
    keys = ad_list(range(ads), "or").removeprefix("ad ")
    advice = f"A visitor is waiting: press {keys} to show an ad."
    return f"{advice} Each curve is your belief about one ad's click rate." if curves else advice


def on_opening(played: int, repeat: bool, first_try_waits: bool) -> str:
    if first_try_waits and not played:
        return (
            "This game counts as a repeat. To continue your first one, open it with its own rules."
        )
    lines = [f"Continuing your game at round {played + 1}."] if played else []
    if repeat:
        lines.append("You have played this code before, so this game counts as a repeat.")
    return " ".join(lines)


def drawn_percents(samples: list[float]) -> list[str]:
    """With enough decimals to tell the highest from any that are lower."""
    highest = max(samples)
    decimals = decimals_apart(max((s for s in samples if s < highest), default=highest), highest)
    return [f"{sample:.{decimals}%}" for sample in samples]


def about_draws(draws: list[list[float]]) -> str:
    first, latest = leaders(draws[0]), leaders(draws[-1])
    if len(draws) == 1:
        result = f"{ad_list(first)}'s is highest, so Thompson would show it"
        if len(first) > 1:
            result = f"{ad_list(first)} tie for highest, so Thompson would pick one at random"
        return f"One draw from each curve: {result}."
    favours = f"This draw favours {ad_list(latest)}"
    if latest == first:
        return f"{favours} too. Either way, Thompson takes the first draw."
    return f"{favours}, but Thompson takes the first draw: {ad_list(first, 'or')}."


def about_hint(best: list[int]) -> str:
    return f"The coach would show {ad_list(best, 'or')}. This game now counts as assisted."


def five_steps(match: Match) -> list[tuple[str, str]]:
    """From prior to posterior for the ad shown last, in this game's numbers."""
    ad = match.ads[-1] if match.ads else 0
    prior, posterior = match.rules.priors[ad], match.belief.curves[ad]
    clicks, misses = int(match.belief.clicks[ad]), int(match.belief.misses[ad])
    low, high = posterior.interval()
    seen = f"{counted(clicks, 'click')} and {counted(misses, 'miss', 'misses')}"
    return [
        ("Prior", f"Ad {ad + 1} has a hidden click rate θ. Your belief about it began as {prior}."),
        ("Evidence", f"So far ad {ad + 1} has had {seen}."),
        ("Likelihood", "Each click multiplies the curve by θ, and each miss by 1 − θ."),
        (
            "Posterior",
            f"So clicks add to α and misses to β: Beta({prior.alpha:.12g} + {clicks}, "
            f"{prior.beta:.12g} + {misses}) = {posterior}.",
        ),
        (
            "Estimate",
            f"The mean is α / (α + β) = {percent(posterior.mean)}, and 90% of the curve lies "
            f"from {percent(low)} to {percent(high)}.",
        ),
    ]


def best_ad(match: Match) -> str:
    best = match.best_ads
    verb = "was best" if len(best) == 1 else "tied for best"
    return f"{ad_list(best).capitalize()} {verb}"


def regrets(match: Match) -> list[tuple[str, float, str]]:
    """Each kind of regret: its name, its size and what it means."""
    visitors = match.played * match.rules.visitors
    realized = (
        f"The best ad alone averages {visitors:,} × {exact_percent(match.rates.max())} = "
        f"{figure(match.ideal_clicks, 2)} clicks, and you got {match.clicks:,}."
    )
    if round(match.realized_regret, 2) < 0:
        realized += " Luck put you ahead of it."
    expected = "What showing weaker ads costs on average: each ad's Δ times its showings, added up."
    if match.expected_regret == 0:
        expected = "You never showed a weaker ad, so your choices gave nothing away."
    return [
        ("Realized regret", match.realized_regret, realized),
        ("Expected regret", match.expected_regret, expected),
    ]
