"""Trust, the streak, perks and retainers."""

import numpy as np
import pytest

from game import Coach, Match, Rules, simulate
from game.engine.agency.perks import Effect, as_signed, gain_in_par, with_perks
from game.engine.agency.retainer import Race
from game.engine.agency.standing import Standing, score_moves
from game.engine.agency.wrap_up import stays_best
from game.engine.belief import Belief
from game.engine.work import finish
from game.modes.agency.content import jobs, kinds, perks
from game.modes.agency.draws import contract_rules

POWERS = {perk.effect: perk.amount for perk in perks().values()}
BASE = Rules(
    rounds=5,
    world=[(550, 450), (1, 1), (2, 2)],
    pay=[10, 20, 10],
    worth=[1, 4, 1, 1, 1],
    open=[(1, 3), (2, 5), (1, 5)],
)


def test_each_hundredth_of_randoms_cost_drains_one_trust_whatever_the_clicks():
    shares = [0, 0.004, 0.12, 0.3, 0.5]
    for gains in ([0] * 5, [10] * 5):
        move_results = score_moves(Standing(40), {}, shares, gains)
        assert [each.after.trust for each in move_results] == [40, 40, 28, 0]
        assert move_results[-1].after.fired


@pytest.mark.parametrize(
    ("powers", "multipliers", "trust"),
    [
        ({}, [3, 3, 1, 1], 80),
        ({Effect.HOT_STREAK: 1}, [3, 4, 1, 1], 80),
        ({Effect.CUSHION: 1}, [3, 3, 2, 1], 80),
        ({Effect.FORGIVENESS: 6}, [3, 3, 3, 1], 86),
    ],
)
def test_the_streak_multiplies_coins_until_a_slip(powers, multipliers, trust):
    move_results = score_moves(Standing(100, 5, 13), powers, [0, 0, 0.1, 0.1], [10] * 4)
    assert [each.multiplier for each in move_results] == multipliers
    assert move_results[-1].after[:2] == (trust, 5 + 10 * sum(multipliers))


def test_a_close_call_neither_breaks_the_streak_nor_uses_up_forgiveness():
    move_results = score_moves(Standing(50, 0, 7), {Effect.FORGIVENESS: 6}, [0.02, 0.05], [0, 0])
    assert [each.after for each in move_results] == [(48, 0, 7)] * 2


@pytest.mark.parametrize(
    ("effect", "changes"),
    [
        (Effect.WILDER, {"world": [(550, 450), (0.5, 0.5), (1, 1)]}),
        (Effect.RAISE, {"pay": [10, 22, 10]}),
        (Effect.LOYALTY, {"pay": [11, 20, 10]}),
        (Effect.TIPS, {"worth": [1, 5, 1, 1, 1]}),
        (
            Effect.OVERTIME,
            {"rounds": 7, "worth": [1, 4, *[1] * 5], "open": [(1, 3), (2, 7), (1, 7)]},
        ),
        (
            Effect.HEADLINER,
            {"rounds": 6, "worth": [1, 4, 1, 1, 1, 3], "open": [(1, 3), (2, 6), (1, 6)]},
        ),
        (
            Effect.FOCUS_GROUP,
            {"rounds": 8, "worth": [0, 0, 0, 1, 4, 1, 1, 1], "open": [(1, 6), (5, 8), (1, 8)]},
        ),
    ],
)
def test_a_perk_changes_the_rules_as_its_words_say_and_is_worth_the_change_in_par(effect, changes):
    powers, changed = {effect: POWERS[effect]}, BASE.but(**changes)
    assert with_perks(BASE, powers) == changed
    gain = finish(gain_in_par(BASE, powers, effect))
    assert gain == pytest.approx(Coach(changed).par - Coach(BASE).par)
    assert gain >= 0


def test_an_audit_shows_one_true_rate_and_is_priced_before_its_news():
    rules, powers = Rules(2, 1, world=[(6e8, 4e8), (1, 1)], pay=[10, 10]), {Effect.AUDIT: 1}
    audited = Match("x", as_signed(rules, powers, "x"))
    assert audited.rates.tolist() == Match("x", rules).rates.tolist()
    assert audited.belief.mean[1] == pytest.approx(audited.rates[1])
    # E[max(θ, 0.6)] = 0.68 for a flat θ, against 0.6 without knowing it.
    assert finish(gain_in_par(rules, powers, Effect.AUDIT)) == pytest.approx(0.8, rel=0.02)


def test_every_perk_at_once_leaves_every_contract_playable():
    assert {perk.effect for perk in perks().values()} == set(Effect)
    for kind in kinds().values():
        rules = as_signed(contract_rules(kind, "x", True), POWERS, "x")
        assert rules.rounds <= 24  # the queue's room
        assert rules.priors == rules.worlds
        assert all(coins == round(coins) for coins in rules.terms.stakes.flat)


@pytest.mark.parametrize(
    ("group", "winner"),
    [(0, "greedy"), (1, "optimist"), pytest.param(2, "thompson", marks=pytest.mark.slow)],
)
def test_each_bot_has_its_day_and_a_retainer_pays_its_expected_result(group, winner):
    for job in jobs()[group]:
        race = Race(job.rules, bots := ["greedy", "optimist", "thompson"])
        finish(race.running())
        pays = sorted((race.pay(bot, 200), bot) for bot in bots)
        assert pays[-1][1] == winner
        assert pays[-1][0] >= pays[-2][0] + 8
        if job.rules.rounds <= 100:
            result = simulate([winner], job.rules, 6000, seed=5, coach=False)[winner]
            assert race.clicks(winner) == pytest.approx(result.clicks, abs=4 * result.clicks_se)
            rates = np.random.default_rng(0).beta(*np.transpose(job.rules.worlds), (200_000, 3))
            share = (race.clicks(winner) / job.rules.rounds - rates.mean()) / (
                rates.max(axis=1).mean() - rates.mean()
            )
            assert pays[-1][0] == pytest.approx(200 * share, abs=2)


def test_a_bot_that_keeps_to_the_proven_ad_averages_that_ads_rate():
    race = Race(jobs()[2][2].rules, ["greedy"])
    finish(race.running())
    assert race.clicks("greedy") == pytest.approx(0.45 * 10_000, abs=1)
    assert race.pay("greedy", 200) == 87


@pytest.mark.slow
def test_the_longest_retainer_agrees_with_20_000_simulated_jobs():
    race = Race(jobs()[2][2].rules, ["optimist", "thompson"])
    finish(race.running())
    assert race.clicks("optimist") == pytest.approx(5252, abs=25)
    assert race.clicks("thompson") == pytest.approx(5490, abs=5)


def test_a_contract_is_foregone_only_if_no_run_of_clicks_could_change_the_best_move():
    def always_best(belief, ad):
        if belief.played == rules.rounds:
            return True
        values = coach.values(belief)
        later = (belief.after(np.array(ad), np.array(click)) for click in (0, 1))
        return values[ad] > values.max() - 1e-9 and all(always_best(b, ad) for b in later)

    rng, answers = np.random.default_rng(0), []
    for kind in kinds().values():
        rules = contract_rules(kind, "x", subtle=False)
        coach, match = Coach(rules), Match(kind.key, rules)
        while not match.over:
            if match.rounds_left <= 5:
                for ad in range(3):
                    answers.append(stays_best(coach, match.belief, ad))
                    assert answers[-1] == always_best(match.belief, ad)
            match.show(match.ask(coach.policy, rng))
    assert set(answers) == {True, False}


def test_a_proven_ad_is_foregone_in_a_flash_sale_but_not_with_time_to_test():
    for rounds, expected in ((6, True), (30, False)):
        rules = Rules(rounds=rounds, world=[(700, 300), (1, 1), (1, 1)])
        assert stays_best(Coach(rules), Belief.opening(rules), 0) is expected
