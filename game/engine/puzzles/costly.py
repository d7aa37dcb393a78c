"""Turning the costly moves of a graded game into puzzles."""

import numpy as np

from ..belief import Belief
from ..coach import solving_opening
from ..reasons import Reason
from ..review import Review
from ..work import Work
from .moves import MovePuzzle, as_opening, judge

_COSTLY = ("mistake", "blunder")


def costly_moves(review: Review) -> list[int]:
    """The costliest first. Following Thompson's draw is a strategy, and so is left out."""
    return [
        move
        for move in np.argsort(-review.costs, kind="stable").tolist()
        if review.grades[move] in _COSTLY and review.reasons[move] != Reason.FOLLOWED_DRAW
    ]


def puzzle_at(review: Review, move: int) -> Work[MovePuzzle | None]:
    """None unless the player's own curves lead clearly to the move that the game's coach chose."""
    belief = review.beliefs[move]
    staying = [ad for ad, window in enumerate(belief.terms.windows) if window.last > move]
    rules = as_opening(belief, staying)
    prospects = yield from solving_opening(rules.public)
    judged = judge(Belief.opening(rules, 1), prospects.values[None])
    puzzle = MovePuzzle.of(rules, prospects, judged, 0)
    agreed = staying[puzzle.answer.ad] == review.values[move].argmax()
    return puzzle if agreed and judged.clear[0] else None
