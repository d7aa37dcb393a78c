"""What the scenes that pose puzzles share."""

from ...engine.puzzles.moves import MovePuzzle
from ...engine.puzzles.supply import Puzzle
from ...modes.banners import banners
from ...modes.mode import random_code
from ...saves.scenario import Scenario
from ...ui.motion import Clock
from ...views.puzzles.board import PuzzleBoard, Submit
from ...views.puzzles.curve_board import CurveBoard
from ...views.puzzles.move_board import MoveBoard


def board_for(clock: Clock, puzzle: Puzzle, submit: Submit) -> PuzzleBoard:
    if isinstance(puzzle, MovePuzzle):
        return MoveBoard(clock, puzzle, banners(random_code(), Scenario(puzzle.rules)), submit)
    return CurveBoard(clock, puzzle.question, banners(random_code(), Scenario()), submit)
