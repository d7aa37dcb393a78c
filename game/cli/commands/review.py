"""Grade every move of a finished game."""

import argparse
from pathlib import Path
from typing import Any

from ...engine.errors import BanditError, TooBigToSolveError
from ...engine.review import Review
from ...modes.catalogue import mode_of
from ...modes.session import review_records
from ...saves.home import Home
from ...saves.record import Record, read_record
from ...text.reasons import grade_name, why
from ...text.verdict import rank, verdict
from .. import options
from ..rich_output import print_table
from ..terminal import print_json, report_notices, with_nulls

_TOTALS = ("clicks", "coins", "par", "cost", "luck", "skill")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved game (the latest finished one)"
    )
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    record = read_record(arguments.file) if arguments.file else _latest(Home())
    if not mode_of(record).has_ended(record):
        raise BanditError(
            f"{arguments.file} is unfinished: {len(record.moves)} of {record.rules.rounds} rounds"
        )
    result = mode_of(record).result(record)
    code_line = f"\n{result.label}: {result.text}" if result else ""
    about = {"code": record.code, "marks": record.marks, "result_code": result and result.text}
    try:
        review = review_records([record])[0]
    except TooBigToSolveError as error:
        if arguments.json:
            clicks = sum(move.click for move in record.moves)
            print_json(
                about
                | dict.fromkeys([*_TOTALS, "rank", "moves"])
                | {"clicks": clicks, "coins": record.coins}
            )
        else:
            print(f"Deal {record.code}. No grades: {error}.{code_line}")
        return
    moves = [_move(review, move) for move in range(len(review.ads))]
    if arguments.json:
        totals = {key: getattr(review, key) for key in _TOTALS}
        totals["rank"] = rank(review.skill)
        if not record.finished:
            totals |= dict.fromkeys(("luck", "skill", "rank"))
        print_json(about | totals | {"moves": moves})
        return
    rows = [_row(at + 1, move, grade_name(review, at)) for at, move in enumerate(moves)]
    print_table([">round", ">ad", ">click", ">cost", "grade", "why"], rows)
    marks = "".join(f", {mark}" for mark in record.marks)
    ending = verdict(review) if record.finished else "It ended early, so it has no skill or rank."
    print(f"\nDeal {record.code}{marks}. {ending}{code_line}")


def _move(review: Review, move: int) -> dict[str, Any]:
    return {
        "ad": int(review.ads[move]) + 1,
        "click": int(review.outcomes[move]),
        "cost": float(review.costs[move]),
        "grade": review.grades[move],
        "values": with_nulls(review.values[move]),
        "why": why(review, move),
    }


def _row(number: int, move: dict[str, Any], grade: str) -> list[object]:
    words = "" if move["grade"] == "best" else move["why"]
    return [number, move["ad"], move["click"], f"{move['cost']:.3f}", grade, words]


def _latest(home: Home) -> Record:
    """The finished game whose last move is the most recent, leaving out practice branches."""
    names = sorted(home.game_names(), key=lambda name: -home.stamp(name)[0])
    for _, record in home.records(names):
        if mode_of(record).has_ended(record) and not record.branch:
            report_notices(home)
            return record
    report_notices(home)
    raise BanditError(f"there is no finished game in {home.path / 'games'} yet")
