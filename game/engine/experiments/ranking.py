"""Ranking scores that each have an error."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

# With two standard errors, about three of 120 copies of Thompson would "beat" it by chance.
ERRORS_APART = 3
_ROUNDING = 1e-9


class Score(NamedTuple):
    value: float
    error: float  # one standard error

    def beats(self, other: "Score") -> bool:
        margin = ERRORS_APART * math.hypot(self.error, other.error)
        return self.value - other.value > margin + _ROUNDING

    def share_between(self, low: "Score", high: "Score") -> float:
        """Where this score lies from `low` (0) to `high` (1). It is 1 if they are within error."""
        if not high.beats(low):
            return 1.0
        return min(max((self.value - low.value) / (high.value - low.value), 0.0), 1.0)


def shared_ranks(scores: Sequence[Score]) -> list[int]:
    """Ranks such as 1, 1, 3, in which nobody shares with someone whom they beat.

    Being within error does not carry along a chain, so a run of close scores that holds a clear
    difference is cut at its widest gap, again and again.
    """
    best_first = sorted(range(len(scores)), key=lambda at: -scores[at].value)
    ordered = [scores[at] for at in best_first]
    ranks, runs = [0] * len(scores), [range(len(scores))]
    while runs:
        run = runs.pop()
        if any(ordered[high].beats(ordered[low]) for high, low in combinations(run, 2)):
            cut = max(run[1:], key=lambda at: ordered[at - 1].value - ordered[at].value)
            runs += range(run.start, cut), range(cut, run.stop)
        else:
            for at in run:
                ranks[best_first[at]] = run.start + 1
    return ranks
