"""Policies in the textbook's shape: a class with `select_arm()` and `update(arm, reward)`."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from numpy.random import Generator

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.errors import PolicyError
from ..engine.rules import Rules
from .agent_arguments import attributes, constructor_arguments, preparations
from .calling import Caller
from .copies import Copy
from .faults import PULSE, students_code
from .seeding import reseed
from .state import State


def is_agent(thing: object) -> bool:
    """A class of them, or one."""
    return callable(getattr(thing, "select_arm", None))


class AgentCaller(Caller):
    """Makes an agent for each game, and tells it each round's result before it chooses again."""

    def __init__(self, example: Copy, state: State, rules: Rules, filename: str = "") -> None:
        kind: Any = example.policy if isinstance(example.policy, type) else type(example.policy)
        self._state, self._visitors = state, rules.visitors
        code = getattr(kind.select_arm, "__code__", None)
        self.filename = filename or (code.co_filename if code else kind.__name__)
        if not callable(getattr(kind, "update", None)):
            raise PolicyError(
                f"{self.filename}: {kind.__name__} needs a method update(self, arm, reward)"
            )
        self._is_class = kind is example.policy
        self._makes_them = self._is_class or not example.is_loaded
        with students_code(self.filename), example:
            self._given, missing = (
                constructor_arguments(kind, rules) if self._is_class else ({}, [])
            )
            self._preparations = preparations(kind, rules.ads)
        if missing:
            raise PolicyError(
                f"{self.filename}: {kind.__name__} needs a value for {missing[0]!r}; "
                "give it a default, since only the number of ads (n_arms) is passed in"
            )
        with students_code(self.filename), example:
            agent = self._made(example)
        self.agent_bytes, generators = state.look_over(attributes(agent))
        self._has_generators = bool(generators)
        super().__init__(agent.select_arm, False, self.filename, kind.__name__)

    def begin(self, copies: Sequence[Copy], games: int, dice: Generator) -> None:
        self._agents: list[Any] = []
        self._told: Belief | None = None
        self._news: list[tuple[int, int]] = []
        with students_code(self.filename):
            for game in range(games):
                with (copy := copies[game % len(copies)]):
                    self._agents.append(self._made(copy))
        for agent in self._agents if self._has_generators else ():
            reseed(self._state.look_over(attributes(agent))[1], dice)

    def one_by_one(
        self,
        copies: Sequence[Copy],
        belief: Belief,
        rounds_left: int,
        rng: Generator,
        games: slice = slice(None),
    ) -> Floats:
        if self._told is not None and belief is not self._told:
            ads = (belief.showings - self._told.showings).argmax(axis=-1)
            clicks = (belief.clicks - self._told.clicks).sum(axis=-1)
            self._news = list(zip(ads.tolist(), clicks.tolist(), strict=True))
        self._told = belief
        return super().one_by_one(copies, belief, rounds_left, rng, games)

    def _functions(self, copy: Copy, games: range) -> Iterator[Callable[..., Any]]:
        visitors = self._visitors
        for game in games:
            agent = self._agents[game] if self._makes_them else copy.policy
            if self._news:
                ad, clicks = self._news[game]
                for visitor in range(visitors):  # a crowd's clicks are spread evenly through it
                    so_far = visitor * clicks // visitors
                    agent.update(ad, (visitor + 1) * clicks // visitors - so_far)
            yield agent.select_arm

    def _made(self, copy: Copy) -> Any:
        """One that a file made is among the copy's variables, so each game has its own already."""
        agent = copy.policy
        if self._makes_them:
            agent = agent(**deepcopy(self._given)) if self._is_class else deepcopy(agent)
        for method, arguments in self._preparations.items():
            getattr(agent, method)(*arguments)
        PULSE.beats += 1
        return agent
