"""Rush questions in words."""

from math import isfinite
from typing import NamedTuple

from ..engine.quiz.questions import Kind, Question
from .figures import counted, percent, percents_apart
from .reasons import explained


class Wording(NamedTuple):
    prompt: str
    figures: list[str]  # one an ad, shown with the answer
    why: str


def worded(question: Question, chosen: int | None = None) -> Wording:
    """A question and its explanation. A boss's also says why `chosen` is wrong, if it is."""
    belief, top, scores = question.belief, question.answer, question.scores
    clicks, showings = int(belief.clicks[top]), int(belief.showings[top])
    behind = belief.mean[top] < belief.mean.max()
    match question.kind:
        case Kind.FITS:
            misses = counted(showings - clicks, "miss", "misses")
            return Wording(
                f"{counted(clicks, 'click')} and {misses}. Which curve fits?",
                [str(curve) for curve in belief.curves],
                "Start at Beta(1, 1), add the clicks to α and the misses to β: "
                f"{belief.curves[top]}. It peaks at {clicks / showings:.0%} and narrows as "
                "evidence grows.",
            )
        case Kind.LEAST_CERTAIN:
            return Wording(
                "Which ad's rate is least certain?",
                [f"variance {variance:.4f}" for variance in scores],
                f"Ad {top + 1} has the widest curve, so the largest variance. Certainty is in a "
                "curve's width, not in where it sits.",
            )
        case Kind.GREEDY:
            return Wording(
                "Which ad would Greedy show?",
                [f"mean {percent(mean)}" for mean in scores],
                "Greedy takes the highest posterior mean, (clicks + 1) / (showings + 2). "
                f"For ad {top + 1} that is {clicks + 1}/{showings + 2}.",
            )
        case Kind.LIKELY_BEST:
            mean, highest = percents_apart(belief.mean[top], belief.mean.max())
            return Wording(
                "Which ad is most likely the best?",
                [f"{percent(chance)} chance" for chance in scores],
                f"Ad {top + 1}'s mean is {mean}, not {highest}, but its wide curve has the most "
                "room to beat both of the others."
                if behind
                else f"Ad {top + 1}'s curve lies furthest right, so a draw from it tops the others "
                "most often.",
            )
        case Kind.BEST_MOVE:
            assert question.puzzle
            left = counted(belief.public_rules.rounds - int(belief.played), "visitor")
            means, other = belief.priced(belief.mean), question.puzzle.decoy
            why = f"Ad {top + 1} led, and a test of ad {other + 1} was not worth the gap."
            if means[top] < means[other]:
                why = f"Ad {other + 1} led, but a test of ad {top + 1} was worth the gap."
            if chosen is not None and chosen != top:
                why = explained(question.puzzle.choice(chosen))
            return Wording(
                f"{left} left. Which is the best move?",
                [f"worth {value:.1f} coins" if isfinite(value) else "closed" for value in scores],
                why,
            )
