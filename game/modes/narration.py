"""The sentences that the window and the text mode share."""

from typing import NamedTuple

from ..engine.belief import Belief
from ..engine.deal import stream
from ..engine.match import Match
from ..engine.reasons import HABITS, Reason, drawn_highest
from ..engine.review import Review, rank
from ..engine.words import (
    ad_list,
    counted,
    decimals_apart,
    exact_percent,
    figure,
    percent,
    percents_apart,
)
from ..saves.assets import load_asset
from ..saves.record import Record
from .mode import Share, result_of
from .result_code import same_deal
from .rivals import Rival
from .session import Session

ABOUT_THE_PILE = (
    "Each bar counts the draws that won at that rate, in the winner's colour. "
    "An ad's share of the wins settles on its chance of being best."
)

_ASIDES = {
    Reason.FOLLOWED_DRAW: "The dice never check the clock.",
    Reason.PRIORS_DISAGREE: "The coach starts from another.",
    Reason.LEFT_AFTER_MISS: "Even the best ad has off days.",
    Reason.EXPLORED_TOO_LITTLE: "A wide curve may be hiding a winner.",
    Reason.EXPLORED_TOO_LATE: "News is worth little at closing time.",
    Reason.EXPLORED_IN_VAIN: "Not every underdog gets a film deal.",
    Reason.WEAKER_AD: "The curves were trying to tell you.",
}


class Banner(NamedTuple):
    key: str
    name: str
    slogan: str


class Standing(NamedTuple):
    rival: Rival | None  # None is the player
    match: Match


def banners(code: str, ads: int, names: tuple[str, ...] = ()) -> list[Banner]:
    """The ads on the cards. They have their own stream, so they say nothing about the rates."""
    stock = load_asset("ads.toml")
    keys = [list(stock)[at] for at in stream(code, "banners").permutation(len(stock))[:ads]]
    if names:
        return [Banner(key, name.strip(), "") for key, name in zip(keys, names, strict=True)]
    return [Banner(key, stock[key]["name"], stock[key]["slogan"]) for key in keys]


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


def opening_advice(session: Session) -> str:
    keys = ad_list(range(session.match.rules.ads), "or").removeprefix("ad ")
    curves = " Each curve is your belief about one ad's click rate."
    return f"A visitor is waiting: press {keys} to show an ad.{curves * session.aids.curves}"


def on_opening(session: Session) -> str:
    """What a player must know before their first move, or their first since coming back."""
    record, match = session.record, session.match
    if match.played > session.opened_at or record.branch:
        return ""
    if session.left_unfinished and not match.played:
        return (
            "This game counts as a repeat. To continue your first one, open it with its own rules."
        )
    lines = [f"Continuing your game at round {match.played + 1}."] if match.played else []
    if record.repeat:
        lines.append("You have played this code before, so this game counts as a repeat.")
    return " ".join(lines)


def earlier_result(session: Session) -> Share | None:
    """The result code that a student who types the class code again has come back for."""
    earlier, record = session.earlier, session.record
    share = result_of(earlier) if earlier and record.is_class_game else None
    if not (earlier and share) or session.match.played > session.opened_at:
        return None
    same = same_deal(record.code, record.rules, earlier.rules)
    return Share("Your earlier result code" if same else "Earlier, under other rules", share.text)


def before_new_game(record: Record) -> str:
    """Why N wants a second press, if it does."""
    if not record.is_class_game:
        return ""
    kept = "for your result code" if record.finished else "to continue it"
    return (
        "Press N again to leave this class game for a random deal. "
        f"You can open its code again {kept}."
    )


def drawn_percents(samples: list[float]) -> list[str]:
    """With enough decimals to tell the highest from any that are lower."""
    highest = max(samples)
    decimals = decimals_apart(max((s for s in samples if s < highest), default=highest), highest)
    return [f"{sample:.{decimals}%}" for sample in samples]


def about_draws(draws: list[list[float]]) -> str:
    first, latest = drawn_highest(draws[0]), drawn_highest(draws[-1])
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


def diagnosis(review: Review) -> str:
    """A line about this game's own costliest kind of mistake."""
    reason = review.costliest_reason
    if reason is None:
        return "Every move was a best move. The coach would like your autograph."
    if rank(review.skill).startswith("S"):
        return f"Nearly flawless. The little that you lost came chiefly from {HABITS[reason]}."
    return f"You lost most by {HABITS[reason]}. {_ASIDES[reason]}"


def verdict(review: Review) -> str:
    par, luck, cost = review.rounded_sum
    return (
        f"Skill {figure(review.skill)}, rank {rank(review.skill)}. {diagnosis(review)}\n"
        f"Par {par:.2f} {'−' if luck < 0 else '+'} luck {abs(luck):.2f} − cost of mistakes "
        f"{cost:.2f} = {counted(review.clicks, 'click')}."
    )


def standings(session: Session) -> list[Standing]:
    """The player and every rival that has finished, most clicks first."""
    field = [Standing(None, session.match)]
    field += [Standing(r.rival, r.match) for r in session.racers if r.match.over]
    return sorted(field, key=lambda standing: -standing.match.clicks)
