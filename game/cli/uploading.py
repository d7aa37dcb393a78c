"""The options with which `class` and `grade` write grades for a course site."""

import argparse
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ..classroom.upload.points import HandIn, Upload, awarded, checked_points
from ..classroom.upload.report import findings, outcome, tally
from ..classroom.upload.site_gradebook import SiteGradebook, read_site_gradebook
from ..classroom.upload.steps import import_steps
from ..classroom.upload.target import Target, target_in
from ..classroom.upload.upload_file import upload_csv
from ..engine.errors import BanditError
from ..saves.outputs import Output, csv_output, write_output
from ..text.figures import counted
from ..text.legible import plain


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("grades to upload").add_argument
    add(
        "--gradebook",
        type=Path,
        metavar="SITE_EXPORT.csv",
        help="the course site's gradebook or worksheet; --csv is then the file to import",
    )
    add("--points", type=float, metavar="N", help="for a valid submission")
    add("--by-skill", action="store_true", help="scale the points by skill")
    add("--column", metavar="HEADING", help="for the points: a new one, or one that the site has")
    add("--regrade", action="store_true", help="change grades that the column has already")


class Request(NamedTuple):
    book: SiteGradebook
    target: Target
    path: Path
    points: float
    regrade: bool

    @property
    def output(self) -> Output:
        """The file to write. Replacing one takes --force, as it may hold hand-entered grades."""
        kind = "to be replaced unasked, as it may hold grades of your own"
        return csv_output(self.path, kind, ())._replace(recognises=lambda data: False)

    def write(self, hand_ins: Sequence[HandIn]) -> Upload:
        upload = awarded(self.book, self.target, hand_ins, self.points, self.regrade)
        write_output(self.path, upload_csv(upload))
        return upload


def requested(arguments: argparse.Namespace, usual_heading: str) -> Request | None:
    points, heading = arguments.points, arguments.column
    if not arguments.gradebook:
        if arguments.by_skill or arguments.regrade or (points, heading) != (None, None):
            raise BanditError("--points, --by-skill, --column and --regrade go with --gradebook")
        return None
    needs = BanditError("--gradebook needs --points N, and --csv FILE for the file to upload")
    if not arguments.csv:
        raise needs
    book = read_site_gradebook(arguments.gradebook)
    target = target_in(book, usual_heading if heading is None else heading)
    if (points := target.maximum if points is None else points) is None:
        raise needs
    points = checked_points("--points", points, target)
    return Request(book, target, arguments.csv, points, arguments.regrade)


def print_report(upload: Upload, named: bool = True) -> None:
    print()
    for kind, line in findings(upload, attrgetter("label")) if named else ():
        print(plain(f"{kind}: {line}"))
    print(f"{counted(len(upload.grades), 'grade')} {outcome(upload)}; {tally(upload)}.")
    if upload.spared:
        print(f"To change the {counted(upload.spared, 'grade')} that the site has, add --regrade.")
    for number, step in enumerate(import_steps(upload), 1):
        print(plain(f"  {number}. {step}"))
