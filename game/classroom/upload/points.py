"""What each submission is worth, and which rows of the gradebook change."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.checks import number
from ...engine.errors import BanditError
from ...engine.terms import Terms
from ...text.figures import earned
from ..entries import Progress
from ..grading import Classroom, Respondent
from ..identity.matching import Found
from ..identity.person import Person
from .site_gradebook import SiteGradebook
from .target import Target, grade_there, is_worth

MAX_POINTS = 10_000
_OUR_FEEDBACK = re.compile(r"\[Ad Bandit: [^\[\]]*\]")


class HandIn(NamedTuple):
    person: Person
    found: Found
    place: str  # where the instructor can find it
    share: float | None  # of the points; None leaves it to the instructor
    words: str  # its score, or why it gets 0 or no grade
    valid: bool = True


class Grade(NamedTuple):
    points: float
    feedback: str


class Remark(NamedTuple):
    person: Person
    place: str
    reason: str


@dataclass
class Upload:
    book: SiteGradebook
    target: Target
    out_of: float
    grades: dict[int, Grade] = field(default_factory=dict)  # by place in the gradebook
    absent: list[Person] = field(default_factory=list)
    unmatched: list[Remark] = field(default_factory=list)
    to_check: list[Remark] = field(default_factory=list)
    unchanged: int = 0  # students who keep the grade that they have there
    spared: int = 0  # those of them whom this would have given another


def class_heading(code: str) -> str:
    return f"Ad Bandit {code}"


def checked_points(name: str, points: float, target: Target | None = None) -> float:
    if target and target.maximum and points > target.maximum:
        raise BanditError(f"{name} is {points:g}, but the site has it out of {target.maximum:g}")
    return number(name, points, 0.01, MAX_POINTS)


def from_class(classroom: Classroom, by_skill: bool) -> list[HandIn]:
    """Someone who never began has handed in nothing."""
    if by_skill and classroom.why_no_coach:
        raise BanditError(f"there is no skill to scale points by: {classroom.why_no_coach}")
    terms = classroom.scenario.rules.terms
    return [
        HandIn(each.person, each.sender.found, _rows_of(each), *_worth(each, by_skill, terms))
        for each in classroom.respondents
        if any(entry.progress is not Progress.NOT_BEGUN for entry in each.sender.entries)
    ]


def _rows_of(respondent: Respondent) -> str:
    """The row that counts or, if the match is in doubt, all that it is about."""
    rows = [entry.row for entry in respondent.sender.entries if respondent.sender.found.doubt]
    return " and ".join(f"row {row}" for row in rows or [respondent.row])


def _worth(respondent: Respondent, by_skill: bool, terms: Terms) -> tuple[float | None, str, bool]:
    if not (student := respondent.student):
        steps = {entry.row: entry.progress for entry in respondent.sender.entries}
        if Progress.UNDER_WAY in steps.values():
            return None, "it is still in progress", False
        return (
            0,
            next(p.reason for p in respondent.problems if steps[p.row] is Progress.HANDED_IN),
            False,
        )
    words = f"your game had {earned(student.game.coins, terms)}"
    if not student.review:
        return 1, words, True
    if by_skill and (marks := " and ".join(student.game.marks)):  # its skill is not all their own
        return None, f"the game is marked {marks}", True
    skill = student.review.skill
    return (
        max(skill, 0) / 100 if by_skill else 1,
        f"{words}, and a skill of {skill:z.1f} out of 100",
        True,
    )


def awarded(
    book: SiteGradebook, target: Target, hand_ins: Sequence[HandIn], out_of: float, regrade: bool
) -> Upload:
    """A grade that the gradebook has already is changed only if `regrade`."""
    upload = Upload(book, target, out_of)
    claims: defaultdict[int, list[HandIn]] = defaultdict(list)
    for each in hand_ins:
        if each.found.student is None:
            upload.unmatched.append(Remark(each.person, each.place, each.found.doubt))
        else:
            claims[each.found.student].append(each)
    in_doubt = set().union(*{each.found.maybe for each in hand_ins})
    if not claims and not in_doubt:
        raise BanditError(
            "no submission matches anyone in the gradebook: is it this course's? For teams or "
            "anonymous marking in Moodle, give that assignment's grading worksheet"
        )
    for at, person in book.class_list.students.items():
        if at in claims:
            doubts = dict.fromkeys(each.found.doubt for each in claims[at] if each.found.doubt)
            if reasons := [*doubts, *_settled(upload, at, claims[at], at in in_doubt, regrade)]:
                place = " and ".join(each.place for each in claims[at])
                upload.to_check.append(Remark(person, place, "; ".join(reasons)))
        elif grade_there(book, target, at):
            upload.unchanged += 1
        elif at in in_doubt:
            continue
        elif book.worksheet and book.worksheet.progress[at] is not Progress.NOT_BEGUN:
            reason = f"no grade, as their work is not among these, though it is {_state(book, at)}"
            upload.to_check.append(Remark(person, "the worksheet", reason))
        else:
            upload.absent.append(person)
    return upload


def feedback_there(book: SiteGradebook, student: int) -> str:
    """What the instructor has written to the student, without what an earlier upload added."""
    cells = book.rows[student][book.worksheet.graded_at + 1 :] if book.worksheet else []
    return " ".join(_OUR_FEEDBACK.sub("", "".join(cells[:1])).split())


def _settled(
    upload: Upload, student: int, claims: list[HandIn], in_doubt: bool, regrade: bool
) -> Iterator[str]:
    """Grade one student, who may have several submissions. Yields what to check."""
    book = upload.book
    first, *others = [each for each in claims if each.valid] or claims
    if book.worksheet and book.worksheet.progress[student] is Progress.UNDER_WAY:
        yield f"no grade, as it is {_state(book, student)}"
    elif in_doubt and not first.valid:
        yield "no grade, as a submission that is not matched may be theirs"
    elif any(each.share != first.share for each in others):
        yield "no grade, as they have several submissions that differ"
    elif first.share is None:
        yield f"no grade: {first.words}"
    elif not any(book.rows[student][at] for at in book.identity):
        yield "no grade, as the gradebook has no ID to import it by"
    else:
        points = round(upload.out_of * first.share, 2)
        there = grade_there(book, upload.target, student)
        if is_worth(there, points, upload.out_of):
            upload.unchanged += 1
        elif there and not regrade:
            upload.unchanged, upload.spared = upload.unchanged + 1, upload.spared + 1
            yield f"keeps the {there} that they have there, where this would give {points:g}"
        else:
            words = first.words if first.valid else f"0 points: {first.words}"
            unbracketed = words.replace("[", "(").replace("]", ")")
            upload.grades[student] = Grade(points, f"[Ad Bandit: {unbracketed}]")
            if not first.valid:
                yield words
            elif len(claims) > 1:
                yield f"they have several submissions, and {first.place} counts"
            if feedback_there(book, student):
                yield "your feedback to them keeps its words, but loses any formatting"


def _state(book: SiteGradebook, student: int) -> str:
    return repr(book.worksheet.states[student]) if book.worksheet else ""
