"""A scenario: rules, the ads' names and the aids that are on; and its TOML file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.checks import instance, quoted
from ..engine.errors import RulesError
from ..engine.rules import CLASSIC, Rules, check_drawable
from .toml_file import known_keys, read_toml

MAX_PLAYED_ROUNDS = 1000
MAX_NAME_LENGTH = 24
TWIST_KEYS = ("pay", "worth", "open")
SCENARIO_KEYS = (
    "ads",
    "rounds",
    "rates",
    "world",
    "prior",
    "start",
    "visitors",
    *TWIST_KEYS,
    "aids",
)


class Aids(NamedTuple):
    curves: bool = True
    samples: bool = True
    hints: bool = True
    rivals: bool = True

    @property
    def hotkeys(self) -> list[str]:
        """The keys that ask for an aid which is on."""
        aids = {"s": self.samples, "c": self.hints, "d": self.curves}
        return [key for key, on in aids.items() if on]


@dataclass(frozen=True)
class Scenario:
    rules: Rules = CLASSIC
    names: tuple[str, ...] = ()
    aids: Aids = Aids()  # noqa: RUF009 (a named tuple is immutable)

    def __post_init__(self) -> None:
        if self.names and len(self.names) != self.rules.ads:
            raise RulesError(f"there are {self.rules.ads} ads but {len(self.names)} names")
        for name in self.names:
            fits = isinstance(name, str) and 0 < len(name.strip()) <= MAX_NAME_LENGTH
            if not fits or not name.isprintable():
                raise RulesError(
                    f"an ad's name is 1 to {MAX_NAME_LENGTH} printable characters, "
                    f"not {quoted(name)}"
                )
        for aid, state in self.aids._asdict().items():
            instance(aid, state, bool, "true or false")

    def check_playable(self) -> None:
        check_drawable(self.rules.ads)
        if self.rules.rounds > MAX_PLAYED_ROUNDS:
            raise RulesError(
                f"a game to play has at most {MAX_PLAYED_ROUNDS:,} rounds, "
                f"not {self.rules.rounds:,}; only simulate and grade take more"
            )


def read_scenario(path: Path) -> Scenario:
    return read_toml(path, scenario_from)


def scenario_from(table: dict[str, Any]) -> Scenario:
    settings = known_keys(table, SCENARIO_KEYS)
    if not settings:
        raise RulesError(f"it sets nothing; the keys are {', '.join(SCENARIO_KEYS)}")
    aids = Aids(**known_keys(settings.pop("aids", {}), Aids._fields, "aids"))
    names = settings.get("ads")
    if isinstance(names, list):
        settings["ads"] = len(names)
    return Scenario(Rules(**settings), tuple(names) if isinstance(names, list) else (), aids)
