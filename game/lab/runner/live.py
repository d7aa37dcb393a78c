"""A file as a rival in live games. The window never waits for it."""

from collections.abc import Callable
from functools import partial

from ...engine.deal import Deal
from ...engine.errors import PolicyError
from ...engine.rules import Rules
from ...engine.work import Work, finish
from ..custom import CustomPolicy
from .child import Child
from .protocol import PolicyFile, Report, Task

_A_MOMENT = 0.001


class LiveFile:
    """One child serves game after game, so a table is built once. Always `close` it."""

    def __init__(self, file: PolicyFile, rules: Rules, echo: Callable[[str], None]) -> None:
        self._new_child = partial(Child, file, rules, echo)
        self._child: Child | None = None

    def check(self) -> None:
        """Wait for it to load and to make a first move."""
        finish(self._doing(_nothing))

    def moves(self, deal: Deal, seed: int) -> Work[list[int]]:
        child = yield from self._doing(partial(_play, deal, seed))
        moves: list[int] = child.result
        return moves

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    def _doing(self, task: Task) -> Work[Child]:
        if self._child and self._child.busy:  # with a game that the player has left
            self.close()
        child = self._child = self._child or self._new_child()
        child.begin(task)
        while child.busy:
            yield None
            if child is not self._child:
                return (yield from self._doing(task))
            try:
                child.poll(_A_MOMENT)
            except PolicyError:
                self.close()
                raise
        return child


def _nothing(policy: CustomPolicy, report: Report) -> None:
    pass


def _play(deal: Deal, seed: int, policy: CustomPolicy, report: Report) -> list[int]:
    return policy.play_deal(deal, seed)
