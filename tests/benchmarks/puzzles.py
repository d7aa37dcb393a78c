"""Whether puzzles are clear, cannot be solved by a shortcut, rank players and come at once."""

import sys
import time

import numpy as np

from game.engine.coach import opening_values
from game.engine.puzzles.moves import MovePuzzle
from game.engine.puzzles.puzzle import Theme
from game.engine.puzzles.supply import Supply
from tests.benchmarks.report import Report
from tests.puzzle_checks import check_puzzle
from tests.puzzle_players import PLAYERS, every_sort, rated, shortcut_shares

PUZZLES, TRIALS, COLD_STARTS = 10_000, 40, 200


def report_shortcuts(report, puzzles):
    for name, share in shortcut_shares(puzzles).items():
        report.at_most(f"  {name} is right", 100 * share, 50, "%")


def clear(report):
    unclear, moves = 0, []
    for puzzle in every_sort(PUZZLES):
        try:
            check_puzzle(puzzle, opening_values)
        except AssertionError:
            unclear += 1
        moves += [puzzle] * isinstance(puzzle, MovePuzzle)
    report.at_most(f"of {PUZZLES:,} puzzles, without one clear answer", unclear, 0)
    report.note("best-move puzzles among them", len(moves))
    report_shortcuts(report, moves)


def order(report):
    trials = [[rated(player, seed) for player in PLAYERS] for seed in range(TRIALS)]
    ratings = np.array([[rating for rating, _ in trial] for trial in trials])
    for player, own in zip(PLAYERS, ratings.T, strict=True):
        report.note(f"{player}: mean rating", own.mean(), f"({own.min():.0f} to {own.max():.0f})")
    in_order = (np.diff(ratings) > 0).all(axis=1)
    report.at_least(f"of {TRIALS} trials, in order", 100 * in_order.mean(), 90, "%")
    served = [puzzle for trial in trials for _, puzzles in trial for puzzle in puzzles]
    report.note("puzzles that they were given", len(served))
    report_shortcuts(report, served)


def wait(report):
    """The worst case, in which nothing was found ahead."""
    rng, waits, steps = np.random.default_rng(0), [], []
    for theme in list(Theme) * COLD_STARTS:
        began = time.perf_counter()
        Supply(rng).puzzle(theme, rng.uniform(300, 2300))
        waits.append(1000 * (time.perf_counter() - began))
    began = time.perf_counter()
    for _ in Supply(rng).stocking(2000):
        steps.append(1000 * (time.perf_counter() - began))
        began = time.perf_counter()
    report.note("a puzzle with none made ahead: median", np.median(waits), "ms")
    report.at_most("  99th percentile", np.percentile(waits, 99), 16.7, "ms")
    report.at_most("  longest", max(waits), 33, "ms")
    report.at_most("longest step of making them ahead", max(steps), 4, "ms")


def main():
    report = Report()
    for part in (wait, clear, order):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(report)
    report.finish()


if __name__ == "__main__":
    main()
