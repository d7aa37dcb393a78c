"""A way of playing in words: whose it is, and what it gains and gives up."""

from ..engine.experiments.trial import Trial
from ..engine.rules import CLASSIC
from ..engine.style import Likeness, Style

NAMES = {
    Style.THOMPSON: "Thompson",
    Style.GREEDY: "Greedy",
    Style.OPTIMIST: "Optimist",
    Style.LOOKAHEAD: "Lookahead",
    Style.CHASER: "Streak chaser",
}
_HEADLINES = {
    Style.THOMPSON: "You played Thompson faithfully",
    Style.GREEDY: "You played like Greedy",
    Style.OPTIMIST: "You played like an optimist",
    Style.LOOKAHEAD: "You looked ahead, like Scout",
    Style.CHASER: "You chased streaks",
    None: "A style of your own",
}
_EVIDENCE = {
    Style.THOMPSON: "followed the first draw",
    Style.GREEDY: "showed the highest mean",
    Style.OPTIMIST: "showed the highest after a bonus for doubt",
    Style.LOOKAHEAD: "weighed what a test wins against what it gives up",
    Style.CHASER: "stayed on a click or left on a miss",
}
# By whether the Optimist and Lookahead explain as many moves as the style that is named.
_ALSO_FIT = {
    (False, False): "",
    (True, False): " An optimist, who adds a bonus for doubt, fits too.",
    (False, True): " Scout, who looks ahead, fits too.",
    (True, True): " An optimist and Scout, who looks ahead, fit too.",
}
ABOUT_NO_STYLE = "In Classic, the highest mean is a hard rule to beat."
ABOUT_CHASING = "One visitor says little: an ad's whole record is the better guide."


def headline(likeness: Likeness) -> str:
    return _HEADLINES[likeness.style]


def evidence(likeness: Likeness) -> str:
    if (style := likeness.style) is None:
        return "No rule here fits enough of your moves."
    moves = likeness.moves[style]
    level = {other for other, each in likeness.moves.items() if each == moves} - {style}
    aside = _ALSO_FIT[Style.OPTIMIST in level, Style.LOOKAHEAD in level]
    if style is Style.THOMPSON:
        aside = " Played this way, your skill swings with the dice."
    return f"{moves:,} of your {likeness.rounds:,} moves {_EVIDENCE[style]}.{aside}"


def about_style(likeness: Likeness) -> str:
    return f"{headline(likeness)}. {evidence(likeness)}"


def about_trade(own: Trial, foil: Trial) -> str:
    """What one policy gains or costs against another, in a short game and in a long one."""

    def over(rounds: int, decimals: int) -> str:
        # From the figures as they are drawn, so that the sentence agrees with them.
        ours, theirs = (round(each.mean_regret[rounds - 1], decimals) for each in (own, foil))
        verb = "gains" if ours < theirs else "costs"
        return f"{verb} about {abs(ours - theirs):.{decimals}f} clicks in {rounds:,} rounds"

    short, long = over(CLASSIC.rounds, 1), over(own.played, 0)
    return f"Beside {NAMES[Style(foil.policy)]}, {NAMES[Style(own.policy)]} {short}, and {long}."
