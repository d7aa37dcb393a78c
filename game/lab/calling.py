"""Calling a student's function: the arguments that it names, and a kind word when it fails."""

import inspect
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from numbers import Real
from typing import Any

import numpy as np

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.errors import PolicyError
from .copies import Copy

_COUNTS = ("clicks", "misses", "showings", "alpha", "beta")
ARGUMENTS = (*_COUNTS, "prior", "rounds_left", "rng", "pay", "worth", "open")
_REFILLABLE = list, np.ndarray

_MENDS: dict[type[BaseException], str] = {
    NameError: "check the spelling, and import what you use",
    ModuleNotFoundError: "install that package, or put that file beside this one",
    IndexError: "ads are numbered from 0",
    ZeroDivisionError: "an untried ad has 0 showings, so handle that case",
    SyntaxError: "Python could not read that line",
    SystemExit: "return the scores instead of exiting",
}


def _student_error(error: BaseException, filename: str) -> PolicyError:
    """An exception as one line that points into the student's file."""
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == filename]
    detail = str(error)
    if isinstance(error, SyntaxError) and not lines:
        lines, detail = [error.lineno or 1], error.msg
    mend = next((m for kind, m in _MENDS.items() if isinstance(error, kind)), "mend that line")
    if "read-only" in detail:
        mend = "the counts cannot be changed, so work on a copy: clicks.copy()"
    elif "numpy.ndarray" in detail:
        mend = "the counts are numpy arrays; list(clicks) makes a list"
    elif "truth value of an array" in detail:
        mend = "compare one ad at a time, or use np.where"
    where = f"{filename}, line {lines[-1]}" if lines else filename
    return PolicyError(f"{where}: {type(error).__name__}: {' '.join(detail.split())}; {mend}")


@contextmanager
def students_code(filename: str) -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):  # a NaN is reported later, with the student's line
            yield
    except (Exception, SystemExit) as error:
        raise _student_error(error, filename) from error


class Caller:
    """Asks copies of one function for their scores."""

    def __init__(self, example: Copy, filename: str = "") -> None:
        function = getattr(example.function, "pyfunc", example.function)  # from np.vectorize
        code = getattr(inspect.unwrap(function), "__code__", None)
        self.name: str = getattr(function, "__name__", "policy")
        self.filename = filename or (code.co_filename if code else self.name)
        self._place = self.filename
        if code and code.co_filename == self.filename:
            self._place += f", line {code.co_firstlineno}"
        self._batch = example.batch
        self._wanted = []
        with students_code(self.filename):
            parameters = inspect.signature(function).parameters.values()
        bound = getattr(function, "keywords", ())  # by functools.partial
        for parameter in parameters:
            if parameter.name in ARGUMENTS and parameter.name not in bound:
                self._wanted.append(parameter.name)
            elif parameter.default is parameter.empty:
                raise self.fault(
                    f"asks for {parameter.name!r}; name its arguments from {', '.join(ARGUMENTS)}"
                )

    def together(
        self, copy: Copy, belief: Belief, rounds_left: int, rng: np.random.Generator
    ) -> Floats:
        """One call of a batch function, for all the games."""
        counts, shared = self._arguments(belief, rounds_left, rng)
        with students_code(self.filename), copy:
            answer = copy.function(**counts, **shared)
        return self._batch_scores(answer, np.atleast_2d(belief.clicks).shape)

    def one_by_one(
        self, copies: Sequence[Copy], belief: Belief, rounds_left: int, rng: np.random.Generator
    ) -> Floats:
        """A call for each game: of its own copy or, if there is only one, of that."""
        counts, shared = self._arguments(belief, rounds_left, rng)
        games, ads = np.atleast_2d(belief.clicks).shape
        if self._batch:
            counts = {name: rows[:, None] for name, rows in counts.items()}
        each, answers = games // len(copies), []
        with students_code(self.filename):
            for first, copy in zip(range(0, games, each), copies, strict=True):
                with copy:
                    for game in range(first, first + each):
                        seen = {name: rows[game] for name, rows in counts.items()}
                        answer = copy.function(**seen, **shared)
                        # The next call may fill the same list again.
                        answers.append(answer.copy() if isinstance(answer, _REFILLABLE) else answer)
        if self._batch:
            return np.concatenate([self._batch_scores(answer, (1, ads)) for answer in answers])
        scores = self._numbers(answers, (games, ads))
        if scores is None:
            odd = next((row for row in answers if _sketch(row) != f"{ads} numbers"), answers[0])
            raise self.fault(
                f"returned {_sketch(odd)}; return a list of {ads} scores, and the highest is shown"
            )
        return scores

    def fault(self, problem: str) -> PolicyError:
        return PolicyError(f"{self._place}: {self.name} {problem}")

    def _arguments(
        self, belief: Belief, rounds_left: int, rng: np.random.Generator
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Those with a row for each game, and those that all games share."""
        counts = {
            name: _locked(np.atleast_2d(getattr(belief, name)))
            for name in _COUNTS
            if name in self._wanted
        }
        prior = _locked(np.stack([belief.prior_alpha, belief.prior_beta], axis=1))
        terms = belief.terms
        ahead = {
            "pay": terms.pays,
            "worth": terms.worths[-rounds_left:],
            "open": terms.is_open[-rounds_left:],
        }
        offered = {"prior": prior, "rounds_left": rounds_left, "rng": rng}
        offered |= {name: _locked(each) for name, each in ahead.items() if name in self._wanted}
        return counts, {name: value for name, value in offered.items() if name in self._wanted}

    def _batch_scores(self, answer: Any, shape: tuple[int, ...]) -> Floats:
        scores = self._numbers(answer, shape)
        if scores is None:
            raise self.fault(f"returned {_sketch(answer)}; a batch needs numbers of shape {shape}")
        return scores

    def _numbers(self, answer: Any, shape: tuple[int, ...]) -> Floats | None:
        try:
            scores = np.asarray(answer)
        except ValueError:  # rows of unequal length
            return None
        if scores.shape != shape or scores.dtype.kind not in "biuf":
            return None
        if np.isnan(scores).any():
            raise self.fault(
                "returned NaN; 0/0 for an untried ad is the usual cause, so divide by "
                "(showings + 1) or use alpha / (alpha + beta)"
            )
        return scores.astype(float)


def _locked(values: Any) -> Any:
    """A read-only copy, so that even unlocking it changes nothing of ours."""
    copy = values.copy(order="K")
    copy.flags.writeable = False
    return copy


def _sketch(answer: Any) -> str:
    if answer is None:
        return "nothing"
    if isinstance(answer, Real):
        return "one number"
    if isinstance(answer, np.ndarray) and answer.ndim != 1:
        return f"an array of shape {answer.shape}"
    if isinstance(answer, list | tuple | np.ndarray):
        numeric = all(isinstance(each, Real | np.bool_) for each in answer)
        return f"{len(answer)} numbers" if numeric else "a list that is not all numbers"
    return f"a {type(answer).__name__}"
