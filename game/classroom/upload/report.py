"""What the instructor is told about an upload, in the terminal and in the window."""

from collections.abc import Callable
from typing import Any

from ..identity.person import Person
from .points import Remark, Upload
from .site_gradebook import Site
from .steps import import_steps


def outcome(upload: Upload) -> str:
    """What follows the number of grades. Only a shape that a site takes is one to upload."""
    return "to copy by hand" if upload.book.site is Site.UNKNOWN else "to upload"


def tally(upload: Upload) -> str:
    unchanged = f"{upload.unchanged:,} unchanged, " if upload.unchanged else ""
    return (
        f"{unchanged}{len(upload.absent):,} absent, {len(upload.unmatched):,} not matched, "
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
    counts = {"grades": len(upload.grades), "unchanged": upload.unchanged}
    return {"upload": {"site": upload.book.site, **counts, **lists, "steps": import_steps(upload)}}
