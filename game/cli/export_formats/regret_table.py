"""A simulation as a table with one row for each policy and round."""

import math
from collections.abc import Iterator

from ...lab.simulation import Outcome

REGRET_COLUMNS = ("policy", "round", "regret", "regret_se")


def regret_rows(outcomes: list[Outcome]) -> Iterator[list[object]]:
    yield list(REGRET_COLUMNS)
    for outcome in outcomes:
        pairs = zip(outcome.regret_by_round, outcome.regret_by_round_se, strict=True)
        for played, (regret, error) in enumerate(pairs, 1):
            yield [outcome.name, played, float(regret), None if math.isnan(error) else float(error)]
