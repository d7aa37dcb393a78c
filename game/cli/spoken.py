"""What text mode says where the window would draw."""

from ..engine.advice import describe
from ..engine.futures import TwoFutures
from ..engine.match import Match
from ..engine.review import Review
from ..modes.session import Session
from ..text import narration
from ..text.figures import counted, exact_percent, percent
from ..text.futures import in_words
from ..text.reasons import grade_name, reasoning


def say_sample(session: Session) -> None:
    match = session.match
    drawn = narration.drawn(match.rules.terms, session.draw())
    print("Samples: " + ", ".join(f"ad {ad + 1} {drawn[ad]}" for ad in match.open_ads) + ".")
    print(narration.about_draws(match, session.draws))


def say_details(match: Match) -> None:
    belief = match.belief
    advice = describe(belief)
    for ad, curve in enumerate(belief.curves):
        low, high = map(percent, advice.interval[ad])
        print(
            f"Ad {ad + 1}: {belief.clicks[ad]} of {belief.showings[ad]}, {curve}, mean "
            f"{percent(curve.mean)}, variance {curve.variance:.3g}, 90% interval {low} to "
            f"{high}, chance of being best {percent(advice.p_best[ad])}."
        )


def say_futures(both: TwoFutures | None) -> None:
    if both:
        print(in_words(both))


def say_steps(steps: list[tuple[str, str]]) -> None:
    for name, words in steps:
        print(f"{name}: {words}")


def say_review(review: Review) -> None:
    for move, cost in enumerate(review.costs):
        words = reasoning(review, move)
        print(f"Round {move + 1}: {grade_name(review, move)}, cost {cost:.3f}. {words}")


def say_true_rates(session: Session) -> None:
    match = session.match
    for ad, banner in enumerate(session.banners):
        worth = (
            f"{narration.true_worth(match, ad)} coins a visitor, " if match.rules.terms.pay else ""
        )
        print(
            f"Ad {ad + 1}, {banner.name}: true rate {exact_percent(match.rates[ad])}, {worth}"
            f"gap to the best {narration.gap(match, ad)}, "
            f"{counted(int(match.showings[ad]), 'showing')}."
        )
