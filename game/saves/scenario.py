"""A scenario: rules, the ads' names and the aids that are on; and its TOML file."""

import difflib
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.checks import quoted
from ..engine.errors import RulesError
from ..engine.rules import CLASSIC, Rules
from .files import FileError, read_bytes

MAX_PLAYED_ROUNDS = 1000
MAX_NAME_LENGTH = 24
# Ten times the fullest scenario. tomllib's memory grows as a key's length squared.
_MAX_BYTES = 8000
_KEYS = ("ads", "rounds", "rates", "world", "prior", "aids")


class Aids(NamedTuple):
    curves: bool = True
    samples: bool = True
    hints: bool = True
    rivals: bool = True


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
            if not isinstance(state, bool):
                raise RulesError(f"{aid} must be true or false, not {quoted(state)}")

    def check_playable(self) -> None:
        if self.rules.rounds > MAX_PLAYED_ROUNDS:
            raise RulesError(
                f"a game to play has at most {MAX_PLAYED_ROUNDS:,} rounds, "
                f"not {self.rules.rounds:,}; only simulate takes more"
            )


def read_scenario(path: Path) -> Scenario:
    data = read_bytes(path, _MAX_BYTES)
    try:
        return _scenario(tomllib.loads(data.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise FileError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FileError(f"{path} is not valid TOML: {error}") from error
    except RulesError as error:
        raise FileError(f"{path}: {error}") from error
    except ValueError as error:  # the only one that tomllib lets through
        raise FileError(f"{path} has a number with thousands of digits") from error


def _scenario(table: dict[str, Any]) -> Scenario:
    settings = _known(table, _KEYS, "")
    if not settings:
        raise RulesError(f"it sets nothing; the keys are {', '.join(_KEYS)}")
    aids = settings.pop("aids", {})
    if not isinstance(aids, dict):
        raise RulesError(f"aids is a table, [aids], of {', '.join(Aids._fields)}")
    names = settings.get("ads")
    if isinstance(names, list):
        settings["ads"] = len(names)
    return Scenario(
        Rules(**settings),
        tuple(names) if isinstance(names, list) else (),
        Aids(**_known(aids, Aids._fields, " under [aids]")),
    )


def _known(table: dict[str, Any], allowed: Collection[str], where: str) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for spelling, value in table.items():
        key = spelling.lower()
        if key in settings:
            raise RulesError(f"{key} is set twice")
        if key not in allowed:
            close = difflib.get_close_matches(key, allowed, n=1)
            hint = f" (did you mean {close[0]}?)" if close else ""
            raise RulesError(
                f"unknown key {quoted(spelling)}{where}{hint}; the keys are {', '.join(allowed)}"
            )
        settings[key] = value
    return settings
