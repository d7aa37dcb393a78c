"""Moodle's grading worksheet. Its columns keep their order in every language, so go by place:

Identifier, [Full name, email…], Status, [three dates], [Group], [Marker], Grade, Maximum grade,
[workflow], Grade can be changed, Last modified (submission), [Online text], Last modified (grade),
[Feedback comments]
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from .entries import Progress
from .identity.person import PARTICIPANT_KEY, Person

_PARTICIPANT = re.compile(r"([^\W\d]\D{2,})(\d+)")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_TIME = re.compile(r"'?-|(?=.*\d{4}).{5,70}|\d+[-/.]\w+[-/.]\d+.{0,12}")
_STATES = 4  # no submission, draft, submitted and reopened
_DRAFT = re.compile(r".*[(（].*")  # as in "Draft (not submitted)"
_LATE = re.compile(r"(?!.*\d{4}).*\d.*")  # a length of time, where an extension has a date

Cells = Sequence[str]


class Worksheet(NamedTuple):
    status_at: int
    grade_at: int
    graded_at: int  # the time of the grade, by which Moodle spares newer marking
    maximum: float
    numbers: list[str]  # this and the rest have one for each student
    states: list[str]  # in the site's words
    progress: list[Progress]
    late: list[bool]
    groups: list[Cells]  # the cells that may name their group

    def with_number(self, person: Person, at: int) -> Person:
        return person._replace(keys=(*person.keys, PARTICIPANT_KEY + self.numbers[at]))


def as_worksheet(header: Cells, rows: Sequence[Cells]) -> Worksheet | None:
    """None if the table has another shape."""
    if not (numbers := _participant_numbers(rows)):
        return None
    columns = [cells[1:] for cells in zip_longest(header, *rows, fillvalue="")]
    maxima = [at for at in range(3, len(columns)) if _is_one_number(columns[at])]
    if not maxima:
        return None
    # Where everyone has the same grade, the maximum is the second such column.
    maximum_at = maxima[0] + (maxima[0] + 1 in maxima)
    times = [
        at for at in range(maximum_at + 2, len(columns)) if all(map(_TIME.fullmatch, columns[at]))
    ]
    if not times or times[0] > maximum_at + 3:
        return None
    began = [len(times) > 1 and cell.lstrip("'") != "-" for cell in columns[times[0]]]
    status_at = _status_column(header, columns[: maximum_at - 1], began)
    statuses = [cell.split(" - ") for cell in columns[status_at]]
    states = [status[0] for status in statuses]
    submitted = _submitted(states, began)
    return Worksheet(
        status_at,
        maximum_at - 1,
        times[:3][-1],
        float(columns[maximum_at][0].replace(",", ".")),
        numbers,
        states,
        [
            (Progress.HANDED_IN if state == submitted else Progress.UNDER_WAY)
            if has_begun
            else Progress.NOT_BEGUN
            for state, has_begun in zip(states, began, strict=True)
        ],
        [
            has_begun and any(map(_LATE.fullmatch, s[1:]))
            for s, has_begun in zip(statuses, began, strict=True)
        ],
        [row[status_at + 1 : maximum_at - 1] for row in rows],
    )


def participants_in(rows: list[list[str]]) -> list[list[str]]:
    """A worksheet's rows, without any that were added by hand."""
    return [row for row in rows if _PARTICIPANT.fullmatch(row[0])]


def lacks_a_maximum(rows: Sequence[Cells]) -> bool:
    """Whether a table that `as_worksheet` passed over is one all the same, as under a scale."""
    times = [
        cells for cells in list(zip(*rows, strict=True))[3:] if all(map(_TIME.fullmatch, cells))
    ]
    return bool(_participant_numbers(rows)) and len(times) > 1


def _participant_numbers(rows: Sequence[Cells]) -> list[str]:
    """Empty unless each row begins with one word, such as "Participant", and a number."""
    found = [each for row in rows if (each := _PARTICIPANT.fullmatch(row[0]))]
    is_every_row = len(found) == len(rows) and len({each[1] for each in found}) == 1
    return [each[2] for each in found] if is_every_row else []


def _is_one_number(cells: Cells) -> bool:
    return len(set(cells)) == 1 and bool(_NUMBER.fullmatch(cells[0]))


def _submitted(states: Cells, began: Sequence[bool]) -> str:
    """The site's words for "Submitted for grading": the commonest state that is no draft's."""
    counts = Counter(s for s, b in zip(states, began, strict=True) if b and not _DRAFT.fullmatch(s))
    return max(counts, key=counts.__getitem__, default="")


def _status_column(header: Cells, columns: Sequence[Cells], began: Sequence[bool]) -> int:
    """The first after the email whose few values tell those who began from those who did not."""
    places = range(1, len(columns))
    start = max((at + 1 for at in places if "@" in "".join(columns[at])), default=1)

    def tells(at: int) -> bool:
        states = [cell.split(" - ")[0] for cell in columns[at]]
        not_begun = {state for state, has_begun in zip(states, began, strict=True) if not has_begun}
        is_names = at == 1 and len(set(states)) == len(states)
        is_few = all(states) and len(set(states)) <= _STATES and not is_names
        return at >= start and is_few and _submitted(states, began) not in not_begun

    headed = (at for at in places if "".join(header[at : at + 1]).casefold() == "status")
    return next(headed, None) or next(filter(tells, places), places[-1])
