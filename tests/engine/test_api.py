"""The documented API gives the right answer or a BanditError, and nothing in between."""

import numpy as np
import pytest

from game import BanditError, Beta, Coach, Match, Rules, advise, review, simulate
from game.engine.lineup import named_policy
from tests.engine.test_coach import naive_values


@pytest.mark.parametrize("kind", [np.int64, np.int32, np.float32, int])
def test_beta_takes_numpys_numbers(kind):
    assert Beta(kind(2_000_000), kind(3_000_000)).variance == pytest.approx(0.24 / 5_000_001)


def test_beta_at_and_past_its_ends():
    assert Beta(1, 1).density([-0.5, 0.5, 50]).tolist() == pytest.approx([0, 1, 0])
    assert Beta(4, 3).interval(1) == (0, 1)


def test_the_documented_keywords():
    assert Match(code="otter", rules=Rules()).rates.tolist() == Match("otter").rates.tolist()


def test_windows_32_bit_integers_read_the_same_tape():
    def outcomes():
        match = Match("otter", Rules(visitors=3))
        return [match.show(0) for _ in range(30)]

    wide, arange = outcomes(), np.arange
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(np, "arange", lambda *a, dtype=np.int32: arange(*a, dtype=dtype))
        assert outcomes() == wide


def finished():
    match = Match("x", Rules(rounds=1))
    match.show(0)
    return review(match)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Beta(4, 3).interval(95), "0.95"),
        (lambda: Beta(4, 3).quantile([0.5, 95]), "from 0 to 1"),
        (lambda: Beta(4, 3).density("half"), "number"),
        (lambda: Beta(0, 0), "alpha"),
        (lambda: Beta(1, -1), "beta"),
        (lambda: Coach().values(Match("x", Rules(rounds=10)).belief), r"Coach\(match.rules\)"),
        (lambda: Coach().values(Match("x", Rules(4)).belief), "other rules"),
        (lambda: Coach().values(Match("x", Rules(world=(2, 98))).belief), "other rules"),
        (lambda: Coach().values(Match("x")), "belief"),
        (lambda: Coach(30), "Rules"),
        (lambda: Match(2024), "text"),
        (lambda: Match(Rules()), "text"),
        (lambda: Match("x", 10), "Rules"),
        (lambda: Rules(rates={0.1, 0.2}), "list"),
        (lambda: Rules(rates=np.array(0.5)), "list"),
        (lambda: Rules(rounds=10**5000), "huge"),
        (lambda: review("otter"), "Match"),
        (lambda: finished().why(1), "move"),
        (lambda: advise(None), "counts"),
        (lambda: simulate(["thompson"], 1000), "games=1000"),
        (lambda: simulate(["thompson"], {"rounds": 5}), "Rules"),
        (lambda: simulate(7), "policy"),
    ],
)
def test_a_slip_is_named(call, cause):
    with pytest.raises(BanditError, match=cause):
        call()


def test_a_coach_with_a_named_world_may_judge_any_game_of_its_length():
    values = Coach(Rules(world=(1, 1))).values(Match("x").belief)
    assert values == pytest.approx([20.658855] * 3)


def test_with_no_world_the_coach_starts_from_each_ads_own_prior():
    priors = [(2, 48), (1, 9), (5, 5)]
    expected = naive_values(priors, 6)
    match = Match("x", Rules(rounds=6, rates=[0.1, 0.2, 0.3], prior=priors))
    assert Coach(match.rules).values(match.belief) == pytest.approx(expected)
    assert advise([(0, 0)] * 3, 6, prior=priors).value == pytest.approx(expected)
    while not match.over:
        match.show(0)
    assert review(match).values[0] == pytest.approx(expected)


def test_an_ab_test_with_a_head_start_tests_evenly_and_commits_to_the_best_rate():
    rules = Rules(rates=[0, 1, 0], start=[(0, 50), (0, 0), (1, 3)])
    match, policy = Match("x", rules), named_policy("ab-test", rules)
    while not match.over:
        match.show(match.ask(policy, np.random.default_rng(match.played)))
    assert np.bincount(match.ads[:15]).tolist() == [5, 5, 5]
    assert match.ads[15:] == [1] * 15
