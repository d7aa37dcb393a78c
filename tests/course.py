"""A made-up course: its students, what they hand in, and its Canvas and Moodle gradebooks."""

import csv
import io
from itertools import product
from typing import NamedTuple

from game.saves.home import Home
from tests.players import STYLES, play_session

CODE = "nugget"
GIVEN = [
    "Ann",
    "Bao",
    "Chloé",
    "Dmitri",
    "Eve",
    "Farid",
    "Grace",
    "Hana",
    "Iñaki",
    "Jo",
    "Kofi",
    "Mary-Jo",
]
FAMILY = [
    "Lee",
    "O'Neil",
    "Müller",
    "van der Berg",
    "Nguyễn",
    "Okafor",
    "Silva",
    "Kaya",
    "Ito",
    "Roy",
]


class Member(NamedTuple):
    given: str
    family: str
    number: int

    @property
    def name(self):
        return f"{self.given} {self.family}"

    @property
    def login(self):
        return f"u{self.number}x"

    @property
    def email(self):
        return f"{self.login}@school.example"

    @property
    def id(self):
        return f"00{51000 + self.number}"

    @property
    def canvas_id(self):
        return str(7000 + self.number)


def members(count=120):
    """Of 120, the last six share their names with the first six."""
    names = list(product(GIVEN, FAMILY))[:114]
    return [Member(*names[number % len(names)], number) for number in range(count)]


def canvas_export(course):
    totals = ["Current Score", "Unposted Current Score", "Final Score", "Unposted Final Score"]
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz 1 (301)", *totals],
        ["", "", "", "", "", "Manual Posting", "", "", "", ""],
        ["    Points Possible", "", "", "", "", "20.00", *["(read only)"] * 4],
        *(
            [f"{m.family}, {m.given}", m.canvas_id, m.id, m.login, "A, B", "EX", *["87.50"] * 4]
            for m in course
        ),
        ["Student, Test", "9999", "", "5f2c9a", "A", "", "", "", "0.00", "0.00"],
    ]


def moodle_export(course):
    who = ["First name", "Last name", "ID number", "Institution", "Department", "Email address"]
    return [
        [*who, "Quiz: One (Real)", "Course total (Real)", "Last downloaded from this course"],
        *([m.given, m.family, m.id, "", "", m.email, "-", "7.50", "1798800000"] for m in course),
    ]


def brightspace_export(course):
    who = ["OrgDefinedId", "Username", "Last Name", "First Name"]
    return [
        [*who, "Quiz 1 Points Grade <Numeric MaxPoints:20>", "End-of-Line Indicator"],
        *([f"#{m.id}", f"#{m.login}", m.family, m.given, "", "#"] for m in course),
    ]


class Words(NamedTuple):
    headings: list[str]
    participant: str
    states: dict[str, str]
    time: str
    maximum: str


# The second is no site's own wording: only the order and the shapes of its cells are Moodle's.
WORKSHEET_WORDS = {
    "en": Words(
        [
            *("Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade"),
            *("Grade can be changed", "Last modified (submission)", "Last modified (grade)"),
            "Feedback comments",
        ],
        "Participant ",
        {
            "in": "Submitted for grading",
            "late": "Submitted for grading - 2 hours 5 mins late - Submission changes not allowed",
            "extended": "Submitted for grading - Extension granted until: Monday, 11 January 2027",
            "draft": "Draft (not submitted)",
            "reopened": "Reopened",
            "none": "No submission - Assignment is overdue by: 2 days",
        },
        "Friday, 8 January 2027, 4:03 PM",
        "20.00",
    ),
    "el": Words(
        [
            *("Κωδικός", "Όνομα", "Διεύθυνση", "Κατάσταση", "Βαθμός", "Μέγιστος", "Αλλάζει"),
            *("Ώρα (υποβολή)", "Ώρα (βαθμός)", "Σχόλια"),
        ],
        "Συμμετέχων",
        {
            "in": "Υποβλήθηκε για βαθμό",
            "late": "Υποβλήθηκε για βαθμό - 2 ώρες αργότερα",
            "extended": "Υποβλήθηκε για βαθμό - Παράταση έως: 11 Ιανουαρίου 2027",
            "draft": "Πρόχειρο (δεν υποβλήθηκε)",
            "reopened": "Ανοίχθηκε ξανά",
            "none": "Καμία υποβολή - 2 ημέρες",
        },
        "Παρασκευή, 8 Ιανουαρίου 2027, 16:03",
        "20,00",
    ),
}


def worksheet(states, language="en", groups=None, anonymous=False):
    """Moodle's grading worksheet. `states` has a key of Words.states for each member."""
    words = WORKSHEET_WORDS[language]
    rows = [list(words.headings)]
    for member, state in states.items():
        who = [f"{words.participant}{member.number + 1}", member.name, member.email]
        time = "-" if state == "none" else words.time
        rows.append([*who, words.states[state], "", words.maximum, "Yes", time, "-", ""])
    for row, group in zip(rows, ["Group", *groups] if groups else [], strict=False):
        row.insert(4, group)
    return [[row[0], *row[3:]] for row in rows] if anonymous else rows


def saved_as(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def rows_of(path, delimiter=","):
    text = path.read_bytes().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def as_canvas_imports(rows):
    """Points possible, and the grades that change by Canvas ID, as in gradebook_importer.rb."""
    header, *rest = rows
    assert ("Student" in header[0], "ID" in header[1], header[4:-1]) == (True, True, ["Section"])
    assert {len(row) for row in rows} == {len(header)}
    out_of, grades = None, {}
    for row in rest:
        if "Points Possible" in row[0]:
            out_of = float(row[-1])
        else:
            grades[row[1]] = float(row[-1]) if row[-1] else None
    return out_of, grades


def as_moodle_imports(rows):
    """The grades that change by email, as in load_data.php: a dash or nothing erases one."""
    header, *rest = rows
    email = header.index("Email address")
    return {row[email]: None if row[-1] in ("-", "") else float(row[-1]) for row in rest}


def as_worksheet_imports(rows, language="en"):
    """Grades and feedback by participant, as in importgradeslib.php, which needs three columns."""
    header, *rest = rows
    words = WORKSHEET_WORDS[language]
    who, grade, _, feedback = (header.index(words.headings[at]) for at in (0, 4, -2, -1))
    numbered = {int(row[who].removeprefix(words.participant)): row for row in rest}
    return {number: (float(row[grade]), row[feedback]) for number, row in numbered.items()}


def played(folder, member, style=None, seed=0):
    """On their own laptop. Returns their result code, and the skill that their verdict showed."""
    home, style = Home(folder / member.login), style or STYLES[member.number % len(STYLES)]
    session = play_session(home, CODE, style, member.number + seed)
    return session.share.text, session.review.skill


def lesson(folder, course):
    """The form's rows, and each student's skill: None if absent, and "bad" with no valid code."""
    rows, retries, skills = [], [], {}
    for member in course:
        if member.number % 20 == 7:
            skills[member] = None
            continue
        code, skills[member] = played(folder, member)
        name, email, id = member.name, member.email, member.id
        match member.number % 20:
            case 8:
                name, id = f"{member.family}, {member.given}".upper(), ""
            case 9:  # by name alone
                email, id = f"me{member.number}@mail.example", ""
            case 10:
                name, email, id = member.given, email.title(), id.lstrip("0")
            case 11:  # a slip gives the next student's ID
                id = course[member.number + 1].id
            case 13:
                retries.append([name, email, id, played(folder, member, "optimal", 1)[0]])
            case 14:
                retries.append([name, email, id, code])
                code = code[:-2]
            case 15:
                code, skills[member] = "did not finish", "bad"
        rows.append([name, email, id, code])
    timed = (
        [f"2027-01-11 {10 + at // 60}:{at % 60:02}:00", *row]
        for at, row in enumerate(rows + retries)
    )
    return [["Timestamp", "Name", "Email Address", "Student ID", "Result code"], *timed], skills
