"""The column that the points go into: a new one, or one that the gradebook has already."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..errors import GradingError, Option, Remedy
from .site_gradebook import Site, SiteGradebook

# How each site heads a column of grades, round the title that the instructor gave it.
_HEADINGS = {
    Site.CANVAS: re.compile(r"(?P<title>.*) \(\d+\)"),
    Site.MOODLE: re.compile(r"(?P<title>.*?) ?[(（][^()]*[)）]"),
    Site.BRIGHTSPACE: re.compile(r"(?P<title>.*) Points Grade(?: <.*>)?", re.IGNORECASE),
    Site.UNKNOWN: re.compile(r"(?P<title>.*?)(?: \[.*)?"),
}
_MOODLES_KIND = re.compile(r"^[^:：]*[:：] ?")  # as in "Assignment: Homework 3"
_MAX_POINTS = re.compile(r"MaxPoints:([\d.,]+)", re.IGNORECASE)
# Canvas drops a column with these words as one of its totals, and takes "(12)" for an ID.
_MISREAD_BY_CANVAS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)|\(\d+\)$")


class Target(NamedTuple):
    title: str
    at: int | None = None  # if the gradebook has it
    maximum: float | None = None  # if the gradebook says


def target_in(book: SiteGradebook, wanted: str) -> Target:
    """`wanted` is a title, or a whole heading. A worksheet has only its own Grade column."""
    if sheet := book.worksheet:
        return Target(book.header[sheet.grade_at], sheet.grade_at, sheet.maximum)
    wanted, titles = " ".join(wanted.split()), _titles(book)
    for texts in (
        {at: book.header[at] for at in titles},
        titles,
        {
            at: _MOODLES_KIND.sub("", each)
            for at, each in titles.items()
            if book.site is Site.MOODLE
        },
    ):
        places = [at for at, text in texts.items() if text.casefold() == wanted.casefold()]
        if len(places) > 1 and book.site is Site.CANVAS:
            headings = " and ".join(repr(book.header[at]) for at in places)
            raise GradingError(
                f"the gradebook has both {headings}",
                remedy=Remedy.CHOOSE_HEADING,
                options=existing_columns(book),
            )
        if places:
            return Target(titles[places[0]], places[0], _maximum(book, places[0]))
    is_misread = book.site is Site.CANVAS and _MISREAD_BY_CANVAS.search(wanted)
    if not wanted or is_misread or wanted.casefold() in map(str.casefold, book.header):
        raise GradingError(
            f"the site would not take {wanted!r} for a new column",
            remedy=Remedy.CHOOSE_HEADING,
            options=existing_columns(book),
        )
    return Target(wanted)


def existing_columns(book: SiteGradebook) -> list[Option]:
    titles = {} if book.worksheet else _titles(book)
    return [Option(book.header[at], book.header[at]) for at in titles]


def grade_there(book: SiteGradebook, target: Target, student: int) -> str:
    """The grade that the student has in that column, or nothing."""
    cell = "" if target.at is None else book.rows[student][target.at]
    return "" if cell.lstrip("'") == "-" else cell


def number_in(cell: str) -> float | None:
    with suppress(ValueError):
        return float(cell.replace(",", "."))
    return None


def _titles(book: SiteGradebook) -> dict[int, str]:
    headed = enumerate(map(_HEADINGS[book.site].fullmatch, book.header))
    return {at: found["title"] for at, found in headed if found and at not in book.identity}


def _maximum(book: SiteGradebook, at: int) -> float | None:
    if found := _MAX_POINTS.search(book.header[at]):
        return number_in(found[1])
    return (number_in(book.points_possible[at]) or None) if book.points_possible else None
