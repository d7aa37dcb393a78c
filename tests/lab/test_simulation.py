import threading

import numpy as np
import pytest

from game import BanditError, Contender, Rules, simulate
from game.engine.experiments.batch import Batch, Chunk
from game.engine.experiments.long_run import LongRun
from game.engine.policies import thompson
from game.engine.rules import CLASSIC

# policy: expected clicks, spread of clicks, spread of cost
REFERENCE = {
    "optimal": (18.851296, 5.7, 0),
    "lookahead": (18.831066, None, None),
    "greedy": (18.647174, 5.7, 0.30),
    "epsilon-greedy": (18.362067, None, None),
    "thompson": (17.895801, 5.3, 0.38),
    "ucb1": (16.984429, None, None),
    "random": (15, 4.7, 1.67),
}


@pytest.fixture(scope="module")
def classic():
    return simulate(games=40_000, workers=2)


@pytest.mark.parametrize("name", REFERENCE)
def test_classic_matches_the_reference(classic, name):
    clicks, spread, cost_spread = REFERENCE[name]
    outcome = classic[name]
    assert outcome.clicks == pytest.approx(clicks, abs=4 * outcome.clicks_se)
    assert outcome.luck_free_clicks == pytest.approx(clicks, abs=4 * outcome.luck_free_se + 1e-6)
    assert outcome.regret == pytest.approx(20.785714 - clicks, abs=4 * outcome.regret_se)
    if spread:
        assert outcome.clicks_se * 200 == pytest.approx(spread, abs=0.1)
        assert outcome.luck_free_se * 200 == pytest.approx(cost_spread, abs=0.03)


def test_for_every_rival_clicks_plus_cost_is_par(classic):
    assert len(classic) == 9
    for outcome in classic.values():
        error = outcome.clicks_se + outcome.luck_free_se
        assert outcome.clicks == pytest.approx(outcome.luck_free_clicks, abs=4 * error)


@pytest.mark.slow
def test_the_long_run_matches_the_reference():
    results = simulate(["greedy", "thompson"], Rules(rounds=1000), 20_000, workers=2)
    reference = {
        "greedy": ((2.13, 5.07, 12.7, 38.6), 1.3, 0.15, 0.01),
        "thompson": ((2.89, 5.40, 8.48, 12.71), 10.3, 0.0006, 0.0007),
    }
    for name, (means, median, disasters, leeway) in reference.items():
        outcome = results[name]
        for rounds, mean in zip((30, 100, 300, 1000), means, strict=True):
            error = 4 * outcome.regret_by_round_se[rounds - 1] + 0.005
            assert outcome.regret_by_round[rounds - 1] == pytest.approx(mean, abs=error)
        assert outcome.regret_median == pytest.approx(median, abs=0.25)
        over_100 = outcome.spread.counts[outcome.spread.regrets > 100].sum() / outcome.games
        assert over_100 == pytest.approx(disasters, abs=leeway)
    greedy_leads = results["greedy"].regret_by_round < results["thompson"].regret_by_round
    assert np.flatnonzero(greedy_leads).max() + 1 == pytest.approx(121, abs=12)


def test_the_live_long_run_finds_the_crossing():
    run = LongRun(seed=0)
    for _ in range(200):
        run.step()
        assert run.played > 90 or run.crossing is None
    assert run.crossing == pytest.approx(121, abs=20)


def test_workers_and_other_entrants_change_nothing():
    alone = simulate("thompson", games=50_001, seed=7, coach=False)["thompson"]
    for workers in (2, 5):
        results = simulate(
            ["random", "thompson"], games=50_001, seed=7, workers=workers, coach=False
        )
        assert results["thompson"].regret_by_round.tolist() == alone.regret_by_round.tolist()
        assert results["thompson"].clicks == alone.clicks
    assert (
        simulate("thompson", games=50_001, seed=8, coach=False)["thompson"].clicks != alone.clicks
    )


def test_all_policies_meet_the_same_deals():
    def first(rng):
        rng.random()
        return [1, 0, 0]

    results = simulate([first, lambda: [5, 4, 3], lambda: [0, 1, 0]], games=100)
    clicks = [outcome.clicks for outcome in results.values()]
    assert clicks[0] == clicks[1] != clicks[2]


def test_quantiles_match_the_raw_regrets():
    batch = Batch(CLASSIC, thompson, Chunk(5001))
    list(batch.rounds)
    for share in (0.5, 0.95):
        exact = np.quantile(batch.regrets, share, method="inverted_cdf")
        assert batch.tally.spread.quantile(share) == pytest.approx(exact, rel=0.001)


def test_fixed_rates_give_exact_regret_and_no_luck_free_estimate():
    outcome = simulate([lambda: [1, 0]], Rules(rates=[0.2, 0.5]), 10)["<lambda>"]
    assert (outcome.regret, outcome.ends_on_best) == (pytest.approx(9), 0)
    assert outcome.luck_free_clicks is None


def test_an_interrupt_stops_the_workers():
    def interrupt(share):
        raise KeyboardInterrupt

    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):  # this would otherwise run for many minutes
        simulate("thompson", Rules(rounds=100_000), 100_000, workers=2, progress=interrupt)
    assert threading.active_count() == before


def test_a_students_policy_runs_where_ctrl_c_can_reach_it():
    def policy():
        assert threading.current_thread() is threading.main_thread()
        return [1, 0, 0]

    assert simulate([policy, "greedy"], games=4, workers=2)["policy"].games == 4


@pytest.mark.parametrize("policies", [[], [42]])
def test_senseless_entrants(policies):
    with pytest.raises(BanditError):
        simulate(policies)


@pytest.mark.slow
def test_ten_ads_match_the_reference():
    results = simulate(["thompson", "ucb1"], Rules(10, 1000, world=(1, 1)), 4000, workers=2)
    for name, (regret, error) in {"thompson": (28.0, 0.13), "ucb1": (130.3, 0.2)}.items():
        leeway = 3 * np.hypot(error, results[name].regret_se)
        assert results[name].regret == pytest.approx(regret, abs=leeway)


def test_shares_by_round_are_by_number_and_by_rank():
    def takes_turns(rounds_left):
        return -rounds_left % 3

    outcome = simulate(takes_turns, Rules(rounds=3, rates=[0.5, 0.1, 0.9]), 4)["takes_turns"]
    assert outcome.shares_by_round.tolist() == np.eye(3).tolist()
    assert outcome.ranked_shares_by_round.tolist() == np.eye(3)[[1, 2, 0]].tolist()


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(rates=[0.1, 0.2, 0.3]), Rules(world=[(1, 2)] * 3)]
)
def test_a_policys_own_prior_is_as_if_all_had_it_and_changes_no_other(rules):
    def mean(alpha, beta):
        return alpha / (alpha + beta)

    each = [(1, 9), (5, 1), (1, 1)]
    entries = ["greedy", "a=greedy@1,9/5,1/1,1", Contender(mean, "b", each), "greedy@9,1"]
    clicks = {name: each.clicks for name, each in simulate(entries, rules, 300).items()}
    for name, prior in (("a", each), ("b", each), ("greedy@9,1", (9, 1)), ("greedy", rules.priors)):
        alone = simulate({"x": mean if name == "b" else "greedy"}, rules.but(prior=prior), 300)
        assert clicks[name] == alone["x"].clicks
    assert len({clicks["a"], clicks["greedy"], clicks["greedy@9,1"]}) == 3
