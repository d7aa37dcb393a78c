"""With a gradebook, a submission is the student's whose ID, login or name stands in its path."""

import pytest

from game.classroom.homework.submissions import read_submissions
from game.classroom.upload.site_gradebook import read_site_gradebook
from tests.course import Member, canvas_export, members, saved_as
from tests.homework import GREEDY, zipped

COURSE = [*members(12), Member("Mary Ann", "Lee", 40), Member("Ann", "Ito", 41)]
HELPED = "from helper import score\ndef policy(alpha): return score(alpha)"
LAYOUTS = {
    "canvas": "{sortable}_{m.canvas_id}_9{m.number}{n}_{file}",
    "canvas quiz": "{m.family}_{m.given}{m.canvas_id}_question_55_9{m.number}{n}_{file}",
    "blackboard": "HW 3_{m.login}_attempt_2027-01-10-14-05-11_{file}",
    "brightspace": "81{m.number}-7001 - {m.name} - Jan 10, 2027 205 PM/{file}",
    "brightspace, flat": "81{m.number}-7001 - {m.name} - Jan 10, 2027 1205 PM - {file}",
    "sakai": "HW 3/{m.family}, {m.given}({m.login})/Submission attachment(s)/{file}",
    "moodle": "{m.name}_7001_assignsubmission_file/{file}",
    "sections": "Section {section}/{m.email}/{file}",
    "by hand": "hw_3_{id}_final/{file}",
    "camel case": "{m.given}{m.family}HW3/{file}",
}


@pytest.fixture
def owners(tmp_path):
    def read(files, course=COURSE):
        site = saved_as(tmp_path / "site.csv", canvas_export(course))
        book = read_site_gradebook(site) if course else None
        read.found = read_submissions(zipped(tmp_path / "a.zip", files), tmp_path / "s", [], book)
        whose = {each.file: each.found[0].student for each in read.found if each.found}
        return {file: at if at is None else book.rows[at][1] for file, at in whose.items()}

    return read


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_sites_download(owners, layout):
    def path(m, file, n):
        more = {"sortable": (m.family + m.given).lower(), "id": m.id.lstrip("0")}
        return LAYOUTS[layout].format(m=m, file=file, n=n, section=m.number % 2, **more)

    course = COURSE[:-1]
    files = {path(m, "with_bao_lee.py", 1): HELPED for m in course}
    expected = dict(zip(files, (m.canvas_id for m in course), strict=True))
    files |= {path(m, "helper.py", 2): "" for m in course}
    assert owners(files, course) == expected
    assert all(each.copy.with_name("helper.py").exists() for each in owners.found)


@pytest.mark.parametrize(
    ("name", "owner"),
    [
        ("hw_3_51002_ann.py", "7002"),
        ("hw51002.py", "7002"),
        ("7002.py", "7002"),
        ("ann_ito_7041.py", "7041"),
        ("Mary Ann Lee.py", "7040"),
        ("u3x-final.py", "7003"),
        ("ann_ito.py", None),  # there are two
        ("ann_lee.py", None),  # while Mary Ann Lee is missing
        ("u3x2.py", None),
        ("u_3x.py", None),
        ("task_7002.py", None),  # too short a number to be sure of
        ("5-10-02.py", None),
        ("u3x_and_u4x.py", None),
    ],
)
def test_a_loose_file(owners, name, owner):
    assert owners({name: GREEDY, "u1x.py": GREEDY}) == {name: owner, "u1x.py": "7001"}


def test_a_folder_round_one_students_file_may_be_a_title(owners):
    assert list(owners({"u0x homework/Bao Lee.py": GREEDY}).values()) == [None]


def test_a_login_in_a_folder_that_names_nobody_is_a_line_to_check(owners):
    owners({"Annie/u1x.py": GREEDY, "late/u2x.py": GREEDY, "late/u3x.py": GREEDY})
    assert [each.file for each in owners.found if each.found[0].doubt] == ["Annie/u1x.py"]


def test_without_a_gradebook_a_class_of_one_may_have_a_baseline(owners):
    owners({"leeann_1_5_policy.py": GREEDY, "leeann_1_6_baseline.py": GREEDY}, [])
    assert [each.copy.name for each in owners.found] == ["policy.py"]


def test_a_word_in_every_path_is_nobodys_login(owners):
    files = {f"u0x/{m.login}.py": GREEDY for m in COURSE[1:3]}
    assert sorted(owners(files).values()) == ["7001", "7002"]


def test_a_sites_receipts_and_a_students_report_are_no_submissions(owners):
    stamp = "HW_u1x_attempt_2027-01-10-14-05-11"
    files = {f"{stamp}.txt": "", f"{stamp}_a.py": GREEDY, "u2x.py": GREEDY, "u2x report.pdf": ""}
    assert owners(files | {"index.html": ""}) == {f"{stamp}_a.py": "7001", "u2x.py": "7002"}


@pytest.mark.parametrize("own", ["ann bo cy", "policy policy policy"])
def test_without_a_gradebook_numbered_files_are_never_one_student(owners, own):
    files = {f"hw_3_2027{n}_{name}.py": GREEDY for n, name in enumerate(own.split())}
    owners(files, [])
    assert [each.file for each in owners.found if each.copy] == list(files)


@pytest.mark.parametrize(
    ("first", "second", "played"),
    [
        ({"task-1.py": GREEDY}, {"task-2.py": "print()"}, "task-1.py"),
        ({"task-1.py": "print()"}, {"task-2.py": GREEDY}, "task-2.py"),
        ({"task.py": GREEDY}, {"task-2.py": "print()"}, "task.py"),
        ({"task.py": GREEDY}, {"task-1.py": GREEDY}, "task-1.py"),
        ({"task-1.py": GREEDY}, {"task-2.py": GREEDY}, None),
    ],
)
def test_two_canvas_files_with_like_names(owners, first, second, played):
    pairs = enumerate((first | second).items(), 1)
    owners({f"leeann_7000_9{n}_{name}": source for n, (name, source) in pairs})
    (found,) = owners.found
    assert (found.file.rpartition("_")[2] if found.copy else None) == played
