from collections import Counter
from itertools import islice

import numpy as np
import pytest

from game import Coach, Rules
from game.engine import lookahead
from game.engine.belief import Belief
from game.engine.coach import solving_opening
from game.engine.futures import Limit, explain_ad, explain_move
from game.engine.work import finish
from tests.contracts import random_rules
from tests.positions import positions


def opening(**rules):
    belief = Belief.opening(Rules(**rules))
    return belief, finish(solving_opening(belief.public_rules))


def test_the_worked_example():
    belief, prospects = opening(rounds=12, world=[(550, 450), (1, 1), (1, 2)], pay=[10] * 3)
    both = explain_move(belief, prospects, 0)
    click, miss = both.futures
    assert (both.ad, both.other, both.by_coach, both.verdict) == (1, 0, False, 1)
    assert (click.chance, click.earns, click.later) == pytest.approx((0.5, 20 / 3, 77 / 6))
    assert (miss.chance, miss.earns, miss.later) == pytest.approx((0.5, 10 / 3, 0))
    assert (sum(both.gives_up), sum(both.wins)) == pytest.approx((0.5, 77 / 12))


def test_on_a_big_spender_it_draws_the_coach_and_says_that_the_test_is_cheaper_later():
    belief, prospects = opening(
        rounds=8,
        world=[(600, 400), (1, 1), (0.5, 3)],
        pay=[10, 10, 36],
        worth=[5, 1, 1, 1, 1, 1, 1, 4],
        open=[(1, 6), (1, 8), (1, 8)],
    )
    both = explain_move(belief, prospects, 2)
    assert both.disagreement[:3] == (Limit.CHEAPER_LATER, 2, 0)
    assert sum(both.wins) - sum(both.gives_up) == pytest.approx(93.163504 - 94.900433, abs=1e-6)
    assert explain_move(belief, prospects, 0)[1:] == both[1:]


def test_where_the_two_priors_disagree_it_draws_the_coachs_curves():
    both = explain_move(*opening(rounds=1, start=[(1, 1), (9, 14), (0, 1)]), 0)
    assert both.disagreement.limit is Limit.PRIORS
    assert both.earns[:2] == pytest.approx([0.6, 11 / 18])


def test_there_is_nothing_to_explain_where_every_move_is_best_or_an_ad_is_closed():
    assert explain_move(*opening(rounds=5), 0) is None
    belief, prospects = opening(rounds=5, open=[(1, 5), (1, 5), (2, 5)])
    assert explain_ad(belief, prospects, 2) is explain_ad(belief, None, 2) is None
    assert explain_ad(belief, None, 1).other == 0


def test_the_coachs_futures_are_the_values_of_the_positions_that_follow():
    rng = np.random.default_rng(0)
    for _ in range(60):
        rules = random_rules(rng)
        belief, coach = Belief.opening(rules), Coach(rules)
        for prospects in (coach.prospects(belief), finish(solving_opening(rules.public))):
            for ad in np.flatnonzero(rules.terms.is_open[0]):
                after = [belief.after(np.array(ad), np.array(click)) for click in (1, 0)]
                later = [coach.values(each).max() if rules.rounds > 1 else 0 for each in after]
                assert [prospects.if_click[ad], prospects.if_miss[ad]] == pytest.approx(later)


def naive_later(belief, ad, click):
    """What switching to the biggest number gains over keeping to today's, visitor by visitor."""
    terms, alpha, beta = belief.terms, belief.alpha, belief.beta
    now = alpha / (alpha + beta) * terms.pays
    then = now.copy()
    then[ad] = (alpha[ad] + click) / (alpha[ad] + beta[ad] + 1) * terms.pays[ad]
    gained = 0
    for later in range(int(belief.played) + 1, terms.rounds):
        open_ads = np.flatnonzero(terms.is_open[later])
        todays = max(open_ads, key=lambda k: (round(now[k], 12), k != ad))
        gained += terms.worths[later] * (then[open_ads].max() - then[todays])
    return gained


def check(both, belief, prospects):
    ad, other, played = both.ad, both.other, int(belief.played)
    net, by_coach = sum(both.wins) - sum(both.gives_up), np.subtract(*prospects.values[[ad, other]])
    by_rule = np.subtract(*lookahead.scores(belief, played)[[ad, other]])
    sign = np.sign(np.round([net, by_coach, by_rule], 9))
    assert sign[0] == sign[1] == both.verdict
    assert both.by_coach == (sign[1] != sign[2])
    assert net == pytest.approx(by_coach if both.by_coach else by_rule, abs=1e-8)
    assert min(*both.gives_up, *both.wins) >= 0
    seen = belief.under(belief.public_rules.priors) if both.by_coach else belief
    assert both.other_means == (seen.mean != pytest.approx(belief.mean, rel=1e-5))
    for future, click in zip(both.futures, (1, 0), strict=True):
        assert future.chance == pytest.approx(seen.mean[ad] if click else 1 - seen.mean[ad])
        assert future.curve == pytest.approx((seen.alpha[ad] + click, seen.beta[ad] + 1 - click))
        assert future.earns == pytest.approx(future.curve.mean * seen.terms.pays[ad])
        gained = naive_later(seen, ad, click)
        assert sum(s.lead * s.visitors for s in future.swings) == pytest.approx(gained, abs=1e-8)
        coachs = (prospects.if_click if click else prospects.if_miss)[ad]
        assert future.later == pytest.approx(coachs if both.by_coach else gained, abs=1e-8)
    if both.disagreement:
        check_limit(both.disagreement, belief, prospects)


def check_limit(disagreement, belief, prospects):
    limit, favoured, slighted, _, _ = disagreement
    played, terms = int(belief.played), belief.terms
    scores, values = lookahead.scores(belief, played), prospects.values
    assert scores[favoured] > scores[slighted] - 1e-9
    assert values[favoured] < values[slighted] + 1e-9
    later = slice(played + 1, None)
    if limit is Limit.PRIORS:
        coachs = lookahead.scores(belief.under(belief.public_rules.priors), played)
        assert coachs[favoured] < coachs[slighted] + 1e-9
    elif limit is Limit.MORE_CLICKS:
        assert naive_later(belief, slighted, 1) < 1e-9
    elif limit is Limit.CHEAPER_LATER:
        assert (terms.worths[later][terms.is_open[later, favoured]] < terms.worths[played]).any()
    else:  # what the rule leaves out needs a later visitor
        tested = favoured if limit is Limit.CAN_WAIT else slighted
        assert terms.is_open[later, tested].any()


@pytest.mark.parametrize("count", [1200, pytest.param(10_000, marks=pytest.mark.slow)])
def test_every_figure_is_right_and_no_explanation_contradicts_the_coach(count):
    limits = Counter()
    for belief, prospects, ad in islice(positions(count), count):
        best = prospects.values > prospects.values.max() - 1e-9
        if both := explain_move(belief, prospects, ad):
            check(both, belief, prospects)
            assert ad in (both.ad, both.other)
            assert best[both.ad if both.verdict > 0 else both.other]
            limits[both.disagreement and both.disagreement.limit] += 1
            scores = lookahead.scores(belief, int(belief.played))
            if scores[~best].max() > scores[best].max() + 1e-9:  # the rule goes wrong
                check_limit(both.disagreement or both.elsewhere, belief, prospects)
            else:
                assert both.elsewhere is None
        else:
            assert (best | np.isinf(prospects.values)).all()
        if both := explain_ad(belief, prospects, ad):
            check(both, belief, prospects)
    assert limits[None] > 0.7 * limits.total()
    assert set(limits) == {None, *Limit}
