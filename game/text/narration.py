"""What the window and the text mode say about a match."""

import numpy as np

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.futures import TwoFutures
from ..engine.match import Match
from ..engine.reasons import draw_winners
from ..engine.terms import Terms
from .figures import (
    ad_list,
    amount,
    coin_decimals,
    counted,
    currency,
    decimals_apart,
    earned,
    exact_percent,
    figure,
    per_visitor,
    percent,
    percents_apart,
)
from .futures import summary

THINKING = "The coach is thinking…"
_REMARKS = {
    "greedy": ("Mine!", "Oink?!"),
    "thompson": ("Nice roll!", "Bad roll."),
    "optimal": ("Hoo!", "It happens."),
    "optimist": ("Knew it!", "Not over!"),
    "lookahead": ("Called it!", "Hmm…"),
    "ab-test": ("As planned.", "Noted."),
}
ABOUT_THE_PILE = (
    "Each bar counts the draws that won at that rate, in the winner's colour. "
    "An ad's share of the wins settles on its chance of being best."
)


def belief_before_last(match: Match) -> Belief:
    return match.belief.without(match.ads[-1], match.outcomes[-1], match.rules.visitors)


def last_update(match: Match, to: str = "→") -> str:
    """Such as "α 3 → 4". Text mode says "to"."""
    ad = match.ads[-1]
    before, after = belief_before_last(match).curves[ad], match.belief.curves[ad]
    changes = zip("αβ", before, after, strict=True)
    return ", ".join(
        f"{name} {old:.12g} {to} {new:.12g}" for name, old, new in changes if old != new
    )


def last_outcome(match: Match) -> str:
    clicks, visitors = match.outcomes[-1], match.rules.visitors
    if visitors > 1:
        return f"{counted(clicks, 'click')} from {visitors} visitors"
    if clicks and match.rules.terms.in_coins:
        return f"a click worth {earned(match.gains[-1], match.rules.terms)}"
    return "a click" if clicks else "a miss"


def last_move(match: Match, to: str = "→") -> str:
    ad = match.ads[-1]
    old, new = percents_apart(belief_before_last(match).mean[ad], match.belief.mean[ad])
    return (
        f"Ad {ad + 1} got {last_outcome(match)}: {last_update(match, to)}. "
        f"Its mean goes from {old} to {new}."
    )


def rival_remark(key: str, theirs: Floats, yours: Floats) -> str:
    """What a rival says on the move that takes it ahead of the player, or behind."""
    now, before = theirs.sum() - yours.sum(), theirs[:-1].sum() - yours[:-1].sum()
    ahead, behind = _REMARKS.get(key, ("Ahead!", "Hey!"))
    return ahead if now > 0 >= before else behind if now < 0 <= before else ""


def first_prompt(match: Match, curves: bool) -> str:
    keys = ad_list(match.open_ads, "or").removeprefix("ad ")
    advice = f"A visitor is waiting: press {keys} to show an ad."
    about = "what one ad earns a visitor" if match.rules.terms.pay else "one ad's click rate"
    return f"{advice} Each curve is your belief about {about}." if curves else advice


def on_opening(played: int, repeat: bool, first_try_waits: bool) -> str:
    if first_try_waits and not played:
        return (
            "This game counts as a repeat. To continue your first one, open it with its own rules."
        )
    lines = [f"Continuing your game at round {played + 1}."] if played else []
    if repeat:
        lines.append("You have played this code before, so this game counts as a repeat.")
    return " ".join(lines)


def _drawn_percents(samples: list[float]) -> list[str]:
    """With enough decimals to tell the highest from any that are lower."""
    highest = max(samples)
    decimals = decimals_apart(max((s for s in samples if s < highest), default=highest), highest)
    return [f"{sample:.{decimals}%}" for sample in samples]


def drawn(terms: Terms, samples: list[float]) -> list[str]:
    """A draw as it is compared: with prices, in coins."""
    if not terms.pay:
        return _drawn_percents(samples)
    return [f"{coins} coins" for coins in per_visitor(terms, *terms.priced(np.array(samples)))]


def about_draws(match: Match, draws: list[list[float]]) -> str:
    first, latest = (draw_winners(match.rules.terms, match.played, draws[at]) for at in (0, -1))
    curve = "curve" if len(match.open_ads) == match.rules.ads else "open ad's curve"
    if len(draws) == 1:
        result = f"{ad_list(first)}'s is highest, so Thompson would show it"
        if len(first) > 1:
            result = f"{ad_list(first)} tie for highest, so Thompson would pick one at random"
        return f"One draw from each {curve}: {result}."
    favours = f"This draw favours {ad_list(latest)}"
    if latest == first:
        return f"{favours} too. Either way, Thompson takes the first draw."
    return f"{favours}, but Thompson takes the first draw: {ad_list(first, 'or')}."


def about_hint(best: list[int], both: TwoFutures | None) -> str:
    return (
        f"The coach sees only your counts, and would show {ad_list(best, 'or')}. "
        f"This game now counts as assisted. {summary(both) if both else ''}"
    ).strip()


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
            "Your new belief. Clicks add to α and misses to β: "
            f"Beta({prior.alpha:.12g} + {clicks}, {prior.beta:.12g} + {misses}) = {posterior}.",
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


def _exactly(terms: Terms, earning: float) -> str:
    return f"{earning:,.{coin_decimals(terms) + 1}f}" if terms.pay else exact_percent(earning)


def true_worth(match: Match, ad: int) -> str:
    """The true rate or, with prices, the true coins a visitor."""
    return _exactly(match.rules.terms, match.earnings[ad])


def priced_rate(match: Match, ad: int) -> str:
    terms = match.rules.terms
    return f"Truly {exact_percent(match.rates[ad])} × {earned(terms.pays[ad], terms)}"


def gap(match: Match, ad: int) -> str:
    return _exactly(match.rules.terms, match.gaps[ad])


def regrets(match: Match) -> list[tuple[str, float, str]]:
    """Each kind of regret: its name, its size and what it means."""
    visitors = match.played * match.rules.visitors
    terms, ideal = match.rules.terms, figure(match.ideal_coins, 2)
    realized = f"The best ad alone averages {visitors:,} × {exact_percent(match.rates.max())} = "
    if terms.twists:
        realized = "Always showing the best open ad averages "
    realized += f"{ideal} {currency(terms)}s, and you got {amount(match.coins)}."
    if round(match.realized_regret, 2) < 0:
        realized += " Luck put you ahead of it."
    expected = "What showing weaker ads costs on average: each ad's Δ times its showings, added up."
    if terms.twists:
        expected = "What weaker ads cost on average: each move's gap to the best open ad, added up."
    if match.expected_regret == 0:
        expected = "You never showed a weaker ad, so your choices gave nothing away."
    return [
        ("Realized regret", match.realized_regret, realized),
        ("Expected regret", match.expected_regret, expected),
    ]
