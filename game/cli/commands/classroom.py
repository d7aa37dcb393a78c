"""Grade a class from the export of the form that collected its result codes."""

import argparse
import codecs
from pathlib import Path

from ...classroom.course_sites.roster import Roster
from ...classroom.course_sites.sheets import read_responses
from ...classroom.grading import Classroom, Student
from ...engine.deal import tidy_code
from ...engine.errors import BanditError
from ...modes.screens import Screen
from ...saves.home import Home
from ...text.figures import amount, counted, currency
from .. import options
from ..export_formats.gradebook import GRADEBOOK_COLUMNS, class_json, gradebook_rows
from ..export_formats.outputs import add_force, check_outputs, csv_output, write_csv
from ..launch import open_window
from ..rich_output import print_table
from ..terminal import complain, plain, print_json

_CHECK = "check --code, and --scenario if the class used one"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="CSV, TSV, xlsx, zip, or lines of name and code")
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
    gradebook = csv_output(arguments.csv, "a gradebook from class", GRADEBOOK_COLUMNS)
    check_outputs([gradebook], [arguments.file, arguments.scenario], arguments.force)
    roster = Roster(code, scenario.rules, arguments.name_column, arguments.code_column)
    responses = read_responses(arguments.file, roster, arguments.encoding, arguments.sheet)
    if responses.code_page:
        complain(
            f"the file was read as {responses.code_page}, as it names no encoding (see --encoding)"
        )
    classroom = Classroom(responses.students, code, scenario)
    if not classroom.students and (arguments.csv or arguments.show):
        raise BanditError(f"no row has a valid result code for {code!r}: {_CHECK}")
    if arguments.csv:  # before printing, which ends early if its reader does
        semicolons = responses.delimiter == ";"
        write_csv(arguments.csv, gradebook_rows(classroom), for_excel=True, semicolons=semicolons)
    if arguments.json:
        print_json(class_json(classroom))
    else:
        _print(classroom, named=not arguments.show)
        if responses.sources:
            print(plain(responses.sources))
    if arguments.show:
        open_window(Home(), Screen.CLASS_DEBRIEF(classroom))


def _print(classroom: Classroom, named: bool) -> None:
    """With --show this terminal may be on the projector too, so it names nobody."""
    if named and classroom.students:
        unit = currency(classroom.scenario.rules.terms)
        headings = [">rank", "name", ">skill", ">cost", f">{unit}s", ">row", "flags"]
        print_table(headings, [_row(student) for student in classroom.students])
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


def _row(student: Student) -> list[object]:
    game, review, flags = student.game, student.review, "; ".join(student.flags)
    skill, cost = (f"{review.skill:z.1f}", f"{review.cost:.3f}") if review else ("", "")
    return [student.rank, student.name, skill, cost, amount(game.coins), game.entry.row, flags]


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding") from None
