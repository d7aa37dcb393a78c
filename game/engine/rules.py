"""What kind of game is played. Every limit on a game's shape is checked here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

from .beta import Beta
from .checks import instance, listed, number, one_each, pair, whole
from .errors import RulesError
from .terms import Terms

MIN_ADS, MAX_ADS = 2, 100
MAX_PLAYED_ADS = 6
MAX_ROUNDS = 100_000
MAX_VISITORS = 10_000
MAX_COUNT = 10**9
MIN_WEIGHT, MAX_WEIGHT = 0.01, 1e9

FLAT = Beta(1, 1)
CLASSIC_WORLD = Beta(2, 2)

Curves = Sequence[float] | Sequence[Sequence[float]]


class Count(NamedTuple):
    """An ad's results so far."""

    clicks: int
    showings: int


class PublicRules(NamedTuple):
    """The rules without the true rates: all that a coach knows before a game begins."""

    priors: tuple[Beta, ...]
    start: tuple[Count, ...]
    rounds: int
    visitors: int
    terms: Terms

    @property
    def horizon(self) -> int:
        """The showings that there will have been, head starts included, when the game ends."""
        return sum(count.showings for count in self.start) + self.rounds * self.visitors


@dataclass(frozen=True, init=False)
class Rules:
    """The defaults are Classic.

    `world` deals the rates unless `rates` fixes them, and `prior` starts the player's curves. Each
    is one (α, β) for all ads, or one for each; a list of worlds is also the default prior. `start`
    gives each ad (clicks, showings) already seen. `visitors` see the chosen ad in each round.
    `pay`, `worth` and `open` are the `Terms`.

    With fixed rates there is no world unless one is named, and the coach reasons from `prior`.
    """

    ads: int
    rounds: int
    priors: tuple[Beta, ...]
    worlds: tuple[Beta, ...] | None
    rates: tuple[float, ...] | None
    start: tuple[Count, ...]
    visitors: int
    terms: Terms
    names_world: bool = field(compare=False, repr=False)
    names_prior: bool = field(compare=False, repr=False)

    def __init__(
        self,
        ads: int | None = None,
        rounds: int = 30,
        prior: Curves | None = None,
        world: Curves | None = None,
        rates: Sequence[float] | None = None,
        start: Sequence[Sequence[int]] | None = None,
        visitors: int = 1,
        pay: Sequence[float] | None = None,
        worth: Sequence[float] | None = None,
        open: Sequence[Sequence[int]] | None = None,
    ) -> None:
        names = {"names_world": world is not None, "names_prior": prior is not None}
        curves = {"prior": prior, "world": world}
        per_ad = {name: each for name, each in curves.items() if _per_ad(name, each)}
        if ads is None:
            given = {"rates": rates, "start": start, **per_ad, "pay": pay, "open": open}
            ads = next((_ads_in(*each) for each in given.items() if each[1] is not None), 3)
        ads = whole("ads", ads, MIN_ADS, MAX_ADS)
        rounds = whole("rounds", rounds, 1, MAX_ROUNDS)
        if world is None and rates is None:
            world = CLASSIC_WORLD
        worlds = None if world is None else _curves("world", world, ads)
        if prior is None:
            prior = worlds if "world" in per_ad else FLAT
        counts = [(0, 0)] * ads if start is None else one_each("start", start, ads)
        fields = {
            "ads": ads,
            "rounds": rounds,
            "priors": _curves("prior", prior, ads),
            "worlds": worlds,
            "rates": None if rates is None else checked_rates(rates, ads),
            "start": tuple(_count(each) for each in counts),
            "visitors": whole("visitors", visitors, 1, MAX_VISITORS),
            "terms": Terms.checked(ads, rounds, pay, worth, open),
        }
        self.__dict__.update(fields | names)

    @property
    def world(self) -> Beta | tuple[Beta, ...] | None:
        """One Beta if all the ads share it."""
        return _shortest(self.worlds) if self.worlds else None

    @property
    def twisted(self) -> bool:
        """Whether the ads differ in their worlds, or there are any terms."""
        return bool(self.terms.twists) or len(set(self.worlds or ())) > 1

    @property
    def starts_fresh(self) -> bool:
        return not any(count.showings for count in self.start)

    @cached_property
    def public(self) -> PublicRules:
        priors = self.worlds or self.priors
        return PublicRules(priors, self.start, self.rounds, self.visitors, self.terms)

    def arguments(self) -> dict[str, Any]:
        """The keywords that build these rules again."""
        names = ("ads", "rounds", "world", "rates", "start", "visitors")
        plain = {name: getattr(self, name) for name in names} | {"prior": self.priors}
        return plain | self.terms.twists

    def but(self, **changes: Any) -> "Rules":
        """These rules with changes. What is the same for every ad carries over to more ads."""
        kept = self.arguments()
        kept["prior"] = _shortest(self.priors) if self.names_prior else None
        kept["world"] = self.world if self.names_world else None
        if not self.names_prior and set(self.priors) != {FLAT}:
            kept["world"] = self.worlds  # as a list, which the prior follows
        kept["start"] = None if self.starts_fresh else self.start
        kept["ads"] = self.ads if changes.get("rates") is None else None
        return Rules(**(kept | changes))


def checked_rules(rules: object) -> Rules:
    return instance("rules", rules, Rules, "a Rules, such as Rules(rounds=100)")


def check_drawable(ads: int) -> None:
    if not MIN_ADS <= ads <= MAX_PLAYED_ADS:
        elsewhere = "; only simulate, grade and advise take more" if ads > MIN_ADS else ""
        raise RulesError(
            f"a game to play or draw has {MIN_ADS} to {MAX_PLAYED_ADS} ads, not {ads:,}{elsewhere}"
        )


def checked_rates(rates: Any, ads: int) -> tuple[float, ...]:
    return tuple(number("a rate", rate, 0, 1) for rate in one_each("rates", rates, ads))


def _ads_in(name: str, values: Any) -> int:
    if not MIN_ADS <= (ads := len(listed(name, values))) <= MAX_ADS:
        raise RulesError(
            f"{name} needs one entry for each of {MIN_ADS} to {MAX_ADS} ads, not {ads:,}"
        )
    return ads


def _per_ad(name: str, curves: Any) -> bool:
    """Whether there is an (α, β) for each ad, and not one for all."""
    return curves is not None and not all(isinstance(each, Real) for each in listed(name, curves))


def _curves(name: str, values: Any, ads: int) -> tuple[Beta, ...]:
    entries = one_each(name, values, ads) if _per_ad(name, values) else [values] * ads
    return tuple(_curve(name, each) for each in entries)


def _shortest(curves: tuple[Beta, ...]) -> Beta | tuple[Beta, ...]:
    return curves[0] if len(set(curves)) == 1 else curves


def _curve(name: str, values: Any) -> Beta:
    weights = pair(name, values, "alpha and beta")
    return Beta(*(number(f"each number of {name}", w, MIN_WEIGHT, MAX_WEIGHT) for w in weights))


def _count(values: Any) -> Count:
    clicks, showings = pair("a count", values, "clicks and showings")
    count = Count(whole("clicks", clicks, 0, MAX_COUNT), whole("showings", showings, 0, MAX_COUNT))
    if count.clicks > count.showings:
        raise RulesError(f"{clicks}/{showings} has more clicks than showings")
    return count


CLASSIC = Rules()
