"""What `assets/agency/` holds: clients, kinds of contract, perks, retainers and tiers."""

from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from ...engine.agency.perks import Effect
from ...engine.rules import Rules
from ...saves.assets import load_asset


class Stop(StrEnum):
    CLIENT = "client"
    BOSS = "boss"
    SHOP = "shop"
    RETAINER = "retainer"

    @property
    def is_contract(self) -> bool:
        return self in (Stop.CLIENT, Stop.BOSS)


class Client(NamedTuple):
    name: str
    face: str
    voice: int
    pleased: list[str]
    furious: list[str]
    parting: str


class Twist(NamedTuple):
    key: str
    name: str
    icon: str
    lesson: str


class Kind(NamedTuple):
    key: str
    title: str
    client: Client
    twists: tuple[Twist, ...]
    pitch: str
    fee: int
    numbers: dict[str, list[Any]]
    subtle: dict[str, list[Any]]
    boss: int = 0  # the act that it ends


class Perk(NamedTuple):
    key: str
    name: str
    words: str
    effect: Effect
    amount: float
    price: int

    @property
    def icon(self) -> str:
        return f"perk-{self.key}"


class Job(NamedTuple):
    title: str
    client: Client
    rules: Rules


class Tier(NamedTuple):
    name: str
    trust: int
    subtle: int


def _run() -> dict[str, Any]:
    return load_asset("agency/run.toml")


def _client(key: str) -> Client:
    return Client(**load_asset("agency/clients.toml")[key])


@cache
def route() -> list[Stop]:
    return list(map(Stop, _run()["route"]))


def opening_coins() -> int:
    return int(_run()["opening_coins"])


def trust_for_a_boss() -> int:
    return int(_run()["trust_for_a_boss"])


@cache
def tiers() -> dict[int, Tier]:
    return {number: Tier(**each) for number, each in enumerate(_run()["tiers"], 1)}


@cache
def twists() -> dict[str, Twist]:
    """The twists by key. Every run begins with the first."""
    return {key: Twist(key, **each) for key, each in _run()["twists"].items()}


@cache
def kinds() -> dict[str, Kind]:
    def kind(key: str, table: dict[str, Any]) -> Kind:
        its_twists = tuple(twists()[twist] for twist in table["twists"])
        return Kind(key, **table)._replace(client=_client(table["client"]), twists=its_twists)

    return {key: kind(key, table) for key, table in load_asset("agency/contracts.toml").items()}


@cache
def perks() -> dict[str, Perk]:
    tables = load_asset("agency/perks.toml").items()
    return {key: Perk(key, **(each | {"effect": Effect(each["effect"])})) for key, each in tables}


@cache
def jobs() -> list[list[Job]]:
    """The retainers' jobs, grouped by the bot that they suit."""

    def job(title: str, client: str, visitors: int, world: list[list[float]]) -> Job:
        return Job(title, _client(client), Rules(rounds=visitors, world=world))

    return [[job(**table) for table in group] for group in _run()["retainers"].values()]
