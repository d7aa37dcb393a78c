"""A simulation as a table with one row for each policy and round."""

import math
from collections.abc import Iterator

from ...engine.experiments.outcome import Outcome
from ...engine.lineup import LINEUP
from ...saves.outputs import Identifier

REGRET_COLUMNS = ("policy", "round", "regret", "regret_se")
SHARE_COLUMNS = r"share_(ad|rank)_\d+"


def regret_rows(outcomes: list[Outcome]) -> Iterator[list[object]]:
    ads = range(1, len(outcomes[0].shares) + 1)
    yield [*REGRET_COLUMNS, *(f"share_{kind}_{ad}" for kind in ("ad", "rank") for ad in ads)]
    for each in outcomes:
        name = Identifier(each.name) if each.name.partition(":")[0] in LINEUP else each.name
        regrets = each.regret_by_round.tolist(), each.regret_by_round_se.tolist()
        rows = zip(*regrets, each.shares_by_round, each.ranked_shares_by_round, strict=True)
        for played, (regret, error, by_ad, by_rank) in enumerate(rows, 1):
            shares = [*by_ad.tolist(), *by_rank.tolist()]
            yield [name, played, regret, None if math.isnan(error) else error, *shares]
