import numpy as np
import pytest
from scipy import integrate, stats

from game import Beta, Match, Rules, simulate
from game.engine.coach import coach_for
from game.engine.errors import PolicyError
from game.engine.experiments.pile import Pile
from game.engine.position import Horizons, Position
from game.engine.update import Update
from game.engine.work import finish
from tests.contracts import TWISTED

CURVES = [(0.1, 0.1), (1, 1), (4, 3), (0.1, 1000), (200, 4000), (20_000.1, 980_000.1)]


@pytest.mark.parametrize("curve", CURVES)
def test_the_area_of_any_range(curve):
    truth = stats.beta(*curve)
    ends = [0, *truth.ppf([0.02, 0.3, 0.5, 0.9]), 1]
    for low, high in ((a, b) for a in ends for b in ends if a <= b):
        expected = truth.cdf(high) - truth.cdf(low)
        assert Beta(*curve).probability(low, high) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("prior", [(1, 1), (0.5, 0.5), (2, 8)])
@pytest.mark.parametrize(("clicks", "misses"), [(0, 0), (1, 0), (0, 3), (3, 2), (40, 60)])
def test_prior_times_likelihood_over_its_area_is_the_posterior(prior, clicks, misses):
    update, rates = Update(Beta(*prior), clicks, misses), np.linspace(0.05, 0.95, 7)
    peak = clicks / max(clicks + misses, 1)

    def product(rate):
        likelihood = rate**clicks * (1 - rate) ** misses / (peak**clicks * (1 - peak) ** misses)
        return stats.beta.pdf(rate, *prior) * likelihood

    assert update.area == pytest.approx(integrate.quad(product, 0, 1)[0], rel=1e-6)
    assert update.posterior.density(rates) == pytest.approx(product(rates) / update.area)


def test_the_best_move_flips_with_the_visitors_left():
    horizons = Horizons(Position.posed([(4, 7), (0, 0), (0, 3)], 20))
    finish(horizons.solving(20))
    assert horizons.prospects[20].values == pytest.approx(
        [11.776567, 11.817688, 11.498716], abs=1e-6
    )
    assert horizons.prospects[2].values == pytest.approx([1.090909, 1.072727, 0.831169], abs=1e-6)
    (early, first), (late, second) = horizons.stretches
    assert (first, second, early.start, early.stop, late.stop) == ([0], [1], 1, late.start, 31)


def test_every_position_of_a_twisted_game_keeps_the_coachs_values():
    match, rng = Match("otter", TWISTED), np.random.default_rng(0)
    while not match.over:
        position = Position.within(TWISTED, match.belief)
        horizons = Horizons(position)
        finish(horizons.solving(position.rounds_left))
        expected = coach_for(TWISTED).values(match.belief)
        assert horizons.prospects[match.rounds_left].values == pytest.approx(expected)
        assert position.belief.curves == match.belief.curves
        pile = Pile(position.belief, 5)
        pile.add(5000, rng)
        assert pile.wins / 5000 == pytest.approx(position.p_best, abs=0.03)
        match.show(int(rng.choice(match.open_ads)))


def test_a_new_prior_moves_the_coach_too_unless_there_is_a_real_world():
    assert Position.posed().coachs_priors[0] == (2, 2)
    assert Position.posed().with_prior(0, 3, 4).coachs_priors == ((3, 4),) * 3
    assert Position.posed().with_prior(0, 3, 4).with_prior(0, 1, 1) == Position.posed()
    assert Position.posed(prior=(3, 4)).with_prior(0, 1, 1).coachs_priors[0] == (1, 1)
    assert Position.posed(world=(5, 5)).with_prior(0, 3, 4).coachs_priors[0] == (5, 5)
    assert Position.opening(Rules()).with_prior(0, 3, 4).coachs_priors[0] == (2, 2)


def test_an_optimist_with_no_hope_and_an_epsilon_is_epsilon_greedy():
    names = ["optimist:0:0.2", "epsilon-greedy:0.2", "optimist:1:0", "optimist"]
    regrets = [each.regret for each in simulate(names, games=500, coach=False).values()]
    assert regrets[0] == regrets[1] != regrets[2] == regrets[3]
    for spec in ("optimist:1:2", "optimist:1:0:0", "optimist:1,0.1", "ucb1:1:1"):
        with pytest.raises(PolicyError, match="must be from 0 to"):
            simulate(spec, games=1)


def test_shares_of_play_run_from_the_best_ad_to_the_worst():
    rules = Rules(rates=[0.2, 0.9, 0.5], start=[(1, 9), (0, 0), (0, 0)])
    for outcome in simulate(["thompson", "greedy"], rules, 400).values():
        assert sum(outcome.shares) == pytest.approx(1)
        assert 30 * np.dot(outcome.shares, [0, 0.4, 0.7]) == pytest.approx(outcome.regret)
