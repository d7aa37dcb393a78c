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
    Site.BRIGHTSPACE: re.compile(
        r"(?P<title>.*) (Points Grade|Weighted Grade|Scheme Symbol)( <.*>)?", re.IGNORECASE
    ),
    Site.UNKNOWN: re.compile(r"(?P<title>.*?)( \[.*| \([^()]*\))?"),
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
        # Moodle and Brightspace may export one item in several forms, under one title.
        if len(places if book.site is Site.CANVAS else {titles[at] for at in places}) > 1:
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
    return [
        Option(book.header[at], book.header[at])
        for at in titles
        if "total" not in titles[at].lower()
    ]


def grade_there(book: SiteGradebook, target: Target, student: int) -> str:
    """The grade that the student has in that column, or nothing."""
    cell = "" if target.at is None else book.rows[student][target.at]
    is_a_note = book.site is Site.UNKNOWN and not re.search(r"\d", cell)  # as "Needs Grading" is
    return "" if is_a_note or cell.lstrip("'") == "-" else cell


def is_worth(cell: str, points: float, out_of: float) -> bool:
    """Whether a gradebook's cell holds these points, as a number or a percentage."""
    if (number := _number_in(cell.removesuffix("%"))) is None:
        return False
    return round(number * out_of / 100 if cell.endswith("%") else number, 2) == points


def _number_in(cell: str) -> float | None:
    with suppress(ValueError):
        return float(cell.replace(",", "."))
    return None


def _titles(book: SiteGradebook) -> dict[int, str]:
    headed = enumerate(map(_HEADINGS[book.site].fullmatch, book.header))
    return {at: found["title"] for at, found in headed if found and at not in book.identity}


def _maximum(book: SiteGradebook, at: int) -> float | None:
    if found := _MAX_POINTS.search(book.header[at]):
        return _number_in(found[1])
    return (_number_in(book.points_possible[at]) or None) if book.points_possible else None
