"""Scripted solvers of puzzles, in the engine and through the window."""

from collections import Counter
from unittest.mock import patch

import numpy as np

from game.engine.lineup import named_policy
from game.engine.puzzles.moves import MovePuzzle
from game.engine.puzzles.puzzle import MOVE_THEMES, AdAnswer, NumberAnswer, RangeAnswer, Theme
from game.engine.puzzles.rating import UNRATED
from game.engine.puzzles.supply import Supply
from game.engine.work import finish

PLAYERS = ("greedy", "optimist", "lookahead", "perfect")


def right_reply(puzzle):
    answer = puzzle.answer
    return answer[:2] if isinstance(answer, RangeAnswer) else answer[0]


def wrong_reply(puzzle):
    answer = puzzle.answer
    if isinstance(puzzle, MovePuzzle):
        return int(np.argsort(puzzle.prospects.values)[-2])
    if isinstance(answer, AdAnswer):
        return (answer.ad + 1) % 3
    if isinstance(answer, NumberAnswer):
        return answer.value + 2 * answer.tolerance * (1 if answer.value < 0.5 else -1)
    return answer.low + 2 * answer.tolerance, answer.high


def pose(game, puzzle):
    """Make `puzzle` the next one, and go on to it."""
    if not game.scene.board.answered:
        enter(game, right_reply(game.scene.training.puzzle))
    with patch.object(game.scene.training.supply, "for_player", return_value=puzzle):
        game.press("space")


def enter(game, reply, submit=True):
    """Give a reply by key, by typing it or by dragging it."""
    board = game.scene.board
    if isinstance(reply, int):
        game.press(str(reply + 1) * submit)
        return
    if isinstance(reply, tuple):
        low, high = (board.plot.point(end, 0.1) for end in reply)
        if not board.picker.is_set:
            game.drag(board.plot.point(0, 0.1), low)
            game.drag(board.plot.point(1, 0.1), high)
    elif not board.keypad.text:
        game.type(f"{reply:.3f}")
    game.press("enter" * submit)


def highest_open(puzzle, scores):
    return int(puzzle.rules.terms.among_open(scores, 0).argmax())


def move_of(player, puzzle):
    if player == "perfect":
        return puzzle.answer.ad
    policy = named_policy(player, puzzle.rules)
    return highest_open(puzzle, policy(puzzle.belief, puzzle.rules.rounds, None))


def rated(player, seed, count=60):
    """A new player's rating after so many best-move puzzles, and those puzzles."""
    rng = np.random.default_rng([seed, PLAYERS.index(player)])
    supply, ratings, puzzles = Supply(rng), UNRATED, []
    for _ in range(count):
        finish(supply.stocking(ratings.overall.value))
        puzzle = supply.for_player(ratings, None, MOVE_THEMES)
        right = puzzle.answer.accepts(move_of(player, puzzle))
        ratings = ratings.after(puzzle.theme, puzzle.rating, right)
        puzzles.append(puzzle)
    return ratings.overall.value, puzzles


def every_sort(count, seed=0, themes=tuple(Theme)):
    """Puzzles of each theme in turn, at ratings spread evenly over all that there are."""
    rng = np.random.default_rng(seed)
    supply = Supply(rng)
    for number in range(count):
        theme = themes[number % len(themes)]
        rating = rng.uniform(800, 2350) if theme in MOVE_THEMES else rng.uniform(300, 1900)
        finish(supply.stocking(rating, [theme]))
        yield supply.puzzle(theme, rating)


def shortcut_shares(puzzles):
    """How often each way of not thinking is right, among best-move puzzles."""
    right = Counter()
    for puzzle in puzzles:
        belief, ad = puzzle.belief, puzzle.answer.ad
        right["the biggest number"] += ad == move_of("greedy", puzzle)
        right["the widest curve"] += ad == highest_open(puzzle, belief.priced(belief.deviation))
        right[f"key {ad + 1}"] += 1
    return {name: times / len(puzzles) for name, times in sorted(right.items())}
