"""A graded class as a gradebook, and as JSON."""

import io
from typing import Any

from ..saves.outputs import spell_csv
from .grading import Classroom, Game, Respondent, Student

GRADEBOOK_COLUMNS = (
    *("rank", "name", "skill", "cost", "clicks", "regret", "row", "flags", "problem"),
    *("id", "email", "coins"),
)


def gradebook_csv(classroom: Classroom, semicolons: bool) -> bytes:
    """One row a student: those with a game by rank, and then those with only problems."""
    ranked = sorted(
        classroom.respondents, key=lambda each: (0, each.student.rank) if each.student else (1, 0)
    )
    file = io.BytesIO()
    spell_csv(file, [GRADEBOOK_COLUMNS, *map(_cells, ranked)], True, semicolons)
    return file.getvalue()


def _cells(respondent: Respondent) -> list[object]:
    person, student, problems, _ = respondent
    if student:
        flags = student.flags + [f"problem in row {each.row}" for each in problems]
        row = _figures(student) | {"flags": "; ".join(flags)}
    else:
        later = (f"row {each.row}: {each.reason}" for each in problems[1:])
        row = {"row": respondent.row, "problem": "; ".join([problems[0].reason, *later])}
    cells = map((row | person.as_json()).get, GRADEBOOK_COLUMNS)
    return [round(cell, 4) + 0.0 if isinstance(cell, float) else cell for cell in cells]


def class_json(classroom: Classroom) -> dict[str, Any]:
    students = [_figures(student) for student in classroom.students]
    problems = [
        {"row": row, **who.as_json(), "reason": why} for row, who, why in classroom.problems
    ]
    return {"code": classroom.code, "students": students, "problems": problems}


def _figures(student: Student) -> dict[str, Any]:
    return {
        "rank": student.rank,
        **student.game.entry.person.as_json(),
        **_game_figures(student.game),
        "flags": student.flags,
        "later_attempts": [_game_figures(game) | {"flags": game.marks} for game in student.later],
    }


def _game_figures(game: Game) -> dict[str, Any]:
    return {
        "clicks": game.clicks,
        "coins": game.coins,
        "cost": game.review and game.review.cost,
        "skill": game.review and game.review.skill,
        "regret": game.regret,
        "row": game.entry.row,
    }
