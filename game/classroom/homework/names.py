"""Whose each file is, from the names that Canvas, Moodle and people give them."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from ..course_sites.people import CANVAS_KEY, PARTICIPANT_KEY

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
_SENT_AGAIN = re.compile(r"( ?\(\d+\))?(-\d+)?(?=\.\w+$)")


class Owner(NamedTuple):
    name: str
    id: str = ""
    folder: str = ""  # tells Ann/ from Ann.zip, where there is no ID
    key: str = ""  # by which a gradebook may know them


class Placed(NamedTuple):
    owner: Owner
    path: PurePosixPath  # as the student had it
    late: bool = False
    upload: int = 0  # Canvas numbers them in order of time


def placed_by_a_site(path: PurePosixPath) -> Placed | None:
    for at, part in enumerate(path.parts):
        rest = path.parts[at + 1 :]
        if found := _MOODLE.fullmatch(part):
            own = PurePosixPath(found["file"] or "", *rest)
            id = found["id"] or ""
            return Placed(Owner(found["name"], id, key=id and PARTICIPANT_KEY + id), own)
        is_a_file = not rest or part.lower().endswith(".zip")
        if is_a_file and (found := _CANVAS.fullmatch(part)):
            own = PurePosixPath(_SENT_AGAIN.sub("", found["file"] or found["page"]), *rest)
            owner = Owner(found["name"] or found["id"], found["id"], key=CANVAS_KEY + found["id"])
            return Placed(owner, own, bool(found["late"]), int(found["upload"] or 0))
    return None


def placed_by_hand(path: PurePosixPath) -> Placed:
    """A folder or a zip is one student's, and so are loose files that share a name."""
    first, *rest = path.parts
    if rest:
        return Placed(Owner(re.sub(r"(?i)\.zip$", "", first), folder=first), PurePosixPath(*rest))
    return Placed(Owner(path.stem), path)
