"""Making every source of randomness that a student may use follow a game's seed."""

# ruff: noqa: NPY002 (numpy's global generator is the subject here)

import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CellType, FunctionType, ModuleType, NoneType, SimpleNamespace
from typing import Any

import numpy as np

from .own_code import is_own, is_own_class

Generator = random.Random | np.random.Generator | np.random.RandomState
_SEED = random.Random.seed
_LONGEST_SEARCHED = 100  # a generator for each ad, but not a table


@contextmanager
def seedable() -> Iterator[None]:
    """A generator that is made with no seed takes one from `random`. All is put back afterwards."""
    entropy = vars(np.random.bit_generator)  # `default_rng()` with no seed calls its `randbits`
    states, randbits = (random.getstate(), np.random.get_state()), entropy["randbits"]
    entropy["randbits"] = random.getrandbits
    random.Random.seed = _seed_from_ours  # type: ignore[method-assign]
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        entropy["randbits"] = randbits
        random.Random.seed = _SEED  # type: ignore[method-assign]


def _seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
    _SEED(self, random.getrandbits(64) if a is None else a, version)


def reseed(seed: int, generators: Iterable[Generator] = ()) -> None:
    """A seed written in the file would otherwise give every game the very same draws."""
    random.seed(seed)
    np.random.seed(random.getrandbits(32))
    for each in generators:
        if isinstance(each, np.random.Generator):
            each.bit_generator.state = type(each.bit_generator)(random.getrandbits(64)).state
        else:
            each.seed(random.getrandbits(32))


def next_draws() -> tuple[float, float]:
    return random.random(), np.random.random()


def generators_in(values: Iterable[object], depth: int = 4) -> list[Generator]:
    """Among the values, or in the student's own lists, objects, functions and helpers there."""
    found: list[Generator] = []
    for each in values:
        if isinstance(each, Generator):
            found.append(each)
        elif depth and not isinstance(each, (int, float, str, np.ndarray, NoneType)):
            found += generators_in(_parts(each), depth - 1)
    return found


def _parts(value: Any) -> Iterable[object]:
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return items if len(value) <= _LONGEST_SEARCHED else ()
    if isinstance(value, FunctionType) and is_own(value.__globals__):
        cells = value.__closure__ or ()
        return value.__defaults__, vars(value), *(c.cell_contents for c in cells if c != CellType())
    if isinstance(value, ModuleType):
        return vars(value).values() if is_own(vars(value)) else ()
    if is_own_class(value) or is_own_class(type(value)) or isinstance(value, SimpleNamespace):
        slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
        return *getattr(value, "__dict__", {}).values(), *slots
    return [getattr(value, "__self__", None), getattr(value, "keywords", None)]  # rng.beta; partial
