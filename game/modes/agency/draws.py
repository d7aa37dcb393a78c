"""What a run's code puts at each stop: clients and their numbers, the shop's stock, a side job."""

from collections.abc import Collection, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from ...engine.deal import inner_code, shuffled
from ...engine.rules import Rules
from .content import Job, Kind, Perk, Tier, jobs, kinds, perks, twists

CHOICES = 3
USUAL_PAY = 10
_CHEAP = 25  # every shop has a perk at this price or less, while any are left
_PRICE_PERCENTS = (70, 85, 100, 115, 130)


class Offer(NamedTuple):
    kind: Kind
    rules: Rules  # before any perk
    code: str  # of its deal


class Ware(NamedTuple):
    perk: Perk
    price: int


def contract_rules(kind: Kind, code: str, subtle: bool) -> Rules:
    alternatives = kind.numbers | kind.subtle if subtle else kind.numbers
    numbers = {key: shuffled(code, key, each)[0] for key, each in alternatives.items()}
    rounds, ads = numbers["rounds"], len(numbers["world"])
    queue = numbers.get("queue", {})
    first, last = queue.get("first", []), queue.get("last", [])
    worth = [*first, *islice(cycle(queue.get("every", [1])), len(first), rounds - len(last)), *last]
    lineup = zip(
        numbers["world"],
        numbers.get("pay", [USUAL_PAY] * ads),
        numbers.get("misses_first", [0] * ads),
        numbers.get("misses_last", [0] * ads),
        strict=True,
    )
    world, pay, late, early = zip(*shuffled(code, "order", lineup), strict=True)
    windows = [(1 + start, rounds - end) for start, end in zip(late, early, strict=True)]
    return Rules(ads, rounds, world=world, pay=pay, worth=worth, open=windows)


def offers(code: str, tier: Tier, signed: Sequence[Kind], boss: int) -> list[Offer]:
    """The contracts on offer. `boss` is the act that this contract ends, or 0."""
    chosen: list[Kind] = []
    eligible = shuffled(code, "kinds", _eligible(signed, boss))
    while eligible and len(chosen) < (1 if boss else CHOICES):
        on_offer = [kind.twists for kind in chosen]
        chosen.append(min(eligible, key=lambda kind: kind.twists in on_offer))
        eligible = [kind for kind in eligible if kind.client != chosen[-1].client]
    return [_offer(kind, inner_code(code, kind.key), tier) for kind in chosen]


def _eligible(signed: Sequence[Kind], boss: int) -> list[Kind]:
    """The kinds that may be offered. A twist comes alone before it is combined with another."""
    met = {twist for kind in signed for twist in kind.twists}
    unmet = [twist for twist in twists().values() if twist not in met]
    fresh = [kind for kind in kinds().values() if kind.boss == boss and kind not in signed]
    if boss or not unmet:
        return [kind for kind in fresh if len(kind.twists) > 1 and met.issuperset(kind.twists)]
    wanted = unmet if signed else unmet[:1]
    return [kind for kind in fresh if len(kind.twists) == 1 and kind.twists[0] in wanted]


def _offer(kind: Kind, code: str, tier: Tier) -> Offer:
    subtle = shuffled(code, "subtle", range(0, 100, 25))[0] < tier.subtle
    return Offer(kind, contract_rules(kind, code, subtle), code)


def stock(code: str, owned: Collection[str], contracts_left: int) -> list[Ware]:
    def price(perk: Perk) -> int:
        percent = shuffled(code, perk.key, _PRICE_PERCENTS)[0]
        return 5 * max(round(perk.price * contracts_left * percent / 500), 1)

    unsold = [perk for perk in shuffled(code, "stock", perks().values()) if perk.key not in owned]
    cheap = [perk for perk in unsold if perk.price <= _CHEAP][:1]
    shelf = [*cheap, *(perk for perk in unsold if perk not in cheap)][:CHOICES]
    return sorted((Ware(perk, price(perk)) for perk in shelf), key=lambda ware: ware.price)


def job(code: str, number: int) -> Job:
    """The run's nth retainer job, counted from 0."""
    groups = shuffled(code, "groups", jobs())
    return shuffled(code, f"job {number}", groups[number % len(groups)])[0]
