"""The options with which `class` and `grade` fill in a course site's gradebook."""

import argparse
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ..classroom.upload.points import HandIn, Upload, awarded, checked_points
from ..classroom.upload.report import findings, tally
from ..classroom.upload.site_gradebook import SiteGradebook, read_site_gradebook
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
        help="the course site's own gradebook, which --csv gets with one new column",
    )
    add("--points", type=float, metavar="N", help="for a valid submission")
    add("--by-skill", action="store_true", help="scale the points by skill")
    add("--column", metavar="HEADING", help="of the new column")


class Request(NamedTuple):
    site: SiteGradebook
    path: Path
    heading: str
    points: float

    @property
    def output(self) -> Output:
        """The file to write. Replacing one takes --force, as it may hold hand-entered grades."""
        kind = "to be replaced unasked, as it may hold grades of your own"
        return csv_output(self.path, kind, ())._replace(recognises=lambda data: False)

    def write(self, hand_ins: Sequence[HandIn]) -> Upload:
        upload = awarded(self.site, hand_ins, self.points)
        write_output(self.path, self.site.with_column(self.heading, self.points, upload.points))
        return upload


def requested(arguments: argparse.Namespace, usual_heading: str) -> Request | None:
    if not arguments.gradebook:
        if arguments.by_skill or (arguments.points, arguments.column) != (None, None):
            raise BanditError("--points, --by-skill and --column go with --gradebook")
        return None
    if arguments.points is None or not arguments.csv:
        raise BanditError("--gradebook needs --points N, and --csv FILE for the file to upload")
    points = checked_points("--points", arguments.points)
    site = read_site_gradebook(arguments.gradebook)
    heading = usual_heading if arguments.column is None else arguments.column.strip()
    site.check_heading(heading)
    return Request(site, arguments.csv, heading, points)


def print_report(upload: Upload, named: bool = True) -> None:
    print()
    for kind, line in findings(upload, attrgetter("label")) if named else ():
        print(plain(f"{kind}: {line}"))
    print(f"{counted(len(upload.points), 'grade')} to upload; {tally(upload)}.")
