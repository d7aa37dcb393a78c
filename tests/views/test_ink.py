from unittest.mock import MagicMock

import numpy as np
import pytest
from scipy import stats

from game import Beta, Rules
from game.engine.belief import Belief
from game.saves.settings import Settings
from game.ui import theme
from game.ui.geometry import Box
from game.ui.motion import Clock
from game.views.charts.curve_shape import hatching, outline
from game.views.charts.densities import Densities
from game.views.charts.one_curve import plot_for, window_for
from game.views.palette import ADS, GRADE_COLOURS, LIKELIHOOD, PLAYERS

CURVES = [(1, 1), (2, 1), (2, 2), (1, 12), (4, 3), (22, 9), (31, 1), (2, 30), (400, 600), (1.5, 3)]


def plot_of(home, curve):
    belief = Belief.opening(Rules(2, prior=curve))
    return Densities(Clock(Settings(home)), belief).plot(Box(24, 286, 1228, 326))


@pytest.mark.parametrize("curve", [Beta(*each) for each in CURVES])
def test_the_ink_stays_within_a_pixel_and_a_half_of_the_true_density(home, curve):
    plot = plot_of(home, curve)
    rates = np.linspace(0, 1, 40_001)
    truth, ink = plot.points(rates, stats.beta.pdf(rates, *curve)), outline(curve, plot)
    for point in np.vstack([ink, (ink[1:] + ink[:-1]) / 2]):
        assert np.hypot(*(truth - point).T).min() <= 1.5


def test_on_an_axis_of_coins_each_curve_is_the_density_of_its_pay_times_its_rate(home):
    rules, box = Rules(world=[(12, 8), (2, 5)], pay=[10, 25]), Box(24, 286, 1228, 326)
    densities, canvas = Densities(Clock(Settings(home)), Belief.opening(rules)), MagicMock()
    densities.draw(canvas, box)
    plot = densities.plot(box)
    coins = np.linspace(*plot.across, 40_001)
    for call, curve, pay in zip(canvas.stroke.call_args_list, rules.priors, [10, 25], strict=True):
        truth = plot.points(coins, stats.beta.pdf(coins, *curve, scale=pay))
        assert max(np.hypot(*(truth - point).T).min() for point in call.args[0]) <= 1.5


@pytest.mark.parametrize("style", ADS)
def test_hatching_lies_under_its_curve(home, style):
    curve = Beta(4, 3)
    plot = plot_of(home, curve)
    middles = hatching(((curve, plot),), 0, style.hatch, 20).mean(axis=1)
    assert len(middles) > 8
    assert (middles[:, 1] >= np.interp(middles[:, 0], *outline(curve, plot).T) - 0.5).all()


def test_hatches_never_cross_because_a_narrower_curve_hides_those_behind_it(home):
    wide, narrow = Beta(2, 2), Beta(9, 5)
    plot = plot_of(home, narrow)
    strokes = hatching(((wide, plot), (narrow, plot)), 0, 45, 13)
    along = np.vstack([strokes[:, 0] * t + strokes[:, 1] * (1 - t) for t in (0.1, 0.5, 0.9)])
    assert len(strokes) > 20
    assert (along[:, 1] <= np.interp(along[:, 0], *outline(narrow, plot).T) + 0.5).all()


@pytest.mark.parametrize("curve", [Beta(20_000.1, 980_000.1), Beta(900, 100), Beta(5e5, 5e5)])
def test_a_zoomed_curve_is_true_too(curve):
    plot = plot_for(Box(666, 130, 594, 328), [curve], window_for(curve))
    rates = np.linspace(*plot.across, 40_001)
    truth, ink = plot.points(rates, stats.beta.pdf(rates, *curve)), outline(curve, plot)
    assert max(np.hypot(*(truth - point).T).min() for point in ink) <= 1.5
    assert curve.probability(*plot.across) > 0.9999


def contrast(first, second):
    channels = np.array([first, second]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
    return light / dark


def test_text_colours_have_enough_contrast():
    inks = [theme.SOFT_INK, LIKELIHOOD, *PLAYERS.values(), *GRADE_COLOURS.values()]
    assert min(contrast(ink, theme.PAPER) for ink in inks + [ad.text for ad in ADS]) >= 4.5
    assert min(contrast(theme.INK, ad.tint) for ad in ADS) >= 4.5
