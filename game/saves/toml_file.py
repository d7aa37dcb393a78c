"""Reading the TOML files that people write: scenarios and levels."""

import difflib
import tomllib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from ..engine.checks import quoted
from ..engine.errors import BanditError, RulesError
from .files import FileError, read_bytes

Built = TypeVar("Built")

# Four times the fullest level. tomllib's memory grows as a key's length squared.
_MAX_BYTES = 8000


def read_toml(path: Path, build: Callable[[dict[str, Any]], Built]) -> Built:
    """`build` checks the table and makes something of it. Any refusal names the file."""
    data = read_bytes(path, _MAX_BYTES)
    try:
        return build(tomllib.loads(data.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise FileError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FileError(f"{path} is not valid TOML: {error}") from error
    except BanditError as error:
        raise FileError(f"{path}: {error}") from error
    except ValueError as error:  # the only one that tomllib lets through
        raise FileError(f"{path} has a number with thousands of digits") from error


def known_keys(
    table: object, allowed: Collection[str], name: str = "", required: Collection[str] = ()
) -> dict[str, Any]:
    """The table called `name`, with its keys in lower case."""
    where, keys = f" under [{name}]" if name else "", ", ".join(allowed)
    if not isinstance(table, dict):
        raise RulesError(f"{name} is a table, [{name}], of {keys}")
    settings: dict[str, Any] = {}
    for spelling, value in table.items():
        key = spelling.lower()
        if key in settings:
            raise RulesError(f"{key} is set twice")
        if key not in allowed:
            hint = did_you_mean(key, allowed)
            raise RulesError(f"unknown key {quoted(spelling)}{where}{hint}; the keys are {keys}")
        settings[key] = value
    if missing := [key for key in required if key not in settings]:
        raise RulesError(f"{missing[0]} is missing{where}")
    return settings


def did_you_mean(word: str, allowed: Collection[str]) -> str:
    close = difflib.get_close_matches(word, allowed, n=1, cutoff=0.7)
    return f" (did you mean {close[0]}?)" if close else ""
