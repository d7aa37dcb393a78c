"""Prices, big spenders, countdowns and a world for each ad, against independent answers."""

from functools import cache

import numpy as np
import pytest
from scipy import stats

from game import Coach, Match, Rules, review, simulate
from game.engine.advice import describe, opening_advice
from game.engine.belief import Belief
from game.engine.errors import NoSuchAdError, RulesError
from game.engine.lineup import LINEUP, named_policy
from game.modes import result_code
from tests.contracts import REFERENCE, random_rules


def naive(rules):
    """The formula as it is written, on plain numbers."""
    given = rules.arguments()
    pay, worth = given.get("pay", [1] * rules.ads), given.get("worth", [1] * rules.rounds)
    windows = given.get("open", [(1, rules.rounds)] * rules.ads)

    @cache
    def values(curves, t):
        result = []
        for ad, (a, b) in enumerate(curves):
            if t == rules.rounds or not windows[ad][0] <= t + 1 <= windows[ad][1]:
                result.append(0 if t == rules.rounds else -np.inf)
                continue
            hit, miss = (
                max(values((*curves[:ad], step, *curves[ad + 1 :]), t + 1))
                for step in ((a + 1, b), (a, b + 1))
            )
            result.append((a * (pay[ad] * worth[t] + hit) + b * miss) / (a + b))
        return result

    return values


@pytest.mark.parametrize("name", REFERENCE)
def test_reference_contracts(name):
    rules, values, skills = REFERENCE[name]
    coach = Coach(rules)
    assert opening_advice(rules).value == pytest.approx(values, abs=1e-6)
    assert coach.values(Belief.opening(rules)) == pytest.approx(values, abs=1e-6)
    played = simulate(["greedy", "thompson", "optimist"], rules, 3000).values()
    measured = [100 * (1 - (coach.par - bot.luck_free_coins) / coach.random_cost) for bot in played]
    assert measured == pytest.approx(skills, abs=3)


def test_agrees_with_a_naive_solver_all_through_random_contracts():
    rng = np.random.default_rng(0)
    for number in range(150):
        rules = random_rules(rng)
        values, coach, match = naive(rules), Coach(rules), Match(str(number), rules)
        assert opening_advice(rules).value == pytest.approx(values(match.belief.curves, 0))
        while not match.over:
            expected = values(match.belief.curves, match.played)
            assert coach.values(match.belief) == pytest.approx(expected)
            match.show(int(rng.choice(match.open_ads)))


@pytest.mark.parametrize("seed", range(6))
def test_mean_coins_plus_mean_cost_is_par_for_every_bot(seed):
    rules = random_rules(np.random.default_rng(seed), every_twist=True)
    coach, results = Coach(rules), simulate(None, rules, 8000, seed=seed)
    assert list(results) == list(LINEUP)
    for bot in results.values():
        assert abs(bot.coins - bot.luck_free_coins) < 4 * (bot.coins_se + bot.luck_free_se)
        # Coins and regret add up to what knowing the rates would earn, whoever plays.
        ideal = results["optimal"].coins + results["optimal"].regret
        assert bot.coins + bot.regret == pytest.approx(ideal, abs=6 * bot.coins_se)
    assert results["optimal"].luck_free_coins == pytest.approx(coach.par)
    random = results["random"]
    assert coach.par - coach.random_cost == pytest.approx(random.coins, abs=4 * random.coins_se)


def test_regret_is_against_the_best_open_ad_of_each_round():
    windows = [(1, 2), (1, 4), (4, 4)]
    rules = Rules(3, 4, rates=[0.5, 0.2, 0.3], pay=[1, 2, 4], worth=[1, 3, 1, 2], open=windows)
    match = Match("x", rules)
    for _ in range(4):
        match.show(1)
    assert match.regret_by_round == pytest.approx([0.1, 0.4, 0.4, 2.0])
    assert match.coins == np.dot(match.outcomes, [2, 6, 2, 4])
    assert match.realized_regret == pytest.approx(0.5 + 1.5 + 0.4 + 2.4 - match.coins)
    graded = review(match)
    assert graded.par + graded.luck - graded.cost == pytest.approx(match.coins)

    def second(clicks):
        return [-np.inf, 0, -np.inf]

    assert simulate([second], rules, 9)["second"].regret_by_round == pytest.approx(
        [0.1, 0.4, 0.4, 2]
    )


def test_no_policy_shows_a_closed_ad_and_a_person_cannot():
    rules = Rules(3, 9, open=[(1, 4), (3, 9), (7, 8)])
    policies = [named_policy(name, rules) for name in LINEUP]
    for policy in [*policies, lambda *_: np.array([0, -np.inf, 0])]:
        match, rng = Match("x", rules), np.random.default_rng(0)
        with pytest.raises(NoSuchAdError, match="closed"):
            match.show(2)
        while not match.over:
            match.show(match.ask(policy, rng))
        assert match.ads[:2] + match.ads[4:6] + match.ads[8:] == [0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    "name", ["greedy", "optimist", "thompson", "ucb1:0.01", "ab-test", "epsilon-greedy:0"]
)
def test_policies_weigh_each_ad_by_its_pay(name):
    rules = Rules(2, 10, rates=[0.6, 0.3], start=[(600, 1000), (300, 1000)], pay=[1, 3])
    assert simulate([name], rules, 50, coach=False)[name].ends_on_best == 1


def test_the_optimist_adds_standard_deviations_and_matches_the_reference():
    belief = Belief.opening(Rules(start=[(3, 5), (0, 0)], pay=[1, 2]))
    scores = named_policy("optimist:1.5", Rules())(belief, 30, None)
    curves = stats.beta([4, 1], [3, 1])
    assert scores == pytest.approx((curves.mean() + 1.5 * curves.std()) * [1, 2])
    result = simulate(["optimist"], games=4000)["optimist"]
    assert result.luck_free_clicks == pytest.approx(18.814616, abs=4 * result.luck_free_se)


@pytest.mark.parametrize(
    ("worlds", "pay"),
    [
        ([(12, 8), (2, 5), (0.6, 4.4)], [1, 2, 4]),
        ([(0.4, 0.2), (5500, 4500), (1, 1), (0.3, 0.3)], [10, 12, 9, 10]),
        ([(1, 1), (1, 1)], [1, 2]),
    ],
)
def test_the_chance_of_being_best_counts_the_pay(worlds, pay):
    draws = np.random.default_rng(0).beta(*np.transpose(worlds), (400_000, len(pay))) * pay
    shares = np.bincount(draws.argmax(axis=1)) / len(draws)
    chances = describe(Belief.opening(Rules(world=worlds, pay=pay))).p_best
    assert chances == pytest.approx(shares, abs=0.003)


def test_a_list_of_worlds_is_the_prior_unless_one_is_named():
    worlds = ((5, 5), (1, 2))
    assert Rules(world=worlds).priors == Rules(world=worlds).but(rounds=9).priors == worlds
    assert Rules(world=worlds, prior=(3, 3)).priors == ((3, 3), (3, 3))
    assert Rules(world=[(2, 2)] * 3).but(rounds=9).priors == ((2, 2),) * 3
    assert Rules(world=worlds).but(world=(2, 2)) == Rules(2)


def test_twists_that_change_nothing_leave_classic_as_it_is():
    assert Rules(pay=[1, 1, 1], worth=[1] * 30, open=[(1, 30)] * 3) == Rules()


@pytest.mark.parametrize(
    ("twist", "message"),
    [
        ({"open": [(1, 2), (4, 5), (1, 1)]}, "open leaves round 3 with no open ad"),
        ({"open": [(1, 5), (1, 5)]}, "open needs one entry for each of the 3 ads"),
        ({"open": [(1, 5), (1, 6), (1, 5)]}, "ad 2's last round in open"),
        ({"open": [(1, 5), (4, 3), (1, 5)]}, "ad 2's last round in open"),
        ({"open": [1, 5, 3]}, "open for ad 1 must be a list"),
        ({"pay": [1, 2]}, "pay needs one entry for each of the 3 ads"),
        ({"pay": [1, 0, 1]}, "each number of pay"),
        ({"worth": [1, 2]}, "worth needs one entry for each of the 5 rounds"),
        ({"worth": [1, 1, 1, 1, float("nan")]}, "each number of worth"),
        ({"world": [(1, 1)] * 4}, "world needs one entry for each of the 3 ads"),
    ],
)
def test_bad_twists_are_refused_by_name(twist, message):
    with pytest.raises(RulesError, match=message):
        Rules(3, 5, **twist)


def test_a_coach_refuses_a_position_with_other_terms():
    with pytest.raises(RulesError, match="other rules"):
        Coach().values(Match("x", Rules(pay=[1, 2, 3])).belief)


def test_a_result_code_is_sealed_to_every_twist():
    twists = [{}, {"pay": [1, 2, 3]}, {"worth": [2, 1, 1]}, {"open": [(1, 3), (1, 3), (1, 2)]}]
    games = [Rules(3, 3, **twist) for twist in [*twists, {"world": [(2, 2), (2, 2), (1, 1)]}]]
    codes = [result_code.encode("x", rules, [0, 1, 0], False, False) for rules in games]
    assert len(set(codes)) == len(games)
    assert {result_code.decode(c, "x", r).ads for c, r in zip(codes, games, strict=True)} == {
        (0, 1, 0)
    }
    forged = result_code.encode("x", games[3], [2, 2, 2], False, False)
    with pytest.raises(result_code.ResultCodeError, match="closed"):
        result_code.decode(forged, "x", games[3])


def test_ads_that_earn_the_same_are_tied():
    rules = Rules(pay=[3, 1], rates=[0.1, 0.3])
    assert Match("x", rules).best_ads == [0, 1]
    assert simulate(["greedy"], rules, 50)["greedy"].ends_on_best == 1
