"""A game as a table with one row a move."""

import json
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ...engine.arrays import pick
from ...engine.belief import Belief
from ...engine.coach import coach_for
from ...engine.errors import TooBigToSolveError
from ...engine.review import grade, grade_unit
from ...saves.outputs import Identifier
from ...saves.record import MARKS, Record

COLUMNS = (
    *("game", "code", "mode", "finished", *MARKS, "round", "ad", "click"),
    *("alpha", "beta", "mean", "draws", "samples", "thompson_ad", "cost", "grade", "ms", "bot"),
    "coins",
)


def move_rows(game: str, record: Record) -> Iterator[list[object]]:
    if not record.moves:
        return
    rules = record.rules
    ads, clicks = np.array([(move.ad, move.click) for move in record.moves]).T
    before = Belief.before_each(rules, ads, clicks)
    after = before.after(ads, clicks, rules.visitors)
    posteriors = np.column_stack(
        [pick(each, ads) for each in (after.alpha, after.beta, after.mean)]
    )
    grades: list[tuple[float, str] | tuple[None, None]] = [(None, None)] * len(ads)
    with suppress(TooBigToSolveError):
        coach = coach_for(rules)
        costs, unit = pick(coach.costs(before), ads).round(9).tolist(), grade_unit(coach, rules)
        grades = [(cost, grade(cost, unit)) for cost in costs]
    coins, drawn = rules.terms.coins(ads, clicks).tolist(), record.first_draws
    flags = [int(record.finished), *(int(getattr(record, mark)) for mark in MARKS)]
    for at, (move, posterior) in enumerate(zip(record.moves, posteriors.tolist(), strict=True)):
        draws = move.samples
        yield [
            *(Identifier(game), record.code, record.mode, *flags),
            *(at + 1, move.ad + 1, move.click, *posterior),
            *(len(draws), json.dumps(draws), drawn[at] + 1 if draws else None),
            *(*grades[at], move.ms, move.bot, coins[at]),
        ]
