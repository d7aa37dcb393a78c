"""What a first Classic game points out, one thing a move, and what Help says about how to play."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..engine.match import Match
from .figures import ad_list, counted, currency, percent
from .known import Known
from .narration import last_outcome

CHART = (
    "Each ad has a secret chance of a click. Its line here is high where that chance "
    "could well be. A flat line says: no idea yet."
)
SAMPLE = "Press S and the dice suggest an ad. It is free, but they are not always right."


class Target(Enum):
    CARDS = auto()
    FIGURE = auto()  # the big one on the card that was shown last
    CHIP = auto()  # under that card
    CURVE = auto()  # of that ad
    AXES = auto()
    RIVALS = auto()


class Tip(NamedTuple):
    target: Target
    known: Known  # once it has been said
    words: Callable[[Match], str]


def _cards(match: Match) -> str:
    return (
        f"These are your ads. Show one to each visitor: press {_keys(match)}, or pick a card. "
        "Win as many clicks as you can."
    )


def _curve(match: Match) -> str:
    side, chance = ("right", "high") if match.outcomes[-1] else ("left", "low")
    return (
        f"That was {last_outcome(match)}, so ad {match.ads[-1] + 1}'s line now leans {side}: "
        f"a {chance} chance is easier to believe. This line is called its curve."
    )


def _mean(match: Match) -> str:
    ad = match.ads[-1]
    return (
        f"{percent(match.belief.mean[ad])} is your best guess at ad {ad + 1}'s chance of a click. "
        "It is called the mean, and the little triangle marks it on the chart."
    )


def _beta(match: Match) -> str:
    curve = match.belief.curves[match.ads[-1]]
    return (
        f"{curve} is the name of this ad's curve. The first number, α, counts its clicks "
        "and the second, β, its misses. Both start at 1."
    )


def _axes(match: Match) -> str:
    return (
        "Two more names. An ad's secret chance is its click rate, θ. "
        "A curve's height, how believable that rate is, is its density."
    )


def _rivals(match: Match) -> str:
    return (
        "Bots race you on the same ads. Greedy always shows the highest mean, "
        "Thompson follows the dice, and the coach plays perfectly."
    )


_TIPS = (
    Tip(Target.CARDS, Known.COUNTS, _cards),
    Tip(Target.CURVE, Known.COUNTS, _curve),
    Tip(Target.FIGURE, Known.MEAN, _mean),
    Tip(Target.CHIP, Known.BETA, _beta),
    Tip(Target.AXES, Known.EVERYTHING, _axes),
    Tip(Target.RIVALS, Known.EVERYTHING, _rivals),
)


def tips(knows_the_terms: bool) -> list[Tip]:
    """By the number of moves made."""
    if knows_the_terms:
        return [_TIPS[0]._replace(known=Known.EVERYTHING), _TIPS[-1]]
    return list(_TIPS)


def plain_move(match: Match) -> str:
    return f"Ad {match.ads[-1] + 1} got {last_outcome(match)}. Pick an ad for the next visitor."


def plain_draw(winners: list[int]) -> str:
    return (
        "The dice drew one believable chance of a click for each ad. "
        f"The highest is {ad_list(winners, 'or')}'s, so they suggest it."
    )


def how_to_play(match: Match) -> list[tuple[str, str]]:
    """A heading and its words for each of Help's four pictures."""
    rules = match.rules
    each = "visitor" if rules.visitors == 1 else f"crowd of {rules.visitors:,}"
    return [
        ("Pick an ad", f"Show one ad to each {each}: press {_keys(match)}, or pick its card."),
        (
            "They click, or miss",
            "Each ad has its own secret chance of a click. "
            f"Win all the {currency(rules.terms)}s you can in {counted(rules.rounds, 'round')}.",
        ),
        (
            "Read the chart",
            "Each ad's line is high where its chance could be. "
            "Further right is better, and narrower is surer.",
        ),
        (
            "Stay, or move on",
            "Stay with an ad that keeps getting clicks. If it is only so-so, try one that you know "
            "less about. Choices are graded, not luck.",
        ),
    ]


def _keys(match: Match) -> str:
    return ad_list(range(match.rules.ads), "or").removeprefix("ad ")
