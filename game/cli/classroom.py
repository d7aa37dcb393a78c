"""Grade a class from the export of the form that collected its result codes."""

import argparse
import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..classroom.grading import Classroom, Game, Student
from ..classroom.people import Person
from ..classroom.roster import Roster
from ..engine.deal import tidy_code
from ..engine.errors import BanditError
from ..modes.screens import Screen
from ..saves.home import Home
from ..text.figures import counted
from . import options
from .launch import open_window
from .outputs import add_force, check_outputs, csv_output, write_csv
from .sheets import read_responses
from .terminal import plain, print_json, print_table

_CHECK = "check --code, and --scenario if the class used one"
_GRADEBOOK = (
    *("rank", "name", "skill", "cost", "clicks", "regret", "row", "flags", "problem"),
    *("id", "email"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        type=Path,
        metavar="FILE",
        help="CSV, TSV, xlsx, zip, or a name and a code on each line",
    )
    add("--code", required=True, metavar="WORD", help="the class code that everyone played")
    options.add_scenario(parser)
    add("--name-column", metavar="HEADING", help="the names' column, by heading or number")
    add("--code-column", metavar="HEADING", help="the codes' column, by heading or number")
    add("--encoding", type=_encoding, metavar="NAME", help="of a text file, such as cp1250")
    add("--sheet", metavar="NAME", help="in a workbook or zip with codes on several sheets")
    options.add_json(parser)
    add("--csv", type=Path, metavar="FILE", help="write a gradebook")
    add_force(parser)
    add("--show", action="store_true", help="open the debrief for the projector")


def run(arguments: argparse.Namespace) -> None:
    code, scenario = tidy_code(arguments.code), options.scenario_of(arguments)
    scenario.check_playable()
    gradebook = csv_output(arguments.csv, "a gradebook from class", _GRADEBOOK)
    check_outputs([gradebook], [arguments.file, arguments.scenario], arguments.force)
    roster = Roster(code, scenario.rules, arguments.name_column, arguments.code_column)
    responses = read_responses(arguments.file, roster, arguments.encoding, arguments.sheet)
    classroom = Classroom(responses.students, code, scenario)
    if not classroom.students and (arguments.csv or arguments.show):
        raise BanditError(f"no row has a valid result code for {code!r}: {_CHECK}")
    if arguments.csv:  # before printing, which ends early if its reader does
        semicolons = responses.delimiter == ";"
        write_csv(arguments.csv, _gradebook(classroom), for_excel=True, semicolons=semicolons)
    if arguments.json:
        students = [_figures(student) for student in classroom.students]
        problems = [
            {"row": row, **_who(who), "reason": why} for row, who, why in classroom.problems
        ]
        print_json({"code": code, "students": students, "problems": problems})
    else:
        _print(classroom, named=not arguments.show)
        if responses.sources:
            print(plain(responses.sources))
    if arguments.show:
        open_window(Home(), Screen.CLASS_DEBRIEF(classroom))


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
        "cost": game.review and game.review.cost,
        "skill": game.review and game.review.skill,
        "regret": game.regret,
        "row": game.entry.row,
    }


def _print(classroom: Classroom, named: bool) -> None:
    """With --show this terminal may be on the projector too, so it names nobody."""
    if named and classroom.students:
        print_table(
            [">rank", "name", ">skill", ">cost", ">clicks", ">row", "flags"],
            (
                [
                    s.rank,
                    s.name,
                    *_skill_and_cost(s),
                    s.game.clicks,
                    s.game.entry.row,
                    "; ".join(s.flags),
                ]
                for s in classroom.students
            ),
        )
        print()
    for row, person, reason in classroom.problems:
        who = f" ({person.name})" if named and person.name else ""
        print(plain(f"Row {row}{who}: {reason}"))
    games, problems = len(classroom.students), len(classroom.problems)
    print(f"{counted(games, 'game')} graded, {counted(problems, 'row')} with a problem.")
    if not games:
        print(f"If that is a surprise, {_CHECK}.")
    if classroom.why_no_coach:
        print(f"Ranked by expected regret, not skill: {classroom.why_no_coach}.")


def _skill_and_cost(student: Student) -> tuple[str, str]:
    review = student.review
    return (f"{review.skill:z.1f}", f"{review.cost:.3f}") if review else ("", "")


def _gradebook(classroom: Classroom) -> Iterator[list[object]]:
    yield list(_GRADEBOOK)
    rows = [_figures(s) | {"flags": "; ".join(s.flags)} for s in classroom.students]
    rows += [{"row": row, **_who(who), "problem": why} for row, who, why in classroom.problems]
    for row in rows:
        cells = map(row.get, _GRADEBOOK)
        yield [round(cell, 4) + 0.0 if isinstance(cell, float) else cell for cell in cells]


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding") from None
