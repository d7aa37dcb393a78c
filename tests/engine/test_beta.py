import numpy as np
import pytest
from scipy import integrate, stats

from game.engine.beta import Beta, chance_best, expected_best

WEIGHTS = [0.01, 0.5, 1, 2, 7.5, 172, 4000, 10**6, 10**9 + 1]


def test_reference_numbers():
    curve = Beta(4, 3)
    assert curve.mean == pytest.approx(4 / 7)
    assert curve.variance == pytest.approx(3 / 98)
    assert curve.density(0.5) == pytest.approx(1.875)
    assert curve.interval() == pytest.approx((0.271338, 0.846839), abs=1e-6)
    assert Beta(200, 4000).density(0.05) == pytest.approx(89.832331, abs=1e-6)


@pytest.mark.parametrize("alpha", WEIGHTS)
def test_agrees_with_scipy_from_no_evidence_to_a_billion(alpha):
    for beta in WEIGHTS:
        ours, theirs = Beta(alpha, beta), stats.beta(float(alpha), float(beta))
        rates = np.clip(ours.mean + np.array([-2, 0, 1]) * theirs.std(), 1e-12, 1 - 1e-12)
        assert ours.variance == pytest.approx(theirs.var(), rel=1e-9, abs=0)
        assert ours.density(rates) == pytest.approx(theirs.pdf(rates), rel=1e-5)
        assert ours.interval() == pytest.approx(theirs.interval(0.9), abs=1e-5 * theirs.std())


@pytest.mark.parametrize("alpha", WEIGHTS)
def test_the_area_of_a_range_agrees_with_scipy_up_to_the_very_ends(alpha):
    for beta in WEIGHTS:
        ours, theirs = Beta(alpha, beta), stats.beta(float(alpha), float(beta))
        for rate in (1e-300, 1e-9, ours.mean, 1 - 1e-9, 1):
            assert ours.probability(0, rate) == pytest.approx(theirs.cdf(rate), abs=1e-7)


def test_density_at_the_end_points():
    assert Beta(1, 1).density([0, 1]).tolist() == [1, 1]
    assert Beta(3, 1).density([0, 1]).tolist() == [0, 3]
    assert Beta(0.5, 2).density([0, 1]).tolist() == [np.inf, 0]


def test_chance_best_agrees_with_scipy_quadrature():
    rng = np.random.default_rng(1)
    for _ in range(8):
        curves = [Beta(*rng.uniform(1, 40, 2)) for _ in range(rng.integers(2, 7))]

        def wins(x, curves=curves):
            below = stats.beta.cdf(x, *np.transpose(curves[1:]))
            return stats.beta.pdf(x, *curves[0]) * below.prod()

        assert chance_best(curves)[0] == pytest.approx(integrate.quad(wins, 0, 1)[0], abs=1e-8)


def test_chance_best_with_huge_counts_is_the_normal_answer():
    first, second = Beta(2e7 + 3000, 98e7 - 3000), Beta(2e7, 98e7)
    z = (first.mean - second.mean) / np.sqrt(first.variance + second.variance)
    assert chance_best([first, second])[0] == pytest.approx(stats.norm.cdf(z), abs=1e-6)
    assert chance_best([first, Beta(1, 1)])[0] == pytest.approx(first.mean, abs=1e-9)
    assert chance_best([Beta(1e9, 1), Beta(3e8, 1)])[0] == pytest.approx(10 / 13, abs=1e-8)


def test_expected_best():
    assert expected_best([Beta(1, 1)] * 3) == pytest.approx(3 / 4)
    assert 30 * expected_best([Beta(2, 2)] * 3) == pytest.approx(20.785714, abs=1e-6)
