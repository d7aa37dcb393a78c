from itertools import product

import numpy as np
import pytest
from scipy import stats

from game.engine.guesses import RATES, STACK, Guesses, likelihoods
from game.modes.campaign.example import VISITORS, example, guesses_after

SEQUENCES = [each for length in range(7) for each in product((True, False), repeat=length)]


def test_the_first_visitors_by_hand():
    clicked = Guesses().after(True)
    assert clicked.counts == (5, 15, 25, 35, 45, 55, 65, 75, 85, 95)
    assert Guesses().after(False).counts == clicked.counts[::-1]
    assert clicked.after(False).counts == (5, 13, 19, 23, 25, 25, 23, 19, 13, 5)


def test_every_stack_is_prior_times_likelihood_to_within_rounding():
    rates = np.array(RATES)
    for clicks in SEQUENCES:
        guesses, hits = Guesses.surviving(clicks), sum(clicks)
        exact = STACK * rates**hits * (1 - rates) ** (len(clicks) - hits)
        assert abs(guesses.counts - exact).max() <= len(clicks) / 2 + 1e-9
        for click in (True, False):
            product_ = np.multiply(guesses.counts, likelihoods(click))
            assert abs(guesses.after(click).counts - product_).max() <= 0.5 + 1e-9
        assert guesses.after(True).total + guesses.after(False).total == guesses.total


@pytest.mark.parametrize("visitors", range(VISITORS + 1))
def test_the_walkthroughs_pile_is_its_beta_curve(visitors):
    guesses, curve = guesses_after(visitors), example(visitors).belief.curves[0]
    heights = np.array(guesses.counts) * guesses.density_of_one
    assert abs(heights - stats.beta(*curve).pdf(RATES)).max() < 0.6 * guesses.density_of_one
    assert guesses.mean == pytest.approx(stats.beta(*curve).mean(), abs=0.005)


def test_the_example_is_the_one_that_the_walkthroughs_words_describe():
    assert example().outcomes == [1, 0, 1]
