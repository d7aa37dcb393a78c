"""Long computations as generators, so that a window can run them between frames."""

from collections.abc import Generator
from typing import Generic, TypeVar

Result = TypeVar("Result")
Work = Generator[None, None, Result]


def finish(work: Work[Result]) -> Result:
    """Run `work` to its end without a pause."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


class SharedWork(Generic[Result]):
    """Work that is done once, and that any number of callers may start, share or abandon."""

    def __init__(self, work: Work[Result]) -> None:
        self._steps = self._keep_result(work)
        self.done = False

    def steps(self) -> Work[None]:
        for _ in self._steps:  # `yield from` would close the shared work along with this one
            yield None

    def result(self) -> Result:
        finish(self.steps())
        return self._result

    def _keep_result(self, work: Work[Result]) -> Work[None]:
        self._result = yield from work
        self.done = True
