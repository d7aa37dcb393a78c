"""An upload has each site's shape, and holds only what is meant to change."""

import pytest

from tests.course import (
    CODE,
    WORKSHEET_WORDS,
    as_canvas_imports,
    as_moodle_imports,
    as_worksheet_imports,
    brightspace_export,
    canvas_export,
    members,
    moodle_export,
    rows_of,
    worksheet,
)
from tests.homework import GREEDY, RANDOM
from tests.players import class_entries

COURSE = members(8)
ANN, BO, CY, DI, *_ = COURSE
GOOD = class_entries(3, CODE)[1].code


def form(*students):
    return [["Name", "Email", "Code"], *([m.name, m.email, GOOD] for m in students)]


def with_column(site, heading, cells):
    """With a column before the last. `cells` are for its last rows."""
    column = [heading, *[""] * (len(site) - len(cells) - 1), *cells]
    return [[*row[:-1], cell, row[-1]] for row, cell in zip(site, column, strict=True)]


@pytest.mark.parametrize("export_is_fresh", [True, False])
def test_a_late_students_upload_leaves_every_other_grade(upload, tmp_path, export_is_fresh):
    site = moodle_export(COURSE)
    upload(form(*COURSE[1:]), site)
    on_the_site = as_moodle_imports(rows_of(tmp_path / "out.csv")) | {BO.email: 8.5}
    before = dict(on_the_site)
    if export_is_fresh:
        grades = [on_the_site.get(m.email, "-") for m in COURSE]
        site = with_column(site, "Ad Bandit nugget (Real)", grades)
    upload(form(*COURSE) if export_is_fresh else form(ANN), site, "--force")
    on_the_site |= as_moodle_imports(rows_of(tmp_path / "out.csv"))
    assert on_the_site == before | {ANN.email: 10}


def test_a_grade_that_is_there_changes_only_on_regrade(upload, tmp_path):
    site = with_column(canvas_export(COURSE[:3]), "Game (55)", ["10", "EX", "", ""])
    site[2][-2] = "40"
    ran = upload(form(ANN, BO, CY), site, "--column", "game")
    assert rows_of(tmp_path / "out.csv")[0][-1] == "Game (55)"
    assert as_canvas_imports(rows_of(tmp_path / "out.csv")) == (40, {CY.canvas_id: 10})
    for words in ("keeps the EX", "2 unchanged", "add --regrade", "10 points are 25%"):
        assert words in ran.out
    upload(form(ANN, BO, CY), site, "--column", "Game (55)", "--regrade", "--force")
    assert as_canvas_imports(rows_of(tmp_path / "out.csv"))[1] == {"7001": 10, "7002": 10}


def test_moodle_is_told_to_make_the_item_first_and_to_match_by_email(upload):
    first, _, match, _ = upload(form(ANN), moodle_export(COURSE), "--json").json["upload"]["steps"]
    assert 'first add a grade item "Ad Bandit nugget" with a maximum of 10' in first
    assert 'by email: map "Email address"' in match
    assert f"  1. {first}\n" in upload(form(ANN), moodle_export(COURSE), "--force").out


def test_brightspace(upload, tmp_path):
    rows = [["Org Defined ID", "Code"], [BO.id, GOOD]]
    assert "1 grade to upload" in upload(rows, brightspace_export(COURSE)).out
    assert rows_of(tmp_path / "out.csv") == [
        ["OrgDefinedId", "Username", "Ad Bandit nugget Points Grade", "End-of-Line Indicator"],
        [f"#{BO.id}", f"#{BO.login}", "10.00", "#"],
    ]
    ran = upload(rows, brightspace_export(COURSE), "--column", "Quiz 1", "--force")
    assert (rows_of(tmp_path / "out.csv")[0][2], "out of 20" in ran.out) == (
        "Quiz 1 Points Grade",
        1,
    )


def test_a_gradebook_of_no_known_shape_is_not_called_ready(upload, tmp_path):
    site = [["Last Name", "First Name", "Username", "Quiz [Total Pts: 5 Score] |9"]]
    site += [["=1+1", "Al", "al", 4], [ANN.family, ANN.given, ANN.login, 4]]
    printed = upload([*form(ANN), ["Al =1+1", "al@school.example", GOOD]], site).out
    assert ("to upload" in printed, "2 grades to copy by hand" in printed) == (False, True)
    assert rows_of(tmp_path / "out.csv")[1:] == [
        ["'=1+1", "Al", "al", "10.00"],
        [*site[2][:3], "10.00"],
    ]


@pytest.mark.parametrize(
    "headings", ["Name,Email,Started,Completed,Response 1", "Nome,Correo,α,β,γ"]
)
def test_someone_who_never_began_or_is_in_progress_has_no_grade(upload, tmp_path, headings):
    when = "2 January 2027 2:07 PM"
    answers = [(when, when, GOOD), ("-", "-", "-"), (when, "-", "-"), (when, "-", GOOD)]
    answers += [(when, when, "-"), ("", "", GOOD), (when, when, GOOD), (when, when, GOOD)]
    rows = [[m.name, m.email, *answer] for m, answer in zip(COURSE, answers, strict=True)]
    report = upload([headings.split(","), *rows], moodle_export(COURSE), "--json").json["upload"]
    points = {COURSE[at].email: each for at, each in {0: 10, 4: 0, 5: 10, 6: 10, 7: 10}.items()}
    assert as_moodle_imports(rows_of(tmp_path / "out.csv")) == points
    assert [each["name"] for each in report["absent"]] == [BO.name]
    waiting = [each["name"] for each in report["to_check"] if "in progress" in each["reason"]]
    assert waiting == [CY.name, DI.name]


def test_an_unfinished_qualtrics_response_has_no_grade(upload, tmp_path):
    rows = [["EndDate", "Finished", "Name", "Code"]]
    for member, finished, code in ((ANN, "True", GOOD), (BO, "False", ""), (CY, "True", "")):
        rows.append(["2027-01-02 10:00", finished, member.name, code])
    upload(rows, moodle_export(COURSE))
    assert as_moodle_imports(rows_of(tmp_path / "out.csv")) == {ANN.email: 10, CY.email: 0}


STATES = dict(
    zip(COURSE, ["in", "late", "extended", "draft", "reopened", "none", "in", "in"], strict=True)
)


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("language", WORKSHEET_WORDS)
def test_a_worksheet_gets_its_own_grade_and_feedback(homework, language, anonymous):
    def folder(member):
        name = WORKSHEET_WORDS[language].participant.strip() if anonymous else member.name
        return f"{name}_{member.number + 1}_assignsubmission_file/policy.py"

    files = {folder(m): GREEDY for m in COURSE[:5]} | {folder(COURSE[6]): "raise Exception('<b>')"}
    sheet = worksheet(STATES, language, anonymous=anonymous)
    sheet[1][-1] = "Neat &   [Ad Bandit: what an earlier upload said]   tidy."
    report, rows = homework(files, sheet)
    graded = as_worksheet_imports(rows, language)
    assert {number: points for number, (points, _) in graded.items()} == {1: 20, 2: 20, 3: 20, 7: 0}
    score = f"[Ad Bandit: your policy scores {homework.results['students'][0]['score']:.3f}"
    assert graded[1][1].startswith(f"<p>Neat &amp; tidy.</p><p>{score}")
    assert graded[2][1].startswith(score)
    assert "0 points: policy.py, line 1: Exception: &lt;b&gt;" in graded[7][1]
    assert [each["id"] for each in homework.results["students"] if each["late"]] == ["2"]
    states = WORKSHEET_WORDS[language].states
    held = [each["reason"] for each in report["to_check"] if each["reason"].startswith("no grade")]
    assert [states[s] in why for s, why in zip(["draft", "reopened", "in"], held, strict=True)] == [
        1
    ] * 3
    assert len(report["absent"]) == 1


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("language", WORKSHEET_WORDS)
def test_a_teams_work_counts_for_each_member(homework, language, anonymous):
    states = dict.fromkeys(COURSE[:4], "in") | {COURSE[4]: "none"}
    sheet = worksheet(states, language, ["R&D", "Team_B", "Team_B", "R&D", "Default"], anonymous)
    files = {
        "RD_2_assignsubmission_file/p.py": GREEDY,
        "Team B_1_assignsubmission_file/p.py": RANDOM,
    }
    _, rows = homework(files, sheet, "--by-skill")
    is_good = {n: points > 15 for n, (points, _) in as_worksheet_imports(rows, language).items()}
    assert is_good == {1: True, 2: False, 3: False, 4: True}


def test_another_assignments_worksheet_grades_nobody(homework):
    files = {f"{ANN.name}_77_assignsubmission_file/p.py": GREEDY}
    files |= {f"{who}_2_assignsubmission_file/p.py": GREEDY for who in ("Team Red", BO.name)}
    report, rows = homework(files, worksheet(STATES))
    assert (list(as_worksheet_imports(rows)), len(report["unmatched"])) == ([2], 2)


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("language", WORKSHEET_WORDS)
def test_codes_in_a_worksheets_online_text(upload, tmp_path, language, anonymous):
    sheet = worksheet(STATES, language, anonymous=anonymous)
    texts = ["Text", *("" if state == "none" else GOOD for state in STATES.values())]
    sheet = [[*row[:-2], text, *row[-2:]] for row, text in zip(sheet, texts, strict=True)]
    assert upload(sheet, sheet).status == 0
    graded = as_worksheet_imports(rows_of(tmp_path / "out.csv"), language)
    assert list(graded) == [1, 2, 3, 7, 8]
    assert "a skill of" in graded[1][1]


def test_the_points_are_the_worksheets_maximum_unless_given(upload, command, tmp_path):
    upload(form(ANN), worksheet(STATES))
    options = ["class", "form.csv", "--code", CODE, "--gradebook", "site.csv", "--csv", "full.csv"]
    assert command(*options).status == 0
    assert as_worksheet_imports(rows_of(tmp_path / "full.csv"))[1][0] == 20
    assert command(*options, "--points", 21).refused("out of 20")


@pytest.mark.parametrize(
    "extra", [["Maths", "Maths", "Computing", "Art"], ["410"] * 4, ["Art"] * 4]
)
@pytest.mark.parametrize(
    ("language", "state"), [("en", "draft"), ("el", "draft"), ("en", "reopened")]
)
def test_a_worksheet_with_a_department_and_few_who_finished(
    upload, tmp_path, language, extra, state
):
    sheet = worksheet(dict(zip(COURSE, [state, state, state, "in"], strict=False)), language)
    sheet = [[*row[:3], cell, *row[3:]] for row, cell in zip(sheet, ["Dept", *extra], strict=True)]
    sheet[4][-1] = "See the notes of 2027"
    upload(form(*COURSE[:4]), sheet)
    assert list(as_worksheet_imports(rows_of(tmp_path / "out.csv"), language)) == [4]


def test_groups_whose_names_differ_by_a_dot(homework):
    sheet = worksheet(dict.fromkeys(COURSE[:2], "in"), groups=["Group 1.1", "Group 11"])
    _, rows = homework({"Group 11_5_assignsubmission_file/p.py": GREEDY}, sheet)
    assert list(as_worksheet_imports(rows)) == [2]


@pytest.mark.parametrize(
    "when", ["2 January 2027 2:07 PM", "2027年01月2日 星期六 14:07", "2.1.2027 klo 14.07"]
)
def test_a_quiz_that_most_have_not_finished(upload, tmp_path, when):
    rows = [[ANN.name, ANN.email, when, when, GOOD], [BO.name, BO.email, when, "-", "-"]]
    rows += [[m.name, m.email, when, "-", GOOD] for m in (CY, DI)]
    for shown, points in (
        (rows, {ANN.email: 10}),
        ([*rows[1:], [ANN.name, ANN.email, "", "", GOOD]], {ANN.email: 10}),
    ):
        upload([["Name", "Email", "α", "β", "γ"], *shown], moodle_export(COURSE), "--force")
        assert as_moodle_imports(rows_of(tmp_path / "out.csv")) == points


def test_a_quiz_that_nobody_has_finished(upload):
    rows = [["Name", "Started", "Completed", "Code"], [ANN.name, "2027-01-02 14:07", "-", GOOD]]
    assert upload(rows, moodle_export(COURSE)).refused("still in progress")


def test_a_date_that_students_type_says_nothing_of_finishing(upload, tmp_path):
    answers = [("2027-01-05", GOOD), ("2027-01-06", GOOD), ("-", GOOD), ("", "<Unanswered>")]
    rows = [[m.name, m.email, *answer] for m, answer in zip(COURSE, answers, strict=False)]
    upload([["Name", "Email", "Day played", "Code"], *rows], moodle_export(COURSE))
    assert list(as_moodle_imports(rows_of(tmp_path / "out.csv")).values()) == [10, 10, 10, 0]


def test_a_name_typed_under_any_heading_shows_a_borrowed_laptop(upload, tmp_path):
    rows = [[m.email, m.name, m.name.upper(), GOOD] for m in (ANN, BO)]
    rows += [[ANN.email, ANN.name, COURSE[7].name, GOOD]]
    upload([["Email", "Name", "Who played?", "Code"], *rows], moodle_export(COURSE))
    assert list(as_moodle_imports(rows_of(tmp_path / "out.csv")))[-1] == COURSE[7].email


@pytest.mark.parametrize("retry", [["Nancy", ANN.email], ["Annie Lee", "me@mail.example"]])
def test_nobody_gets_0_while_their_retry_is_in_doubt(upload, tmp_path, retry):
    rows = [*form(BO), [ANN.name, ANN.email, "oops"], [*retry, GOOD]]
    upload(rows, moodle_export(COURSE))
    assert as_moodle_imports(rows_of(tmp_path / "out.csv")) == {BO.email: 10}


@pytest.mark.parametrize(
    ("export", "heading"),
    [(brightspace_export, "Game Scheme Symbol"), (moodle_export, "Quiz: Game (Percentage)")],
)
def test_a_grade_that_is_exported_as_a_percentage_is_kept(upload, export, heading):
    site = with_column(export(COURSE[:3]), heading, ["70 %", "100.00 %", ""])
    report = upload(form(ANN, BO, CY), site, "--column", "Game", "--json").json["upload"]
    assert (report["grades"], report["unchanged"], len(report["to_check"])) == (1, 2, 1)


def test_a_title_that_two_moodle_items_have_is_a_doubt(upload):
    site = with_column(moodle_export(COURSE), "Assignment: One (Real)", [])
    assert upload(form(ANN), site, "--column", "One").refused("Quiz: One", "--column")


def test_a_worksheet_with_a_scale_is_refused(upload):
    sheet = [[*row[:5], "Poor Fair Good", *row[6:]] for row in worksheet(STATES)]
    assert upload(form(ANN), sheet).refused("mark the work in points")
    assert upload(form(ANN), [row[::-1] for row in worksheet(STATES)]).refused("in their order")


def test_students_named_by_number_do_not_make_a_gradebook_a_worksheet(upload):
    header, *rows = moodle_export(COURSE[:3])
    site = [[*header[:7], *["Two (Real)"] * 3]]
    site += [[f"Student{at}", *row[1:6], "10.00", "-", "-", "-"] for at, row in enumerate(rows)]
    answers = [["Email", "Code"], [ANN.email, GOOD]]
    assert upload(answers, site, "--json").json["upload"]["site"] == "moodle"


def test_a_canvas_groups_work_is_a_line_to_check(homework):
    report, rows = homework({"team1_7000_91_policy.py": GREEDY}, canvas_export(COURSE))
    assert as_canvas_imports(rows)[1] == {"7000": 20}
    assert ["a group's" in each["reason"] for each in report["to_check"]] == [True]
