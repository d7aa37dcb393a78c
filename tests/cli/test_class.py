import csv
import io
import os
import re

import numpy as np
import openpyxl
import pytest

from game.classroom.course_sites.attempts import gathered
from game.classroom.course_sites.roster import Roster
from game.classroom.grading import Classroom
from game.engine.rules import Rules
from game.modes.screens import Screen
from game.saves.scenario import Scenario
from tests.driver import Driver
from tests.exports import as_csv, as_xlsx
from tests.players import class_entries, classroom_of

NAMES = ["Zoë Müller", "José Núñez", "Lee, Ann", "François D'Été", "Søren Åberg"]
CODES = [entry.code for entry in class_entries(len(NAMES))]
PAIRS = list(zip(NAMES, CODES, strict=True))
TABLE = [["Timestamp", "Your name", "Result code"]]
TABLE += [["2027/01/05 9:41:07 AM GMT", *pair] for pair in PAIRS]


def scores(ran):
    return [(s["name"], s["clicks"], s["skill"]) for s in ran.json["students"]], ran.json[
        "problems"
    ]


@pytest.mark.slow
def test_sixty_players_from_play_to_gradebook_and_debrief(
    command, grade, tmp_path, home, monkeypatch
):
    rows, reviews, rng = [["Name", "Code"]], {}, np.random.default_rng(0)
    for number in range(60):
        monkeypatch.setenv("AD_BANDIT_HOME", str(tmp_path / str(number)))
        keys = rng.choice(list("123"), 30, p=rng.dirichlet([1, 1, 1]))
        played = command("play", "--text", "--code", "otter", keys=keys).out
        rows.append([f"Player {number}", re.search("Result code: .*", played)[0]])
        reviews[f"Player {number}"] = command("review", "--json").json
    students = grade(as_csv(rows), "--json", "--csv", tmp_path / "book.csv").json["students"]
    book = list(csv.DictReader((tmp_path / "book.csv").read_text("utf-8-sig").splitlines()))
    assert len(students) == 60
    assert [s["skill"] for s in students] == sorted((s["skill"] for s in students), reverse=True)
    for student, line in zip(students, book, strict=True):
        own = reviews[student["name"]]
        assert [student[k] for k in ("clicks", "cost", "skill")] == [
            own[k] for k in ("clicks", "cost", "skill")
        ]
        assert float(line["skill"]) == pytest.approx(own["skill"], abs=1e-4)
    classroom = Classroom(
        gathered(Roster("otter", Rules()).from_text(as_csv(rows)).entries), "otter", Scenario()
    )
    assert "60 students" in Driver(home, Screen.CLASS_DEBRIEF(classroom)).words()


MICROSOFT = [["ID", "Start time", "Email", "Name", "Last modified time", "Your name", "Code"]]
MICROSOFT += [[7, "1/5/27 9:41", "anonymous", None, None, *pair] for pair in PAIRS]
VARIANTS = {
    "semicolons": as_csv(TABLE, ";"),
    "tabs": as_csv(TABLE, "\t"),
    "excel's separator line": "sep=;\r\n" + as_csv(TABLE, ";"),
    "byte-order mark": as_csv(TABLE).encode("utf-8-sig"),
    "windows": as_csv(TABLE).encode("cp1252"),
    "utf-16": as_csv(TABLE, "\t").encode("utf-16"),
    "old mac lines": as_csv(TABLE).replace("\r\n", "\r"),
    "empty rows": as_csv([[], TABLE[0], ["", "", ""], *TABLE[1:3], [], *TABLE[3:], [" "]]),
    "title rows": as_csv([["Class code: otter", "", ""], ["Course", "Stats", "2027"], *TABLE]),
    "extra columns": as_csv(
        [[*row, x] for row, x in zip(TABLE, ["Comment", *"abcde"], strict=True)]
    ),
    "capitals": as_csv([[cell.upper() for cell in TABLE[0]], *TABLE[1:]]),
    "german": as_csv([["Zeitstempel", "Wie heißt du?", "Ergebnis"], *TABLE[1:]], ";"),
    "no header": as_csv(TABLE[1:]),
    "xlsx": as_xlsx([["Week 3"], *MICROSOFT]),
    "list": "\n".join(f"{name} {code.lower()}" for name, code in PAIRS),
    "list with spaces": "Name  Code\n" + "\n".join(f"{n}: {c.replace('-', ' ')}" for n, c in PAIRS),
    "pasted from a chat": f"```csv\n{as_csv(TABLE)}```\n",
    "list with commas": "\n".join(f"{name}, {code}" for name, code in PAIRS),
    "list, code first": "\n".join(f"{code} - {name}" for name, code in PAIRS),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_exports_as_people_save_them_give_the_clean_result(grade, variant):
    clean = scores(grade(as_csv(TABLE), "--json"))
    assert sorted(name for name, _, _ in clean[0]) == sorted(NAMES)
    assert scores(grade(VARIANTS[variant], "--json")) == clean


def test_utf_8_is_never_taken_for_anything_else(grade):
    rows = [["Name", "Code"], ["Gië Säsâ-Viçgüdâ", CODES[0]], ["Łukasz Żółć", CODES[1]]]
    assert {s["name"] for s in grade(as_csv(rows), "--json").json["students"]} == {
        r[0] for r in rows[1:]
    }


def test_a_guessed_code_page_is_named_and_can_be_corrected(grade):
    polish = as_csv([["Name", "Code"], ["Łukasz Wróbel", CODES[0]]])
    assert "--encoding" in grade(polish.encode("cp1250")).err
    for ran in (grade(polish), grade(polish.encode("cp1250"), "--encoding", "cp1250")):
        assert "Łukasz Wróbel" in ran.out
        assert ran.err == ""


def test_first_and_last_names_are_joined_and_a_doubt_is_settled(grade):
    split = as_csv([["Surname", "First name", "Response 1"], ["Lee", "Ann", CODES[0]]])
    assert grade(split, "--json").json["students"][0]["name"] == "Ann Lee"
    two = as_csv([["Name", "Partner's name", "Code"], ["Ann", "Bo", CODES[0]]])
    assert grade(two, "--json").json["students"][0]["name"] == "Ann"
    assert grade(two.replace("Name,Partner's name", "Name 1,Name 2")).refused("--name-column")
    assert grade(two, "--name-column", "nobody").refused("'Name'")
    for column in ("partner's NAME", "2"):
        assert grade(two, "--json", "--name-column", column).json["students"][0]["name"] == "Bo"


def test_no_row_vanishes(grade, tmp_path):
    typo = CODES[1][:-1] + ("A" if CODES[1][-1] != "A" else "C")
    rows = [
        ["Name", "Code"],
        ["Ann", "forgot my code"],
        ["Bo", CODES[0]],
        ["Cy", typo],
        [],
        ["Di", ""],
        ["Ed", class_entries(1, "beaver")[0].code],
        ["bo", CODES[2]],
        ["Flo", CODES[0]],
        ["", CODES[3]],
    ]
    result = grade(as_csv(rows), "--json", "--csv", tmp_path / "book.csv").json
    reasons = {problem["row"]: problem["reason"] for problem in result["problems"]}
    flags = {student["row"]: student["flags"] for student in result["students"]}
    assert list(reasons) == [2, 4, 6, 7]
    assert "typo" in reasons[4]
    assert "another deal" in reasons[7]
    assert flags == {
        3: ["later attempt in row 8", "identical game to row 9"],
        9: ["identical game to row 3"],
        10: ["no name"],
    }
    assert len((tmp_path / "book.csv").read_text("utf-8-sig").splitlines()) == 8


def test_an_unclosed_quote_swallows_nobody(grade):
    text = f'Name,Code\nAnn,{CODES[0]}\n"Bo,{CODES[1]}\nCy,{CODES[2]}\n'
    assert grade(text).refused("row 3", "quote")


def test_names_stay_text(grade, tmp_path):
    names = ["=1+1", "[bold]x[/bold]", "@SUM(A1)", "007", "\x1b[2Jevil"]
    ran = grade(
        as_csv([["Name", "Code"], *zip(names, CODES, strict=True)]), "--csv", tmp_path / "b.csv"
    )
    assert "[bold]x[/bold]" in ran.out
    assert "\x1b" not in ran.out
    assert (tmp_path / "b.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    written = {row[1] for row in csv.reader((tmp_path / "b.csv").read_text("utf-8").splitlines())}
    assert {"'=1+1", "'@SUM(A1)", "'007", "[bold]x[/bold]"} < written


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\n , ,\n", "cannot use"),
        (np.random.default_rng(0).bytes(5000), "cannot use"),
        (b"PK\x03\x04 broken", "xlsx"),
        (b"Name,Code\nAnn,hello\n", "no result codes"),
        (b"x" * 10_000_001, "10 MB"),
        (f"Ann,{CODES[0]}\n".encode() * 20_001, "20,000 rows"),
    ],
    ids=range(7),
)
def test_unusable_files(grade, data, cause):
    assert grade(data).refused(cause)


def test_no_output_overwrites_the_input(grade, tmp_path):
    grade(as_csv(TABLE))
    os.link(tmp_path / "form.csv", tmp_path / "alias.csv")
    for name in ("form.csv", "alias.csv"):
        assert grade(as_csv(TABLE), "--csv", tmp_path / name).refused("overwrite")
    assert (tmp_path / "form.csv").read_bytes() == as_csv(TABLE).encode()


def test_a_scenario_past_the_coachs_limit_is_ranked_by_regret(grade, tmp_path):
    (tmp_path / "s.toml").write_text("ads = 5\nrounds = 60")
    entries = class_entries(4, scenario=Scenario(Rules(5, 60)))
    text = "\n".join(f"{entry.person.name}\t{entry.code}" for entry in entries)
    students = grade(text, "--json", "--scenario", tmp_path / "s.toml").json["students"]
    assert [student["skill"] for student in students] == [None] * 4
    assert [s["regret"] for s in students] == sorted(s["regret"] for s in students)
    assert grade(text).refused("--scenario")


def test_the_common_mistake_is_the_shared_one_that_cost_most():
    classroom = classroom_of(40)
    totals = {}
    for game in (student.review for student in classroom.students):
        for move, cost in enumerate(game.costs):
            belief = game.beliefs[move]
            totals.setdefault((*belief.clicks, *belief.showings, game.ads[move]), []).append(cost)
    review, move, students = classroom.common_mistake()
    most = max(sum(costs) for costs in totals.values() if len(costs) > 1)
    assert students * review.costs[move] == pytest.approx(most)


EMAILS = [f"s{number}@example.edu" for number in range(5)]


def columns(**named):
    return as_csv([list(named), *zip(*named.values(), strict=True)])


@pytest.mark.parametrize(
    ("others", "names"),
    [
        ({"Username": EMAILS, "Section": ["Morning"] * 5}, EMAILS),
        ({"Email Address": EMAILS, "Comments": ["", "", "fun", "", ""]}, EMAILS),
        ({"Who are you?": NAMES, "Name of your TA": ["Sam"] * 5}, NAMES),
        ({"Email": ["anonymous"] * 5, "Name": [""] * 5, "Name2": NAMES}, NAMES),
        ({"Section": ["2026FA-STAT-342-A-273648"] * 5, "Student": NAMES}, NAMES),
    ],
)
def test_the_names_come_from_a_column_that_tells_students_apart(grade, others, names):
    students = grade(columns(**others, Answer=CODES), "--json").json["students"]
    assert sorted(student["name"] for student in students) == sorted(names)


@pytest.mark.parametrize("wrapping", ["<p>{}</p>", "My code is {}", "{} (otter)"])
def test_words_round_a_code_do_no_harm(grade, wrapping):
    wrapped = columns(Name=NAMES, Text=[wrapping.format(code) for code in CODES])
    assert scores(grade(wrapped, "--json")) == scores(grade(as_csv(TABLE), "--json"))


@pytest.mark.parametrize("first", ["Ann Lee, no code", f"Student One,{CODES[0][:-1]}"])
def test_a_first_student_with_a_bad_code_is_not_taken_for_a_header(grade, first):
    result = grade(f"{first}\nBo,{CODES[1]}\nCy,{CODES[2]}", "--json").json
    assert (len(result["students"]), [problem["row"] for problem in result["problems"]]) == (2, [1])


def test_namesakes_with_their_own_emails_are_two_students(grade):
    students = grade(columns(Name=["Wei Li"] * 5, Email=EMAILS, Code=CODES), "--json").json[
        "students"
    ]
    assert [student["flags"] for student in students] == [[]] * 5


def test_codes_on_two_sheets_are_a_doubt(grade):
    book, data = openpyxl.load_workbook(io.BytesIO(as_xlsx(TABLE))), io.BytesIO()
    book.create_sheet("Evening").append(["Bo", CODES[0]])
    book.save(data)
    assert grade(data.getvalue()).refused("--sheet", "Evening")
    assert len(grade(data.getvalue(), "--sheet", "evening", "--json").json["students"]) == 1


def test_a_mistyped_class_code_leaves_the_gradebook_alone(grade, tmp_path):
    grade(as_csv(TABLE), "--csv", tmp_path / "book.csv")
    before = (tmp_path / "book.csv").read_bytes()
    assert grade(as_csv(TABLE), "--code", "oter", "--csv", tmp_path / "book.csv").refused("--code")
    assert (tmp_path / "book.csv").read_bytes() == before
