"""A student's own policy, played so that every game is as it would be alone and afresh."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from ..engine.arrays import Bools, Floats
from ..engine.belief import Belief
from ..engine.checks import quoted
from ..engine.coach import coach_for
from ..engine.deal import Deal
from ..engine.errors import PolicyError
from ..engine.experiments.batch import Batch, Chunk
from ..engine.experiments.tally import Tally
from ..engine.match import play_batch
from ..engine.rules import Rules
from .afresh import KeepsState, Starter
from .agents import AgentCaller, is_agent
from .calling import Caller
from .copies import Copy, copy_of_function
from .faults import PULSE
from .mixing import mixes_games
from .seeding import reseed, reseed_globals, seeded

MAX_STATE_BYTES = 10_000_000  # as pickled; in memory it can be ten times that
_MOST_AT_ONCE = 2000
_BYTES_A_CALL = 20  # looking over this much state adds little to one call's time
_MOST_LATE_IMPORTS = 20
_TRIAL_GAMES, _TRIAL_ROUNDS = 200, 1000
KEEP_NOTHING = (
    "make lists inside the function, count with its arguments (sum(showings) is the rounds "
    "played), and keep a memo in functools.cache"
)
Result = TypeVar("Result")


class _ImportedALibrary(Exception):
    """That may have used up draws, which a process that had it already would not have."""


class CustomPolicy:
    def __init__(
        self, load: Callable[[], Copy], rules: Rules, filename: str = "", copyable: bool = True
    ) -> None:
        """`load` makes a new copy each time, unless the code is not `copyable`."""
        self._rules = rules
        self._copyable = copyable
        self._together = self._tried_together = False
        self._late_imports = 0
        rng = np.random.default_rng(0)
        with seeded(rng):
            self._starter = Starter(load)
            first, agent_bytes = self._starter.first, 0
            if is_agent(first.policy):
                self._caller: Caller = AgentCaller(first, self._starter.state, rules, filename)
            else:
                self._caller = Caller(first.policy, first.batch, filename)
            # A first call finds most mistakes, and most state, before any long work or window.
            self._caller.begin([first], 1, rng)
            self._caller.one_by_one([first], Belief.opening(rules, 1), rules.rounds, rng)
            with suppress(KeepsState):
                self._starter.check(tables=True)
        if isinstance(self._caller, AgentCaller):
            agent_bytes = self._caller.agent_bytes
        self.name = self._caller.name
        self._game_bytes = self._starter.game_bytes() + agent_bytes
        self._check_bytes = self._starter.state.size(tables=False)
        self.has_learnt = False  # of state that makes it draw in another order than a new one would

    @property
    def reloads(self) -> bool:
        return self._starter.reloads

    @property
    def why_slow(self) -> str:
        """What starting each game afresh costs, if anything."""
        if self.reloads:
            return (
                "it is loaded again for each game, so put any trial run under "
                f'if __name__ == "__main__", seed any table that it draws, {KEEP_NOTHING}'
            )
        if self._starter.shares:
            return ""
        return "each game starts with its variables reset, so keep any memo in functools.cache"

    def play_chunk(self, chunk: Chunk, graded: bool, report: Callable[[int], None]) -> Tally:
        """`report` hears the moves made so far."""
        coach = coach_for(self._rules) if graded else None
        for _ in coach.solving() if coach else ():
            PULSE.beats += 1
        if self._caller.batch and not self._tried_together:
            self._try_together()

        def play() -> Tally:
            at_once = max(min(MAX_STATE_BYTES // self._game_bytes, _MOST_AT_ONCE), 1)
            batch = Batch(self._rules, self._ask, chunk, coach, None if self._together else at_once)
            for _ in batch.rounds:
                report(batch.moves)
            return batch.tally

        return self._afresh(play, chunk.key)

    def play_deal(self, deal: Deal, seed: int) -> list[int]:
        """Its moves in one game."""

        def play() -> list[int]:
            rng = np.random.default_rng([seed, 1])
            turns = play_batch(self._rules, deal.repeated(1), self._ask, rng)
            return [turn.ad.item() for turn in turns]

        return self._afresh(play, [seed])

    def _afresh(self, play: Callable[[], Result], seed: list[int]) -> Result:
        """Play again for as long as the games turn out to have shared something."""
        while True:
            self._refuse_unless_it_can_start_afresh()
            way = self._together, self.reloads
            self._modules, self._tables_unchecked = len(sys.modules), True
            try:
                with seeded(np.random.default_rng(seed)):
                    result = play()
                self._starter.check(tables=True)
                return result
            except _ImportedALibrary:
                self._late_imports += 1
            except KeepsState:
                self._together = False
                self.has_learnt |= way != (self._together, self.reloads)
                if self.reloads:
                    self._game_bytes = max(self._game_bytes, self._starter.game_bytes())

    def _refuse_unless_it_can_start_afresh(self) -> None:
        if self._starter.shares:
            return
        if not self._copyable:
            raise self._caller.fault(
                "keeps something between calls, and cannot be started afresh for each game; "
                f"{KEEP_NOTHING}; or put it in a file for simulate --policy"
            )
        if self._game_bytes > MAX_STATE_BYTES:
            raise self._caller.fault(
                "keeps something between calls, so each game would build its "
                f"{self._game_bytes / 1e6:.0f} MB again; {KEEP_NOTHING}"
            )

    def _ask(self, belief: Belief, rounds_left: int, rng: Generator) -> Floats:
        """The policy that the engine plays. It takes up its copies in each first round."""
        games, check = len(belief.clicks), partial(self._starter.check, tables=False)
        if rounds_left == self._rules.rounds:
            dice = rng.spawn(1)[0]  # apart from `rng`, so that ties fall as for a built-in
            self._copies = self._starter.copies(games, dice)
            self._caller.begin(self._copies, games, dice)
            reseed_globals(dice)
            self._calls_unchecked = 0
        self._calls_unchecked += games
        # The last round may tidy up, so the one before it is always checked too.
        due = rounds_left <= 2 or self._calls_unchecked * _BYTES_A_CALL > self._check_bytes
        ask = partial(self._caller.one_by_one, self._copies, belief, rounds_left, rng)
        try:
            if self._together:
                scores = self._caller.together(self._copies[0], belief, rounds_left, rng)
            elif due and games > 1:
                # A counter that goes round could be back at its start after all the games.
                first = ask(slice(1))
                check()
                scores = np.concatenate([first, ask(slice(1, None))])
            else:
                scores = ask()
        except PolicyError:
            self._starter.check(tables=True)  # what another game left behind may be the cause
            raise
        if due:
            self._calls_unchecked = 0
            check(tables=rounds_left == 2 and self._tables_unchecked)
            self._tables_unchecked &= rounds_left != 2
        if len(sys.modules) > self._modules and self._late_imports < _MOST_LATE_IMPORTS:
            raise _ImportedALibrary
        return scores

    def _try_together(self) -> None:
        """A batch function that sums over games, or tosses one coin for all, gets them singly."""
        self._tried_together = True
        self._together = self._starter.shares
        self._modules, self._tables_unchecked = sys.maxsize, False
        rules, rng = self._rules, np.random.default_rng(0)
        turns = play_batch(rules, Deal.batch(rules, _TRIAL_GAMES, rng), self._ask, rng)
        with seeded(rng), suppress(KeepsState):
            for played, turn in enumerate(islice(turns, _TRIAL_ROUNDS if self._together else 0)):
                if played < 30 or played % 20 == 0:
                    ask = partial(self._favourites, rules.rounds - played)
                    if mixes_games(ask, turn.before, Belief.opening(rules), 100 * played):
                        self._together = False
                        break
        self._together &= self._starter.shares

    def _favourites(self, rounds_left: int, belief: Belief, seed: int) -> Bools:
        """Each game's top-scoring ads, with all draws decided by `seed`."""
        rng = np.random.default_rng(seed)
        reseed(self._starter.state.generators, rng)
        with seeded(rng):
            scores = self._caller.together(self._starter.first, belief, rounds_left, rng)
        on_top: Bools = np.isclose(scores, scores.max(axis=-1, keepdims=True), rtol=1e-12, atol=0)
        return on_top


def notebook_policy(policy: Any, rules: Rules) -> CustomPolicy:
    """Plays copies of a function where it can, which leaves the original as it was."""
    if not is_agent(policy) and (not callable(policy) or isinstance(policy, type)):
        raise PolicyError(
            f"a policy is a name, a function or a class with select_arm, not {quoted(policy)}"
        )
    state = Copy(policy).state()
    if state.is_plain:
        with suppress(TypeError):  # a generator object cannot be copied
            return CustomPolicy(partial(copy_of_function, policy, state), rules)
    return CustomPolicy(partial(Copy, policy), rules, copyable=False)
