"""A file as a rival in live games. The window never waits for it."""

from functools import partial

from ...engine.deal import Deal
from ...engine.errors import PolicyError
from ...engine.rules import Rules
from ...engine.work import Work, finish
from ..loading import PolicyFile
from ..player import Player, Report
from .child import Child, Echo


class LiveFile:
    """One child serves game after game, each on a load of its own. Always `close` it."""

    def __init__(self, file: PolicyFile, rules: Rules, echo: Echo) -> None:
        self._rules, self._new_child = rules, partial(Child, file, rules, echo)
        self._child: Child | None = None

    def check(self) -> None:
        """Wait for it to load and to make a first move."""
        finish(self.moves(Deal.named("any", self._rules), 0, whole=False))

    def moves(self, deal: Deal, seed: int, whole: bool = True) -> Work[list[int]]:
        if self._child and self._child.busy:  # with a game that the player has left
            self.close()
        child = self._child = self._child or self._new_child()
        child.begin(partial(_play, deal, seed, whole))
        while child.busy:
            yield None
            if child is not self._child:
                return (yield from self.moves(deal, seed, whole))
            try:
                child.poll(seconds=0.001)
            except PolicyError:
                self.close()
                raise
        return list(child.result)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None


def _play(deal: Deal, seed: int, whole: bool, player: Player, report: Report) -> list[int]:
    return player.play_deal(deal, seed, whole)
