"""A student's own policy, played so that every game is as it would be alone and afresh.

The sure way is a new copy of the code for each game. That is slow when the code builds a table, so
one copy serves all the games for as long as nothing that it holds changes.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
from numpy.random import Generator

from ..engine.arrays import Bools, Floats
from ..engine.belief import Belief
from ..engine.checks import quoted
from ..engine.deal import Deal
from ..engine.errors import PolicyError
from ..engine.match import play_batch
from ..engine.policies import Policy
from ..engine.rules import Rules
from .calling import Caller
from .copies import Copy, copy_of_function
from .mixing import mixes_games
from .seeding import global_position, reseed, seeded
from .state import State

MAX_STATE_BYTES = 10_000_000  # as pickled; in memory it can be ten times that
_MOST_COPIES = 1000
_BYTES_A_CALL = 20  # looking over this much state adds little to one call's time
_TRIAL_GAMES, _TRIAL_ROUNDS, _TRIAL_LOADS = 200, 1000, 16
KEEP_NOTHING = (
    "make lists inside the function, count with its arguments (sum(showings) is the rounds "
    "played), and keep a memo in functools.cache"
)


class KeepsState(Exception):
    """The copy that games were sharing has changed, so those games must be played again."""


class CustomPolicy:
    def __init__(
        self,
        load: Callable[[], Copy],
        rules: Rules,
        name: str = "",
        filename: str = "",
        copyable: bool = True,
    ) -> None:
        """`load` makes a new copy each time, unless the code is not `copyable`."""
        self._load = load
        self._rules = rules
        self._copyable = copyable
        self.at_once: int | None = None  # a limit on games, once each needs its own copy

        rng = np.random.default_rng(0)
        with seeded(rng):
            before = global_position()
            self._shared = load()
            self._at_rest = _state(self._shared)
            differs_each_time = self._loads_differ(before)
            self._caller = Caller(self._shared, filename)
            # A first call finds most mistakes, and most state, before any long work or window.
            self._caller.one_by_one([self._shared], Belief.opening(rules), rules.rounds, rng)
        self.name = name or self._caller.name
        self._shares = not differs_each_time and self._unchanged()
        self._together: bool | None = None if self._shared.batch else False
        self._calls_unchecked = 0

    @property
    def state_bytes(self) -> int:
        """How much each game must build for itself, as far as is known yet."""
        return 0 if self._shares else len(_state(self._shared).picture)

    def live_player(self) -> Policy:
        """A policy for one live game."""
        player = _Player(self._own_copies, self._caller.one_by_one)

        def policy(belief: Belief, rounds_left: int, rng: Generator) -> Floats:
            with seeded(rng.spawn(1)[0]):
                return player(belief, rounds_left, rng)

        return policy

    def player(self) -> Policy:
        """A policy for batches of at most `at_once` games. It may raise KeepsState, once.

        Make it and play it inside `seeded`.
        """
        if self._shares:
            if self._together is None:
                self._try_together()
            return _Player(self._shared_copy, self._ask_shared)
        if not self._copyable:
            raise self._caller.fault(
                "keeps something between calls, and cannot be started afresh for each game; "
                f"{KEEP_NOTHING}; or put it in a file for simulate --policy"
            )
        size = self.state_bytes
        if size > MAX_STATE_BYTES:
            raise self._caller.fault(
                f"keeps something between calls, so each game would build its {size / 1e6:.0f} MB "
                f"again; {KEEP_NOTHING}"
            )
        self.at_once = min(MAX_STATE_BYTES // max(size, 1), _MOST_COPIES)
        return _Player(self._own_copies, self._caller.one_by_one)

    def _loads_differ(self, before_loading: bytes) -> bool:
        """Whether draws made as the code loads decide anything, such as a favourite ad."""
        for _ in range(_TRIAL_LOADS):
            if before_loading == global_position():
                break  # it drew nothing, or the same again from a seed of its own
            before_loading = global_position()
            if _state(self._load()).may_differ_from(self._at_rest):
                return True
        return False

    def _own_copies(self, games: int, dice: Generator) -> list[Copy]:
        copies = [self._load() for _ in range(games)]
        if self._at_rest.generators:
            for copy in copies:
                reseed(_state(copy).generators, dice)
        return copies

    def _shared_copy(self, games: int, dice: Generator) -> list[Copy]:
        reseed(self._at_rest.generators, dice)
        return [self._shared]

    def _ask_shared(
        self, copies: list[Copy], belief: Belief, rounds_left: int, rng: Generator
    ) -> Floats:
        games = len(belief.clicks)
        self._calls_unchecked += games
        # The last round may tidy up, so the one before it is always checked too.
        due = rounds_left <= 2 or self._calls_unchecked * _BYTES_A_CALL > len(self._at_rest.picture)
        try:
            if self._together:
                scores = self._caller.together(self._shared, belief, rounds_left, rng)
            elif due and games > 1:
                # A counter that goes round could be back at its start after all the games.
                first = self._caller.one_by_one(copies, belief[:1], rounds_left, rng)
                self._check()
                rest = self._caller.one_by_one(copies, belief[1:], rounds_left, rng)
                scores = np.concatenate([first, rest])
            else:
                scores = self._caller.one_by_one(copies, belief, rounds_left, rng)
        except PolicyError:
            self._check()  # what another game left behind may be the cause
            raise
        if due:
            self._check()
        return scores

    def _check(self) -> None:
        self._calls_unchecked = 0
        self._shares = self._unchanged()
        if not self._shares:
            raise KeepsState

    def _unchanged(self) -> bool:
        return not _state(self._shared).may_differ_from(self._at_rest)

    def _try_together(self) -> None:
        """A batch function that sums over games, or tosses one coin for all, gets them singly."""
        self._together = True
        rng = np.random.default_rng(0)
        player = _Player(self._shared_copy, self._ask_shared)
        turns = play_batch(self._rules, Deal.batch(self._rules, _TRIAL_GAMES, rng), player, rng)
        for played, turn in enumerate(islice(turns, _TRIAL_ROUNDS)):
            if played < 30 or played % 20 == 0:
                ask = partial(self._favourites, self._rules.rounds - played)
                if mixes_games(ask, turn.before, Belief.opening(self._rules), 100 * played):
                    self._together = False
                    return

    def _favourites(self, rounds_left: int, belief: Belief, seed: int) -> Bools:
        """Each game's top-scoring ads, with all draws decided by `seed`."""
        rng = np.random.default_rng(seed)
        reseed(self._at_rest.generators, rng)
        with seeded(rng):
            scores = self._caller.together(self._shared, belief, rounds_left, rng)
        on_top: Bools = np.isclose(scores, scores.max(axis=-1, keepdims=True), rtol=1e-12, atol=0)
        return on_top


class _Player:
    """Takes up its copies on the first round of each batch or game."""

    def __init__(
        self,
        new_copies: Callable[[int, Generator], list[Copy]],
        ask: Callable[[list[Copy], Belief, int, Generator], Floats],
    ) -> None:
        self._new_copies = new_copies
        self._ask = ask
        self._rounds_left = 0

    def __call__(self, belief: Belief, rounds_left: int, rng: Generator) -> Floats:
        begins, self._rounds_left = rounds_left >= self._rounds_left, rounds_left
        if begins:
            dice = rng.spawn(1)[0]  # apart from `rng`, so that ties fall as for a built-in
            self._copies = self._new_copies(len(np.atleast_2d(belief.clicks)), dice)
        scores = self._ask(self._copies, belief, rounds_left, rng)
        return scores.reshape(belief.clicks.shape)


def function_policy(function: Callable[..., Any], rules: Rules) -> CustomPolicy:
    """Plays copies of a function from a notebook, which leaves the original as it was."""
    if not callable(function) or isinstance(function, type):
        raise PolicyError(f"a policy is a name or a function, not {quoted(function)}")
    state = State(function)
    if state.is_plain:
        with suppress(TypeError):  # a generator object cannot be copied
            return CustomPolicy(partial(copy_of_function, function, state), rules)
    return CustomPolicy(partial(Copy, function), rules, copyable=False)


def _state(copy: Copy) -> State:
    with copy:
        return copy.state()
