"""Grade a class from the export of the form that collected its result codes."""

import argparse
import codecs
from pathlib import Path

from ...classroom.course_sites.attempts import gathered
from ...classroom.course_sites.roster import Roster
from ...classroom.course_sites.sheets import read_responses
from ...classroom.gradebook import GRADEBOOK_COLUMNS, class_json, gradebook_csv
from ...classroom.grading import Classroom, Student
from ...classroom.upload.points import class_heading, from_class
from ...classroom.upload.report import upload_json
from ...engine.deal import tidy_code
from ...modes.screens import Screen
from ...saves.home import Home
from ...saves.outputs import check_outputs, csv_output, write_output
from ...text.figures import amount, counted, currency
from ...text.legible import plain
from .. import options, uploading
from ..launch import open_window
from ..remedies import CHECK_THE_DEAL
from ..rich_output import print_table
from ..terminal import complain, print_json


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
    options.add_force(parser)
    add("--show", action="store_true", help="open the debrief for the projector")
    uploading.add_options(parser)


def run(arguments: argparse.Namespace) -> None:
    code, scenario = tidy_code(arguments.code), options.scenario_of(arguments)
    scenario.check_playable()
    request = uploading.requested(arguments, class_heading(code))
    gradebook = csv_output(arguments.csv, "a gradebook from class", GRADEBOOK_COLUMNS)
    inputs = [arguments.file, arguments.scenario, arguments.gradebook]
    check_outputs([request.output if request else gradebook], inputs, arguments.force)
    roster = Roster(code, scenario.rules, arguments.name_column, arguments.code_column)
    responses = read_responses(arguments.file, roster, arguments.encoding, arguments.sheet)
    if responses.code_page:
        complain(
            f"the file was read as {responses.code_page}, as it names no encoding (see --encoding)"
        )
    senders = gathered(responses.entries, request.book.class_list if request else None)
    classroom = Classroom(senders, code, scenario)
    if arguments.csv or arguments.show:
        classroom.check_has_games()
    # Write files first: printing stops the command if the output is piped to `head`.
    upload = request.write(from_class(classroom, arguments.by_skill)) if request else None
    if arguments.csv and not request:
        write_output(arguments.csv, gradebook_csv(classroom, responses.delimiter == ";"))
    if arguments.json:
        print_json(class_json(classroom) | upload_json(upload))
    else:
        _print(classroom, named=not arguments.show)
        if responses.sources:
            print(plain(responses.sources))
        if upload:
            uploading.print_report(upload, named=not arguments.show)
    if arguments.show:
        open_window(Home(), Screen.CLASS_DEBRIEF(classroom))


def _print(classroom: Classroom, named: bool) -> None:
    """Print the ranking and the problems. With --show it may be projected, so it names nobody."""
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
        print(f"If that is a surprise, {CHECK_THE_DEAL}.")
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
