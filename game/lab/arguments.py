"""What a student's function or method is given. Arguments go by name, never by guess."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property, partial
from inspect import Parameter, signature
from itertools import takewhile
from typing import Any

import numpy as np

from ..engine.belief import Belief
from ..engine.errors import PolicyDeclinedError
from ..engine.rules import Rules


@dataclass
class Situation:
    """All that a call may be told."""

    rules: Rules
    belief: Belief
    seed: int
    played: int = 0
    arm: int = 0
    reward: int = 0

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)


_VALUES: dict[str, Callable[[Situation], Any]] = {
    "clicks": lambda now: now.belief.clicks.copy("K"),
    "misses": lambda now: now.belief.misses,
    "showings": lambda now: now.belief.showings.copy("K"),
    "alpha": lambda now: now.belief.alpha,
    "beta": lambda now: now.belief.beta,
    "t": lambda now: now.played,
    "rounds_left": lambda now: now.rules.rounds - now.played,
    "n_arms": lambda now: now.rules.ads,
    "horizon": lambda now: now.rules.rounds,
    "prior": lambda now: np.array(now.rules.priors, dtype=float),
    "pay": lambda now: now.rules.terms.pays.copy(),
    "worth": lambda now: now.rules.terms.worths[now.played :].copy(),
    "open": lambda now: now.rules.terms.is_open[now.played :].copy(),
    "rng": lambda now: now.rng,
    "arm": lambda now: now.arm,
    "reward": lambda now: now.reward,
}
COUNTS = ("clicks", "misses", "showings", "alpha", "beta")
TO_SET_UP = ("n_arms", "horizon", "rounds_left", "prior", "pay", "worth", "open", "rng")
TO_CHOOSE = (*COUNTS, "t", *TO_SET_UP)
TO_UPDATE = ("arm", "reward", *TO_CHOOSE)

_N, _ARM = ("n", "k", "nb", "num", "num_of", "no_of", "number_of"), ("arm", "ad", "action")
SPELLINGS = {
    "t": ["round", "round_number"],
    "n_arms": ["arms", *(f"{n}_{a}{s}" for n in _N for a in (*_ARM, "bandit") for s in ("", "s"))],
    "horizon": ["time_horizon", "n_rounds", "num_rounds", "total_rounds"],
    "arm": [
        *(f"{start}{a}" for a in _ARM for start in ("", "chosen_", "selected_", "pulled_")),
        *(f"{a}_{end}" for a in _ARM for end in ("index", "idx", "id")),
        *("choice", "index", "idx", "a", "i", "j", "k"),
    ],
    "reward": ["click", "clicked", "outcome", "result", "payoff", "success", "r"],
}
_MEANINGS = {s.replace("_", ""): name for name in _VALUES for s in (name, *SPELLINGS.get(name, ()))}
_BY_POSITION = {(0, "x"): "arm", (0, ""): "arm", **{(1, name): "reward" for name in ("x", "y", "")}}


class Call:
    """How one function is called. `offered` has the names that it may ask for."""

    def __init__(
        self, function: Any, name: str, place: str, offered: Collection[str], opening: Situation
    ) -> None:
        self.who, self._offered = f"{place}: {name}", offered
        function = getattr(function, "pyfunc", function)  # from np.vectorize
        every = list(signature(function).parameters.values())
        named = [each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        bound = function.keywords if isinstance(function, partial) else {}
        self.given: dict[str, str] = {}  # what each parameter is given
        for each in sorted(named, key=lambda each: len(each.name) == 1):  # whole words come first
            if each.name not in bound and (meaning := self._meaning(each, named, opening)):
                self.given[each.name] = meaning
            elif each.default is each.empty:
                raise self._refusal(
                    f"asks for {each.name!r}, which the game does not fill in; give it a default, "
                    f"or name it from {', '.join(offered)}"
                )
        is_enough = "n_arms" in self.given.values() if isinstance(function, type) else self.given
        if len(named) < len(every) and not is_enough and name != "reset":
            raise self._refusal("may hide parameters behind * or **; name each that it needs")
        if "reward" in offered and "clicks" in self.given and "reward" not in self.given.values():
            raise self._refusal("asks for 'clicks' and no reward; name this round's click reward")
        self._keywords = {parameter: _VALUES[each] for parameter, each in self.given.items()}
        leading = takewhile(lambda p: p.name in self.given and p.kind != p.KEYWORD_ONLY, named)
        self._in_order = [self._keywords.pop(each.name) for each in leading]
        # These may have been meant for a value of another kind.
        self.unsure = {"arms", *(p.name for p in named if p.default is None)} & self.given.keys()
        self.words = _in_words(name, named, self.given, opening)

    def __call__(self, function: Callable[..., Any], now: Situation) -> Any:
        keywords = {n: value(now) for n, value in self._keywords.items()} if self._keywords else {}
        return function(*[value(now) for value in self._in_order], **keywords)

    def _meaning(self, each: Parameter, named: list[Parameter], opening: Situation) -> str | None:
        name, default = each.name, each.default
        meaning = None if name == "T" else _MEANINGS.get(name.lower().replace("_", ""))
        if name in ("k", "K") and self._offered == TO_SET_UP:
            meaning = "n_arms"
        if default is each.empty and len(named) > 1:
            meaning = meaning or _BY_POSITION.get((named.index(each), name.strip("_")))
        if not meaning or meaning not in self._offered or meaning in self.given.values():
            return None
        if default is each.empty or default is None or meaning == "reward":
            return meaning
        if not _is_like(default, ours := _VALUES[meaning](opening)):
            return None
        if len(name) == 1 and default != ours:
            raise self._refusal(
                f"has {name}={default}, which may be a setting of its own or the game's "
                f"{'round' if meaning == 't' else meaning}; give it a longer name"
            )
        return meaning

    def _refusal(self, problem: str) -> PolicyDeclinedError:
        return PolicyDeclinedError(f"{self.who} {problem}")


def _is_like(default: object, ours: object) -> bool:
    """A default of another kind than the game's value shows a setting of the student's own."""
    if isinstance(ours, np.ndarray):
        return np.array(default, dtype=object).ndim == ours.ndim
    return type(default) is type(ours)


def _in_words(name: str, named: list[Parameter], given: dict[str, str], opening: Situation) -> str:
    """Such as `Agent(n_arms=3, horizon=30) with its own epsilon=0.1`."""

    def filled(parameter: str, meaning: str) -> str:
        if meaning in ("n_arms", "horizon"):
            return f"{parameter}={_VALUES[meaning](opening)}"
        return parameter if parameter == meaning else f"{parameter}={meaning}"

    ours = ", ".join(filled(each.name, given[each.name]) for each in named if each.name in given)
    own = [
        f"{each.name}={each.default}" if isinstance(each.default, int | float) else each.name
        for each in named
        if each.name not in given
    ]
    return f"{name}({ours})" + (f" with its own {', '.join(own)}" if own else "")
