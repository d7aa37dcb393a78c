"""The ads on the cards."""

from typing import NamedTuple

from ..engine.deal import stream
from ..saves.assets import load_asset
from ..saves.scenario import Scenario


class Banner(NamedTuple):
    key: str
    name: str
    slogan: str


def banners(code: str, scenario: Scenario) -> list[Banner]:
    """Each ad's art, name and slogan. They are drawn apart from the rates, so give no clue."""
    stock, ads, names = load_asset("ads.toml"), scenario.rules.ads, scenario.names
    keys = [list(stock)[at] for at in stream(code, "banners").permutation(len(stock))[:ads]]
    if names:
        return [Banner(key, name.strip(), "") for key, name in zip(keys, names, strict=True)]
    return [stock_banner(key) for key in keys]


def stock_banner(key: str) -> Banner:
    stock = load_asset("ads.toml")[key]
    return Banner(key, stock["name"], stock["slogan"])
