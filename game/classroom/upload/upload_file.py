"""The file to import: who each student is, our column, and only the rows that get a grade."""

import csv
import html
import io

from ...saves.outputs import Identifier, text_cell
from .points import Grade, Upload, feedback_there
from .site_gradebook import POINTS_POSSIBLE, Site


def upload_csv(upload: Upload) -> bytes:
    """It has commas and decimal points, which every site takes in any language."""
    book = upload.book
    rows = [[*book.identity.values(), *_headings(upload)]]
    if book.site is Site.CANVAS:
        blanks = [""] * (len(book.identity) - 1)
        rows.append([POINTS_POSSIBLE, *blanks, f"{upload.target.maximum or upload.out_of:.2f}"])
    for student, grade in upload.grades.items():
        who = [book.rows[student][at] for at in book.identity]
        rows.append([*who, f"{grade.points:.2f}", *_after_the_points(upload, student, grade)])
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if book.has_mark else "utf-8")


def _headings(upload: Upload) -> list[str]:
    book, target = upload.book, upload.target
    if sheet := book.worksheet:
        return [target.title, *book.header[sheet.graded_at :][:2]]
    if book.site is Site.BRIGHTSPACE:
        return [f"{target.title} Points Grade", "End-of-Line Indicator"]
    if target.at is None or book.site is Site.MOODLE:  # where columns are mapped by hand
        return [target.title]
    return [book.header[target.at]]


def _after_the_points(upload: Upload, student: int, grade: Grade) -> list[str]:
    book = upload.book
    if not (sheet := book.worksheet):
        return ["#"] if book.site is Site.BRIGHTSPACE else []
    # Moodle takes feedback as HTML, in place of what is there.
    ours, theirs = (
        html.escape(each, False) for each in (grade.feedback, feedback_there(book, student))
    )
    cells = [
        book.rows[student][sheet.graded_at],
        f"<p>{theirs}</p><p>{ours}</p>" if theirs else ours,
    ]
    return cells[: len(book.header) - sheet.graded_at]


def _as_written(cell: str) -> str:
    """The site looks these cells up, so only one that would run as a formula is changed."""
    return cell if cell == "-" else text_cell(Identifier(cell))
