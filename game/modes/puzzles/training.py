"""Rated puzzles, one after another, with the player's own costly moves among them."""

import numpy as np

from ...engine.puzzles.puzzle import MOVE_THEMES, Reply, Theme
from ...engine.puzzles.supply import Puzzle, Supply
from ...engine.work import Work
from ...saves.home import Home
from ...saves.puzzle_log import PuzzleLog
from .own_moves import OwnMove, OwnMoves

_OWN_EVERY = 4  # puzzles


class Training:
    def __init__(self, home: Home, rng: np.random.Generator | None = None) -> None:
        self._rng = rng or np.random.default_rng()
        self.log = PuzzleLog(home)
        self.supply = Supply(self._rng)
        self.own_moves = OwnMoves(home)
        self.theme: Theme | None = None  # None mixes them all
        self.own: OwnMove | None = None  # where this puzzle came from, if it is the player's own
        self.change = 0  # in the rating, by the latest answer
        self.streak = 0
        self._since_own = 0

    def preparing(self) -> Work[None]:
        """Get later puzzles ready. Nothing waits for it."""
        yield from self._stocking()
        for _ in self.own_moves.finding():  # it can take seconds, in which puzzles are used up
            yield None
            yield from self._stocking()

    def _stocking(self) -> Work[None]:
        themes = [self.theme] if self.theme else MOVE_THEMES
        return self.supply.stocking(self.log.ratings.of(self.theme).value, themes)

    def next_puzzle(self) -> Puzzle:
        due = self._since_own >= _OWN_EVERY - 1
        self.own = self.own_moves.next_of(self.theme) if due else None
        self._since_own = 0 if self.own else self._since_own + 1
        self.puzzle = (
            self.own.puzzle.shuffled(self._rng)
            if self.own
            else self.supply.for_player(self.log.ratings, self.theme)
        )
        return self.puzzle

    def answer(self, reply: Reply) -> None:
        """An own move is not rated: it comes back until it is solved, so its answer is known."""
        puzzle = self.puzzle
        right = puzzle.answer.accepts(reply)
        self.streak = self.streak + 1 if right else 0
        self.change = 0 if self.own else self.log.add(puzzle.theme, puzzle.rating, right)
        if self.own and right:
            self.own_moves.solve(self.own)
