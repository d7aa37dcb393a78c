"""A student's own policy, made safe to call and kind when it fails.

The function names the arguments it wants. Written for one game, it is called game by game; with
`batch = True` it gets all games at once.
"""

import inspect
import traceback
from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from .arrays import Floats
from .belief import Belief
from .errors import PolicyError
from .rules import Rules

_COUNTS = ("clicks", "misses", "showings", "alpha", "beta")
ARGUMENTS = (*_COUNTS, "prior", "rounds_left", "rng")

_MENDS: dict[type[BaseException], str] = {
    NameError: "check the spelling, and import what you use",
    ModuleNotFoundError: "install that package, or put that file beside this one",
    IndexError: "ads are numbered from 0",
    ZeroDivisionError: "an untried ad has 0 showings, so handle that case",
    SyntaxError: "Python could not read that line",
    SystemExit: "return the scores instead of exiting",
}


def student_error(error: BaseException, filename: str) -> PolicyError:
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


class CustomPolicy:
    def __init__(
        self, function: Callable[..., Any], rules: Rules, name: str = "", batch: bool = False
    ) -> None:
        written = inspect.unwrap(getattr(function, "pyfunc", function))  # np.vectorize has its own
        if not inspect.isfunction(written):
            raise PolicyError(f"a policy is a name or a function, not {function!r}")
        self.name = name or written.__name__
        self._code = written.__code__
        self._function = function
        self._batch = batch or bool(getattr(function, "batch", False))
        self._wanted = []
        for parameter in inspect.signature(written).parameters.values():
            if parameter.name in ARGUMENTS:
                self._wanted.append(parameter.name)
            elif parameter.default is parameter.empty:
                raise self._fault(
                    f"asks for {parameter.name!r}; name its arguments from {', '.join(ARGUMENTS)}"
                )
        # A first call finds most mistakes before any long work or window.
        self(Belief.opening(rules, 2), rules.rounds, np.random.default_rng(0))

    def __call__(self, belief: Belief, rounds_left: int, rng: np.random.Generator) -> Floats:
        ads = len(belief.prior_alpha)
        counts = {
            name: _locked(getattr(belief, name).reshape(-1, ads))
            for name in _COUNTS
            if name in self._wanted
        }
        prior = _locked(np.stack([belief.prior_alpha, belief.prior_beta], axis=1))
        offered = {"prior": prior, "rounds_left": rounds_left, "rng": rng}
        shared = {name: value for name, value in offered.items() if name in self._wanted}
        games = belief.clicks.size // ads
        try:
            with np.errstate(all="ignore"):  # a NaN is reported below, with the student's line
                if self._batch:
                    answer = self._function(**counts, **shared)
                else:
                    answer = [
                        self._function(**{n: rows[game] for n, rows in counts.items()}, **shared)
                        for game in range(games)
                    ]
        except (Exception, SystemExit) as error:
            raise student_error(error, self._code.co_filename) from error
        return self._scores(answer, games, ads).reshape(belief.clicks.shape)

    def _scores(self, answer: Any, games: int, ads: int) -> Floats:
        try:
            scores = np.asarray(answer)
        except ValueError:  # rows of unequal length
            scores = np.empty(0)
        if scores.shape != (games, ads) or scores.dtype.kind not in "biuf":
            raise self._fault(self._wrong_shape(answer, games, ads))
        if np.isnan(scores).any():
            raise self._fault(
                "returned NaN; 0/0 for an untried ad is the usual cause, so divide by "
                "(showings + 1) or use alpha / (alpha + beta)"
            )
        return scores.astype(float)

    def _wrong_shape(self, answer: Any, games: int, ads: int) -> str:
        if self._batch:
            return f"returned {_sketch(answer)}; a batch needs numbers of shape ({games}, {ads})"
        odd = next((row for row in answer if _sketch(row) != f"{ads} numbers"), answer[0])
        return f"returned {_sketch(odd)}; return a list of {ads} scores, and the highest is shown"

    def _fault(self, problem: str) -> PolicyError:
        code = self._code
        return PolicyError(
            f"{code.co_filename}, line {code.co_firstlineno}: {code.co_name} {problem}"
        )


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
