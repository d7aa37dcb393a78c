"""Grades go into a course site's own gradebook, and to the right students."""

import re

import pytest

from tests.course import (
    CODE,
    as_canvas_imports,
    as_moodle_imports,
    brightspace_export,
    canvas_export,
    lesson,
    members,
    moodle_export,
    rows_of,
    worksheet,
)
from tests.exports import as_csv, as_xlsx
from tests.homework import GREEDY, RANDOM
from tests.players import class_entries, play_session

COURSE = members()
GOOD, BETTER = (class_entries(3, CODE)[at].code for at in (1, 2))


@pytest.fixture(scope="module")
def form_and_skills(tmp_path_factory):
    return lesson(tmp_path_factory.mktemp("laptops"), COURSE)


def expected(skill, by_skill):
    if skill == "bad":
        return 0
    return pytest.approx(max(skill, 0) / 10, abs=0.0051) if by_skill else 10


@pytest.mark.parametrize("by_skill", [False, True])
@pytest.mark.parametrize("export", [canvas_export, moodle_export])
def test_120_students_go_from_play_to_an_upload(
    upload, form_and_skills, tmp_path, export, by_skill
):
    (form, skills), site = form_and_skills, export(COURSE)
    report = upload(form, site, "--json", *["--by-skill"] * by_skill).json["upload"]
    rows = rows_of(tmp_path / "out.csv")
    wanted = {m: expected(skill, by_skill) for m, skill in skills.items() if skill is not None}
    if export is canvas_export:
        assert rows[0] == [*site[0][:5], "Ad Bandit nugget"]
        assert as_canvas_imports(rows) == (10, {m.canvas_id: each for m, each in wanted.items()})
    else:
        assert rows[0] == [*site[0][:3], "Email address", "Ad Bandit nugget"]
        assert as_moodle_imports(rows) == {m.email: each for m, each in wanted.items()}
    assert (report["grades"], len(report["absent"]), report["unmatched"]) == (114, 6, [])


def test_our_own_gradebook_has_one_row_a_student_with_their_id_as_given(
    command, form_and_skills, tmp_path
):
    form, skills = form_and_skills
    (tmp_path / "form.csv").write_bytes(as_csv(form).encode())
    command("class", tmp_path / "form.csv", "--code", CODE, "--csv", tmp_path / "out.csv")
    header, *rows = rows_of(tmp_path / "out.csv")
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    assert sorted((row["email"], row["id"]) for row in rows) == sorted(
        {(email, id) for _, _, email, id, _ in form[1:]}
    )
    retried, failed = (next(r for r in rows if r["id"] == COURSE[at].id) for at in (14, 15))
    assert (retried["problem"], "problem in row" in retried["flags"]) == ("", True)
    assert float(retried["skill"]) == pytest.approx(skills[COURSE[14]], abs=1e-4)
    assert (failed["skill"], "20 characters" in failed["problem"]) == ("", True)


def test_an_id_that_would_run_in_a_spreadsheet_is_still_text(grade, tmp_path):
    code = class_entries(1)[0].code
    grade(f"Name,Student ID,Code\nAnn,=1+1,{code}\nBo,007,{code}\n", "--csv", tmp_path / "g.csv")
    assert [row[9] for row in rows_of(tmp_path / "g.csv")] == ["id", "'=1+1", "007"]


SITE = [
    ["Name", "Student ID", "Email"],
    ["Lee, Ann", "101", "al1@school.example"],
    ["Lee, Ann", "102", "al2@school.example"],
    ["Roy, Bo", "103", "br@school.example"],
    ["Ito, Cy", "104", "ci@school.example"],
    ["Ito, Cy Ken", "105", "cki@school.example"],
    ["Kaya, Dé", "106", "dk@school.example"],
]


@pytest.mark.parametrize(
    ("answers", "graded", "unmatched"),
    [
        ([("Ann Lee", "102", "")], "102", ""),
        ([("Ann Lee", "", "AL1@school.example")], "101", ""),
        ([("Ann Lee", "", "")], "", "could be Lee, Ann (al1@school.example) or Lee, Ann (al2"),
        ([("Ann Lee", "999", "")], "", "could be"),
        ([("bo  ROY", "", "")], "103", ""),
        ([("Bo", "", "")], "", "could be Roy, Bo"),
        ([("Cy Ito", "", "")], "", "could be Ito, Cy (ci@school.example) or Ito, Cy Ken"),
        ([("Cy Ito", "", ""), ("Ken", "105", "")], "104 105", ""),
        ([("Bo Roy", "104", "")], "", "belongs to Ito, Cy"),
        ([("Bo Roy", "104", "br@school.example")], "103", ""),
        ([("Ann Lee", "101", "al2@school.example")], "", "fits Lee, Ann (al1"),
        ([("Bo Roy", "103", "ci@school.example")], "103", ""),
        ([("Cy Ito", "", "ci@school.example"), ("Bo Roy", "", "ci@school.example")], "103 104", ""),
        ([("Cy Ito", "104", ""), ("Bo Roy", "104", ""), ("Ken", "105", "")], "103 104 105", ""),
        ([("Bobby R", "104", ""), ("Cy Ito", "104", "")], "104", "under another name"),
        ([("Nan Lee", "103", "")], "", "but the name could be Lee, Ann"),
        ([("Tex Ito", "104", "")], "", "but the name could be Ito, Cy Ken"),
        ([("Tex Ito", "104", ""), ("Ken", "105", "")], "104 105", ""),
        ([("Bo Roy", "", "ci@school.example")], "", "but the name could be Roy, Bo"),
        ([("Ann Lee", "101", ""), ("Ann Lee", "", "")], "101", "the name could be"),
        ([("Bo Roy", "103", ""), ("Bo Roy", "", "")], "103", ""),
        ([("103", "", "")], "103", ""),
        ([("Bø Røy", "", "")], "103", ""),
        ([("李安", "101", "")], "101", ""),
        ([("Tex Ito", "", "ci@school.example")], "104", ""),
        ([("Zed Zo", "999", "z@school.example")], "", "nobody in the gradebook"),
    ],
)
def test_a_name_counts_only_where_it_can_be_nobody_elses(
    upload, tmp_path, answers, graded, unmatched
):
    form = [["Name", "Student ID", "Email", "Code"], ["De Kaya", "106", "dk@school.example", GOOD]]
    report = upload(form + [[*each, GOOD] for each in answers], SITE, "--json").json["upload"]
    rows = rows_of(tmp_path / "out.csv")[1:]
    assert [row[1] for row in rows] == [*graded.split(), "106"]
    assert [unmatched in each["reason"] for each in report["unmatched"]] == [True] * bool(unmatched)


@pytest.mark.parametrize("order", [1, -1])
def test_a_slip_onto_a_classmates_id_takes_nothing_from_them(upload, tmp_path, order):
    rows = [["Bo Roy", "106", GOOD], ["De Kaya", "106", BETTER]][::order]
    graded = upload([["Name", "Student ID", "Code"], *rows], SITE, "--by-skill", "--json").json
    skills = {each["name"]: f"{each['skill'] / 10:.2f}" for each in graded["students"]}
    points = {row[1]: row[3] for row in rows_of(tmp_path / "out.csv")[1:] if row[3]}
    assert points == {"103": skills["Bo Roy"], "106": skills["De Kaya"]}
    assert len(set(points.values())) == 2


def test_whoever_an_unmatched_row_could_be_is_not_called_absent(upload):
    printed = upload([["Name", "Code"], ["Ann Lee", GOOD], ["Bo Roy", GOOD]], SITE).out
    assert "Not matched: Ann Lee, row 2" in printed
    assert ("Absent: Lee" in printed, "Absent: Kaya, Dé (dk@school.example)" in printed) == (0, 1)
    assert "3 absent, 1 not matched, 0 to check.\n" in printed


def test_skill_is_left_to_the_instructor_where_it_may_not_be_the_students_own(
    upload, tmp_path, home
):
    play_session(home, CODE)
    repeat = play_session(home, CODE, "optimal").share.text
    form = [["Name", "Student ID", "Email", "Code"], ["Bo Roy", "103", "", repeat]]
    form += [["De Kaya", "601", "", GOOD], ["D. Kaya", "", "dk@school.example", BETTER]]
    checks = upload(form, SITE, "--by-skill", "--json").json["upload"]["to_check"]
    assert rows_of(tmp_path / "out.csv")[1:] == []
    assert ("repeat" in checks[0]["reason"], checks[1]["place"]) == (True, "row 3 and row 4")
    assert upload(form, SITE, "--json", "--force").json["upload"]["grades"] == 2


FORM = [["Name", "Email", "Code"], *([m.name, m.email, GOOD] for m in COURSE[:25:2])]


def worksheet_export(course):
    return worksheet(dict.fromkeys(course, "none"))


SAVED_AS = {
    "semicolons": lambda rows: as_csv([*rows, [""] * 3], ";").encode("utf-8-sig"),
    "tabs": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "a title": lambda rows: as_csv([["Grades, spring", "Stats"], [], [""], *rows]).encode(),
    "a margin": lambda rows: as_csv([["", *row] for row in rows]).encode(),
    "twice its header": lambda rows: as_csv([*rows[:5], rows[0], *rows[5:]]).encode(),
    "a workbook": as_xlsx,
    "totals": lambda rows: as_csv([*rows, ["Total", *[""] * (len(rows[0]) - 2), "9"]]).encode(),
    "by pandas": lambda rows: re.sub(r",(7\d{3}),", r",\1.0,", as_csv(rows)).encode(),
}


@pytest.mark.parametrize(
    "export", [canvas_export, moodle_export, brightspace_export, worksheet_export]
)
@pytest.mark.parametrize("saved", SAVED_AS)
def test_the_gradebook_as_a_spreadsheet_saves_it(upload, tmp_path, export, saved):
    site = export(COURSE[:25])
    report = upload(FORM, site, "--json").json["upload"]
    clean = rows_of(tmp_path / "out.csv")
    assert upload(FORM, SAVED_AS[saved](site), "--force", "--json").json["upload"] == report
    assert rows_of(tmp_path / "out.csv") == clean
    assert sum("10.00" in row for row in clean) == 13 + (export is canvas_export)


@pytest.mark.parametrize(
    ("site", "options", "cause"),
    [
        (b"\0\0\0\1" * 9 + b"\0", [], "export the gradebook as CSV"),
        (b"Name" + b",x" * 5000 + b"\nAnn" * 2000, [], "cells"),
        (b"", [], "it is empty"),
        (b"1,Ann\n2,Bo\n", [], "no row has headings"),
        (b'Name,ID\n"Ann,1\nBo,2\n', [], "cannot use site.csv"),
        (b"Name,ID\nLee, Ann,1\n", [], "more cells than there are headings"),
        ([["Name", "ID"], ["Zed Zo", "5"]], [], "is it this course's?"),
        (canvas_export(COURSE), ["--column", "Final Score"], "would not take"),
        (canvas_export(COURSE), ["--column", "Bandit (301)"], "would not take"),
        (canvas_export(COURSE), ["--column", "section"], "would not take"),
        (canvas_export(COURSE), ["--column", "Quiz 1", "--points", 25], "out of 20"),
        (SITE, ["--points", "nan"], "--points must be"),
        (SITE, ["--csv", "site.csv", "--force"], "would overwrite"),
    ],
    ids=range(13),
)
def test_refusals_write_nothing(upload, tmp_path, site, options, cause):
    assert upload(FORM, site, *options).refused(cause)
    assert not (tmp_path / "out.csv").exists()


def test_moodles_gradebook_is_known_in_any_language_after_a_spreadsheet(upload, tmp_path):
    _, *rows = moodle_export(COURSE[:3])
    upload(FORM, [[*"αβγδεζηθι", "Mine"], *([*row[:6], "1", "1", "1.8E+09", ""] for row in rows)])
    assert rows_of(tmp_path / "out.csv") == [
        [*"αβγζ", "Ad Bandit nugget"],
        *([m.given, m.family, m.id, m.email, "10.00"] for m in COURSE[:3:2]),
    ]


def test_an_earlier_upload_may_hold_grades_by_hand_and_is_not_replaced(upload):
    assert upload(FORM, canvas_export(COURSE)).status == 0
    assert upload(FORM, canvas_export(COURSE)).refused("grades of your own", "--force")


def test_nobody_gets_0_while_a_valid_row_may_be_theirs(upload, tmp_path):
    rows = [["Bo Roy", "103", "oops"], ["Bo Roy", "106", GOOD], ["Ann Lee", "101", "oops"]]
    upload([["Name", "Student ID", "Code"], *rows], SITE)
    assert [row[1::2] for row in rows_of(tmp_path / "out.csv")[1:]] == [["101", "0.00"]]


def test_the_options_go_together(grade):
    assert grade("", "--points", 5).refused("go with --gradebook")
    assert grade("", "--regrade").refused("go with --gradebook")
    assert grade("", "--gradebook", "site.csv").refused("needs --points")


def test_the_projector_gets_no_names(upload, monkeypatch):
    monkeypatch.setattr("game.cli.commands.classroom.open_window", lambda home, first: None)
    printed = upload(FORM, moodle_export(COURSE), "--show").out
    assert ("107 absent" in printed, "Ann" in printed) == (True, False)


def test_homework_from_canvas_by_skill(homework):
    course = [COURSE[0], COURSE[114], COURSE[1], COURSE[2]]
    sources = {"leeann_7000": GREEDY, "leeann_LATE_7114": RANDOM, "oneilann_7001": "def policy("}
    files = {f"{who}_5{at}_policy.py": text for at, (who, text) in enumerate(sources.items())}
    files[f"gone_{course[3].id.lstrip('0')}_99_policy.py"] = GREEDY  # which is no student ID
    report, rows = homework(files, canvas_export(course), "--by-skill")
    # Greedy expects 18.647 clicks, where Random expects 15 and best play 18.851.
    greedy, random = pytest.approx(20 * 3.647 / 3.851, abs=0.4), pytest.approx(0.5, abs=0.5)
    grades = {"7000": greedy, "7114": random, "7001": 0}
    assert as_canvas_imports(rows) == (20, grades)
    assert [each["id"] for each in report["absent"]] == ["7002"]


def test_only_a_file_that_fails_by_itself_gets_0(homework):
    course = [COURSE[0], COURSE[114], COURSE[1], COURSE[2]]
    files = {
        "a_7000_50_policy.py": "def policy(): return 1 / 0",
        "b_7114_51_policy.py": GREEDY + GREEDY,
        "c_7001_52_policy.py": "while True: pass",
        "d_7002_53_policy.ipynb": "{}",
    }
    report, rows = homework(files, canvas_export(course), "--time-limit", 0.5)
    assert as_canvas_imports(rows) == (20, {"7000": 0})
    assert (len(report["to_check"]), report["absent"]) == (4, [])


def test_moodles_participant_numbers_are_nobodys_id(homework):
    course = [COURSE[0], COURSE[114], COURSE[1], COURSE[2]]
    numbers = {course[0]: course[1].id.lstrip("0"), course[2]: course[3].id.lstrip("0")}
    files = {f"{m.name}_{n}_assignsubmission_file/p.py": GREEDY for m, n in numbers.items()}
    report, rows = homework(files, moodle_export(course))
    assert as_moodle_imports(rows) == {COURSE[1].email: 20}
    assert [each["name"] for each in report["unmatched"]] == ["Ann Lee"]
