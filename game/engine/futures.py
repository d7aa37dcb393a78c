"""An ad's two futures, a click and a miss, and from them what a test gives up and wins.

The figures are `lookahead`'s, which a person can work out. Where that rule and the coach prefer
different ads they are the coach's own, so that an explanation never contradicts a grade.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from . import lookahead
from .belief import Belief
from .beta import Beta
from .coach import NO_COST, Prospects, best_moves

SETTLED = 0.03  # the standard deviation of a rate under which showing the ad is no test


class Limit(Enum):
    """Why the rule of thumb prefers another ad than the coach does."""

    PRIORS = auto()  # from the coach's priors it would agree
    CHEAPER_LATER = auto()  # it tests now, though a later visitor is worth less
    CAN_WAIT = auto()  # it weighs testing now against never testing
    MORE_CLICKS = auto()  # one click does not take the lead, so it values the test at nothing
    MORE_TESTS = auto()  # it leaves out the showings that could follow this one


class Disagreement(NamedTuple):
    limit: Limit
    favoured: int  # the ad that the rule rates too highly
    slighted: int
    rule_ties: bool
    coach_ties: bool


class Swing(NamedTuple):
    """A change of lead, for as long as one rival is the ad to beat."""

    rival: int
    lead: float  # in coins a visitor
    visitors: float  # counted by their worth


class Future(NamedTuple):
    clicked: bool
    chance: float
    curve: Beta
    earns: float  # in coins a visitor
    swings: list[Swing]
    later: float  # the swings' total; for the coach, all the coins to come after this visitor


class TwoFutures(NamedTuple):
    """A test of `ad`, against showing `other`."""

    belief: Belief  # the coach's, if the figures are
    ad: int
    other: int
    rivals: list[int]  # the ads to beat, in turn, while `ad` stays open after this visitor
    futures: tuple[Future, Future]  # a click, and a miss
    gap: float  # what `other` earns more from this visitor; it may be negative
    later: float  # the futures' average
    others_later: float  # the same for `other`
    disagreement: Disagreement | None = None
    elsewhere: Disagreement | None = None  # where the rule is right here, but picks a third ad
    other_means: bool = False  # whether the coach's means are not the player's

    @property
    def by_coach(self) -> bool:
        return self.disagreement is not None

    @property
    def is_test(self) -> bool:
        """False for an ad that earns more already, and whose result changes no choice."""
        return self.gap >= 0 or any(future.swings for future in self.futures)

    @property
    def earns(self) -> list[float]:
        """Each ad's coins a visitor now."""
        earns: list[float] = self.belief.priced(self.belief.mean).tolist()
        return earns

    @property
    def worth(self) -> float:
        """The worth of the visitor who is waiting."""
        return float(self.belief.terms.worths[self.belief.played])

    @property
    def gives_up(self) -> tuple[float, float]:
        """Now, and later."""
        return max(self.gap, 0), self.others_later - self._either_way

    @property
    def wins(self) -> tuple[float, float]:
        """Now, and later."""
        return max(-self.gap, 0), self.later - self._either_way

    @property
    def verdict(self) -> int:
        """1 if the test wins more than it gives up, −1 if less, and 0 if the two are level."""
        return _sign(self.later - self.others_later - self.gap)

    @property
    def _either_way(self) -> float:
        return min(self.later, self.others_later) if self.by_coach else 0.0


def by_the_rule(belief: Belief, ad: int, other: int) -> TwoFutures:
    futures, earns = _futures(belief, ad), belief.priced(belief.mean)
    gap = float(belief.terms.worths[belief.played] * (earns[other] - earns[ad]))
    later, others_later = _average(futures), _average(_futures(belief, other))
    return TwoFutures(belief, ad, other, [*_rivals(belief, ad)], futures, gap, later, others_later)


def explain_ad(belief: Belief, prospects: Prospects | None, ad: int) -> TwoFutures | None:
    """An ad's futures against the best of the rest. None unless it and another are open."""
    scores = prospects.values if prospects else lookahead.scores(belief, int(belief.played))
    others = [k for k in np.flatnonzero(np.isfinite(scores)).tolist() if k != ad]
    if not (others and np.isfinite(scores[ad])):
        return None
    rule = by_the_rule(belief, ad, max(others, key=scores.__getitem__))
    return _checked(rule, prospects) if prospects else rule


def explain_move(belief: Belief, prospects: Prospects, ad: int) -> TwoFutures | None:
    """A move against a best one, or a best move against the most tempting of the rest.

    Of the two, the test is the ad that earns less now, unless only the other is in doubt.
    None if every open ad is a best move.
    """
    best = best_moves(prospects.values)
    worse = [k for k in np.flatnonzero(np.isfinite(prospects.values)).tolist() if k not in best]
    if not worse:
        return None
    earns, against = belief.priced(belief.mean), best[0]
    scores = lookahead.scores(belief, int(belief.played))
    if ad in best:
        tempts = (
            earns if scores[worse].max() < scores[ad] and earns[worse].max() > earns[ad] else scores
        )
        against = max(worse, key=tempts.__getitem__)
    settled, spread = belief.deviation <= SETTLED, belief.priced(belief.deviation)
    test, other = sorted((ad, against), key=lambda k: (settled[k], earns[k], -spread[k]))
    both = _checked(by_the_rule(belief, test, other), prospects)
    picked = max(worse, key=scores.__getitem__)
    if both.by_coach or _sign(scores[picked] - scores[best].max()) <= 0:
        return both
    third = _checked(by_the_rule(belief, picked, best[0]), prospects)
    return both._replace(elsewhere=third.disagreement)


def _checked(rule: TwoFutures, prospects: Prospects) -> TwoFutures:
    """The rule's figures if the coach prefers the same ad, and otherwise the coach's."""
    ad, other = rule.ad, rule.other
    verdict = _sign(prospects.values[ad] - prospects.values[other])
    if verdict == rule.verdict:
        return rule
    coachs = by_the_rule(rule.belief.under(rule.belief.public_rules.priors), ad, other)
    favoured, slighted = (ad, other) if rule.verdict > verdict else (other, ad)
    limit = Limit.PRIORS if coachs.verdict == verdict else _limit(rule.belief, favoured, slighted)
    click, miss = coachs.futures
    futures = (
        click._replace(later=float(prospects.if_click[ad])),
        miss._replace(later=float(prospects.if_miss[ad])),
    )
    chance = coachs.belief.mean[other]
    others_later = chance * prospects.if_click[other] + (1 - chance) * prospects.if_miss[other]
    return coachs._replace(
        futures=futures,
        later=_average(futures),
        others_later=float(others_later),
        disagreement=Disagreement(limit, favoured, slighted, not rule.verdict, not verdict),
        other_means=not np.allclose(coachs.earns, rule.earns),
    )


def _limit(belief: Belief, favoured: int, slighted: int) -> Limit:
    rule, terms = by_the_rule(belief, favoured, slighted), belief.terms
    if rule.later > 0 and rule.gap + rule.others_later > 0:  # its own test tipped the scales
        ahead = slice(int(belief.played) + 1, None)
        cheapest = terms.worths[ahead][terms.is_open[ahead, favoured]].min()
        return Limit.CHEAPER_LATER if rule.gap > 0 and cheapest < rule.worth else Limit.CAN_WAIT
    click, rivals = _futures(belief, slighted)[0], _rivals(belief, slighted)
    stays_behind = rivals and all(click.earns <= rule.earns[rival] for rival in rivals)
    return Limit.MORE_CLICKS if stays_behind else Limit.MORE_TESTS


def _futures(belief: Belief, ad: int) -> tuple[Future, Future]:
    earns, rivals = belief.priced(belief.mean), _rivals(belief, ad)
    futures = []
    for clicks, (chance, then) in enumerate(lookahead.results(belief)):
        leads = lookahead.new_lead(earns[ad], then[ad], earns)
        swings = [Swing(k, float(leads[k]), worth) for k, worth in rivals.items() if leads[k]]
        curve = belief.after(np.array(ad), np.array(clicks)).curves[ad]
        later = sum(swing.lead * swing.visitors for swing in swings)
        futures.append(
            Future(bool(clicks), float(chance[ad]), curve, float(then[ad]), swings, later)
        )
    miss, click = futures
    return click, miss


def _rivals(belief: Belief, ad: int) -> dict[int, float]:
    """Each ad that is at some time the one to beat, and the worth of the visitors meanwhile."""
    earns = belief.priced(belief.mean)
    rivals: dict[int, float] = {}
    for is_open, worth in belief.terms.line_ups_after(int(belief.played)):
        others = [k for k in np.flatnonzero(is_open).tolist() if k != ad]
        if is_open[ad] and others and worth:
            rival = max(others, key=earns.__getitem__)
            rivals[rival] = rivals.get(rival, 0) + worth.item()
    return rivals


def _average(futures: tuple[Future, Future]) -> float:
    return sum(future.chance * future.later for future in futures)


def _sign(coins: float) -> int:
    return 0 if abs(coins) < NO_COST else 1 if coins > 0 else -1
