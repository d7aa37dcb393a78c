"""Why a move was right or wrong, in words."""

from ..engine.checks import whole
from ..engine.coach import best_moves
from ..engine.match import Match
from ..engine.reasons import Reason
from ..engine.review import Review, review
from .figures import counted, percents_apart

HABITS = {
    Reason.FOLLOWED_DRAW: "following Thompson draws",
    Reason.PRIORS_DISAGREE: "taking the prior at its word",
    Reason.LEFT_AFTER_MISS: "leaving a good ad after a miss",
    Reason.EXPLORED_TOO_LITTLE: "exploring too little",
    Reason.EXPLORED_TOO_LATE: "exploring too late",
    Reason.EXPLORED_IN_VAIN: "backing ads that were behind",
    Reason.WEAKER_AD: "showing a weaker ad",
}


def why(review: Review, move: int) -> str:
    """One true sentence about a move, counted from 0."""
    belief, rules, ad = review.beliefs[move], review.rules, int(review.ads[move])
    better = best_moves(review.values[move])[0]
    yours, theirs = f"ad {ad + 1}", f"ad {better + 1}"
    left = counted(rules.rounds - move, "visitor")

    def seen(k: int) -> str:
        return f"{belief.clicks[k]} of {belief.showings[k]}"

    match Reason(review.reasons[move]):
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


class ExplainedReview(Review):
    """The Python API's review, which can put its findings into words."""

    def why(self, move: int) -> str:
        """A move is counted from 0, or from the end as in a list."""
        moves = len(self.ads)
        return why(self, whole("move", move, -moves, moves - 1) % moves)


def explained_review(match: Match) -> ExplainedReview:
    """Grade a finished match."""
    return ExplainedReview(**vars(review(match)))
