from itertools import combinations

import numpy as np
import pytest
from scipy import integrate, stats

from game import Coach, Match, Rules, advise
from game.engine.arrays import pick
from game.engine.deal import Deal
from game.engine.errors import TooBigToSolveError
from game.engine.experiments.batch import Batch, Chunk
from game.engine.experiments.ranking import Score, shared_ranks
from game.engine.match import play_batch, replay_batch
from game.engine.policies import random, thompson
from game.engine.regret import expected_ideal

TWISTED = Rules(
    rounds=12,
    world=[(1, 3), (2, 2), (2, 2)],
    pay=[3, 1, 1],
    worth=[1, 2, 0] * 4,
    open=[(1, 7), (1, 12), (4, 12)],
    start=[(1, 2), (0, 0), (0, 0)],
)


@pytest.mark.parametrize("rules", [TWISTED, Rules(5, 450, visitors=3), Rules(100, 9)])
@pytest.mark.parametrize("games", [1, 7, pytest.param(4100, marks=pytest.mark.slow)])
def test_a_batchs_totals_are_those_of_its_matches(rules, games):
    rules = rules.but(rounds=5) if games * rules.rounds > 10**5 else rules
    batch = Batch(rules, thompson, Chunk(games))
    list(batch.rounds)
    deal, player = Chunk(games).deals(rules), Chunk(games).players_generator()
    moves = np.array([turn.ad for turn in play_batch(rules, deal, thompson, player)]).T
    regret, coins = np.zeros(rules.rounds), 0
    by_ad, by_rank = np.zeros((2, rules.rounds, rules.ads))
    for game, ads in enumerate(moves):
        match = Match(Deal(deal.rates[game], deal.tape_keys[game]), rules)
        for played, ad in enumerate(ads):
            match.show(ad)
            by_ad[played, ad] += 1
            by_rank[played, (match.earnings > match.earnings[ad]).sum()] += 1
        regret, coins = regret + match.regret_by_round, coins + match.coins
    assert batch.tally.regret.total == pytest.approx(regret)
    assert batch.tally.coins.total.item() == pytest.approx(coins)
    assert (batch.tally.by_ad == by_ad).all() and (batch.tally.by_rank == by_rank).all()


@pytest.mark.parametrize("visitors", [1, 4])
def test_reading_the_tape_ahead_changes_no_click(visitors):
    match = Match("otter", Rules(rounds=300, visitors=visitors, start=[(1, 5), (0, 0), (2, 2)]))
    for ad in np.random.default_rng(0).choice(3, 300, p=[0.8, 0.15, 0.05]):
        match.show(ad)
    too_many_to_read_ahead = np.tile(match.ads, (400, 1))
    assert (replay_batch(match.rules, match.deal, too_many_to_read_ahead) == match.outcomes).all()


@pytest.mark.parametrize("rules", [Rules(), TWISTED, Rules(8, 7)])
def test_the_cost_of_one_move_is_its_share_of_all_the_costs(rules):
    coach, rng = Coach(rules), np.random.default_rng(0)
    for turn in play_batch(rules, Deal.batch(rules, 200, rng), random, rng):
        expected = pick(coach.costs(turn.before), turn.ad)
        assert coach.cost_of(turn.before, turn.ad) == pytest.approx(expected, abs=1e-9)


def test_the_coach_takes_eight_ads_and_refuses_nine():
    # With two rounds: stay after a click (3/5), and try another after a miss (1/2).
    assert Coach(Rules(8, 2)).par == pytest.approx(0.5 + 0.5 * 0.6 + 0.5 * 0.5)
    with pytest.raises(TooBigToSolveError, match="9 ads is past the coach's limit of 8"):
        Coach(Rules(9, 2))
    advice = advise([(0, 0)] * 9, 2)
    assert (advice.value, advice.why_no_value) == (None, "9 ads is past the coach's limit of 8")
    assert advice.lookahead == pytest.approx([0.5 + 7 / 12] * 9)


def test_the_chance_of_being_best_among_a_hundred():
    counts = [(ad % 7, 7 + ad // 3) for ad in range(100)]
    advice = advise(counts)
    for ad in (5, 6, 20):
        others = np.arange(100) != ad

        def wins(x, ad=ad, others=others):
            below = stats.beta.cdf(x, advice.alpha[others], advice.beta[others]).prod()
            return stats.beta.pdf(x, advice.alpha[ad], advice.beta[ad]) * below

        assert advice.p_best[ad] == pytest.approx(integrate.quad(wins, 0, 1)[0], abs=1e-7)


def test_what_knowing_the_rates_earns():
    assert expected_ideal(Rules()) == pytest.approx(20.785714)
    assert expected_ideal(Rules(10, 11, world=(1, 1), visitors=2)) == pytest.approx(20)
    assert expected_ideal(Rules(rates=[0.1, 0.4], pay=[5, 1])) == pytest.approx(15)
    earnings = np.random.default_rng(0).beta([2, 2, 2], [4, 2, 2], (400_000, 3)) * [3, 1, 1]
    terms = TWISTED.terms
    drawn = sum(
        w * earnings[:, o].max(axis=1) for w, o in zip(terms.worths, terms.is_open, strict=True)
    )
    assert expected_ideal(TWISTED) == pytest.approx(drawn.mean(), rel=0.002)


@pytest.mark.parametrize(
    ("values", "ranks"),
    [
        ([], []),
        ([5, 9, 5.4, 8.6], [3, 1, 3, 1]),
        ([5, 5.43], [2, 1]),  # three errors of the difference are 0.424
        ([9, 8.8, 8.45, 8.3], [1, 1, 3, 3]),
    ],
)
def test_ranks(values, ranks):
    assert shared_ranks([Score(value, 0.1) for value in values]) == ranks


def test_nobody_shares_a_rank_with_someone_they_beat_and_equals_always_share():
    rng = np.random.default_rng(0)
    scores = [Score(*each) for each in rng.uniform([17, 0], [19, 0.03], (100, 2))] * 2
    ranks = shared_ranks(scores)
    assert ranks[:100] == ranks[100:]
    for pair in combinations(zip(scores, ranks, strict=True), 2):
        (low, low_rank), (high, high_rank) = sorted(pair)
        assert high_rank < low_rank if high.beats(low) else high_rank <= low_rank
