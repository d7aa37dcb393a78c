"""How to import an upload on its site, so that its points are out of what was meant."""

from .points import Upload
from .site_gradebook import Site
from .target import grade_there


def import_steps(upload: Upload) -> list[str]:
    """There are none for an upload that would change nothing."""
    target, out_of = upload.target, upload.out_of
    steps = _STEPS[upload.book.site](upload, f'"{target.title}"', f"{out_of:g}")
    if target.maximum and target.maximum != out_of:
        share = f"{out_of:g} points are {out_of / target.maximum:.0%}"
        steps.insert(0, f"Mind that the site has it out of {target.maximum:g}, so that {share}.")
    return steps if upload.grades else []


def _canvas(upload: Upload, title: str, out_of: str) -> list[str]:
    return [
        "In Canvas, open Grades, choose Import and upload the file.",
        f"When it asks about {title}, choose a new assignment, with {out_of} points possible."
        if upload.target.at is None
        else f"The grades go to your assignment {title}.",
        "Read the changes that it lists, and save them.",
    ]


def _moodle(upload: Upload, title: str, out_of: str) -> list[str]:
    identity, first = upload.book.identity, upload.book.rows[0]
    email = next((heading for at, heading in identity.items() if "@" in first[at]), "")
    return [
        f"In Moodle's Gradebook setup, first add a grade item {title} with a maximum of {out_of}. "
        "One that an import makes is out of 100."
        if upload.target.at is None
        else f"In Moodle's Gradebook setup, check that {title} has a maximum of {out_of}. "
        "An import overrides an activity's own grades.",
        "Under Grades, choose Import, then CSV file, and upload the file.",
        f'Identify users by email: map "{email}" to useremail. One missing ID number would fail '
        "the whole import."
        if email
        else "Identify users by a column that is filled in every row: one gap fails the import.",
        f"Map the last column to the grade item {title}, and ignore the others.",
    ]


def _worksheet(upload: Upload, title: str, out_of: str) -> list[str]:
    return [
        "In Moodle, open the assignment's submissions, in the language of the worksheet.",
        'Choose "Upload grading worksheet" and upload the file. '
        + (
            "If it skips the regrades, let it update records that were modified more recently."
            if any(grade_there(upload.book, upload.target, each) for each in upload.grades)
            else "Do not let it update records that were modified more recently."
        ),
        "Read the changes that it lists, and confirm them. It leaves out any grade that is "
        "locked, or overridden in the gradebook.",
    ]


def _brightspace(upload: Upload, title: str, out_of: str) -> list[str]:
    new = f"In Brightspace's Manage Grades, first add a numeric item {title}, out of {out_of}."
    return [
        *([new] if upload.target.at is None else []),
        "In Enter Grades, choose Import and upload the file.",
        "Read the preview, and import.",
    ]


def _unknown(upload: Upload, title: str, out_of: str) -> list[str]:
    return [
        "The gradebook is not in Canvas's, Moodle's or Brightspace's shape, so your site may not "
        "take this file.",
        f"Make a column there that is out of {out_of}, and copy the points into it.",
    ]


_STEPS = {
    Site.CANVAS: _canvas,
    Site.MOODLE: _moodle,
    Site.WORKSHEET: _worksheet,
    Site.BRIGHTSPACE: _brightspace,
    Site.UNKNOWN: _unknown,
}
