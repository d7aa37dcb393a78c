"""A game's prices, queue and countdowns in words."""

from itertools import groupby

from ..engine.belief import Belief
from ..engine.beta import Beta
from ..engine.terms import Terms
from .figures import amount, counted, per_visitor, percent

PROVEN_WEIGHT, KNOWN_WEIGHT = 100, 100_000  # α + β


def ad_kind(curve: Beta, shown: bool = False) -> str:
    """What sort of ad has this curve."""
    if sum(curve) >= KNOWN_WEIGHT:
        return "Known"
    if sum(curve) >= PROVEN_WEIGHT:
        return "Proven"
    if max(curve) < 1:
        return "Hit or flop"
    if curve.mean < 0.2:
        return "Long shot"
    return "Unknown" if sum(curve) <= 3 and not shown else "Part-tested"


def countdown(terms: Terms, ad: int, played: int) -> str:
    """When an ad arrives or leaves. Empty for one that is open until the end."""
    first, last = terms.windows[ad]
    if played < first - 1:
        return f"arrives in {first - 1 - played}"
    if last == terms.rounds:
        return ""
    return "gone" if played >= last else f"{last - played} left"


def why_closed(terms: Terms, ad: int, played: int) -> str:
    if (wait := terms.windows[ad].first - 1 - played) > 0:
        return f"Ad {ad + 1} has not arrived: it comes after {counted(wait, 'more visitor')}."
    return f"Ad {ad + 1} has gone, and will not be back."


def queue(terms: Terms, played: int) -> str:
    """Such as "×4, 3 of ×1, ×4"."""
    runs = ((worth, len(list(run))) for worth, run in groupby(terms.worths[played:].tolist()))
    return ", ".join(f"{n} of ×{amount(w)}" if n > 1 else f"×{amount(w)}" for w, n in runs)


def ad_summary(belief: Belief, ad: int) -> str:
    """Such as "55% × 10, visitors 1–8"."""
    terms = belief.terms
    price = f" × {amount(terms.pays[ad])}" if terms.pay else ""
    first, last = terms.windows[ad]
    stay = "" if (first, last) == (1, terms.rounds) else f", visitors {first}–{last}"
    return f"{percent(belief.mean[ad])}{price}{stay}"


def about_queue(terms: Terms) -> str:
    visitors, big = counted(terms.rounds, "visitor"), terms.worths[terms.worths > 1]
    if not big.size:
        return visitors
    reach = "at" if big.min() == big.max() else "up to"
    return f"{visitors}, {big.size} of them {reach} ×{amount(big.max())}"


def _card(belief: Belief, ad: int, curves: bool) -> str:
    """All that a card shows, for text mode."""
    terms, curve, played = belief.terms, belief.curves[ad], int(belief.played)
    low, high = map(percent, curve.interval())
    words = f"{curve}, mean {percent(curve.mean)}"
    if curves:
        words += f", probably {low} to {high}"
    if terms.pay:
        (coins,) = per_visitor(terms, belief.priced(belief.mean)[ad])
        words += f"; pays {amount(terms.pays[ad])}, so {coins} coins a visitor"
    first, last = terms.windows[ad]
    if played < first - 1:
        words += f"; arrives after {counted(first - 1 - played, 'visitor')}"
    if played >= last and last < terms.rounds:
        words += "; gone"
    elif last < terms.rounds:
        words += f"; leaves after {counted(last - played, 'more visitor')}"
    return words


def position(belief: Belief, curves: bool = True) -> list[str]:
    """A line for each ad, and one for the queue if visitors differ."""
    lines = [f"Ad {ad + 1}: {_card(belief, ad, curves)}." for ad in range(belief.terms.ads)]
    if belief.terms.worth:
        lines.append(f"The queue, from this visitor on: {queue(belief.terms, int(belief.played))}.")
    return lines
