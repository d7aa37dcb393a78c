"""Graded policies as a gradebook, and as JSON."""

from collections.abc import Iterator
from typing import Any

from ...classroom.homework.results import Graded, Results
from ...classroom.homework.submissions import Submission
from ...saves.outputs import Identifier

RANKING_COLUMNS = (
    *("rank", "name", "score", "score_se", "beats_thompson"),
    *("id", "late", "file", "problem", "played"),
)


def ranking_rows(results: Results) -> Iterator[list[object]]:
    yield list(RANKING_COLUMNS)
    rows = [_figures(each) for each in results.students]
    rows += [_who(each) | {"problem": each.problem} for each in results.problems]
    for row in rows:
        yield [_cell(row.get(column)) for column in RANKING_COLUMNS]


def ranking_json(results: Results) -> dict[str, Any]:
    return {
        "luck_free": results.is_luck_free,
        "students": [_figures(each) for each in results.students],
        "problems": [
            _who(each) | {"reason": each.problem, "failed": each.failed}
            for each in results.problems
        ],
        "landmarks": [
            {"name": name, "score": score.value, "score_se": score.error}
            for name, score in results.landmarks.items()
        ],
    }


def _figures(student: Graded) -> dict[str, Any]:
    return {
        "rank": student.rank,
        **_who(student.submission),
        "score": student.score.value,
        "score_se": student.score.error,
        "beats_thompson": student.beats_thompson,
        "played": student.submission.played,
    }


def _who(submission: Submission) -> dict[str, Any]:
    name, id, late, file, *_ = submission
    return {"name": name, "id": Identifier(id) or None, "late": late, "file": file}


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return round(value, 4) + 0.0 if isinstance(value, float) else value
