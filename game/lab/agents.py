"""Policies in the textbook's shape: a class with `select_arm()` and `update(arm, reward)`."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from numpy.random import Generator

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.errors import PolicyError
from ..engine.rules import Rules
from .calling import Caller
from .copies import Copy
from .faults import PULSE, students_code
from .seeding import reseed
from .state import State

_THINGS = "arms?|ads?|actions?|bandits|machines|levers|options|choices|variants"
_NUMBER_OF_ADS = re.compile(rf"(n|k|nb|no|num|number)?_?(of_?)?({_THINGS})(_?count)?", re.I)
_ROUNDS = re.compile(r"T|(?i:(time_)?horizon|((n|num|total)_?)?(rounds|steps|trials))")
_SETTING = re.compile(
    r"eps.*|alpha|beta|gamma|tau|temp.*|c|lr|.*rate|seed|rng|prior.*|horizon|t|.*rounds|.*s", re.I
)


def is_agent(thing: object) -> bool:
    """A class of them, or one."""
    return callable(getattr(thing, "select_arm", None))


class AgentCaller(Caller):
    """Makes an agent for each game, and tells it each round's result before it chooses again."""

    def __init__(self, example: Copy, state: State, rules: Rules, filename: str = "") -> None:
        kind: Any = example.policy if isinstance(example.policy, type) else type(example.policy)
        self._state, self._ads, self._visitors = state, rules.ads, rules.visitors
        code = getattr(kind.select_arm, "__code__", None)
        self.filename = filename or (code.co_filename if code else kind.__name__)
        if not callable(getattr(kind, "update", None)):
            raise PolicyError(
                f"{self.filename}: {kind.__name__} needs a method update(self, arm, reward)"
            )
        self._is_class = kind is example.policy
        self._makes_them = self._is_class or not example.is_loaded
        self._given = self._constructor_arguments(kind, rules) if self._is_class else {}
        with students_code(self.filename), example:
            self._preparations = _preparations(kind, rules.ads)
            agent = self._made(example)
        self.agent_bytes, generators = state.look_over(_attributes(agent))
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
            reseed(self._state.look_over(_attributes(agent))[1], dice)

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
                    agent.update(
                        ad, (visitor + 1) * clicks // visitors - visitor * clicks // visitors
                    )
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

    def _constructor_arguments(self, kind: type, rules: Rules) -> dict[str, Any]:
        """The number of ads, by the constructor's name for it, and what else it clearly needs."""
        with students_code(self.filename):
            every = inspect.signature(kind).parameters.values()
        named = [each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        needed = [each.name for each in named if each.default is each.empty]
        clear = [each.name for each in named if _NUMBER_OF_ADS.fullmatch(each.name)]
        short = [
            each.name
            for each in named
            if each.name.lower() in ("k", "n")
            and (each.name in needed or type(each.default) is int)
        ]
        taken = [*clear, *short, *(name for name in needed if not _SETTING.fullmatch(name))][:1]
        given: dict[str, Any] = {name: rules.rounds for name in needed if _ROUNDS.fullmatch(name)}
        if hasattr(kind, "initialize"):  # which fills them, in White's "Bandit Algorithms"
            given |= {name: [] for name in needed if name in ("counts", "values")}
        given |= dict.fromkeys(taken, rules.ads)
        if missing := [name for name in needed if name not in given]:
            raise PolicyError(
                f"{self.filename}: {kind.__name__} needs a value for {missing[0]!r}; "
                "give it a default, since only the number of ads (n_arms) is passed in"
            )
        return given


def _preparations(kind: type, ads: int) -> dict[str, list[int]]:
    """The methods to call before a game, with their arguments."""
    calls = {}
    for name in ("initialize", "reset"):
        if inspect.isfunction(method := getattr(kind, name, None)):
            parameters = list(inspect.signature(method).parameters.values())[1:]
            needed = [each for each in parameters if each.default is each.empty]
            if parameters and (
                name == "initialize" or _NUMBER_OF_ADS.fullmatch(parameters[0].name)
            ):
                calls[name] = [ads]
            elif not needed:
                calls[name] = []
    return calls


def _attributes(agent: object) -> list[object]:
    slots = (name for kind in type(agent).__mro__ for name in getattr(kind, "__slots__", ()))
    return [*getattr(agent, "__dict__", {}).values(), *(getattr(agent, n, None) for n in slots)]
