"""Making every source of randomness that a student may reach for follow the run's seed."""

# ruff: noqa: NPY002 (numpy's global generator is the subject here)

import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from .state import Generator


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """Seed `random` and `np.random` from `rng`, and put them back afterwards."""
    entropy = vars(np.random.bit_generator)  # `default_rng()` with no seed calls its `randbits`
    before = random.getstate(), np.random.get_state(), entropy["randbits"]
    random.seed(int(rng.integers(2**63, dtype=np.uint64)))
    np.random.seed(random.getrandbits(32))
    entropy["randbits"] = random.getrandbits
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
        entropy["randbits"] = before[2]


def watch_draws() -> Callable[[], bool]:
    """Returns a function that says whether `random` or `np.random` has been used since."""

    def position() -> bytes:
        return pickle.dumps((random.getstate(), np.random.get_state()))

    before = position()
    return lambda: position() != before


def reseed(generators: Iterable[Generator], rng: np.random.Generator) -> None:
    """A seed written in the file would otherwise give every game the very same draws."""
    for generator in generators:
        seed = int(rng.integers(2**32, dtype=np.uint64))
        if isinstance(generator, np.random.Generator):
            generator.bit_generator.state = type(generator.bit_generator)(seed).state
        else:
            generator.seed(seed)
