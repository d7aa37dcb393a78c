"""Calling a student's function with the arguments that it names."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from typing import Any

import numpy as np
from numpy.random import Generator

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.errors import PolicyError
from .answers import BadAnswer, scores_of_batch, scores_of_each
from .copies import Copy
from .faults import PULSE, students_code

_COUNTS = ("clicks", "misses", "showings", "alpha", "beta")
ARGUMENTS = (*_COUNTS, "prior", "rounds_left", "rng", "pay", "worth", "open")
_REFILLABLE = list, np.ndarray


class Caller:
    """Asks copies of one function for their moves."""

    def __init__(self, function: Any, batch: bool, filename: str = "", name: str = "") -> None:
        code = getattr(function, "__code__", None)
        function = getattr(function, "pyfunc", function)  # from np.vectorize
        inner = getattr(inspect.unwrap(function), "__code__", None)
        self.name: str = name or getattr(function, "__name__", "policy")
        self.filename = filename or (inner.co_filename if inner else self.name)
        self.batch = batch
        self._place = self.filename
        if inner and inner.co_filename == self.filename:
            self._place += f", line {inner.co_firstlineno}"
        self._wanted = self._arguments_named(function)
        leading = code.co_varnames[inspect.ismethod(function) : code.co_argcount] if code else ()
        self._in_order = list(leading[: len(self._wanted)]) == self._wanted

    def begin(self, copies: Sequence[Copy], games: int, dice: Generator) -> None:
        """Before the first round of some games."""

    def together(self, copy: Copy, belief: Belief, rounds_left: int, rng: Generator) -> Floats:
        """One call of a batch function, for all the games."""
        games, arguments = len(belief.clicks), self._arguments(belief, rounds_left, rng)
        with students_code(self.filename), copy:
            answer = copy.policy(**arguments)
        PULSE.beats += games
        with self._reading():
            return scores_of_batch(answer, games, belief.terms.is_open[-rounds_left])

    def one_by_one(
        self,
        copies: Sequence[Copy],
        belief: Belief,
        rounds_left: int,
        rng: Generator,
        games: slice = slice(None),
    ) -> Floats:
        """A call for each of `games`: of its own copy or, if there is only one, of that."""
        numbers = range(len(belief.clicks))[games]
        columns = [
            (value[:, None] if self.batch else value) if name in _COUNTS else repeat(value)
            for name, value in self._arguments(belief[games], rounds_left, rng).items()
        ]
        calls = zip(*columns, strict=False) if columns else repeat(())
        groups = [numbers] if len(copies) == 1 else [range(game, game + 1) for game in numbers]
        answers = []
        with students_code(self.filename):
            for group in groups:
                with (copy := copies[group[0] % len(copies)]):
                    for function, values in zip(self._functions(copy, group), calls, strict=False):
                        answer = (
                            function(*values) if self._in_order else self._call(function, values)
                        )
                        # The next call may fill the same list again.
                        answers.append(answer.copy() if isinstance(answer, _REFILLABLE) else answer)
                        PULSE.beats += 1
        is_open = belief.terms.is_open[-rounds_left]
        with self._reading():
            if self.batch:
                return np.concatenate([scores_of_batch(each, 1, is_open) for each in answers])
            return scores_of_each(answers, is_open)

    def fault(self, problem: str) -> PolicyError:
        return PolicyError(f"{self._place}: {self.name} {problem}")

    def _functions(self, copy: Copy, games: range) -> Iterable[Callable[..., Any]]:
        return repeat(copy.policy, len(games))

    def _call(self, function: Callable[..., Any], values: tuple[Any, ...]) -> Any:
        return function(**dict(zip(self._wanted, values, strict=True)))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except BadAnswer as problem:
            raise self.fault(str(problem)) from None

    def _arguments_named(self, function: Any) -> list[str]:
        with students_code(self.filename):
            parameters = inspect.signature(function).parameters.values()
        bound, wanted = function.keywords if isinstance(function, partial) else (), []
        for parameter in parameters:
            if parameter.name in ARGUMENTS and parameter.name not in bound:
                wanted.append(parameter.name)
            elif parameter.default is parameter.empty:
                raise self.fault(
                    f"asks for {parameter.name!r}; name its arguments from {', '.join(ARGUMENTS)}"
                )
        return wanted

    def _arguments(self, belief: Belief, rounds_left: int, rng: Generator) -> dict[str, Any]:
        """In the function's own order. The counts have a row for each game."""

        def argument(name: str) -> Any:
            match name:
                case "rounds_left":
                    return rounds_left
                case "rng":
                    return rng
                case "prior":
                    return _locked(np.stack([belief.prior_alpha, belief.prior_beta], axis=1))
                case "pay":
                    return _locked(belief.terms.pays)
                case "worth":
                    return _locked(belief.terms.worths[-rounds_left:])
                case "open":
                    return _locked(belief.terms.is_open[-rounds_left:])
            return _locked(getattr(belief, name), "K" if self.batch else "C")

        return {name: argument(name) for name in self._wanted}


def _locked(values: Any, order: str = "K") -> Any:
    """A read-only copy, so that even unlocking it changes nothing of ours."""
    copy = values.copy(order=order)
    copy.flags.writeable = False
    return copy
