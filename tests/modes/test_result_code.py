import numpy as np
import pytest

from game.engine.rules import CLASSIC, Rules
from game.modes.result_code import ALPHABET, ResultCodeError, bare, decode, encode


def random_games(count):
    rng = np.random.default_rng(0)
    for number in range(count):
        rules = Rules(int(rng.integers(2, 7)), int(rng.integers(1, 70))) if number % 2 else CLASSIC
        ads = tuple(rng.integers(rules.ads, size=rules.rounds).tolist())
        result = ads, bool(rng.integers(2)), bool(rng.integers(2))
        yield rules, result, encode("otter", rules, *result)


def test_codes_round_trip_however_they_are_typed():
    for rules, result, code in random_games(500):
        for typed in (code, code.lower(), bare(code), f" {code.replace('-', ' – ')}\n"):
            assert decode(typed, " OTTER", rules) == result


def test_the_format_is_fixed():
    assert encode("otter", CLASSIC, [0, 1, 2] * 10, False, True) == "C6RXD-MR9KR-KTP46-KCP6D"
    assert decode(encode("x", CLASSIC, [2] * 30, True, True), "x", CLASSIC).ads == (2,) * 30
    assert not set(ALPHABET) & set("0O1IL5SBGZUVQ")


def test_every_single_typo_and_swap_of_neighbours_is_caught():
    for rules, _, code in random_games(30):
        code = bare(code)
        for at, right in enumerate(code):
            slips = {code[:at] + wrong + code[at + 1 :] for wrong in ALPHABET + "O0I"}
            slips.add(code[:at] + code[at + 1 : at + 2] + right + code[at + 2 :])
            for slip in slips - {code}:
                with pytest.raises(ResultCodeError, match="has a typo"):
                    decode(slip, "otter", rules)
            with pytest.raises(ResultCodeError, match="characters"):
                decode(code[:at] + code[at + 1 :], "otter", rules)


def test_another_deal_or_scenario_is_caught():
    for rules, _, code in random_games(200):
        for deal, other in (("beaver", rules), ("otter", rules.but(world=(1, 1)))):
            with pytest.raises(ResultCodeError, match="another deal"):
                decode(code, deal, other)
