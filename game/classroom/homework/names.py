"""What course sites put before the name of a student's file."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from ..identity.person import CANVAS_KEY, PARTICIPANT_KEY

# Ann Lee_1234_assignsubmission_file, as a folder or before the file's own name
_MOODLE = re.compile(
    r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.I | re.S
)
# leeann_LATE_1234_56789_policy-1.py: name, user, upload, and a number if it was sent before
_CANVAS = re.compile(
    r"((?P<name>.+?)_)??((?P<late>LATE)_)?(?P<id>(?(name)[1-9]\d*|anon_[a-z\d]{5}))_"
    r"((?P<upload>[1-9]\d{0,30})_(?P<file>.+)|(?P<page>(text|link)\.html))",
    re.I | re.S,
)
# lee_ann1234_question_55_56789_policy.py
_CANVAS_QUIZ = re.compile(
    r"(?P<name>.*?)(?P<id>\d+)_question_\d+_(?P<upload>\d{1,30})_(?P<file>.+)", re.S
)
# Blackboard's and Brightspace's end with the time of the attempt.
_TIMED = re.compile(
    r"(?P<label>.+_attempt_\d{4}(-\d\d){5}|\d+-\d+ - .+? - [^-]*\d{4} \d{3,4}[^-]*?)"
    r"((_| - )(?P<file>.+)|\.txt)?",
    re.S,
)


class Owner(NamedTuple):
    name: str
    id: str = ""
    place: str = ""  # tells Ann/ from Ann.zip, where there is no ID
    key: str = ""  # by which a gradebook may know them


class Placed(NamedTuple):
    owner: Owner
    path: PurePosixPath  # as the student had it
    late: bool = False
    upload: int = 0  # Canvas numbers them in order of time
    is_loose: bool = False  # and so has the other loose files beside it
    is_labelled: bool = False  # by a site, with words that hold a login or a name


def placed_by_a_site(path: PurePosixPath) -> Placed | None:
    for at, part in enumerate(path.parts):
        rest = path.parts[at + 1 :]
        if found := _MOODLE.fullmatch(part):
            own = PurePosixPath(found["file"] or "", *rest)
            id = found["id"] or ""
            return Placed(Owner(found["name"], id, key=PARTICIPANT_KEY + id), own)
        if found := _TIMED.fullmatch(part):
            own = PurePosixPath(found["file"] or ("" if rest else "receipt.txt"), *rest)
            return Placed(Owner(found["label"]), own, is_labelled=True)
        is_a_file = not rest or part.lower().endswith(".zip")
        if is_a_file and (found := _CANVAS_QUIZ.fullmatch(part) or _CANVAS.fullmatch(part)):
            owner = Owner(found["name"] or found["id"], found["id"], key=CANVAS_KEY + found["id"])
            own = PurePosixPath(found["file"] or found["page"], *rest)
            late = bool(found.groupdict().get("late"))
            return Placed(owner, own, late, int(found["upload"] or 0))
    return None


def placed_by_hand(path: PurePosixPath) -> Placed:
    """A folder or a zip is one student's, and so are loose files that share a name."""
    first, *rest = path.parts
    if rest:
        return Placed(Owner(re.sub(r"(?i)\.zip$", "", first), place=first), PurePosixPath(*rest))
    return Placed(Owner(path.stem), path, is_loose=True)
