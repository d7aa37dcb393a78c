"""Exports in the shapes that course sites and forms give them."""

import csv
import io
import zipfile
from datetime import datetime

import pytest

from game import Match, Rules, review
from game.engine.rules import CLASSIC
from game.modes.result_code import decode, encode
from tests.exports import as_csv, as_xlsx
from tests.players import class_entries

NAMES = ["Ann Lee", "Bo Núñez", "Cy Park", "Di Weiß"]
*CODES, EXAMPLE, RETRY = [entry.code for entry in class_entries(6)]
OTHER_DEAL = [entry.code for entry in class_entries(4, "beaver")]
QUESTION = f"Paste your result code,\nfor example, {EXAMPLE}"


def cost(code):
    match = Match("otter")
    for ad in decode(code, "otter", CLASSIC).ads:
        match.show(ad)
    return pytest.approx(review(match).cost)


def table(header, row):
    """`row` gives a student's cells from their number, first name, last name, email and code."""
    people = enumerate(zip(NAMES, CODES, strict=True), 1)
    rows = [row(n, *name.split(), f"s{n}@example.edu", code) for n, (name, code) in people]
    return [*header, *rows]


def costs(ran):
    assert ran.json["problems"] == []
    assert len({student["row"] for student in ran.json["students"]}) == len(ran.json["students"])
    return sorted((student["name"], student["cost"]) for student in ran.json["students"])


QUALTRICS = [
    "StartDate,Status,RecordedDate,ResponseId,RecipientLastName,RecipientFirstName,RecipientEmail,Q1,Q2",
    "Start Date,Response Type,Recorded Date,Response ID,Recipient Last Name,Recipient First Name,Recipient Email,Your name",
]
QUALTRICS = [QUALTRICS[0].split(","), [*QUALTRICS[1].split(","), QUESTION]]
QUALTRICS.append([f'{{"ImportId":"{name}"}}' for name in QUALTRICS[0]])
WHEN = "2026-10-01 09:00:00"
MOODLE = "Last name,First name,ID number,Email address,Status,Started,Completed,Duration,Grade/2.00,Question 1,Response 1,Right answer 1,Question 2,Response 2,Right answer 2"
CANVAS = ["name", "id", "sis_id", "section", "section_id", "submitted", "attempt"]
FORMS = ["ID", "Start time", "Completion time", "Email", "Name"]
BLACKBOARD = ["Username", "Last Name", "First Name", "Full Name"]
BRIGHTSPACE = "Org Defined ID,Username,FirstName,LastName,Attempt #,Attempt Start,Attempt End,Q #,Q Type,Q Text,Answer,Answer Match,Out Of"
EXPORTS = {
    "qualtrics, anonymous link": table(
        QUALTRICS, lambda n, a, b, e, c: [WHEN, 0, WHEN, f"R_{n}", "", "", "", f"{a} {b}", c]
    ),
    "qualtrics, contact list": table(
        QUALTRICS, lambda n, a, b, e, c: [WHEN, 0, WHEN, f"R_{n}", b, a, e, f"me {n}", c]
    ),
    "qualtrics, some of each": table(
        QUALTRICS,
        lambda n, a, b, e, c: [
            WHEN,
            0,
            WHEN,
            n,
            *([b, a, e, ""] if n == 2 else [*[""] * 3, f"{a} {b}"]),
            c,
        ],
    ),
    "qualtrics, two header rows": table(
        QUALTRICS[:2], lambda n, a, b, e, c: [WHEN, 0, WHEN, f"R_{n}", "", "", "", f"{a} {b}", c]
    ),
    "qualtrics, cut down": table(
        [row[-2:] for row in QUALTRICS], lambda n, a, b, e, c: [f"{a} {b}", c]
    ),
    "moodle": [
        *table(
            [MOODLE.split(",")],
            lambda n, a, b, e, c: [
                *(b, a, "", e, "Finished", WHEN, WHEN, "9 mins", "Not yet graded"),
                *("What is your name?", a.lower(), "-", QUESTION, c, EXAMPLE),
            ],
        ),
        ["Overall average", *[""] * 7, "0.00"],
    ],
    "moodle, in a language that we have no words for": table(
        [["Nazwisko", "Imię", "Adres e-mail", "Pytanie 1", "Odpowiedź 1", "Poprawna odpowiedź 1"]],
        lambda n, a, b, e, c: [b, a, e, f"Wklej kod {EXAMPLE}", c, EXAMPLE],
    ),
    "moodle, online text": table(
        [["Identifier", "Full name", "Email address", "Last modified (submission)", "Online text"]],
        lambda n, a, b, e, c: [
            f"Participant {n}",
            f"{a} {b}",
            e,
            "Thursday, 1 October 2026, 9:00 AM",
            f"<p>{c}</p>",
        ],
    ),
    "blackboard, a row a student": table(
        [[*BLACKBOARD, "Question ID 1", "Question 1", "Answer 1", "Question 2", "Answer 2"]],
        lambda n, a, b, e, c: [
            a.lower(),
            b,
            a,
            f"{a} {b}",
            "Question ID 1",
            QUESTION,
            c,
            "Your name",
            a,
        ],
    ),
    "blackboard, a row a question": [
        [*BLACKBOARD, "Question ID", "Question", "Answer", "Possible Points"],
        *(
            [*row[:4], "Question ID 1", *asked, 1]
            for row in table([], lambda n, a, b, e, c: [a.lower(), b, a, f"{a} {b}", c])
            for asked in (["Your name", row[2]], [QUESTION, row[4]])
        ),
    ],
    "brightspace, a row for each option of each question": [
        BRIGHTSPACE.split(","),
        *(
            [*row[:4], 1, "1/10/2027 14:00", "1/10/2027 14:05", *asked, 1]
            for row in table([], lambda n, a, b, e, c: ["", a.lower(), a, b, c])
            for asked in (
                [1, "MC", "Which ad was best?", "Ad 1", "Checked"],
                [1, "MC", "Which ad was best?", "Ad 2", "UnChecked"],
                [2, "WR", QUESTION, row[4], ""],
            )
        ),
    ],
    "canvas": table(
        [[*CANVAS, "71: What is your name?", "0.0", f"72: {QUESTION}", "1.0", "score"]],
        lambda n, a, b, e, c: [f"{a} {b}", 90 + n, "", "Stats", 5, f"{WHEN} UTC", 1, a, 0, c, 0, 0],
    ),
    "canvas, with a row of points": table(
        [
            ["Student", "ID", "SIS Login ID", "Section", "Code"],
            ["  Points Possible", "", "", "", "1.00"],
        ],
        lambda n, a, b, e, c: [f"{a} {b}", 90 + n, e, "Stats", c],
    ),
    "microsoft, signed in": table(
        [[*FORMS, "First name", "Name2", QUESTION]],
        lambda n, a, b, e, c: [n, WHEN, WHEN, e, f"{a} {b}", a, a.upper(), c],
    ),
    "microsoft, anonymous in german": table(
        [["ID", "Startzeit", "Fertigstellungszeit", "E-Mail", "Name", "Wie heißt du?", "Code"]],
        lambda n, a, b, e, c: [
            n,
            "01.10.26 9:00",
            "01.10.26 9:05",
            "anonym",
            "anonym",
            f"{a} {b}",
            c,
        ],
    ),
    "google quiz": table(
        [
            [
                "Timestamp",
                "Username",
                "Name",
                "Name [Score]",
                "Code",
                "Code [Score]",
                "Code [Feedback]",
            ]
        ],
        lambda n, a, b, e, c: [WHEN, e, f"{a} {b}", "-- / 0", c, "0 / 1", EXAMPLE],
    ),
    "an example in a title": table(
        [[f"Codes look like {EXAMPLE}"], ["Name", "Surname", "Code"]],
        lambda n, a, b, e, c: [a, b, c],
    ),
    "an example in two plain headings": table(
        [["Kto", f"Wynik ({EXAMPLE})", "Czas"]], lambda n, a, b, e, c: [f"{a} {b}", c, WHEN]
    ),
    "a name that is the same in every row": table(
        [["Name", "Student", "Code"]], lambda n, a, b, e, c: ["Week 3", f"{a} {b}", c]
    ),
    "a column for another deal": table(
        [["Name", "Game 1", "Game 2"]],
        lambda n, a, b, e, c: [f"{a} {b}", *[OTHER_DEAL[n - 1], c][:: -1 if n == 3 else 1]],
    ),
}


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


SAVED_AS = {
    "csv": as_csv,
    "utf-16 with tabs": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "xlsx": as_xlsx,
    "zip": lambda rows: zipped(**{"Form.csv": as_csv(rows), "__MACOSX/._Form.csv": "\0\5"}),
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("export", EXPORTS)
def test_every_site_gives_the_same_grades(grade, export, saved):
    expected = list(zip(NAMES, map(cost, CODES), strict=True))
    assert costs(grade(SAVED_AS[saved](EXPORTS[export]), "--json")) == expected


@pytest.mark.parametrize("export", ["moodle", "canvas", "blackboard, a row a student"])
def test_a_class_of_one(grade, export):
    assert costs(grade(as_csv(EXPORTS[export][:2]), "--json")) == [(NAMES[0], cost(CODES[0]))]


@pytest.mark.parametrize(
    "export", ["moodle", "canvas", "blackboard, a row a student", "google quiz"]
)
@pytest.mark.parametrize(("answer", "reason"), [("-", "no result code"), (EXAMPLE, "example")])
def test_nobody_is_graded_on_the_example(grade, export, answer, reason):
    rows = [[answer if cell == CODES[0] else cell for cell in row] for row in EXPORTS[export]]
    result = grade(as_csv(rows), "--json").json
    assert [(p["name"], reason in p["reason"]) for p in result["problems"]] == [(NAMES[0], True)]
    assert len(result["students"]) == 3


def test_a_class_that_all_played_the_same_game_is_graded(grade):
    rows = table([["Name", "Code"]], lambda n, a, b, e, c: [f"{a} {b}", CODES[0]])
    assert costs(grade(as_csv(rows), "--json")) == [(name, cost(CODES[0])) for name in NAMES]


def test_two_columns_for_this_deal_are_a_doubt_that_an_option_settles(grade):
    rows = [["Name", "First try", "Best try"], ["Ann", *CODES[:2]], ["Bo", "lost it", CODES[2]]]
    assert grade(as_csv(rows)).refused("--code-column", "First try", "Best try")
    assert grade(as_csv(rows), "--code-column", "last").refused("--code-column", "Best try")
    for option in ("first TRY", "2", "first"):
        result = grade(as_csv(rows), "--json", "--code-column", option).json
        assert [(s["name"], s["cost"]) for s in result["students"]] == [("Ann", cost(CODES[0]))]
        assert [problem["name"] for problem in result["problems"]] == ["Bo"]


def test_text_in_shift_jis_and_a_code_with_no_space_round_it(grade):
    rows = [
        ["氏名", "結果コード"],
        ["架空 花子", f"コードは{CODES[0]}です"],
        ["仮名 太郎", CODES[1]],
    ]
    names = [name for name, _ in costs(grade(as_csv(rows).encode("cp932"), "--json"))]
    assert names == ["仮名 太郎", "架空 花子"]


def test_zips_that_cannot_be_used(grade):
    form = as_csv(EXPORTS["canvas"])
    assert grade(zipped(**{"a.csv": form, "b.csv": form})).refused("--sheet", "b.csv")
    assert grade(zipped(**{"photo.png": "x"})).refused("zip")
    assert grade(zipped(**{"a.csv": " " * 10_000_001})).refused("10 MB")


def first_and_later(ran):
    (student,) = (s for s in ran.json["students"] if s["later_attempts"])
    return [student["cost"], *(attempt["cost"] for attempt in student["later_attempts"])]


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("2026-10-01 9:59", "2026-10-01 10:00"),
        ("2026/09/01 11:00:00 AM GMT+2", "2026/09/01 1:00:00 PM GMT+2"),
        ("2026/10/25 2:50:00 AM GMT+2", "2026/10/25 2:10:00 AM GMT+1"),
        ("2026-10-01T12:00:00+02:00", "2026-10-01T11:00:00Z"),
        ("2026-02-10 10:00:00 UTC", "2026-10-02 09:00:00 UTC"),
        ("9/30/26 19:06:23", "10/1/26 8:00:00"),
        ("30/09/2026 19:06", "01/10/2026 08:00"),
        ("1/2/2027 12:05 AM", "1/2/2027 1:00 AM"),
        ("02.09.2026 19:06", "01.10.2026 08:00"),
        ("30 September 2026  10:05 PM", "1 October 2026  9:05 AM"),
        ("Wednesday, 30 September 2026, 10:05 PM", "Thursday, 1 October 2026, 9:05 AM"),
        ("September 30, 2026 at 10:05 PM", "October 1, 2026 at 9:05 AM"),
        ("Mittwoch, 30. September 2026, 22:05", "Donnerstag, 1. Oktober 2026, 09:05"),
        ("30 de septiembre de 2026 22:05", "1 de octubre de 2026 09:05"),
        ("1 października 2026 9:05", "1 października 2026 10:05"),
        ("2026/09/01 11:00:00 午前 GMT+9", "2026/09/01 1:00:00 午後 GMT+9"),
        ("2026/10/01 9:05:00 SA GMT+7", "2026/10/01 1:05:00 CH GMT+7"),
        ("2026. 9. 30 오후 10:05:00", "2026. 10. 1 오전 9:05:00"),
        ("2026年 09月 30日(水曜日) 22:05", "2026年 10月 1日(木曜日) 09:05"),
        ("1.10.2026 klo 9.05.00", "1.10.2026 klo 10.05.00"),
        ("9/30/26 10:05 PM (EDT)", "10/1/26 9:05 AM (EDT)"),
        ("9/30 22:05", "10/1 9:05"),
        ("30-Sep", "1-Oct"),
        ("46296,75", "46297,1"),
        (datetime(2026, 9, 30, 22), datetime(2026, 10, 1, 9)),
    ],
)
def test_the_earliest_attempt_counts_whichever_way_the_rows_run(grade, early, late):
    rows = [[late, "Ann", RETRY], [late, "Bo", CODES[1]], [early, "ann", CODES[0]]]
    for order in (rows, rows[::-1]):
        ran = grade(as_xlsx([["Timestamp", "Name", "Code"], *order]), "--json")
        assert first_and_later(ran) == [cost(CODES[0]), cost(RETRY)]
        assert len(ran.json["students"]) == 2


def test_a_date_that_reads_both_ways_is_settled_by_other_rows_or_refused(grade):
    rows = [
        ["Time", "Name", "Code"],
        ["02/01/2027 9:00", "Ann", CODES[0]],
        ["01/02/2027 9:00", "Ann", RETRY],
    ]
    assert grade(as_csv(rows)).refused("rows 2 and 3", "02/01/2027", "day or the month")
    for other, first in (("13/01/2027 9:00", CODES[0]), ("01/13/2027 9:00", RETRY)):
        ran = grade(as_csv([*rows, [other, "Bo", CODES[1]]]), "--json")
        assert first_and_later(ran)[0] == cost(first)


def test_attempt_numbers_come_before_times_and_a_day_joins_its_hour(grade):
    numbered = [
        [*CANVAS, "Code"],
        *(["Ann", 7, "", "A", 5, WHEN, n, c] for n, c in ((10, RETRY), (9, CODES[0]))),
    ]
    split = [
        ["Date", "Time", "Name", "Code"],
        ["2026-10-01", "10:00", "Ann", RETRY],
        ["2026-10-01", "9:00", "Ann", CODES[0]],
    ]
    for rows in (numbered, split):
        assert first_and_later(grade(as_csv(rows), "--json")) == [cost(CODES[0]), cost(RETRY)]


@pytest.mark.parametrize(
    ("headings", "people", "students"),
    [
        ("Name,Email", ["Ann Lee,a@x.edu", "A. Lee,A@X.edu", "Bo,b@x.edu"], 2),
        ("Name,Email", ["Wei Li,a@x.edu", "Wei Li,b@x.edu", "Bo,c@x.edu"], 3),
        ("Name,Email", ["Ann,a@x.edu", "ann,", "Bo,b@x.edu"], 2),
        ("Name,Student ID", ["Ann,007", "ANN,7", "Bo,8"], 2),
        ("Name,Student ID", ["Dan Kim,7", "Dana Kim,7", "Bo,8"], 3),
        ("Name,Email,Student ID", ["Ann,a@x.edu,7", "Anna,a@x.edu,7", "Bo,b@x.edu,8"], 3),
        ("Name,Email,Student ID", ["Ann,a@x.edu,7", "Bo,a@x.edu,8", "Ann,a@x.edu,9"], 3),
        ("Name,Email", ["Ann Lee,a@x.edu", "A. Lee,a@x.edu", "Abe Lee,a@x.edu"], 3),
        ("Name,Email", ["Wei Li,a@x.edu", "Wei Li,", "Wei Li,b@x.edu"], 3),
        ("name,id,section_sis_id", ["Cy,1,ST-1", "Sam Roy,2,ST-1", "Sam Roy,3,ST-1"], 3),
        ("Name,Öğrenci", ["Wei Li,2027001", "Wei Li,2027002", "Wei Li,2027001"], 2),
        ("Name,Matrikelnummer", ["Wei Li,a2027001", "Wei Li,a2027002", "Bo,a2027003"], 3),
        (
            "Respondent,Start,Name",
            [f"50011,{WHEN},Ann", f"50012,{WHEN},Bo", f"50013,{WHEN},Ann"],
            2,
        ),
        ("Name,Jahrgang", ["Ann,2005", "Bo,2005", "Ann,2006"], 2),
        ("Duration (in seconds),Name", ["1200,Ann", "1300,Bo", "1400,Ann"], 2),
        (
            "Email,Name,Your name",
            ["a@x.edu,Ann Lee,Ann", "a@x.edu,Ann Lee,Bo Roy", "c@x.edu,Cy,Cy"],
            3,
        ),
        ("Name,Student ID", ["Ann,n/a", "Bo,n/a", "Cy,8"], 3),
        ("name,id", ["Wei Li,7", "Wei Li,8", "Bo,9"], 3),
        ("Username,Name", ["wli,Wei Li", "wli2,Wei Li", "wli,Wei Li"], 2),
        ("ID,Start time,Name", [f"1,{WHEN},Ann", f"2,{WHEN},Bo", f"3,{WHEN},Ann"], 2),
        ("Email,Name,Student number", ["a@x.edu,Ann,7", "b@x.edu,Bo,7", "a@y.com,Ann,7"], 3),
        ("Name,Email", ["Ann Lee,a@x.edu", "A. Lee,a@x.edu", "Ann,a@x.edu"], 1),
        ("Name,Your student ID (8 digits)", ["Wei Li,7", "Wei Li,8", "Bo,9"], 3),
        ("Name,Student ID", ["Ann,2.02611E+11", "Bo,2.02611E+11", "Cy,2.02511E+11"], 3),
        ("Name,Student ID,Email", ["Ann,7,a@x.edu", "Bo,7,b@x.edu", "Cy,8,c@x.edu"], 3),
        ("Name,Adviser's address", ["Ann,t@x.edu", "Bo,t@x.edu", "Cy,u@x.edu"], 3),
        (
            "Nombre,Primer apellido,Segundo apellido",
            ["Ana,Gil,Paz", "Ana,Gil,Ruiz", "Luis,Sanz,Gil"],
            3,
        ),
        ("Name (so your TA can find you),Best ad", ["Ann,Red", "Ann,Blue", "Bo,Green"], 2),
        ("Name,Send a copy to", ["Ann,t@x.edu", "Bo,t@x.edu", "Cy,t@x.edu"], 3),
        ("Name,Tutor email", ["Ann,t@x.edu", "Bo,t@x.edu", "Cy,u@x.edu"], 3),
        ("Name", ["Zoë", "ZOE\u0308", "Zoe"], 2),
    ],
)
def test_who_is_one_student(grade, headings, people, students):
    lines = [f"{headings},Code", *map(",".join, zip(people, CODES, strict=False))]
    result = grade("\n".join(lines), "--json").json
    assert (len(result["students"]), result["problems"]) == (students, [])
    assert sum(1 + len(student["later_attempts"]) for student in result["students"]) == 3


def test_marked_games_rank_below_unmarked_ones(grade):
    best, worst = (decode(c, "otter", CLASSIC).ads for c in (CODES[2], CODES[3]))
    games = {
        "Helped": (best, True, False),
        "Again": (best, False, True),
        "Alone": (worst, False, False),
    }
    text = "\n".join(f"{name},{encode('otter', CLASSIC, *game)}" for name, game in games.items())
    students = grade(text, "--json").json["students"]
    assert [(s["rank"], s["name"]) for s in students] == [(1, "Alone"), (2, "Helped"), (2, "Again")]
    assert students[0]["skill"] < students[1]["skill"]


def test_a_semicolon_export_gets_a_gradebook_that_its_excel_opens(grade, tmp_path):
    rows = [["Name", "Ergebniscode"], ["Müller, Jan", CODES[0]]]
    for _ in range(2):
        assert grade(as_csv(rows, ";").encode("cp1252"), "--csv", tmp_path / "book.csv").status == 0
    lines = (tmp_path / "book.csv").read_text("utf-8-sig").splitlines()
    (student,) = csv.DictReader(lines, delimiter=";")
    assert student["name"] == "Müller, Jan"
    assert student["cost"].replace(",", "", 1).isdigit()
    assert "," in student["cost"]


def test_with_fixed_rates_the_best_play_for_the_curves_scores_100(grade, tmp_path):
    (tmp_path / "ctr.toml").write_text("rates = [0.02, 0.04, 0.12]\nprior = [2, 48]")
    rules = Rules(rates=[0.02, 0.04, 0.12], prior=(2, 48))
    match = Match("otter", rules)
    while not match.over:
        match.show(match.belief.mean.argmax())
    games = {"Follows": match.ads, "Cycles": [0, 1, 2] * 10}
    text = "\n".join(
        f"{name},{encode('otter', rules, ads, False, False)}" for name, ads in games.items()
    )
    follows, cycles = grade(text, "--json", "--scenario", tmp_path / "ctr.toml").json["students"]
    assert (follows["name"], follows["skill"]) == ("Follows", pytest.approx(100, abs=0.5))
    assert cycles["skill"] < 0


@pytest.mark.parametrize(
    ("text", "graded", "problems"),
    [
        ("Name,Code\nAnn,{0} I like this game\nBo,{0}", ["Ann", "Bo"], []),
        ("Like Wang {0}\nBo {1}", ["Bo", "Like Wang"], []),
        ("Name: Ann Code: {0}\n2. Bo - {1}\n3. Ann - {2}", ["Ann", "Bo"], []),
        ("Ann <a@x.edu> {0}\nA. <a@x.edu> {1}", ["Ann"], []),
        ("| Name | Code |\n|---|---|\n| Ann | {0} |", ["Ann"], []),
        ("Name,Code,Role\nDi,,Student\nAnn,{0},Auditor", ["Ann"], ["Di"]),
        ("Name,Code,Comment\nDi,,It should look like {2}\nAnn,{0},", ["Ann"], ["Di"]),
        (
            "Username,Question,Answer\ndi,Code e.g. {2},<Unanswered>\nann,Code e.g. {2},{0}",
            ["ann"],
            ["di"],
        ),
        ("Name,Code,Your partner's code\nAnn,{0},\nDi,,{0}", ["Ann"], ["Di"]),
        (
            "Name,Code,Second go\nAnn,{0},\nBo,{1},\nDi,AAAAA-CCCCC-DDDDD-EE,{2}",
            ["Ann", "Bo"],
            ["Di"],
        ),
        ("Name,Code\nAnn,{0}\nDi,{1} or {2}", ["Ann"], ["Di"]),
        ("Nom,Réponse 1,Bonne réponse 1\nDi,-,{2}\nEd,-,{2}", [], ["Di", "Ed"]),
        ("Status,Name,Code\nSurvey Preview,test,{2}\nIP Address,Ann,{0}", ["Ann"], ["test"]),
        ("Name,Code,How did it go?\nAnn,{0},badly\nAnn,{1},better", ["Ann"], []),
    ],
)
def test_nobody_vanishes_or_is_graded_on_a_code_that_is_not_their_answer(
    grade, text, graded, problems
):
    result = grade(text.format(*CODES), "--json").json
    assert sorted(student["name"] for student in result["students"]) == graded
    assert [problem["name"] for problem in result["problems"]] == problems


def test_two_questions_with_codes_on_rows_of_their_own_are_a_doubt(grade):
    rows = [
        ["Username", "Question", "Answer"],
        ["ann", "Practice code", RETRY],
        ["ann", "Graded code", CODES[0]],
    ]
    assert grade(as_csv(rows)).refused("--code-column", "Graded code")
    assert costs(grade(as_csv(rows), "--json", "--code-column", "graded")) == [
        ("ann", cost(CODES[0]))
    ]


def test_a_columns_number_is_not_taken_for_part_of_a_question(grade):
    rows = [
        ["Username", "Question", "Answer"],
        ["ann", "Was ad 3 best?", "no"],
        ["ann", "Code", RETRY],
    ]
    assert costs(grade(as_csv(rows), "--json", "--code-column", "3")) == [("ann", cost(RETRY))]


def test_a_student_whose_wording_of_the_question_got_no_valid_code_is_still_listed(grade):
    rows = [["Username", "Question", "Answer"]]
    rows += [["ann", "Paste your code", CODES[0]], ["ann", "Why?", "fun"]]
    rows += [["bo", "Why?", "no idea"], ["bo", "Type your code", CODES[1][:-1]]]
    result = grade(as_csv(rows), "--json").json
    assert [student["name"] for student in result["students"]] == ["ann"]
    assert {problem["name"] for problem in result["problems"]} == {"bo"}


def test_rows_that_share_an_email_but_not_a_name_point_at_each_other(grade):
    rows = [
        ["Name", "Email", "Code"],
        ["Dan Kim", "d@x.edu", CODES[0]],
        ["Dana Kim", "d@x.edu", RETRY],
    ]
    flags = {each["row"]: each["flags"] for each in grade(as_csv(rows), "--json").json["students"]}
    assert flags == {2: ["same ID or email as row 3"], 3: ["same ID or email as row 2"]}


def test_a_value_that_many_share_joins_nobody(grade):
    names = ["Ann Lee", "Bo Roy", "Cy Ito", "Ann"]
    rows = [[name, "lab@x.edu", code] for name, code in zip(names, CODES, strict=True)]
    rows += [["Di", "di@x.edu", RETRY]]
    students = grade(as_csv([["Name", "Email", "Code"], *rows]), "--json").json["students"]
    assert [each["flags"] for each in students if "identical" not in str(each["flags"])] == [[]] * 5
