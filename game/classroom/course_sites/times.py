"""Putting one student's attempts in order of time, however the site spells a date."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property

from dateutil import parser

from ...text.dates import MONTHS
from . import vocabulary as words
from .table import Column, RosterError

_MORNING = re.compile(
    r"(?<![^\W\d])((?i:a\.? ?m\b\.?)|vorm\.|dop\.|ap\.|π\.μ\.|(SA|ÖÖ|fm|ص|da manhã)\b)"
    "|午前|上午|오전"
)
_AFTERNOON = re.compile(
    r"(?<![^\W\d])((?i:p\.? ?m\b\.?)|nachm\.|odp\.|ip\.|μ\.μ\.|(CH|ÖS|em|م|da tarde)\b)"
    "|午後|下午|오후"
)
_DOTTED_CLOCK = re.compile(r"(?<=[\w,] )(\d\d?)\.(\d\d)(?:\.(\d\d))?(?![\d.])")
_WEEKDAY_OR_ZONE = re.compile(r"\([^()]*\)|星期.|^[^\W\d][\w-]*\.?,? (?=\d\d?\.? [^\W\d]\D*\d{4})")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.:-])(\d\d?)([-/.]) ?(\d\d?)(\2 ?(\d\d|\d{4})\b| (?=\d\d?:))")
_ONLY_A_CLOCK = re.compile(rf"{words.CLOCK.pattern}\D{{0,6}}")
_SERIAL = re.compile(r"\d{5,13}([.,]\d+)?")  # a spreadsheet's days, or Unix time
_SMALL_WORDS = "de à às um uhr г klo kl 年 月 日 년 월 일"
_HOW_TO_FIX = "write the times as in 2027-01-31 14:05, or add a column headed Attempt"


class _Months(parser.parserinfo):
    """Months, and the small words between a date's parts, in ten European languages and CJK."""

    MONTHS = MONTHS  # type: ignore[assignment]
    JUMP = parser.parserinfo.JUMP + _SMALL_WORDS.split()


_MONTHS = _Months()


def time_column(columns: Sequence[Column]) -> Column | None:
    """The column of when each response was handed in or, failing that, begun."""
    usable = [column for column in columns if not column.mentions(words.NOT_AN_ATTEMPTS_TIME)]
    clocks = [column for column in usable if column.is_mostly(_ONLY_A_CLOCK)]
    dated = [
        column
        for column in usable
        if column not in clocks and (len(set(column.cells)) > 1 or clocks)
        if column.is_mostly(words.DATE)
        or (column.is_headed(words.TIME_HEADING) and column.is_mostly(words.HAS_DIGIT))
    ]
    dated.sort(key=lambda column: not column.mentions(words.HANDED_IN))
    beside = dated[0].at + 1 if dated else None
    clock = next((c for c in clocks if c.at == beside or c.is_headed(words.TIME_HEADING)), None)
    if not dated:
        return clock
    rows = zip(*(column.cells for column in dated), strict=True)
    cells = [next(filter(words.HAS_DIGIT.fullmatch, row), "") for row in rows]
    days = [cell.removesuffix(" 00:00:00") for cell in cells]
    if clock and not any(map(words.CLOCK.search, days)):  # the hour has a column of its own
        cells = list(map("{} {}".format, days, clock.cells))
    return Column(dated[0].at, dated[0].headings, cells)


class Times:
    def __init__(self, everyones: Sequence[str]) -> None:
        self._everyones = [text for text in everyones if words.HAS_DIGIT.fullmatch(text)]

    def ranks(self, texts: Sequence[str]) -> list[int]:
        """Each time's place among these, from 0. Equal times share one; missing ones come last."""
        known = [text for text in texts if words.HAS_DIGIT.fullmatch(text)]
        readings = {
            tuple(map(sorted(moments).index, moments))
            for day_first in self._day_first
            if (moments := _moments(known, day_first)) is not None
        }
        if len(readings) != 1:
            why = "could have the day or the month first" if readings else "cannot be read"
            raise RosterError(f"{' and '.join(map(repr, known[:3]))} {why}: {_HOW_TO_FIX}")
        places = dict(zip(known, readings.pop(), strict=True))
        return [places.get(text, len(known)) for text in texts]

    @cached_property
    def run_backwards(self) -> bool:
        with suppress(RosterError):
            return self.ranks(self._everyones[:1] + self._everyones[-1:]) == [1, 0]
        return False

    @cached_property
    def _day_first(self) -> set[bool]:
        """The readings of 01/02/2027 that the whole column allows."""
        possible = {True, False}
        for found in filter(None, map(_DAY_AND_MONTH.search, self._everyones)):
            if int(found[1]) > 12 or found[2] == ".":
                possible.discard(False)
            if int(found[3]) > 12:
                possible.discard(True)
        return possible or {True, False}


def _moments(texts: list[str], day_first: bool) -> list[float] | None:
    if all(map(_SERIAL.fullmatch, texts)):
        return [float(text.replace(",", ".")) for text in texts]
    tidy = list(map(_with_a_24_hour_clock, texts))
    if len({words.CLOCK.sub("", text, 1) for text in tidy}) == 1:
        # On one day, in any language, only the clock matters.
        tidy = [clock[0] if (clock := words.CLOCK.search(text)) else "0:00" for text in tidy]
    with suppress(ValueError, OverflowError):
        return [_moment(text, day_first) for text in tidy]
    return None


def _moment(text: str, day_first: bool) -> float:
    text = _WEEKDAY_OR_ZONE.sub(" ", text)
    text = re.sub(r"(?<=\d)\. (?=\d+[. ])", ".", text)  # as in 2027. 1. 31
    text = re.sub(r"(GMT|UTC)(?=[+-])", "", text)  # dateutil would turn GMT+2 into −2
    moment = parser.parse(
        text,
        _MONTHS,
        default=datetime(2000, 1, 1),
        dayfirst=day_first and bool(_DAY_AND_MONTH.search(text)),
        tzinfos=lambda name, offset: offset or 0,
    )
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _with_a_24_hour_clock(text: str) -> str:
    if not words.CLOCK.search(text):
        text = _DOTTED_CLOCK.sub(lambda clock: ":".join(filter(None, clock.groups())), text)
    afternoon = bool(_AFTERNOON.search(text))
    if afternoon or _MORNING.search(text):
        text = _MORNING.sub(" ", _AFTERNOON.sub(" ", text))

        def converted(clock: re.Match[str]) -> str:
            return f"{int(clock[1]) % 12 + 12 * afternoon}:{clock[2]}:{clock[3] or '00'}"

        text = words.CLOCK.sub(converted, text, 1)
    return " ".join(text.split())
