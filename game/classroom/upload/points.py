"""What each submission is worth, and whose row in the gradebook gets it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.checks import number
from ...engine.errors import BanditError
from ..course_sites.people import Person
from ..grading import Classroom, Respondent
from .matching import Sender, matched
from .site_gradebook import SiteGradebook

MAX_POINTS = 10_000


class HandIn(NamedTuple):
    sender: Sender
    place: str  # where the instructor can find it
    share: float | None  # of the points; None leaves it to the instructor
    remark: str = ""
    valid: bool = True


class Remark(NamedTuple):
    person: Person
    place: str
    reason: str


class Upload(NamedTuple):
    points: dict[int, float]  # by place in the gradebook
    absent: list[Person]
    unmatched: list[Remark]
    to_check: list[Remark]


def class_heading(code: str) -> str:
    return f"Ad Bandit {code}"


def checked_points(name: str, points: float) -> float:
    return number(name, points, 0.01, MAX_POINTS)


def from_class(classroom: Classroom, by_skill: bool) -> list[HandIn]:
    if by_skill and classroom.why_no_coach:
        raise BanditError(f"there is no skill to scale points by: {classroom.why_no_coach}")

    def hand_in(respondent: Respondent) -> HandIn:
        person, student, problems, joined_by_name = respondent
        sender = Sender(person, joined_by_name)
        place = f"row {respondent.row}"
        if not student:
            return HandIn(sender, place, 0, f"0 points, as {problems[0].reason}", valid=False)
        if not (by_skill and student.review):
            return HandIn(sender, place, 1)
        if marks := " and ".join(student.game.marks):  # its skill is not all their own
            return HandIn(sender, place, None, f"left empty, as the game is marked {marks}")
        return HandIn(sender, place, max(student.review.skill, 0) / 100)

    return list(map(hand_in, classroom.respondents))


def awarded(site: SiteGradebook, hand_ins: Sequence[HandIn], out_of: float) -> Upload:
    upload = Upload({}, [], [], [])
    claims: defaultdict[int, list[HandIn]] = defaultdict(list)
    found = matched(site.students, [each.sender for each in hand_ins])
    for each, (student, doubt, _) in zip(hand_ins, found, strict=True):
        if student is not None:
            claims[student].append(each)
        if doubt:
            listed = upload.unmatched if student is None else upload.to_check
            listed.append(Remark(each.sender.person, each.place, doubt))
    in_doubt = set().union(*{each.maybe for each in found})
    if not claims:
        raise BanditError("no submission matches anyone in the gradebook: is it this course's?")
    for at, person in site.students.items():
        if at in claims:
            share, place, remark = _counted(claims[at], at in in_doubt)
            if share is not None:
                upload.points[at] = out_of * share
            if remark:
                upload.to_check.append(Remark(person, place, remark))
        elif at not in in_doubt:
            upload.absent.append(person)
    return upload


def _counted(claims: list[HandIn], in_doubt: bool) -> tuple[float | None, str, str]:
    """The share, place and remark for one student, who may have several submissions."""
    first, *others = [each for each in claims if each.valid] or claims
    if in_doubt and not first.valid:
        return None, first.place, "left empty, as a submission that is not matched may be theirs"
    if all(each.share == first.share for each in others):
        return first.share, first.place, first.remark
    places = " and ".join(each.place for each in (first, *others[:2]))
    return None, places, "left empty, as they have several submissions that differ"
