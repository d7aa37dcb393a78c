"""Result codes: a whole game in a few characters that survive being typed by hand.

A code is base 23: the moves and two flags, then a seal that ties them to one deal, then a check
character. The base is prime and neighbouring weights differ, so the check catches every single
wrong character and every swap of neighbours. Anyone can compute the seal: it is not a signature.
"""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.deal import tidy_code
from ..engine.errors import BanditError
from ..engine.rules import CLASSIC_WORLD, Rules

ALPHABET = "2346789ACDEFHJKMNPRTWXY"  # nothing that passes for 0, 1, 2, 5, 6, 8 or another letter
_BASE = len(ALPHABET)
_SEAL_LENGTH = 8
_GROUP = 5


class ResultCodeError(BanditError):
    """A result code that is mistyped or belongs to another deal."""


class Result(NamedTuple):
    ads: tuple[int, ...]
    assisted: bool
    repeat: bool


def encode(code: str, rules: Rules, ads: Sequence[int], assisted: bool, repeat: bool) -> str:
    number = 0
    for ad in ads:
        number = number * rules.ads + ad
    number = number * 4 + assisted * 2 + repeat
    digits = _digits(number, _BASE, _body_length(rules)) + _seal(code, rules, number)
    digits.insert(0, -_weighted_sum([0, *digits]) % _BASE)
    text = "".join(ALPHABET[digit] for digit in digits)
    return "-".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def decode(text: str, code: str, rules: Rules) -> Result:
    characters = bare(text)
    if not characters:
        raise ResultCodeError("there is no result code")
    if len(characters) != length(rules):
        raise ResultCodeError(
            f"a result code has {length(rules)} characters, and this has {len(characters)}"
        )
    if strangers := [character for character in characters if character not in ALPHABET]:
        raise ResultCodeError(f"the code has a typo: result codes never contain {strangers[0]}")
    if not passes_check(characters):
        raise ResultCodeError("the code has a typo: its checksum fails")
    digits = [ALPHABET.index(character) for character in characters]
    number = 0
    for digit in digits[1:-_SEAL_LENGTH]:
        number = number * _BASE + digit
    if digits[-_SEAL_LENGTH:] != _seal(code, rules, number):
        raise ResultCodeError("the code is from another deal or scenario, or has several typos")
    ads = _digits(number // 4, rules.ads, rules.rounds)
    if rules.terms.first_closed(ads) is not None:
        raise ResultCodeError("the code shows an ad while it is closed, which no game can")
    return Result(tuple(ads), bool(number & 2), bool(number & 1))


def same_deal(code: str, rules: Rules, other: Rules) -> bool:
    """Whether a game on `code` gets the same result code under either rules."""
    return _deal_name(code, rules) == _deal_name(code, other)


def passes_check(characters: str) -> bool:
    """Whether bare characters are a code as it was issued, for whichever deal."""
    digits = [ALPHABET.find(character) for character in characters]
    return -1 not in digits and _weighted_sum(digits) % _BASE == 0


def bare(text: str) -> str:
    """Only the letters and digits, in capitals."""
    return "".join(filter(str.isalnum, text)).upper()


def length(rules: Rules) -> int:
    return 1 + _body_length(rules) + _SEAL_LENGTH


@lru_cache(maxsize=4)
def _body_length(rules: Rules) -> int:
    games, digits = 4 * rules.ads**rules.rounds, 1
    while _BASE**digits < games:
        digits += 1
    return digits


def _digits(number: int, base: int, count: int) -> list[int]:
    digits = []
    for _ in range(count):
        number, digit = divmod(number, base)
        digits.append(digit)
    return digits[::-1]


def _weighted_sum(digits: list[int]) -> int:
    return sum(digit * (1 + at % (_BASE - 1)) for at, digit in enumerate(digits))


def _seal(code: str, rules: Rules, number: int) -> list[int]:
    digest = hashlib.sha256(f"{_deal_name(code, rules)}{number:x}".encode()).digest()
    return _digits(int.from_bytes(digest, "big"), _BASE, _SEAL_LENGTH)


@lru_cache(maxsize=4)
def _deal_name(code: str, rules: Rules) -> str:
    """All that a replay depends on, in a spelling that every issued code relies on."""
    world = rules.world or CLASSIC_WORLD
    shape = [rules.ads, rules.rounds, world, rules.rates, rules.start, rules.visitors]
    return json.dumps([tidy_code(code), *shape, *rules.terms.twists.items()])
