import numpy as np
import pytest
from scipy import stats

from game import Beta
from game.saves.settings import Settings
from game.ui import theme
from game.ui.geometry import Box
from game.ui.motion import Clock
from game.views.charts.curve_shape import hatching, outline
from game.views.charts.densities import Densities
from game.views.palette import ADS, GRADE_COLOURS, PLAYERS

CURVES = [(1, 1), (2, 1), (2, 2), (1, 12), (4, 3), (22, 9), (31, 1), (2, 30), (400, 600), (1.5, 3)]


def plot_of(home, curve):
    return Densities(Clock(Settings(home)), [curve]).plot(Box(24, 286, 1228, 326))


@pytest.mark.parametrize("curve", [Beta(*each) for each in CURVES])
def test_the_ink_stays_within_a_pixel_and_a_half_of_the_true_density(home, curve):
    plot = plot_of(home, curve)
    rates = np.linspace(0, 1, 40_001)
    truth, ink = plot.points(rates, stats.beta.pdf(rates, *curve)), outline(curve, plot)
    for point in np.vstack([ink, (ink[1:] + ink[:-1]) / 2]):
        assert np.hypot(*(truth - point).T).min() <= 1.5


@pytest.mark.parametrize("style", ADS)
def test_hatching_lies_under_its_curve(home, style):
    curve = Beta(4, 3)
    plot = plot_of(home, curve)
    middles = hatching(curve, plot, style.hatch, 20).mean(axis=1)
    assert len(middles) > 8
    assert (middles[:, 1] >= np.interp(middles[:, 0], *outline(curve, plot).T) - 0.01).all()


def contrast(first, second):
    channels = np.array([first, second]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
    return light / dark


def test_text_colours_have_enough_contrast():
    inks = [theme.SOFT_INK, *PLAYERS.values(), *GRADE_COLOURS.values()]
    assert min(contrast(ink, theme.PAPER) for ink in inks + [ad.text for ad in ADS]) >= 4.5
    assert min(contrast(theme.INK, ad.tint) for ad in ADS) >= 4.5
