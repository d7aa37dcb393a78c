"""Choosing the deal that a class will play."""

from collections.abc import Iterator

from ..engine.deal import shuffled
from ..engine.experiments.deal_check import DealCheck
from ..engine.match import Match
from ..engine.rules import Rules
from ..modes.rivals import COACH, GREEDY, raced
from ..saves.assets import load_asset

_ENDINGS = ("", *"23456789")  # 0 and 1 look like letters


def easy_codes(seed: int) -> list[str]:
    words = load_asset("words.toml")["words"].split()
    return shuffled(str(seed), "find", (word + ending for word in words for ending in _ENDINGS))


def is_recommended(code: str, check: DealCheck) -> bool:
    """Whether the deal passes its checks, and the coach beats Greedy in the class's own race."""
    if not check.suits_a_class:
        return False
    games = dict(raced(code, Match(check.deal, check.rules)))
    return games[COACH].coins > games[GREEDY].coins


def recommended(rules: Rules, seed: int) -> Iterator[tuple[str, DealCheck]]:
    checks = ((code, DealCheck(code, rules)) for code in easy_codes(seed))
    return (each for each in checks if is_recommended(*each))
