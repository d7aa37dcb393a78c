"""What to pass to a student's class, going by the names of its parameters."""

import inspect
import re
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import numpy as np

from ..engine.rules import Rules

_THINGS = "arms?|ads?|actions?|bandits|machines|levers|options|choices|variants"
_NUMBER_OF_ADS = re.compile(rf"(n|k|nb|no|num|number)?_?(of_?)?({_THINGS})(_?count)?", re.I)
_ROUNDS = re.compile(r"T|(?i:(time_)?horizon|((n|num|total)_?)?(rounds|steps|trials))")
_SETTING = re.compile(
    r"eps.*|alpha|beta|gamma|tau|temp.*|c|lr|.*rate|seed|rng|prior.*|horizon|t|.*rounds|.*s", re.I
)


def constructor_arguments(kind: type, rules: Rules) -> tuple[dict[str, Any], list[str]]:
    """What it can be given, and the names of whatever else it needs."""
    every = inspect.signature(kind).parameters.values()
    named = [each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    needed = [each.name for each in named if each.default is each.empty]
    given: dict[str, Any] = {name: rules.rounds for name in needed if _ROUNDS.fullmatch(name)}
    if hasattr(kind, "initialize"):  # a common textbook shape, in which that fills them
        given |= {name: [] for name in needed if name in ("counts", "values")}
    likeliest_first = chain(
        (each.name for each in named if _NUMBER_OF_ADS.fullmatch(each.name)),
        (each.name for each in named if each.name.lower() in ("k", "n") and _is_a_size(each, kind)),
        (name for name in needed if not _SETTING.fullmatch(name)),
    )
    given |= dict.fromkeys(islice(likeliest_first, 1), rules.ads)
    return given, [name for name in needed if name not in given]


def preparations(kind: type, ads: int) -> dict[str, list[int]]:
    """The methods to call before a game, with their arguments."""
    calls = {}
    for name in ("initialize", "reset"):
        if inspect.isfunction(method := getattr(kind, name, None)):
            _, *parameters = inspect.signature(method).parameters.values()
            wants_ads = any(_NUMBER_OF_ADS.fullmatch(each.name) for each in parameters[:1])
            if wants_ads or (parameters and name == "initialize"):
                calls[name] = [ads]
            elif all(each.default is not each.empty for each in parameters):
                calls[name] = []
    return calls


def attributes(agent: object) -> list[object]:
    slots = (name for kind in type(agent).__mro__ for name in getattr(kind, "__slots__", ()))
    return [*getattr(agent, "__dict__", {}).values(), *(getattr(agent, n, None) for n in slots)]


def _is_a_size(parameter: inspect.Parameter, kind: type) -> bool:
    """`k=2` may be a setting instead. It is, if the agent keeps lists and none has that length."""
    if type(parameter.default) is not int:
        return parameter.default is parameter.empty
    with suppress(Exception):
        held = [each for each in attributes(kind()) if isinstance(each, list | dict | np.ndarray)]
        shapes = ([len(each)] if isinstance(each, dict) else np.shape(each) for each in held)
        lengths = [length for shape in shapes for length in shape if length]
        return not lengths or parameter.default in lengths
    return True
