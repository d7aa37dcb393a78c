import numpy as np
import pytest
from scipy import stats

from game.engine import policies
from game.engine.belief import Belief
from game.engine.deal import Deal, Tape
from game.engine.errors import GameOverError, NoSuchAdError, PolicyError, RulesError
from game.engine.lineup import LINEUP, named_policy
from game.engine.match import Match, play_batch, replay_batch
from game.engine.rules import CLASSIC, Rules


def tape(code, ad, length=30):
    match = Match(code)
    return "".join(str(match.show(ad)) for _ in range(length))


def test_codes_name_the_same_deals_for_good():
    assert Match("otter").rates.tolist() == [0.724, 0.823, 0.945]
    assert Match("hi").rates.tolist() == [0.243, 0.797, 0.253]
    assert tape("otter", 0) == "011111111100110111000110110111"
    assert tape("hi", 2) == "000000000000011001100110011000"


def test_the_tape_is_splitmix64():
    # The published first output for seed 1234567 is 6457827717110365317.
    threshold = 6457827717110365317 / 2**64
    for rate, clicks in ((threshold + 1e-12, 1), (threshold - 1e-12, 0)):
        deal = Deal(np.array([rate, 0]), np.array([1234567, 0], dtype=np.uint64))
        assert Tape(deal, 1).clicks(np.array(0), np.array([1, 0])) == clicks


def test_letter_case_outer_spaces_and_accent_spelling_do_not_matter():
    assert Match("  CAFÉ ").rates.tolist() == Match("cafe\u0301").rates.tolist()
    assert Match("cafe").rates.tolist() != Match("café").rates.tolist()


def test_dealt_rates_follow_the_world_and_clicks_follow_the_rates():
    rates = np.concatenate([Match(f"deal {n}").rates for n in range(400)])
    assert stats.kstest(rates, stats.beta(2, 2).cdf).pvalue > 0.01
    match = Match("big", Rules(rates=[0.02, 0, 1], visitors=10_000))
    assert sum(match.show(0) for _ in range(20)) == pytest.approx(4000, abs=4 * 63)
    assert (match.show(1), match.show(2)) == (0, 10_000)


def test_an_ads_nth_showing_is_the_same_in_any_order():
    match, rng = Match("hi"), np.random.default_rng(0)
    for ad in rng.integers(3, size=30):
        match.show(ad)
    for ad in range(3):
        seen = [str(c) for shown, c in zip(match.ads, match.outcomes, strict=True) if shown == ad]
        assert "".join(seen) == tape("hi", ad, len(seen))
    assert replay_batch(CLASSIC, match.deal, np.array([match.ads])).tolist() == [match.outcomes]


def test_a_move_updates_only_its_own_ad():
    match = Match("x", Rules(rates=[1, 0, 0.5], prior=[(2, 3), (1, 1), (4, 4)]))
    for ad in (0, 0, 1):
        match.show(ad)
    assert match.belief.curves == ((4, 3), (1, 2), (4, 4))


def test_both_regrets():
    match = Match("hi", Rules(rounds=6, rates=[0.2, 0.5, 0.6]))
    for ad in (0, 1, 1, 2, 2, 2):
        match.show(ad)
    assert match.expected_regret == pytest.approx(0.4 + 2 * 0.1)
    assert match.realized_regret == pytest.approx(3.6 - match.clicks)
    assert match.regret_by_round == pytest.approx([0.4, 0.5, 0.6, 0.6, 0.6, 0.6])


def test_a_refused_move_changes_nothing():
    match = Match("x", Rules(rounds=1))
    for ad in (3, -1, 1.0, "1", None, True):
        with pytest.raises(NoSuchAdError):
            match.show(ad)
    assert match.played == 0
    match.show(0)
    belief = match.belief
    with pytest.raises(GameOverError):
        match.show(0)
    assert (match.ads, match.belief) == ([0], belief)


@pytest.mark.parametrize(
    "bad",
    [
        {"ads": 1},
        {"ads": 101},
        {"rounds": 0},
        {"rounds": 2.5},
        {"rates": [0.5, 1.5]},
        {"rates": [0.5, float("nan")]},
        {"ads": 3, "rates": [0.5, 0.5]},
        {"prior": (0, 1)},
        {"world": (1, 2, 3)},
        {"world": "22"},
        {"start": [(5, 3), (0, 0)]},
    ],
)
def test_senseless_rules_are_refused(bad):
    with pytest.raises(RulesError):
        Rules(**bad)


def test_ties_break_evenly_and_only_among_the_best():
    scores = np.tile([1.0, 0.0, 1.0, 1.0], (9000, 1))
    counts = np.bincount(policies.choose(scores, np.random.default_rng(0)))
    assert counts == pytest.approx([3000, 0, 3000, 3000], rel=0.06)


def test_samples_follow_the_posterior():
    belief = Belief.opening(Rules(start=[(3, 5), (0, 0)], prior=(0.5, 2)), 5000)
    samples = belief.sample(np.random.default_rng(0))
    assert stats.kstest(samples[:, 0], stats.beta(3.5, 4).cdf).pvalue > 0.01
    assert stats.kstest(samples[:, 1], stats.beta(0.5, 2).cdf).pvalue > 0.01


def test_ab_test_splits_evenly_and_then_never_changes_its_mind():
    rng = np.random.default_rng(0)
    turns = list(
        play_batch(CLASSIC, Deal.batch(CLASSIC, 200, rng), named_policy("ab-test", CLASSIC), rng)
    )
    tested, committed = turns[14].after, np.array([turn.ad for turn in turns[15:]])
    assert (tested.showings == 5).all()
    assert (committed == committed[0]).all()
    assert (tested.clicks[np.arange(200), committed[0]] == tested.clicks.max(axis=1)).all()


@pytest.mark.parametrize("name", LINEUP)
def test_a_batch_of_one_plays_exactly_as_a_live_match(name):
    policy = named_policy(name, CLASSIC)
    for seed in range(5):
        match, rng = Match(f"deal {seed}"), np.random.default_rng(seed)
        while not match.over:
            match.show(match.ask(policy, rng))
        deal = Deal(match.rates[None], match.deal.tape_keys[None])
        turns = list(play_batch(CLASSIC, deal, policy, np.random.default_rng(seed)))
        assert [turn.ad.item() for turn in turns] == match.ads
        assert [turn.clicks.item() for turn in turns] == match.outcomes


@pytest.mark.parametrize("spec", ["best", "greedy:1", "epsilon-greedy:2", "ucb1:x", "ucb1:nan"])
def test_bad_policy_names(spec):
    with pytest.raises(PolicyError, match=spec):
        named_policy(spec, CLASSIC)
