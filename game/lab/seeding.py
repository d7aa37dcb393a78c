"""Making every source of randomness that a student may reach for follow the run's seed."""

# ruff: noqa: NPY002 (numpy's global generator is the subject here)

import pickle
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from .camera import Generator

_SEED = random.Random.seed


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """Seed `random` and `np.random` from `rng`, and put them back afterwards."""
    entropy = vars(np.random.bit_generator)  # `default_rng()` with no seed calls its `randbits`
    states, randbits = (random.getstate(), np.random.get_state()), entropy["randbits"]
    reseed_globals(rng)
    entropy["randbits"] = random.getrandbits
    random.Random.seed = _seed_from_ours  # type: ignore[method-assign]
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        entropy["randbits"] = randbits
        random.Random.seed = _SEED  # type: ignore[method-assign]


def reseed_globals(rng: np.random.Generator) -> None:
    random.seed(int(rng.integers(2**63, dtype=np.uint64)))
    np.random.seed(random.getrandbits(32))


def _seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
    _SEED(self, random.getrandbits(64) if a is None else a, version)


def global_position() -> bytes:
    """Changes whenever `random` or `np.random` is used."""
    return pickle.dumps((random.getstate(), np.random.get_state()))


def reseed(generators: Iterable[Generator], rng: np.random.Generator) -> None:
    """A seed written in the file would otherwise give every game the very same draws."""
    for generator in generators:
        seed = int(rng.integers(2**32, dtype=np.uint64))
        if isinstance(generator, np.random.Generator):
            generator.bit_generator.state = type(generator.bit_generator)(seed).state
        else:
            generator.seed(seed)
