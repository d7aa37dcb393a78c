"""What a level's text may quote from the game in hand, as `{name}`."""

import re
from collections.abc import Sequence

from ...engine.advice import most_hopeful
from ...engine.belief import Belief
from ...engine.beta import Beta, chance_best
from ...engine.coach import best_moves
from ...engine.policies import leaders
from ...text import narration
from ...text.figures import ad_list, counted, exact_percent, percent, tiny
from ...text.reasons import why
from ..rivals import COACH
from ..session import Session, review_records
from .goals import MEASURES

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class PositionFacts:
    """Each public method is one fact. These hold even before the first move."""

    def __init__(self, session: Session, scores: Sequence[float]) -> None:
        self._session = session
        self._match = session.match
        self._scores = scores

    def favourite(self) -> str:
        return ad_list(leaders(self._match.belief.mean), "or")

    def most_hopeful(self) -> str:
        return ad_list(most_hopeful(self._match.belief))

    def followed(self) -> str:
        return counted(int(MEASURES["first-draw"].of(self._session.record)), "first draw")


class MoveFacts(PositionFacts):
    """These add the latest move."""

    def ad(self) -> int:
        return self._match.ads[-1] + 1

    def outcome(self) -> str:
        return narration.last_outcome(self._match)

    def factor(self) -> str:
        clicks, visitors = self._match.outcomes[-1], self._match.rules.visitors
        if visitors > 1:
            return f"θ^{clicks} (1 − θ)^{visitors - clicks}"
        return "θ" if clicks else "1 − θ"

    def posterior(self) -> Beta:
        return self._match.belief.curves[self._match.ads[-1]]

    def mean(self) -> str:
        return percent(self.posterior().mean)

    def old_mean(self) -> str:
        return percent(narration.belief_before_last(self._match).mean[self._match.ads[-1]])

    def variance(self) -> str:
        return tiny(self.posterior().variance)

    def old_variance(self) -> str:
        """The shown ad's variance when the game began."""
        return tiny(Belief.opening(self._match.rules).variance[self._match.ads[-1]])


class GameFacts(MoveFacts):
    """These add the whole game and its true rates, which only a debrief may quote."""

    def clicks(self) -> str:
        return counted(self._match.clicks, "click")

    def most_shown(self) -> str:
        ad = int(self._match.showings.argmax())
        curve, belief = self._match.belief.curves[ad], self._match.belief
        (low, high), rate = curve.interval(), self._match.rates[ad]
        aside = "" if low <= rate <= high else ": such a range misses about one time in ten"
        return (
            f"Ad {ad + 1} ended at {belief.clicks[ad]:,} of {belief.showings[ad]:,}, which is "
            f"{curve}, with 90% of its curve from {percent(low)} to {percent(high)}. "
            f"Its true rate was {exact_percent(rate)}{aside}."
        )

    def best(self) -> str:
        return ad_list(self._match.best_ads)

    def best_rate(self) -> str:
        return exact_percent(self._match.rates.max())

    def best_showings(self) -> str:
        showings = self._match.showings
        return f"{showings[self._match.best_ads].sum():,} of your {showings.sum():,} visitors"

    def best_chance(self) -> str:
        return percent(chance_best(self._match.belief.curves)[self._match.best_ads].sum())

    def buried(self) -> str:
        """A sentence on how the ad that began with the highest interval turned out."""
        match, opening = self._match, Belief.opening(self._match.rules)
        ad = most_hopeful(opening)[0]
        rate, shown = exact_percent(match.rates[ad]), counted(int(match.showings[ad]), "visitor")
        if ad in match.best_ads and ad in leaders(opening.mean):
            return f"Ad {ad + 1} looked good, and was best at {rate}. You gave it {shown}."
        if ad in match.best_ads:
            return (
                f"Bad luck had buried ad {ad + 1}, the best of all at {rate}. You gave it {shown}."
            )
        return (
            f"This time ad {ad + 1} really was weaker, at {rate}, and you gave it {shown}. "
            f"It began with a {percent(chance_best(opening.curves)[ad])} chance of being best, "
            "and only a test could tell."
        )

    def rival(self) -> str:
        """The first rival's result on the same deal."""
        racer = self._session.racers[0]
        name = "The coach" if racer.rival is COACH else f"{racer.rival.name} ({racer.rival.style})"
        to_best = racer.match.showings[racer.match.best_ads].sum()
        return (
            f"{name} sent {counted(to_best, 'visitor')} to the "
            f"best ad, and got {counted(racer.match.clicks, 'click')} in all"
        )

    def costliest(self) -> str:
        review = review_records([self._session.record])[0]
        if review.costliest_reason is None:
            return "The coach could not improve on a single one of your moves."
        return f"Round {review.costliest + 1} cost you most. {why(review, review.costliest)}"

    def opening(self) -> str:
        review = review_records([self._session.record])[0]
        values, chosen = review.values[0], self._match.ads[0]
        best = chosen if chosen in best_moves(values) else best_moves(values)[0]
        left = f"With {counted(self._match.rules.rounds, 'visitor')} left"
        answer = f"{left}, ad {best + 1} is the best first move, worth {values[best]:.2f} clicks."
        if chosen == best:
            return f"{answer} You found it."
        return f"{answer} Your ad {chosen + 1} was worth {values[chosen]:.2f}."

    def score(self) -> str:
        return f"{sum(self._scores):.0f}"

    def redraws(self) -> str:
        return counted(sum(len(move.samples) > 1 for move in self._session.record.moves), "round")


def filled(text: str, facts: PositionFacts) -> str:
    return PLACEHOLDER.sub(lambda name: str(getattr(facts, name[1])()), text)
