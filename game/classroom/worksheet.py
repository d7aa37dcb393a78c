"""Moodle's grading worksheet. Its columns keep their order in every language, so go by place:

Identifier, [Full name, email…], Status, [three dates], [Group], [Marker], Grade, Maximum grade,
[workflow], Grade can be changed, Last modified (submission), [Online text], Last modified (grade),
[Feedback comments]
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..text.dates import MOMENT
from .entries import Progress
from .identity.person import PARTICIPANT_KEY, Person

_PARTICIPANT = re.compile(r"([^\W\d]\D{2,})(\d+)")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_TIME = re.compile(rf"'?-|\d+[-/.]\w+[-/.]\d+|{MOMENT.pattern}")  # a spreadsheet may drop the clock
_STATES = 4  # no submission, draft, submitted and reopened
_DRAFT = re.compile(r".*[(（].*|reopened", re.IGNORECASE)  # as in "Draft (not submitted)"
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
    if not (numbers := _participant_numbers([row[0] for row in rows])):
        return None
    columns = [cells[1:] for cells in zip_longest(header, *rows, fillvalue="")]
    timed = _time_columns(columns)
    maxima = [
        at
        for at in range(3, len(columns) - 1)
        if _is_one_number(columns[at]) and columns[at + 1][0][:1].isalpha()
    ]
    # The last, since everyone may have the same grade or department too.
    if not (maximum_at := max((at for at in maxima if {at + 2, at + 3} & set(timed)), default=0)):
        return None
    times = [at for at in timed if at > maximum_at][:2]
    began = [len(times) == 2 and cell.lstrip("'") != "-" for cell in columns[times[0]]]
    status_at = _status_column(header, columns[: maximum_at - 1], began)
    statuses = [cell.split(" - ") for cell in columns[status_at]]
    states = [status[0] for status in statuses]
    submitted = _submitted(states, began)

    def progress(state: str, has_begun: bool) -> Progress:
        if not has_begun:
            return Progress.NOT_BEGUN
        return Progress.HANDED_IN if state == submitted else Progress.UNDER_WAY

    def is_late(status: Cells, has_begun: bool) -> bool:
        return has_begun and any(map(_LATE.fullmatch, status[1:]))

    return Worksheet(
        status_at=status_at,
        grade_at=maximum_at - 1,
        graded_at=times[-1],
        maximum=float(columns[maximum_at][0].replace(",", ".")),
        numbers=numbers,
        states=states,
        progress=list(map(progress, states, began)),
        late=list(map(is_late, statuses, began)),
        groups=[row[status_at + 1 : maximum_at - 1] for row in rows],
    )


def participants_in(rows: list[list[str]]) -> list[list[str]]:
    """A worksheet's rows, without any that were added by hand."""
    return [row for row in rows if _PARTICIPANT.fullmatch(row[0])]


def is_a_worksheet_out_of_shape(rows: Sequence[Cells]) -> bool:
    """Whether a table that `as_worksheet` passed over has participants and their two times."""
    columns = list(zip(*rows, strict=True))
    times = [columns[at] for at in _time_columns(columns)]
    has_times = len(times) > 1 and any(MOMENT.fullmatch(cell) for each in times for cell in each)
    return has_times and any(map(_participant_numbers, columns))


def _time_columns(columns: Sequence[Cells]) -> list[int]:
    return [at for at, cells in enumerate(columns) if all(map(_TIME.fullmatch, cells))]


def _participant_numbers(cells: Cells) -> list[str]:
    """Empty unless each cell is the same word, such as "Participant", and a number."""
    found = [each for cell in cells if (each := _PARTICIPANT.fullmatch(cell))]
    is_every_cell = len(found) == len(cells) and len({each[1] for each in found}) == 1
    return [each[2] for each in found] if is_every_cell else []


def _is_one_number(cells: Cells) -> bool:
    return len(set(cells)) == 1 and bool(_NUMBER.fullmatch(cells[0]))


def _submitted(states: Cells, began: Sequence[bool]) -> str:
    """The site's words for "Submitted for grading", which are longer than those for "Reopened"."""
    begun = {state for state, has_begun in zip(states, began, strict=True) if has_begun}
    return max(
        (state for state in sorted(begun) if not _DRAFT.fullmatch(state)), key=len, default=""
    )


def _status_column(header: Cells, columns: Sequence[Cells], began: Sequence[bool]) -> int:
    """The column after the email that is most like a status, unless one is headed so."""
    places = range(1, len(columns))
    start = max((at + 1 for at in places if "@" in "".join(columns[at])), default=1)

    def likeness(at: int) -> tuple[bool, ...]:
        states = [cell.split(" - ")[0] for cell in columns[at]]
        pairs, submitted = set(zip(states, began, strict=True)), _submitted(states, began)
        is_names = at == 1 and len(set(states)) == len(states) and len(columns) > 2
        is_wordy = all(state and not any(map(str.isdigit, state)) for state in states)
        return (
            at >= start and is_wordy and not is_names and len(set(states)) <= _STATES,
            (submitted, False) not in pairs,
            all(s == submitted or _DRAFT.fullmatch(s) for s, has_begun in pairs if has_begun),
            any(" - " in cell or _DRAFT.fullmatch(cell) for cell in columns[at]),
        )

    headed = (at for at in places if "".join(header[at : at + 1]).casefold() == "status")
    return next(headed, None) or max(places, key=likeness)
