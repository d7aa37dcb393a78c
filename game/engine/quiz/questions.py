"""Rush questions, without end. Each has one answer, which wins by a margin that can be seen."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.random import Generator

from ..arrays import Floats
from ..belief import Belief
from ..beta import chance_best
from ..coach import best_moves
from ..rules import Rules
from .puzzles import Puzzle, Puzzles

BOSS_EVERY = 5
HARDEST_AT = 30


class Kind(Enum):
    FITS = auto()
    LEAST_CERTAIN = auto()
    GREEDY = auto()
    LIKELY_BEST = auto()
    BEST_MOVE = auto()


@dataclass(frozen=True, eq=False)
class Question:
    kind: Kind
    belief: Belief
    answer: int
    scores: Floats  # the figure that the question turns on, for each ad
    puzzle: Puzzle | None = None  # a boss's


def difficulty(number: int) -> float:
    """From 0 at the first question, numbered 0, to 1."""
    return min(number / HARDEST_AT, 1.0)


def is_boss(number: int) -> bool:
    return number % BOSS_EVERY == BOSS_EVERY - 1


def ordinary_question(number: int, rng: Generator) -> Question:
    """A question that is no boss. The first four are one of each kind; later kinds are random."""
    kind = number if number < len(_MAKERS) else int(rng.integers(len(_MAKERS)))
    trap = rng.random() < difficulty(number) * 0.5 + (0.25 if number >= BOSS_EVERY else 0)
    while not (question := _MAKERS[kind](rng, difficulty(number), trap)):
        pass
    return question


def boss_question(puzzles: Puzzles, rng: Generator) -> Question:
    pool = puzzles[rng.integers(2)]
    puzzle = pool[rng.integers(len(pool))]
    return Question(
        Kind.BEST_MOVE, puzzle.belief, best_moves(puzzle.values)[0], puzzle.values, puzzle
    )


def _fits(rng: Generator, hard: float, trap: bool) -> Question | None:
    counts = _some_counts(rng, 12)
    clicks, showings = counts[0]
    if trap:  # the same rate on four times the evidence, and clicks mistaken for misses
        counts[1:] = (4 * clicks, 4 * showings), (showings - clicks, showings)
    right, *others = _belief(counts).curves
    apart = all(
        abs(other.mean - right.mean) >= _between(0.25, 0.13, hard)
        or right.variance / other.variance >= 2.5
        for other in others
    )
    if not showings or not apart or len(set(counts)) < 3:
        return None
    order = rng.permutation(3)
    belief = _belief([counts[ad] for ad in order])
    return Question(Kind.FITS, belief, int(order.argmin()), belief.mean)


def _least_certain(rng: Generator, hard: float, trap: bool) -> Question | None:
    belief = _belief(_some_counts(rng, 40))
    spreads = np.sqrt(belief.variance)
    widest = _clear_winner(np.log(spreads), np.log(_between(1.7, 1.25, hard)))
    if widest is None or (trap and widest == belief.mean.argmax()):
        return None
    return Question(Kind.LEAST_CERTAIN, belief, widest, belief.variance)


def _greedy(rng: Generator, hard: float, trap: bool) -> Question | None:
    counts = _some_counts(rng, 24)
    if trap:  # a perfect record that is too short to trust
        run, showings = int(rng.integers(1, 3)), int(rng.integers(8, 25))
        counts[:2] = (run, run), (showings - int(rng.integers(1, 4)), showings)
        rng.shuffle(counts)
    belief = _belief(counts)
    top = _clear_winner(belief.mean, _between(0.15, 0.05, hard))
    if top is None or (trap and belief.misses[top] == 0):
        return None
    return Question(Kind.GREEDY, belief, top, belief.mean)


def _likely_best(rng: Generator, hard: float, trap: bool) -> Question | None:
    counts = _some_counts(rng, 30)
    if trap:  # two well-known ads split their chances, and a wide curve slips past both
        known = rng.integers(20, 61, size=2)
        clicks = np.rint(known * rng.uniform(0.51, 0.56, size=2))
        few = int(rng.integers(2))
        counts = [*zip(map(int, clicks), map(int, known), strict=True), (few, 2 * few)]
        rng.shuffle(counts)
    belief = _belief(counts)
    chances = chance_best(belief.curves)
    top = _clear_winner(chances, 0.1 if trap else _between(0.4, 0.15, hard))
    return None if top is None else Question(Kind.LIKELY_BEST, belief, top, chances)


_MAKERS = (_fits, _least_certain, _greedy, _likely_best)


def _some_counts(rng: Generator, most: int) -> list[tuple[int, int]]:
    showings = (most ** rng.random(3)).astype(int)
    clicks = rng.binomial(showings, rng.uniform(0.1, 0.9, size=3))
    return list(zip(clicks.tolist(), showings.tolist(), strict=True))


def _belief(counts: list[tuple[int, int]]) -> Belief:
    return Belief.opening(Rules(start=counts))


def _between(easy: float, hardest: float, hard: float) -> float:
    return easy + (hardest - easy) * hard


def _clear_winner(scores: Floats, margin: float) -> int | None:
    second, first = np.sort(scores)[-2:]
    return int(scores.argmax()) if first - second >= margin else None
