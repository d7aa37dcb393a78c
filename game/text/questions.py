"""The questions on curves in words: what is asked, what the cards say, and why the answer is so."""

from typing import NamedTuple

from ..engine.puzzles.puzzle import AdAnswer, Kind, NumberAnswer, Question, curve_of
from ..engine.rules import Count
from .figures import amount, counted, percent, results

_CURVE = "A curve is high over the click rates that are easy to believe, and low over the rest."
_MEAN = "The mean is the curve's balance point, and the chance that the next visitor clicks."
_AREA = "Chance is area: the whole area under the curve is 100%."
_BEST = "The best ad is the one whose true click rate is highest."
_LOST = "Each showing of a worse ad loses the gap between its rate and the best ad's."
_TWO_MORE = "count one extra click and one extra miss"


class Wording(NamedTuple):
    prompt: str
    note: str  # explains the prompt's words
    why: str
    chips: tuple[str, ...] = ()  # one an ad, shown with the answer


def card_face(question: Question, ad: int, answered: bool) -> tuple[str, str]:
    """A card's big figure, and the line under it."""
    count = question.counts[ad]
    if question.rates:
        return f"{question.rates[ad]:.0%}", f"true rate, shown {count.showings} times"
    if question.kind in (Kind.FITS, Kind.NEXT_CURVE) and not answered:
        return f"Curve {ad + 1}", ""
    if question.kind is Kind.NEXT_MEAN and not answered:
        count = question.before
    if not count.showings:
        return "Never shown", ""
    return f"{count.clicks} of {count.showings}", "visitors clicked"


def worded(question: Question) -> Wording:
    answer = question.answer
    if isinstance(answer, AdAnswer):
        return _choice(question, answer.ad)
    if isinstance(answer, NumberAnswer):
        return _number(question, answer.value)
    return _range(question, f"{answer.low:.0%} to {answer.high:.0%}")


def _choice(question: Question, top: int) -> Wording:
    count, figures, ad = question.counts[top], question.figures, f"Ad {top + 1}"
    peaks = tuple(f"peak at {figure:.0%}" for figure in figures)
    at_peak = f"{count.clicks} of {count.showings} is {figures[top]:.0%}"
    match question.kind:
        case Kind.HIGHEST:
            why = f"{at_peak}, so ad {top + 1}'s curve peaks there, furthest to the right."
            prompt = "Which ad is clicked by the largest share of its visitors?"
            return Wording(prompt, _CURVE, why, peaks)
        case Kind.FITS:
            why = f"{at_peak}, so its curve peaks there."
            if figures.count(figures[top]) > 1:
                why += " So few visitors leave it wide: the narrow one has seen five times as many."
            seen = f"An ad got {results(count.clicks, count.showings - count.clicks)}."
            return Wording(f"{seen} Which curve is its own?", _CURVE, why, peaks)
        case Kind.NEXT_CURVE:
            return Wording(
                f"Add {_seen(question.news)} to the dashed curve. Which is it now?",
                f"The dashed curve is from {_seen(question.before)}. {_CURVE}",
                f"Clicks push a curve right and misses push it left, and the old visitors still "
                f"count: {at_peak}.",
                peaks,
            )
        case Kind.BIGGEST_JUMP:
            return Wording(
                "Each ad gets one more click. Whose mean jumps most?",
                _MEAN,
                f"A mean jumps far when it rests on few visitors and has room to rise. {ad} goes "
                f"from {_fraction(count)} to {count.clicks + 2}/{count.showings + 3}.",
                tuple(f"jumps {100 * jump:.1f} points" for jump in figures),
            )
        case Kind.WIDEST:
            return Wording(
                "Which ad's click rate are we least sure of?",
                _CURVE,
                f"{ad}'s curve is the widest, so the most rates are still believable. Variance "
                "measures that width, and the bars show it.",
                tuple(f"give or take {100 * spread:.0f} points" for spread in figures),
            )
        case Kind.TOP_MEAN:
            return Wording(
                "Which ad has the highest mean?",
                _MEAN,
                f"For a mean, {_TWO_MORE}. That pulls a short record furthest from its peak, "
                "towards 50%.",
                tuple(f"{_fraction(c)} = {curve_of(c).mean:.0%}" for c in question.counts),
            )
        case Kind.COSTLIEST:
            return Wording(
                "The true rates are out. Which ad lost you the most clicks?",
                _LOST,
                f"The clicks lost are the gap × the showings, which is the red area. {ad}'s is the "
                "largest. Their total is called regret.",
                _losses(question),
            )
    means = [curve.mean for curve in question.curves]
    why = f"{ad} has the most area to the right of the others."
    if means[top] < max(means):
        why = f"{ad}'s mean is not the highest, but its wide curve reaches far past the others."
    return Wording(
        "Which ad is most likely to be the best?",
        f"{_BEST} {_CURVE}",
        f"{why} The shaded part of each curve is where it wins.",
        _chances(question),
    )


def _number(question: Question, value: float) -> Wording:
    count = question.counts[0]
    match question.kind:
        case Kind.AREA:
            return Wording(
                f"What is the chance that the true click rate is above {question.share:.0%}?",
                _AREA,
                f"Each slice holds 10% of the area, and {10 * value:.1f} slices are shaded: "
                f"{value:.0%}.",
            )
        case Kind.MEAN | Kind.NEXT_MEAN:
            prompt, note = "What is this ad's mean?", f"{_MEAN} To find it, {_TWO_MORE}."
            if question.news.showings:
                prompt = f"Next it gets {_seen(question.news)}. What is its mean then?"
                note = _MEAN
            why = f"Take all its visitors, and {_TWO_MORE}: {_fraction(count)} = {value:.0%}."
            return Wording(prompt, note, f"{why} The two extra stand for the flat start.")
        case Kind.CHANCE_BEST:
            rival = question.curves[1].mean
            beyond = question.curves[0].probability(rival, 1)
            return Wording(
                "What is the chance that ad 1 is better than ad 2?",
                f"The better ad has the higher true click rate. {_AREA}",
                f"Ad 2 is near {rival:.0%}, and {beyond:.0%} of ad 1's area lies beyond that. "
                f"Counting ad 2's own doubt, ad 1 wins in the shaded {value:.0%}.",
                _chances(question),
            )
    parts = " + ".join(amount(part) for part in question.figures if part)
    total = parts if parts == amount(value) else f"{parts} = {amount(value)}"
    return Wording(
        "On average, how many clicks were lost by not always showing the best ad?",
        _LOST,
        f"Each red area is a gap × its showings: {total} clicks lost. That is called regret.",
        _losses(question),
    )


def _range(question: Question, span: str) -> Wording:
    curve = question.curves[0]
    if question.kind is Kind.DEVIATION:
        return Wording(
            f"The mean is {curve.mean:.0%} and the variance is {curve.variance:.4f}. "
            "Mark one standard deviation each side of the mean.",
            "The standard deviation is the square root of the variance.",
            f"The square root of {curve.variance:.4f} is {question.figures[0]:.2f}, so it runs "
            f"from {span}. That holds about two thirds of the area.",
        )
    tail = (1 - question.share) / 2
    return Wording(
        f"Mark the middle {question.share:.0%} of the area under the curve.",
        f"Leave {tail:.0%} of the area outside at each end.",
        f"Each slice holds {tail:.0%} of the area. Leave out one at each end, and the true rate is "
        f"from {span} with chance {question.share:.0%}.",
    )


def _seen(count: Count) -> str:
    clicks, misses = count.clicks, count.showings - count.clicks
    if clicks and misses:
        return results(clicks, misses).replace(",", " and")
    return counted(clicks, "click") if clicks else counted(misses, "miss", "misses")


def _fraction(count: Count) -> str:
    curve = curve_of(count)
    return f"{curve.alpha:.0f}/{sum(curve):.0f}"


def _chances(question: Question) -> tuple[str, ...]:
    return tuple(f"{percent(chance)} chance" for chance in question.figures)


def _losses(question: Question) -> tuple[str, ...]:
    return tuple(
        f"{lost / count.showings:.0%} × {count.showings} = {amount(lost)}" if lost else "the best"
        for lost, count in zip(question.figures, question.counts, strict=True)
    )
