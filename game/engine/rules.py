"""What kind of game is played. Every limit on a game's shape is checked here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

from .beta import Beta
from .checks import instance, listed, number, whole
from .errors import RulesError

MIN_ADS, MAX_ADS = 2, 6
MAX_ROUNDS = 100_000
MAX_VISITORS = 10_000
MAX_COUNT = 10**9
MIN_WEIGHT, MAX_WEIGHT = 0.01, 1e9

FLAT = Beta(1, 1)
CLASSIC_WORLD = Beta(2, 2)


class Count(NamedTuple):
    """An ad's results so far."""

    clicks: int
    showings: int


class Outlook(NamedTuple):
    """All that a coach knows of a game before it begins."""

    priors: tuple[Beta, ...]
    start: tuple[Count, ...]
    rounds: int
    visitors: int

    @property
    def horizon(self) -> int:
        """The showings that there will have been, head starts included, when the game ends."""
        return sum(count.showings for count in self.start) + self.rounds * self.visitors


@dataclass(frozen=True, init=False)
class Rules:
    """The defaults are Classic.

    `world` deals the rates unless `rates` fixes them. `prior` starts the player's curves: one
    (α, β) for all ads, or one for each. `start` gives each ad (clicks, showings) already seen.
    `visitors` see the chosen ad in each round.

    With fixed rates there is no world unless one is named, and the coach reasons from `prior`.
    """

    ads: int
    rounds: int
    priors: tuple[Beta, ...]
    world: Beta | None
    rates: tuple[float, ...] | None
    start: tuple[Count, ...]
    visitors: int
    names_world: bool = field(compare=False, repr=False)

    def __init__(
        self,
        ads: int | None = None,
        rounds: int = 30,
        prior: Sequence[float] | Sequence[Sequence[float]] = FLAT,
        world: Sequence[float] | None = None,
        rates: Sequence[float] | None = None,
        start: Sequence[Sequence[int]] | None = None,
        visitors: int = 1,
    ) -> None:
        priors = listed("prior", prior)
        shared = all(isinstance(weight, Real) for weight in priors)
        if ads is None:
            given = {"rates": rates, "start": start, "prior": None if shared else prior}
            sizes = [len(listed(name, each)) for name, each in given.items() if each is not None]
            ads = sizes[0] if sizes else 3
        ads = whole("ads", ads, MIN_ADS, MAX_ADS)
        priors = [priors] * ads if shared else _each("prior", priors, ads)
        counts = [(0, 0)] * ads if start is None else _each("start", start, ads)
        default_world = CLASSIC_WORLD if rates is None else None
        fields = {
            "ads": ads,
            "rounds": whole("rounds", rounds, 1, MAX_ROUNDS),
            "priors": tuple(_curve("prior", each) for each in priors),
            "world": default_world if world is None else _curve("world", world),
            "rates": None if rates is None else checked_rates(rates, ads),
            "start": tuple(_count(each) for each in counts),
            "visitors": whole("visitors", visitors, 1, MAX_VISITORS),
            "names_world": world is not None,
        }
        self.__dict__.update(fields)

    @property
    def starts_fresh(self) -> bool:
        return not any(count.showings for count in self.start)

    @cached_property
    def outlook(self) -> Outlook:
        priors = (self.world,) * self.ads if self.world else self.priors
        return Outlook(priors, self.start, self.rounds, self.visitors)

    def arguments(self) -> dict[str, Any]:
        """The keywords that build these rules again."""
        names = ("ads", "rounds", "world", "rates", "start", "visitors")
        return {name: getattr(self, name) for name in names} | {"prior": self.priors}

    def but(self, **changes: Any) -> "Rules":
        """These rules with changes. What is the same for every ad carries over to more ads."""
        kept = self.arguments()
        kept["prior"] = self.priors[0] if len(set(self.priors)) == 1 else self.priors
        kept["world"] = self.world if self.names_world else None
        kept["start"] = None if self.starts_fresh else self.start
        kept["ads"] = self.ads if changes.get("rates") is None else None
        return Rules(**(kept | changes))


def checked_rules(rules: object) -> Rules:
    return instance("rules", rules, Rules, "a Rules, such as Rules(rounds=100)")


def checked_rates(rates: Any, ads: int) -> tuple[float, ...]:
    return tuple(number("a rate", rate, 0, 1) for rate in _each("rates", rates, ads))


def _each(name: str, values: Any, ads: int) -> list[Any]:
    entries = listed(name, values)
    if len(entries) != ads:
        raise RulesError(f"{name} needs one entry for each of the {ads} ads, not {len(entries)}")
    return entries


def _pair(name: str, values: Any, meaning: str) -> list[Any]:
    entries = listed(name, values)
    if len(entries) != 2:
        raise RulesError(f"{name} needs two numbers, {meaning}, not {len(entries)}")
    return entries


def _curve(name: str, values: Any) -> Beta:
    weights = _pair(name, values, "alpha and beta")
    return Beta(*(number(f"each number of {name}", w, MIN_WEIGHT, MAX_WEIGHT) for w in weights))


def _count(values: Any) -> Count:
    clicks, showings = _pair("a count", values, "clicks and showings")
    count = Count(whole("clicks", clicks, 0, MAX_COUNT), whole("showings", showings, 0, MAX_COUNT))
    if count.clicks > count.showings:
        raise RulesError(f"{clicks}/{showings} has more clicks than showings")
    return count


CLASSIC = Rules()
