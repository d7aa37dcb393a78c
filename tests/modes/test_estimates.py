"""Level 8's words, against the engine."""

import numpy as np
import pytest

from game import simulate
from game.engine.coach import coach_for
from game.engine.futures import Limit
from game.engine.review import skill
from game.modes.campaign.estimates import BUILD_UP, LIMITS, RULE
from game.modes.campaign.level_file import levels


def test_the_build_up_is_the_worked_example():
    answers = [estimate.answers[estimate.right] for estimate in (step() for step in BUILD_UP[:6])]
    assert answers == ["0.5 coins", "50%", "6.7", "After a click", "About 13", "6.4 coins"]


def test_the_rule_gets_every_practice_position_right_for_the_reason_given():
    short, long_shot, in_vain, hat, leaver, both_in_doubt = (
        step().after.futures for step in (*BUILD_UP[6:-2], BUILD_UP[-1])
    )
    practice = short, long_shot, in_vain, hat, leaver, both_in_doubt
    assert [(each.verdict, each.by_coach) for each in practice] == [
        (verdict, False) for verdict in (-1, 1, -1, 1, -1, -1)
    ]
    assert (long_shot.futures[0].curve.mean, in_vain.futures[0].curve.mean) == (1.5 / 4, 5 / 9)
    assert [each.futures[0].swings[0].visitors for each in (short, hat, leaver)] == [3, 9, 2]
    assert in_vain.later == 0
    assert both_in_doubt.gap < both_in_doubt.later < both_in_doubt.others_later


def test_the_leaders_test_is_worked_out_before_it_is_needed():
    leader, both = (step() for step in BUILD_UP[-2:])
    assert leader.answers[leader.right] == f"{0.5 * (4.8 - 10 / 3) * 7:.1f} coins"
    assert leader.after.futures.later == both.after.futures.others_later
    assert (leader.rule_so_far(False), both.rule_so_far(False)) == (RULE[:3], RULE)


def test_in_each_limit_the_rule_is_wrong_for_the_reason_given():
    hat, near_miss = (step() for step in LIMITS)
    assert [each.after.futures.disagreement.limit for each in (hat, near_miss)] == [
        Limit.CHEAPER_LATER,
        Limit.MORE_CLICKS,
    ]
    assert [(each.before.futures.verdict, each.right) for each in (hat, near_miss)] == [
        (1, "1"),
        (-1, "2"),
    ]
    twice = near_miss.belief.after(np.array(1), np.array(2), 2)
    assert twice.mean[1] > twice.mean[0]


@pytest.mark.parametrize("deal", range(3))
def test_the_predictions_averages_hold_in_every_deal(deal):
    rules = levels()[8].stages[0].deals[deal]
    coach = coach_for(rules)
    scout, *others = (
        skill(coach.par - simulate(name, rules, games=4000, seed=1)[name].luck_free_coins, coach)
        for name in ("lookahead", "optimist", "greedy")
    )
    assert scout > 95
    assert max(others) < 75
