"""A game's prices, queue and countdowns in words."""

from itertools import groupby

from ..engine.belief import Belief
from ..engine.terms import Terms
from .figures import amount, counted, per_visitor, percent


def countdown(terms: Terms, ad: int, played: int) -> str:
    """Empty for an ad that is here until the end."""
    first, last = terms.windows[ad]
    if played < first - 1:
        return f"arrives in {first - 1 - played}"
    if last == terms.rounds:
        return ""
    return "gone" if played >= last else f"{last - played} left"


def queue(terms: Terms, played: int) -> str:
    """Such as "×4, 3 of ×1, ×4"."""
    runs = ((worth, len(list(run))) for worth, run in groupby(terms.worths[played:].tolist()))
    return ", ".join(f"{n} of ×{amount(w)}" if n > 1 else f"×{amount(w)}" for w, n in runs)


def standing(belief: Belief, ad: int) -> str:
    """All that a card shows, for text mode."""
    terms, curve, played = belief.terms, belief.curves[ad], int(belief.played)
    low, high = map(percent, curve.interval())
    words = f"{curve}, mean {percent(curve.mean)}, probably {low} to {high}"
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


def position(belief: Belief) -> list[str]:
    """A line for each ad, and one for the queue if visitors differ."""
    lines = [f"Ad {ad + 1}: {standing(belief, ad)}." for ad in range(belief.terms.ads)]
    if belief.terms.worth:
        lines.append(f"The queue, from this visitor on: {queue(belief.terms, int(belief.played))}.")
    return lines
