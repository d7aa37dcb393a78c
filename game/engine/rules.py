"""What kind of game is played. Every limit on a game's shape is checked here."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, NamedTuple

from .beta import Beta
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


@dataclass(frozen=True, init=False)
class Rules:
    """The defaults are Classic.

    `world` deals the rates unless `rates` fixes them. `prior` starts the player's curves: one
    (α, β) for all ads, or one for each. `start` gives each ad (clicks, showings) already seen.
    `visitors` see the chosen ad in each round.
    """

    ads: int
    rounds: int
    priors: tuple[Beta, ...]
    world: Beta
    rates: tuple[float, ...] | None
    start: tuple[Count, ...]
    visitors: int

    def __init__(
        self,
        ads: int | None = None,
        rounds: int = 30,
        prior: Sequence[float] | Sequence[Sequence[float]] = FLAT,
        world: Sequence[float] = CLASSIC_WORLD,
        rates: Sequence[float] | None = None,
        start: Sequence[Sequence[int]] | None = None,
        visitors: int = 1,
    ) -> None:
        priors = _listed("prior", prior)
        shared = all(isinstance(weight, Real) for weight in priors)
        if ads is None:
            given = {"rates": rates, "start": start, "prior": None if shared else prior}
            sizes = [len(_listed(name, each)) for name, each in given.items() if each is not None]
            ads = sizes[0] if sizes else 3
        ads = whole("ads", ads, MIN_ADS, MAX_ADS)
        priors = [priors] * ads if shared else _each("prior", priors, ads)
        counts = [(0, 0)] * ads if start is None else _each("start", start, ads)
        fields = {
            "ads": ads,
            "rounds": whole("rounds", rounds, 1, MAX_ROUNDS),
            "priors": tuple(_curve("prior", each) for each in priors),
            "world": _curve("world", world),
            "rates": None if rates is None else checked_rates(rates, ads),
            "start": tuple(_count(each) for each in counts),
            "visitors": whole("visitors", visitors, 1, MAX_VISITORS),
        }
        self.__dict__.update(fields)

    @property
    def starts_fresh(self) -> bool:
        return not any(count.showings for count in self.start)

    def arguments(self) -> dict[str, Any]:
        """The keywords that build these rules again."""
        arguments = dict(vars(self))
        arguments["prior"] = arguments.pop("priors")
        return arguments

    def but(self, **changes: Any) -> "Rules":
        """These rules with changes. What is the same for every ad carries over to more ads."""
        kept = self.arguments()
        kept["prior"] = self.priors[0] if len(set(self.priors)) == 1 else self.priors
        kept["start"] = None if self.starts_fresh else self.start
        kept["ads"] = self.ads if changes.get("rates") is None else None
        return Rules(**(kept | changes))


def whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise RulesError(f"{name} must be a whole number from {low:,} to {high:,}, not {value!r}")
    return int(value)


def checked_rates(rates: Any, ads: int) -> tuple[float, ...]:
    return tuple(_number("a rate", rate, 0, 1) for rate in _each("rates", rates, ads))


def _number(name: str, value: Any, low: float, high: float) -> float:
    number: Any = value
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= number <= high:
        raise RulesError(f"{name} must be a number from {low:g} to {high:,.0f}, not {value!r}")
    return float(value)


def _listed(name: str, values: Any) -> list[Any]:
    if isinstance(values, str | dict) or not hasattr(values, "__len__"):
        raise RulesError(f"{name} must be a list, not {values!r}")
    return list(values)


def _each(name: str, values: Any, ads: int) -> list[Any]:
    listed = _listed(name, values)
    if len(listed) != ads:
        raise RulesError(f"{name} needs one entry for each of the {ads} ads, not {len(listed)}")
    return listed


def _pair(name: str, values: Any, meaning: str) -> list[Any]:
    listed = _listed(name, values)
    if len(listed) != 2:
        raise RulesError(f"{name} needs two numbers, {meaning}, not {len(listed)}")
    return listed


def _curve(name: str, values: Any) -> Beta:
    weights = _pair(name, values, "alpha and beta")
    return Beta(*(_number(f"each number of {name}", w, MIN_WEIGHT, MAX_WEIGHT) for w in weights))


def _count(values: Any) -> Count:
    clicks, showings = _pair("a count", values, "clicks and showings")
    count = Count(whole("clicks", clicks, 0, MAX_COUNT), whole("showings", showings, 0, MAX_COUNT))
    if count.clicks > count.showings:
        raise RulesError(f"{clicks}/{showings} has more clicks than showings")
    return count


CLASSIC = Rules()
