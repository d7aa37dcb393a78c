"""A graded class as a gradebook, and as JSON."""

from collections.abc import Iterator
from typing import Any

from ...classroom.course_sites.people import Person
from ...classroom.grading import Classroom, Game, Student

GRADEBOOK_COLUMNS = (
    *("rank", "name", "skill", "cost", "clicks", "regret", "row", "flags", "problem"),
    *("id", "email", "coins"),
)


def gradebook_rows(classroom: Classroom) -> Iterator[list[object]]:
    yield list(GRADEBOOK_COLUMNS)
    rows = [_figures(s) | {"flags": "; ".join(s.flags)} for s in classroom.students]
    rows += [{"row": row, **_who(who), "problem": why} for row, who, why in classroom.problems]
    for row in rows:
        cells = map(row.get, GRADEBOOK_COLUMNS)
        yield [round(cell, 4) + 0.0 if isinstance(cell, float) else cell for cell in cells]


def class_json(classroom: Classroom) -> dict[str, Any]:
    students = [_figures(student) for student in classroom.students]
    problems = [{"row": row, **_who(who), "reason": why} for row, who, why in classroom.problems]
    return {"code": classroom.code, "students": students, "problems": problems}


def _figures(student: Student) -> dict[str, Any]:
    return {
        "rank": student.rank,
        **_who(student.game.entry.person),
        **_game_figures(student.game),
        "flags": student.flags,
        "later_attempts": [_game_figures(game) | {"flags": game.marks} for game in student.later],
    }


def _who(person: Person) -> dict[str, str | None]:
    return {"name": person.name, "id": person.id or None, "email": person.email or None}


def _game_figures(game: Game) -> dict[str, Any]:
    return {
        "clicks": game.clicks,
        "coins": game.coins,
        "cost": game.review and game.review.cost,
        "skill": game.review and game.review.skill,
        "regret": game.regret,
        "row": game.entry.row,
    }
