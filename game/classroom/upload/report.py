"""What the instructor is told about an upload, in the terminal and in the window."""

from collections.abc import Callable
from typing import Any

from ..course_sites.people import Person
from .points import Remark, Upload


def tally(upload: Upload) -> str:
    return (
        f"{len(upload.absent):,} absent, {len(upload.unmatched):,} not matched, "
        f"{len(upload.to_check):,} to check"
    )


def findings(upload: Upload, label: Callable[[Person], str]) -> list[tuple[str, str]]:
    """A kind and a line for each, the most pressing first."""

    def line(remark: Remark) -> str:
        return f"{label(remark.person) or 'No name'}, {remark.place}: {remark.reason}"

    return [
        *(("Not matched", line(each)) for each in upload.unmatched),
        *(("To check", line(each)) for each in upload.to_check),
        *(("Absent", label(each)) for each in upload.absent),
    ]


def upload_json(upload: Upload | None) -> dict[str, Any]:
    """The key that a command's JSON gains, if there was an upload."""

    def remark(person: Person, place: str, reason: str) -> dict[str, Any]:
        return person.as_json() | {"place": place, "reason": reason}

    if not upload:
        return {}
    lists = {
        "absent": [each.as_json() for each in upload.absent],
        "unmatched": [remark(*each) for each in upload.unmatched],
        "to_check": [remark(*each) for each in upload.to_check],
    }
    return {"upload": {"grades": len(upload.points), **lists}}
