"""Each student's file is found, whatever the site, and nobody vanishes."""

import io
import zipfile

import pytest

from game.classroom.homework import download
from game.classroom.homework.submissions import read_submissions
from game.saves.files import FileError
from tests.homework import GREEDY, unzipped, zipped

HELPED = "from helper import score\ndef policy(alpha): return score(alpha)"
AGENT = "class A:\n    def select_arm(self): return 0"


def inner(files):
    return zipped(io.BytesIO(), files).getvalue()


@pytest.fixture(params=["zip", "folder", "zipped folder", "folder with the zip"])
def read(request, tmp_path):
    def found(files):
        if request.param == "zipped folder":
            clutter = {"__MACOSX/hw/._a.py": "", "hw/.DS_Store": "", "hw/": ""}
            files = clutter | {f"hw/{name}": content for name, content in files.items()}
        if request.param == "folder with the zip":
            files = {"submissions.zip": inner(files)}
        write = zipped if request.param.startswith("zip") else unzipped
        return read_submissions(write(tmp_path / "download", files), tmp_path / "scratch", [])

    return found


def summary(submissions):
    return [(s.name, s.id, s.copy.name if s.copy else s.problem) for s in submissions]


def test_canvas(read):
    found = read(
        {
            "leeann_11_501_policy-2.py": HELPED,
            "leeann_11_502_helper-1.py": "",
            "leeann_11_503_report.pdf": "",
            "leeann_LATE_12_504_my_hw_1_2_final.PY": GREEDY,
            "müllerjörg_13_505_hw.zip": inner({"hw/agent.py": AGENT, "hw/test.py": "import agent"}),
            "van_der_berg_14_text.html": "",
            "LATE_anon_a1B2c_506_hw.ipynb": "",
            "twice_15_99_policy.py": "old",
            "twice_15_100_policy (1)-1.py": "new",
            "late_16_507_policy.py": GREEDY,
        }
    )
    assert summary(found) == [
        ("anon_a1B2c", "anon_a1B2c", "has no .py file, only hw.ipynb; export it as a script"),
        ("late", "16", "policy.py"),
        ("leeann", "11", "policy.py"),
        ("leeann", "12", "my_hw_1_2_final.PY"),
        ("müllerjörg", "13", "agent.py"),
        ("twice", "15", "policy.py"),
        ("van_der_berg", "14", "has no .py file, only text.html"),
    ]
    assert [each.late for each in found] == [True, False, False, True, False, False, False]
    assert found[2].file.endswith("leeann_11_501_policy-2.py")
    assert found[2].copy.with_name("helper.py").exists()
    assert found[5].copy.read_text() == "new"


def test_moodle(read):
    found = read(
        {
            "Ann Lee_21_assignsubmission_file_/hw.py": HELPED,
            "Ann Lee_21_assignsubmission_file_/helper.py": "",
            "Ann Lee_21_assignsubmission_onlinetext_/onlinetext.html": "",
            "Ann Lee_22_assignsubmission_file/src/a_1_2_b.py": GREEDY,
            "Zoë O'Neil_23_assignsubmission_file_policy.py": GREEDY,
            "Participant_24_assignsubmission_onlinetext/onlinetext.html": "",
        }
    )
    assert summary(found) == [
        ("Ann Lee", "21", "hw.py"),
        ("Ann Lee", "22", "a_1_2_b.py"),
        ("Participant", "24", "has no .py file, only onlinetext.html"),
        ("Zoë O'Neil", "23", "policy.py"),
    ]


def test_folders_and_loose_files(read):
    found = read(
        {
            "ann.py": GREEDY,
            "ann.pdf": "",
            "bo.py.txt": "",
            "cy/one.py": GREEDY,
            "cy/two.py": GREEDY,
            "di/old.py": GREEDY,
            "di/Policy.py": "def polcy(): pass",
            "ed/": "",
            "fay/base.py": AGENT,
            "fay/mine.py": f"from base import A\n{AGENT}",
            "gus.zip": "damaged",
            "hal.zip": inner({"../../out.py": GREEDY}),
        }
    )
    assert [(name, outcome[:42]) for name, _, outcome in summary(found)] == [
        ("ann", "ann.py"),
        ("bo.py", "has no .py file, only bo.py.txt"),
        ("cy", "has several files that could be the policy"),
        ("di", "Policy.py"),
        ("ed", "has no files"),
        ("fay", "mine.py"),
        ("gus", "gus.zip is not a folder or a readable zip"),
        ("hal", "hal.zip has a path that leads out of it: ."),
    ]


def test_a_folder_a_zip_and_a_file_of_one_name_are_each_graded(read):
    found = read(
        {"a/hw.py": GREEDY, "a/old/policy.py": GREEDY, "a.zip": inner({"b.py": ""}), "a.py": ""}
    )
    assert summary(found) == [("a", "", "a.py"), ("a", "", "hw.py"), ("a", "", "b.py")]


def test_a_class_of_one(read):
    found = read({"ann/policy.py": HELPED, "ann/helper.py": ""})
    assert summary(found) == [("ann", "", "policy.py")]


def test_names_in_a_zip_from_macos(tmp_path):
    data = inner({"Zo???.py": GREEDY}).replace(b"Zo???", "Zoe\u0308".encode())
    (tmp_path / "a.zip").write_bytes(data)
    assert read_submissions(tmp_path / "a.zip", tmp_path / "s", [])[0].name == "Zo\u00eb"


def test_damage_to_one_file_is_one_students_problem(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("ann.py", "sound")
        archive.writestr("bo.py", "spoilt")
    (tmp_path / "a.zip").write_bytes(
        (tmp_path / "a.zip").read_bytes().replace(b"spoilt", b"SPOILT")
    )
    found = read_submissions(tmp_path / "a.zip", tmp_path / "s", [])
    assert summary(found) == [("ann", "", "ann.py"), ("bo", "", "bo.py cannot be read")]


def test_the_limits_count_inner_zips_and_not_reports(read, monkeypatch, tmp_path):
    monkeypatch.setattr(download, "MAX_BYTES", 50_000)
    assert len(read({"ann/a.py": GREEDY, "bo/report.pdf": bytes(60_000)})) == 2
    with pytest.raises(FileError, match=r"limit of 0\.05 MB.*big\.npy"):
        read({"ann/a.py": GREEDY, "cy.zip": inner({"big.npy": bytes(60_000)})})
