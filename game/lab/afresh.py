"""Starting every game afresh, in the cheapest of three ways that is sure.

1. While the code changes nothing, all games share one copy.
2. Once it changes a variable, each game gets its own variables. Tables are still shared.
3. Where that cannot be done, the code is loaded again for each game.

The first two play exactly alike.
"""

import time
from collections.abc import Callable
from typing import Any

from numpy.random import Generator

from .copies import Copy, SwappedCopy
from .seeding import global_position, reseed
from .state import State
from .variables import Variable

_TRIAL_LOADS, _TRIAL_SECONDS = 16, 1.0
_DRAWN_TABLE_BYTES, _DRAWN_TABLE_SECONDS = 1000, 0.02


class KeepsState(Exception):
    """Something that games were sharing has changed, so those games must be played again."""


class Starter:
    def __init__(self, load: Callable[[], Copy]) -> None:
        """Make it inside `seeded`."""
        self._load = load
        before = global_position()
        self.first = load()
        self.state = _state(self.first)
        self.own_variables: list[Variable] = []
        self._changed: list[Variable] = []
        self._first_values: Callable[[], list[Any]] = list
        self._imported = self.first.imported
        self.reloads = self.state.is_hidden or self._loads_differ(before)

    @property
    def shares(self) -> bool:
        return not (self.reloads or self.own_variables)

    def game_bytes(self) -> int:
        """What each game must hold for itself, going by what the first copy holds now."""
        if self.reloads:
            return _state(self.first).size(tables=True)
        grown, _ = self.state.look_over(variable.get() for variable in self._changed)
        return self.state.size(tables=False) + grown

    def copies(self, games: int, dice: Generator) -> list[Copy]:
        """One for each game, or one for them all."""
        if self.reloads:
            copies = [self._load() for _ in range(games)]
            for copy in copies if self.state.generators or self.state.is_hidden else ():
                reseed(_state(copy).generators, dice)
            return copies
        reseed(self.state.generators, dice)
        if self.shares:
            return [self.first]
        own = self.own_variables
        return [SwappedCopy(self.first, own, self._first_values()) for _ in range(games)]

    def check(self, tables: bool) -> None:
        """Raise KeepsState, and share less from then on, if anything shared has changed."""
        if self.reloads:
            return
        imported_late = self.first.imported != self._imported
        if not imported_late and not self.state.changed(tables, self.own_variables):
            return
        self._changed += self.state.changed(True, self.own_variables)
        try:
            with self.first:
                self.own_variables, self._first_values = self.state.resetting(self._changed)
                self._first_values()
            self.reloads = imported_late
        except Exception:  # copying runs the student's own methods
            self.reloads = True
        raise KeepsState

    def _loads_differ(self, before_loading: bytes) -> bool:
        """Whether draws made as the code loads decide anything, such as a favourite ad.

        Tables that take a while to simulate are built once all the same.
        """
        if before_loading == global_position():
            return False
        first, deadline = _reachable(self.first), time.monotonic() + _TRIAL_SECONDS
        for _ in range(_TRIAL_LOADS):
            before_loading = global_position()
            began = time.perf_counter()
            again = self._load()
            is_quick = time.perf_counter() - began < _DRAWN_TABLE_SECONDS
            if sizes := _reachable(again).differences_from(first):
                return is_quick or min(sizes) < _DRAWN_TABLE_BYTES
            if before_loading == global_position() or time.monotonic() > deadline:
                break  # it has a seed of its own, or it is too slow to try again
        return False


def _state(copy: Copy) -> State:
    with copy:
        return copy.state()


def _reachable(copy: Copy) -> State:
    with copy:
        return Copy.state(copy)
