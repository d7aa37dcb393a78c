"""The player's costly moves, found in their saved games and kept until they are solved."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...engine.coach import coach_for
from ...engine.errors import RulesError, TooBigToSolveError
from ...engine.puzzles.costly import costly_moves, puzzle_at
from ...engine.puzzles.moves import MovePuzzle
from ...engine.puzzles.puzzle import Theme
from ...engine.work import SharedWork, Work
from ...saves.home import Home
from ...saves.record import Record
from ..catalogue import mode_of
from ..session import review_records

_FOLDER = "solved"
_GAMES_SEARCHED = 200  # the newest
_MOVES_TRIED, _MOVES_KEPT = 5, 2  # of each game, since its mistakes tend to be alike
_ENOUGH = 6  # waiting at once


class OwnMove(NamedTuple):
    mark: str  # the file that says it is solved
    puzzle: MovePuzzle
    game: str  # as History lists it
    move: int


class OwnMoves:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.waiting: list[OwnMove] = []
        self._search = SharedWork(self._searching())

    def finding(self) -> Work[None]:
        """Search until enough are waiting. It goes on from where it last stopped."""
        steps = self._search.steps()
        while len(self.waiting) < _ENOUGH and not self._search.done:
            next(steps, None)
            yield None

    def next_of(self, theme: Theme | None) -> OwnMove | None:
        """The one that has waited longest, which goes to the back of the line."""
        self.waiting = [own for own in self.waiting if not self._home.is_marked(own.mark)]
        own = next((own for own in self.waiting if theme in (None, own.puzzle.theme)), None)
        if own:
            self.waiting.remove(own)
            self.waiting.append(own)
        return own

    def solve(self, own: OwnMove) -> None:
        self._home.mark(own.mark)
        self.waiting.remove(own)

    def _searching(self) -> Work[None]:
        yield None
        for name in self._home.game_names()[:_GAMES_SEARCHED]:
            yield None
            mark = f"{_FOLDER}/{name.removesuffix('.json')}"
            if self._home.is_marked(mark) or not (opened := self._home.open_game(name)):
                continue
            record, mode = opened[0], mode_of(opened[0])
            if mode.has_ended(record):
                found = yield from self._unsolved(record, mark)
                self.waiting += found
                if not found:  # so that it is never graded again
                    self._home.mark(mark)

    def _unsolved(self, record: Record, mark: str) -> Work[list[OwnMove]]:
        mode, found = mode_of(record), []
        if not mode.seeks_best_moves(record):
            return []
        label = mode.listing(record).label
        with suppress(TooBigToSolveError, RulesError):  # counts can outgrow what a game starts with
            yield from coach_for(record.rules).solving()
            review = review_records([record])[0]
            by_hand = (move for move in costly_moves(review) if not record.moves[move].bot)
            for move in islice(by_hand, _MOVES_TRIED):
                yield None
                if puzzle := (yield from puzzle_at(review, move)):
                    found.append(OwnMove(f"{mark}-{move + 1}", puzzle, label, move))
                if len(found) == _MOVES_KEPT:
                    break
        return [own for own in found if not self._home.is_marked(own.mark)]
