"""Why a move was right or wrong, in words."""

from collections.abc import Sequence

from ..engine.belief import Belief
from ..engine.beta import Beta
from ..engine.checks import whole
from ..engine.futures import Limit, TwoFutures
from ..engine.match import Match
from ..engine.reasons import Choice, Reason
from ..engine.review import Review, review
from . import futures
from .figures import amount, counted, per_visitor, percent, percents_apart
from .terms import PROVEN_WEIGHT

# Following Thompson's draws is a strategy, and so is not among these.
HABITS = {
    Reason.PRIORS_DISAGREE: "taking the prior at its word",
    Reason.LEFT_AFTER_MISS: "leaving a good ad after a miss",
    Reason.EXPLORED_TOO_LITTLE: "exploring too little",
    Reason.EXPLORED_TOO_LATE: "exploring too late",
    Reason.EXPLORED_IN_VAIN: "backing ads that were behind",
    Reason.WEAKER_AD: "showing a weaker ad",
    Reason.PRICE_OVERLOOKED: "overlooking a price",
    Reason.SPENDER_WASTED: "testing on big spenders",
    Reason.UNREADY_FOR_SPENDER: "not testing before a big spender",
    Reason.TESTED_A_LEAVER: "testing an ad about to leave",
    Reason.NO_SUCCESSOR: "leaning on an ad that leaves",
    Reason.TESTED_BEFORE_ARRIVAL: "testing with a better ad on its way",
    Reason.TESTED_THE_WRONG_AD: "passing up a better test",
    Reason.TESTER_WASTED: "wasting a tester",
    Reason.TESTED_THE_WEAKER_AD: "testing the less promising ad",
}


def why(review: Review, move: int) -> str:
    """Why a move, counted from 0, was right or wrong."""
    return explained(review.choice(move))


def grade_name(review: Review, move: int) -> str:
    """A move's grade, or "Thompson" if it followed Thompson's draw, whatever that cost."""
    return "Thompson" if review.reasons[move] == Reason.FOLLOWED_DRAW else review.grades[move]


def reasoning(review: Review, move: int) -> str:
    """`why`, and for a costly move all that its picture shows."""
    choice = review.choice(move)
    both = choice.futures if choice.is_costly else None
    return explained(choice) + (f" {futures.in_words(both)}" if both else "")


def explained(choice: Choice) -> str:
    """What kind of move it was. For a costly one, also where the rule of thumb goes wrong."""
    both = choice.futures if choice.is_costly else None
    words = _diagnosis(choice, both)
    if both and (found := both.disagreement or both.elsewhere):
        said = (found.limit, choice.reason) == (Limit.PRIORS, Reason.PRIORS_DISAGREE)
        words += f" {futures.disagreement(both, because=not said)}"
    return words


def _diagnosis(choice: Choice, both: TwoFutures | None) -> str:
    rules, belief, ad, better, reason, _ = choice
    terms, played = rules.terms, int(belief.played)
    yours, theirs = f"ad {ad + 1}", f"ad {better + 1}"
    left = counted(rules.rounds - played, "visitor")
    coached = belief.under(rules.public.priors)

    def apart(seen: Belief) -> Sequence[str]:
        means = seen.priced(seen.mean)[[ad, better]]
        return per_visitor(terms, *means) if terms.pay else percents_apart(*means)

    def seen(k: int) -> str:
        """What is known of an ad: its counts or, under twists, its mean."""
        if not rules.twisted:
            return f"{belief.clicks[k]} of {belief.showings[k]}"
        return apart(belief)[k == better] + (" a visitor" if terms.pay else "")

    def upside() -> str:
        """How good the better ad could be: the top of its 90% interval, if that is high enough."""
        high = belief.curves[better].interval()[1]
        if high * terms.pays[better] <= belief.priced(belief.mean)[ad]:
            return "had an outside chance"
        top = per_visitor(terms, high * terms.pays[better])[0] if terms.pay else percent(high)
        return f"could turn out as high as {top}"

    def test_of(test: int, safe: int) -> str:
        assert both
        whose = "" if both.by_coach else ", by the rule of thumb"
        return (
            f"trying ad {test + 1} ({seen(test)}) over ad {safe + 1} ({seen(safe)}) "
            f"{futures.trade(both, test)}, with {time_for(test)}{whose}."
        )

    def leaves() -> str:
        return f"had only {counted(terms.windows[ad].last - played, 'visitor')} to go"

    def time_for(k: int) -> str:
        """How many visitors are left before the game ends or the ad closes."""
        last = terms.windows[k].last
        ending = "left" if last == rules.rounds else f"left before ad {k + 1} goes"
        return f"{counted(last - played, 'visitor')} {ending}"

    match reason:
        case Reason.BEST:
            return f"No move was worth more than {yours}, with {left} left."
        case Reason.BEST_EXPLORING:
            return (
                f"Good exploring: by the coach's means {yours} was not the favourite, but with "
                f"{time_for(ad)}, what it could teach was worth the risk."
            )
        case Reason.PRIORS_DISAGREE:
            curves, coach = apart(belief), apart(coached)
            world = rules.world if isinstance(rules.world, Beta) else "each ad's world"
            shown = f"gave {yours} {curves[0]} and {theirs} {curves[1]}"
            if curves[0] == curves[1]:
                shown = f"had {yours} and {theirs} level at {curves[0]}"
            return (
                f"The two priors disagree: your curves {shown}, but the coach starts from "
                f"{world} and makes it {coach[0]} against {coach[1]}."
            )
        case Reason.FOLLOWED_DRAW:
            return (
                f"Thompson's draw chose {yours}. Thompson plays for the long run and never checks "
                f"the clock: with {left} left, {theirs} was worth more."
            )
        case Reason.LEFT_AFTER_MISS:
            return (
                f"You left a good ad after a miss: at {seen(better)}, {theirs} was still a "
                f"better move than {yours} at {seen(ad)}."
            )
        case Reason.EXPLORED_TOO_LITTLE if rules.twisted:
            untried = not belief.showings[ad] and sum(belief.curves[ad]) < PROVEN_WEIGHT
            lead = "There was a better test" if untried else "You explored too little"
            return f"{lead}: {test_of(better, ad)}"
        case Reason.EXPLORED_TOO_LITTLE:
            return (
                f"You explored too little: {theirs} ({seen(better)}) was less known than {yours} "
                f"({seen(ad)}), and there were {left} left to use what it could teach."
            )
        case Reason.EXPLORED_TOO_LATE | Reason.EXPLORED_IN_VAIN if rules.twisted:
            return f"That test could not pay its way: {test_of(ad, better)}"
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
        case Reason.PRICE_OVERLOOKED:
            mine, best = apart(belief)
            return (
                f"You overlooked the price: {yours} gets more clicks, but {theirs} pays "
                f"{amount(terms.pays[better])} for each, so it earns {best} a visitor to {mine}."
            )
        case Reason.SPENDER_WASTED:
            return (
                f"You wasted a ×{amount(terms.worths[played])} visitor on a test: {theirs} "
                f"({seen(better)}) was a better bet than {yours} ({seen(ad)})."
            )
        case Reason.UNREADY_FOR_SPENDER:
            spender = amount(terms.richest_ahead[played, better])
            return f"Test before the ×{spender} visitor: {test_of(better, ad)}"
        case Reason.TESTED_A_LEAVER:
            return (
                f"You tested an ad on its way out: {yours} {leaves()}, too few to profit from "
                f"what you learnt. {theirs.capitalize()} ({seen(better)}) stayed longer."
            )
        case Reason.NO_SUCCESSOR:
            return (
                f"You needed a successor: {yours} {leaves()}, so it was time to test {theirs}, "
                f"which stayed longer and {upside()}."
            )
        case Reason.TESTED_THE_WRONG_AD:
            return (
                f"There was more to learn from {theirs} ({seen(better)}), and with "
                f"{time_for(better)} that outweighed the bigger number of {yours} ({seen(ad)})."
            )
        case Reason.TESTED_THE_WEAKER_AD:
            return (
                f"It was right to test, but {theirs} ({seen(better)}) was a better test than "
                f"{yours} ({seen(ad)}), with {time_for(ad)}."
            )
        case Reason.TESTER_WASTED:
            return (
                "That visitor paid nothing, so only the lesson counted, and there was more to "
                f"gain from testing {theirs} than {yours}."
            )
        case Reason.TESTED_BEFORE_ARRIVAL:
            return (
                f"A stronger ad was on its way, so testing {yours} ({seen(ad)}) was not worth "
                f"passing over {theirs} ({seen(better)})."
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
