from scipy import stats

from game import Match
from game.modes.banners import banners
from game.saves.assets import load_asset
from game.saves.scenario import Scenario


def test_there_are_a_dozen_banners_and_they_say_nothing_about_the_rates():
    rates = {key: [] for key in load_asset("ads.toml")}
    for number in range(600):
        for banner, rate in zip(
            banners(str(number), Scenario()), Match(str(number)).rates, strict=True
        ):
            rates[banner.key].append(rate)
    assert len(rates) >= 12
    assert stats.f_oneway(*rates.values()).pvalue > 0.01
