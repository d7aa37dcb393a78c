"""Seeded classes with namesakes, shared laptops, slips and retries, in each site's shape."""

import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

from game.classroom.course_sites.attempts import gathered
from game.classroom.course_sites.roster import Roster
from game.classroom.grading import Classroom
from game.classroom.upload.points import awarded, from_class
from game.classroom.upload.site_gradebook import read_site_gradebook
from game.classroom.upload.target import target_in
from game.engine.rules import CLASSIC
from game.saves.scenario import Scenario
from tests.course import (
    CODE,
    Member,
    brightspace_export,
    canvas_export,
    moodle_export,
    saved_as,
    worksheet,
)
from tests.exports import as_csv
from tests.players import class_entries

GIVEN = ["Dan", "Dana", "Daniel", "Ann", "Anna", "Ann Marie", "Wei", "José", "Sam"]
FAMILY = ["Kim", "Lee", "Li", "Roy", "van der Berg", "Núñez"]
CODES = sorted({entry.code for entry in class_entries(60, CODE)})


class Try(NamedTuple):
    owner: Member
    account: Member  # that was signed in
    name: str  # this and the next as typed
    id: str
    attempt: int
    code: str


def tries_of(rng, course):
    tries = []
    for owner in rng.sample(course, len(course) - 3):
        for attempt in range(1, rng.choice([2, 2, 2, 3, 4])):
            twins = [m for m in course if m.family == owner.family]
            account, name, id, code = owner, owner.name, owner.id, rng.choice(CODES)
            match rng.randrange(16):
                case 0:
                    account = rng.choice(course)
                case 1:
                    account = rng.choice(twins)
                case 2:
                    id = rng.choice(twins).id
                case 3:
                    id = rng.choice([id[:-1], "", id.lstrip("0")])
                case 4:
                    name = f"{owner.family.upper()}, {owner.given}"
                case 5:
                    name = rng.choice([owner.given, f"{owner.given[0]}. {owner.family}", name[:-1]])
                case 6:
                    code = code[:-1]
            tries.append(Try(owner, account, name, id, attempt, code))
    return sorted(tries, key=lambda each: each.attempt)


# Each shape's header, and a try's rows. A site's own quiz is taken under the student's own login.
FORMS = {
    "google": (
        "Timestamp,Email Address,Name,Student ID,Result code",
        lambda t, at: [[at, t.account.email, t.name, t.id, t.code]],
    ),
    "google, no ID": (
        "Timestamp,Email Address,Name,Result code",
        lambda t, at: [[at, t.account.email, t.name, t.code]],
    ),
    "microsoft": (
        "ID,Start time,Email,Name,Your name,Student ID,Code",
        lambda t, at: [[at[-5:-3], at, t.account.email, t.account.name, t.name, t.id, t.code]],
    ),
    "qualtrics": (
        "EndDate,Finished,Your name,Student ID,Code",
        lambda t, at: [[at, "True", t.name, t.id, t.code]],
    ),
    "names alone": ("Name,Code", lambda t, at: [[t.name, t.code]]),
    "canvas": (
        "name,id,sis_id,section,section_sis_id,submitted,attempt,7: Code",
        lambda t, at: [
            [t.owner.name, t.owner.canvas_id, t.owner.id, "A", "ST-1", at, t.attempt, t.code]
        ],
    ),
    "moodle": (
        "Last name,First name,Email address,State,Started on,Completed,Response 1",
        lambda t, at: [[t.owner.family, t.owner.given, t.owner.email, "Finished", at, at, t.code]],
    ),
    "brightspace": (
        "Org Defined ID,Username,FirstName,LastName,Attempt #,Attempt End,Q Text,Answer",
        lambda t, at: [
            [t.owner.id, t.owner.login, t.owner.given, t.owner.family, t.attempt, at, *asked]
            for asked in (["Which ad was best?", "Ad 2"], ["Paste your code", t.code])
        ],
    ),
    "blackboard": (
        "Username,Last Name,First Name,Question,Answer",
        lambda t, at: [
            [t.owner.login, t.owner.family, t.owner.given, *asked]
            for asked in (["Which ad was best?", "Ad 2"], ["Paste your code", t.code])
        ],
    ),
}
SITES = {
    "canvas": canvas_export,
    "moodle": moodle_export,
    "brightspace": brightspace_export,
    "worksheet": lambda course: worksheet(dict.fromkeys(course, "none")),
}
OWN_QUIZZES = [("canvas",) * 2, ("moodle",) * 2, ("brightspace",) * 2, ("blackboard", "canvas")]
PAIRS = OWN_QUIZZES + [(form, site) for form in list(FORMS)[:5] for site in SITES]


def a_class(seed, form):
    """Its members, the export's entries, and the try in each row that has a valid code."""
    rng = random.Random(seed)
    course = [Member(rng.choice(GIVEN), rng.choice(FAMILY), number) for number in range(20)]
    header, rows_of = FORMS[form]
    rows, valid = [header.split(",")], {}
    for minute, each in enumerate(tries_of(rng, course)):
        rows += rows_of(each, f"2027-01-11 10:{minute:02}:00")
        if each.code in CODES:
            valid[len(rows)] = each
    return course, Roster(CODE, CLASSIC).from_text(as_csv(rows)).entries, valid


def is_a_namesakes_only_row(each, at, member, whose):
    """Whether it has a namesake's name and their ID or email, and they have no other row."""
    rows = [student for student, _ in whose.values() if student == at]
    is_a_namesake = at is not None and member[at] != each.owner and member[at].name == each.name
    return is_a_namesake and len(rows) == 1


def check_with_a_gradebook(seed, form, site, folder):
    course, entries, valid = a_class(seed, form)
    book = read_site_gradebook(saved_as(folder / "site.csv", SITES[site](course)))
    member = dict(zip(book.class_list.students, course, strict=True))
    classroom = Classroom(gathered(entries, book.class_list), CODE, Scenario())
    upload = awarded(book, target_in(book, "Game"), from_class(classroom, True), 100, False)
    lines = upload.unmatched + upload.to_check
    listed = {int(row) for line in lines for row in re.findall(r"row (\d+)", line.place)}
    whose = {
        entry.row: (each.sender.found.student, each.student)
        for each in classroom.respondents
        for entry in each.sender.entries
    }
    absent = [at for at, who in book.class_list.students.items() if who in upload.absent]
    ends = Counter()
    for row, each in valid.items():
        at, student = whose[row]
        if member.get(at) == each.owner and at in upload.grades:
            is_first = student.game.entry.row == row
            skill = pytest.approx(max(student.review.skill, 0), abs=0.0051)
            assert row in listed or upload.grades[at].points == skill, (seed, row)
            assert is_first or student.game.entry.row < row, (seed, row)
            ends["grade" if is_first else "later attempt"] += 1
        elif row not in listed and is_a_namesakes_only_row(each, at, member, whose):
            # No file can show this, so it is enough that its owner has a row of their own.
            assert each.owner not in (member[at] for at in absent), (seed, row)
        else:
            is_theirs = member.get(at) == each.owner and student.game.entry.row in listed
            assert row in listed or is_theirs, (seed, row, each)
            ends["to check"] += 1
    return ends


@pytest.mark.parametrize(("form", "site"), PAIRS)
def test_every_valid_code_is_its_owners_or_a_line_to_check(form, site, tmp_path):
    ends = sum(
        (check_with_a_gradebook(seed, form, site, tmp_path) for seed in range(25)), Counter()
    )
    # Listing every row would pass the checks above.
    has_keys = form != "names alone" and (form, site) != ("qualtrics", "worksheet")
    assert ends["grade"] > (0.5 if has_keys else 0.3) * ends.total()
    assert ends["later attempt"] > 0


def is_as_a_namesake_would(each, form):
    """Whether its only ID or email is not its owner's. Only a gradebook shows a namesake then."""
    borrowed = form == "google, no ID" and each.account != each.owner
    slipped = form == "qualtrics" and each.id.lstrip("0") != each.owner.id.lstrip("0")
    return borrowed or slipped


@pytest.mark.parametrize("form", [form for form in FORMS if form != "names alone"])
def test_without_a_gradebook_two_students_are_never_one(form):
    for seed in range(25):
        _, entries, valid = a_class(seed, form)
        senders = [[valid[e.row] for e in s.entries if e.row in valid] for s in gathered(entries)]
        assert sum(map(len, senders)) == len(valid)
        for tries in senders:
            owners = {each.owner for each in tries if not is_as_a_namesake_would(each, form)}
            assert len(owners) <= 1, seed
