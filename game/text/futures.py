"""An ad's two futures in words: the picture's labels, and the same reasoning in sentences."""

from collections.abc import Sequence
from enum import IntEnum, auto

from ..engine.futures import Future, Limit, TwoFutures
from .figures import amount, coin_decimals, currency, percent

ABOUT_TESTS = (
    "To test an ad is to try it. That gives up a little now, and wins later "
    "only if a click or a miss would change your pick."
)
_MOST_DECIMALS = 9


class Part(IntEnum):
    """The picture's parts, in the order in which a person works them out."""

    NOTHING = auto()
    GIVES_UP = auto()
    CHANCES = auto()
    JUMPS = auto()
    LEADS = auto()
    LATER = auto()
    WINS = auto()


class Labels:
    """Every figure of one picture, to as many decimals as its comparisons need."""

    def __init__(self, both: TwoFutures) -> None:
        self._both, self._terms = both, both.belief.terms
        least = coin_decimals(self._terms)
        given_up, won = sum(both.gives_up), sum(both.wins)
        fewest = _enough_for([max(given_up, won), won - given_up], least)
        sums = [both.gives_up, both.wins, (both.later, -both.others_later * both.by_coach)]
        self._decimals = _adding_up(sums, fewest)
        leads = [swing.lead for future in both.futures for swing in future.swings]
        self._fine = _enough_for([*leads, both.earns[both.ad] - both.earns[both.other]], least + 1)

    def total(self, coins: float) -> str:
        return f"{round(coins, _MOST_DECIMALS):,.{self._decimals}f}" if coins else "0"

    def each(self, coins: float) -> str:
        """Coins a visitor, or a click rate where the ads have no prices."""
        return f"{coins:,.{self._fine}f}" if self._terms.pay else f"{coins:.{self._fine - 2}%}"

    @property
    def question(self) -> str:
        return f"{self._this_ad}, or show ad {self._both.other + 1}?"

    @property
    def whose(self) -> str:
        if self._both.by_coach:
            return f"The coach's own {'means' if self._both.other_means else 'figures'}"
        return "Level 8's rule of thumb"

    @property
    def answer(self) -> str:
        both = self._both
        return {1: self._this_ad, 0: "Either", -1: f"Show ad {both.other + 1}"}[both.verdict]

    def chance(self, future: Future) -> str:
        chances = [each.chance for each in self._both.futures]
        return percent(future.chance, exact=min(chances) < 0.1 or _adding_up([chances], 2) > 2)

    def jump(self, future: Future) -> str:
        return f"{self.each(self._both.earns[self._both.ad])} → {self.each(future.earns)}"

    def lead(self, future: Future) -> str:
        both = self._both
        if future.swings:
            return "Takes the lead" if future.clicked else "Loses the lead; you switch"
        if not both.rivals:
            return "Changes no later choice"
        to_beat = both.earns[both.rivals[0]]
        if future.earns == to_beat:
            return "Only draws level"
        if future.earns > to_beat:
            return "Stays ahead"
        return "Stays behind" if both.earns[both.ad] < to_beat else "Falls behind"

    def later(self, future: Future, brief: bool = False) -> str:
        if self._both.by_coach:
            return f"{self.total(future.later)} {currency(self._terms)}s to come"
        if not future.swings:
            return "Nothing changes: 0"
        if brief:
            return f"In all, {self.total(future.later)}"
        products = [f"{self.each(s.lead)} × {amount(s.visitors)}" for s in future.swings]
        if len(products) == 1:
            products[0] += self._visitors(future.swings[0].visitors)
        return f"{' + '.join(products)} = {self.total(future.later)}"

    @property
    def gives_up(self) -> str:
        """How the bar for what the test gives up comes about."""
        both, (now, later) = self._both, self._both.gives_up
        parts = [f"{self._gap(both.other, both.ad)} now"] if now else []
        if later and both.by_coach:
            theirs, ours = self.total(both.others_later), self.total(both.later)
            alone = f"{theirs} to come after ad {both.other + 1}, not {ours}"
            parts.append(f"{theirs} − {ours} later" if now else alone)
        elif later:
            parts.append(f"{self.total(later)} from testing ad {both.other + 1}")
        if len(parts) > 1 and not both.by_coach:
            parts[0] = f"{self.total(now)} now"
        return " + ".join(parts) or "nothing"

    @property
    def wins(self) -> str:
        """How the bar for what it wins comes about."""
        both, (now, later) = self._both, self._both.wins
        parts = [f"{self.total(now)} now"] if now else []
        if later and both.by_coach:
            theirs, ours = self.total(both.others_later), self.total(both.later)
            alone = f"{ours} to come, or {theirs} after ad {both.other + 1}"
            parts.append(f"{ours} − {theirs} later" if now else alone)
        elif later:
            counting = (future for future in both.futures if future.swings)
            parts += [f"{self.chance(each)} × {self.total(each.later)}" for each in counting]
        return " + ".join(parts) or (
            "nothing" if both.by_coach else "click or miss, you would pick the same"
        )

    @property
    def _this_ad(self) -> str:
        return f"{'Test' if self._both.is_test else 'Show'} ad {self._both.ad + 1}"

    def _gap(self, higher: int, lower: int) -> str:
        both = self._both
        gap = f"{self.each(both.earns[higher])} − {self.each(both.earns[lower])}"
        return gap if both.worth == 1 else f"({gap}) × {amount(both.worth)}"

    def _visitors(self, worth: float) -> str:
        has_hats = (self._terms.worths[int(self._both.belief.played) + 1 :] != 1).any()
        return " with hats" if has_hats else f" visitor{'' if worth == 1 else 's'}"


def _enough_for(differences: list[float], least: int) -> int:
    """The fewest decimals, from `least`, that show any real difference."""
    smallest = min((abs(each) for each in differences if round(each, _MOST_DECIMALS)), default=1)
    fits = (d for d in range(least, _MOST_DECIMALS) if smallest * 10**d > 1)
    return next(fits, max(least, _MOST_DECIMALS))


def _adding_up(sums: Sequence[Sequence[float]], least: int) -> int:
    """Up to two more decimals, if that makes each sum's rounded parts add up to its total."""

    def adds_up(parts: Sequence[float], d: int) -> bool:
        return round(sum(round(part, d) for part in parts), d) == round(sum(parts), d)

    fits = (d for d in range(least, least + 3) if all(adds_up(parts, d) for parts in sums))
    return next(fits, least)


def trade(both: TwoFutures, test: int) -> str:
    """Such as "gives up 0.5 coins to win 6.4", for either of the picture's two ads."""
    totals = [Labels(both).total(sum(parts)) for parts in (both.gives_up, both.wins)]
    given_up, won = totals if test == both.ad else reversed(totals)
    return f"gives up {given_up} {currency(both.belief.terms)}s to win {won}"


def disagreement(both: TwoFutures, because: bool = True) -> str:
    """That the rule and the coach disagree, and why. Empty if they agree."""
    if not (found := both.disagreement or both.elsewhere):
        return ""
    limit, favoured, slighted, rule_ties, coach_ties = found
    rules, coachs = f"ad {favoured + 1}", f"ad {slighted + 1}"
    says = (
        "calls them level" if rule_ties else f"prefers {rules}{' to both' * bool(both.elsewhere)}"
    )
    words = f"The rule of thumb {says}, but the coach {'sees a tie' if coach_ties else 'disagrees'}"
    why = {
        Limit.PRIORS: "trusts your curves, and the coach knows how the rates are dealt",
        Limit.CHEAPER_LATER: "thinks it is now or never, but the same test costs less later",
        Limit.CAN_WAIT: f"thinks it is now or never, but a test of {rules} can wait",
        Limit.MORE_CLICKS: f"sees one showing ahead, and one click cannot put {coachs} in front",
        Limit.MORE_TESTS: f"sees one showing ahead, and misses what more tests of {coachs} can win",
    }[limit]
    return f"{words}: the rule {why}." if because else f"{words}."


def _other_means(both: TwoFutures) -> str:
    if not (both.disagreement and both.other_means) or both.disagreement.limit is Limit.PRIORS:
        return ""
    return " The coach knows how rates are dealt, so its means are not your cards'."


def summary(both: TwoFutures) -> str:
    """What to say under the picture."""
    move = f"{'a test of' if both.is_test else 'showing'} ad {both.ad + 1}"
    by_rule = f"By the rule of thumb, {move} {trade(both, both.ad)}."
    return (disagreement(both) or by_rule) + _other_means(both)


def in_words(both: TwoFutures) -> str:
    """All that the picture shows."""
    labels, unit = Labels(both), currency(both.belief.terms)
    to_beat = ", then ".join(f"ad {k + 1} at {labels.each(both.earns[k])}" for k in both.rivals)
    sentences = [f"By {labels.whose.lower()}: {labels.question.lower()}"]
    sentences += [f"It has to beat {to_beat}."] if to_beat else []
    for future in both.futures:
        sentences.append(
            f"A {'click' if future.clicked else 'miss'}, with chance {labels.chance(future)}, "
            f"takes it from {labels.jump(future).replace('→', 'to')}. "
            f"It {labels.lead(future).lower()}. {labels.later(future)}."
        )
    given_up, won = labels.total(sum(both.gives_up)), labels.total(sum(both.wins))
    sentences.append(
        f"That gives up {given_up} {unit}s ({labels.gives_up}) and wins {won} ({labels.wins})."
    )
    return " ".join([*sentences, f"{labels.answer}."])
