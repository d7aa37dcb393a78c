"""The lookahead rule, against published figures and a version in plain loops and fractions."""

from fractions import Fraction
from functools import cache
from math import comb, prod

import numpy as np
import pytest

from game import Match, Rules, advise, simulate
from game.engine import lookahead
from game.engine.belief import Belief
from game.engine.coach import opening_values
from game.engine.lineup import named_policy
from game.engine.policies import leaders
from tests.contracts import random_rules

PROVEN = Rules(3, 12, world=[(550, 450), (1, 1), (1, 2)], pay=[10] * 3)
BIG_SPENDER = Rules(
    3,
    8,
    world=[(600, 400), (1, 1), (0.5, 3)],
    pay=[10, 10, 36],
    worth=[5, 1, 1, 1, 1, 1, 1, 4],
    open=[(1, 6), (1, 8), (1, 8)],
)


def exact(number):
    return Fraction(str(float(number)))


def naive_scores(rules, curves, played):
    """What an ad earns now, plus the expected sum of the highest open mean in each later round."""
    terms, visitors = rules.terms, rules.visitors
    curves = [(exact(a), exact(b)) for a, b in curves]
    pay, worth = list(map(exact, terms.pays)), list(map(exact, terms.worths))

    def open_in(round_):
        return [ad for ad, (a, z) in enumerate(terms.windows) if a <= round_ + 1 <= z]

    def rising(start, steps):
        return prod(start + step for step in range(steps))

    scores = [-np.inf] * rules.ads
    for ad in open_in(played):
        a, b = curves[ad]
        means = [alpha / (alpha + beta) for alpha, beta in curves]
        score = worth[played] * pay[ad] * means[ad]
        for clicks in range(visitors + 1):
            orders = comb(visitors, clicks)
            chance = orders * rising(a, clicks) * rising(b, visitors - clicks)
            chance /= rising(a + b, visitors)
            means[ad] = (a + clicks) / (a + b + visitors)
            for later in range(played + 1, rules.rounds):
                score += chance * worth[later] * max(pay[k] * means[k] for k in open_in(later))
        scores[ad] = visitors * score
    return scores


def expected_coins(rules):
    """The policy's exact mean, over every position that it reaches, with ties shared equally."""
    policy, opening = named_policy("lookahead", rules), Belief.opening(rules)
    layer, coins = {((0, 0),) * rules.ads: 1.0}, 0.0
    for played in range(rules.rounds):
        counts = np.array(list(layer))
        beliefs = opening._plus(counts[..., 0], counts[..., 1])
        scores = policy(beliefs, rules.rounds - played, None)
        following, chances = {}, beliefs.under(rules.worlds).mean
        for (position, reach), row, chance in zip(layer.items(), scores, chances, strict=True):
            best = np.flatnonzero(row == row.max())
            for ad in best:
                coins += reach / len(best) * chance[ad] * rules.terms.stakes[played, ad]
                for click, p in ((1, chance[ad]), (0, 1 - chance[ad])):
                    after = list(position)
                    after[ad] = position[ad][0] + click, position[ad][1] + 1
                    key = tuple(after if rules.twisted else sorted(after))
                    following[key] = following.get(key, 0) + reach / len(best) * p
        layer = following
    return coins


@cache
def random_game(seed):
    rng = np.random.default_rng(seed)
    rules = random_rules(rng).but(visitors=int(rng.choice([1, 1, 2, 5])))
    if seed % 2:
        priors = [(1, 1), (0.5, 3), (2, 2), (11, 9)]
        rules = rules.but(prior=[priors[at] for at in rng.integers(4, size=rules.ads)])
    match, beliefs = Match(f"deal {seed}", rules), []
    while not match.over:
        beliefs.append(match.belief)
        match.show(int(rng.choice(match.open_ads)))
    wanted = [naive_scores(rules, belief.curves, at) for at, belief in enumerate(beliefs)]
    return match, beliefs, wanted


@pytest.mark.parametrize(
    ("rules", "scores", "values"),
    [
        (PROVEN, (66, 71.916667, 63.833333), (72.691053, 73.475373, 71.103514)),
        (BIG_SPENDER, (85.714286, 86.190476, 90), (94.900433, 91.514259, 93.163504)),
    ],
)
def test_the_reference_scores(rules, scores, values):
    assert lookahead.scores(Belief.opening(rules), 0) == pytest.approx(scores, abs=1e-6)
    assert opening_values(rules.public) == pytest.approx(values, abs=1e-6)


@pytest.mark.parametrize(("rules", "coins"), [(Rules(), 18.831066), (BIG_SPENDER, 92.644023)])
def test_the_reference_earnings(rules, coins):
    assert expected_coins(rules) == pytest.approx(coins, abs=1e-6)
    result = simulate(["lookahead"], rules, 4000)["lookahead"]
    assert result.coins == pytest.approx(coins, abs=4 * result.coins_se)


def test_the_two_futures_of_the_worked_example():
    belief = Belief.opening(PROVEN)
    (miss, low), (click, high) = ((p[1], then[1]) for p, then in lookahead.results(belief))
    assert (miss, low, click, high) == pytest.approx((1 / 2, 10 / 3, 1 / 2, 20 / 3))
    assert lookahead.new_lead(5, np.array([low, high]), 5.5) == pytest.approx([0, 7 / 6])
    assert lookahead.new_lead(5, np.array([low, high]), 4) == pytest.approx([2 / 3, 0])


def test_one_game_matches_the_naive_version_and_its_ties():
    ties = 0
    for match, beliefs, wanted in map(random_game, range(300)):
        policy, rounds = named_policy("lookahead", match.rules), match.rules.rounds
        for played, (belief, naive) in enumerate(zip(beliefs, wanted, strict=True)):
            scores = policy(belief, rounds - played, None)
            assert scores == pytest.approx(np.array(naive, float), abs=1e-9)
            assert leaders(scores) == [ad for ad, each in enumerate(naive) if each == max(naive)]
            ties += len(leaders(scores)) > 1
    assert ties > 100


def test_a_batch_matches_the_naive_version_at_one_round_or_at_many():
    for match, beliefs, wanted in map(random_game, range(300)):
        wanted = np.array(wanted, float)
        batch = Belief.before_each(match.rules, np.array(match.ads), np.array(match.outcomes))
        assert lookahead.scores(batch, batch.played) == pytest.approx(wanted, abs=1e-9)
        played = len(beliefs) // 2
        scores = lookahead.scores(beliefs[played].repeated(3), played)
        assert scores == pytest.approx(wanted[[played] * 3], abs=1e-9)


@pytest.mark.parametrize("prior", [(0.01, 0.01), (1, 1), (1e9, 1e9), (0.01, 1e9), (1e9, 0.01)])
def test_the_results_of_a_crowd_are_a_distribution_that_keeps_the_mean(prior):
    belief = Belief.opening(Rules(2, 3, prior, visitors=10_000))
    chances, means = map(np.array, zip(*lookahead.results(belief), strict=True))
    assert chances.sum(axis=0) == pytest.approx(1)
    assert (chances * means).sum(axis=0) == pytest.approx(belief.mean, rel=1e-9)


@pytest.mark.parametrize("pay", [0.001, 0.7, 1, 7, 1000])
@pytest.mark.parametrize("left", [2, 29, 1001, 99_999])
def test_a_test_that_wins_just_what_it_gives_up_ties(pay, left):
    """Against a proven mean m, an unknown gives up m − 1/2 and wins (2/3 − m) / 2 a visitor."""
    proven = 2 * left + 1, left + 2  # so m = (2 · left + 1) / (3 · left + 3)
    for worth, rounds in ((1, left), (0.1, 100_000), (999.9, 100_000)):
        priors = [(1000 * proven[0], 1000 * proven[1]), (1, 1)]
        rules = Rules(2, rounds, priors, pay=[pay] * 2, worth=[worth] * rounds)
        belief, played = Belief.opening(rules), rounds - left
        assert leaders(lookahead.scores(belief, played)) == [0, 1]
        assert leaders(lookahead.scores(belief, played + 1)) == [0]


@pytest.mark.parametrize("rounds", [7, 300, 99_999])
def test_unlike_ads_tie_if_they_earn_the_same_and_a_test_moves_them_as_far(rounds):
    """Each earns a quarter of the scale, and a test adds a sixth of that."""
    for scale in (0.003, 1, 7, 700):
        rules = Rules(2, rounds, [(1, 2), (0.875, 2.625)], pay=[0.75 * scale, scale])
        short = naive_scores(rules.but(rounds=3), rules.priors, 0)
        assert float(short[0]) == pytest.approx(float(short[1]))
        assert leaders(lookahead.scores(Belief.opening(rules), 0)) == [0, 1]


def test_a_small_real_gap_is_no_tie_in_a_long_game():
    counts = [(600_001, 10**6), (600_000, 10**6), (900_000, 10**6), (900_003, 10**6)]
    assert leaders(advise(counts, 100_000).lookahead) == [3]
