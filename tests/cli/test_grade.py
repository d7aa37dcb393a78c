import csv
import re
import tempfile
import zipfile

import pytest

from tests.homework import BROKEN, GREEDY, RANDOM, THOMPSON, sound, unzipped, zipped

CLASS = {
    "greedy_1_10_policy.py": GREEDY,
    "listed_2_20_hw.py": sound("scores", 0),
    "thompson_3_30_policy.py": THOMPSON,
    "seeded_LATE_4_40_policy.py": sound("class with a seed", 0),
    "=random$$_5_50_policy.py": "open('log.txt', 'w').close()\n" + RANDOM,
    "typo_6_60_policy.py": BROKEN["typo"][0],
    "notebook_7_70_hw.ipynb": "{}",
}


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Stands in for the system's temporary folder, beside the one that is worked in."""
    for name in ("temp", "work"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.chdir(tmp_path / "work")
    return lambda: sorted(path.name for path in tmp_path.rglob("*") if path.is_file())


def test_a_class_is_ranked_and_nobody_vanishes(command, scratch, tmp_path):
    options = "--games", 400, "--csv", "book.csv", "--plot", "ranking.svg", "--json"
    results = command("grade", zipped("all.zip", CLASS), *options).json
    students = {each["name"]: each for each in results["students"]}
    expected = {
        "greedy": (1, True, 18.647),
        "listed": (1, True, 18.647),
        "thompson": (3, False, 17.896),
        "seeded": (3, False, 17.896),
        "=random$$": (5, False, 15),
    }
    for name, (rank, beats, score) in expected.items():
        assert (students[name]["rank"], students[name]["beats_thompson"]) == (rank, beats)
        assert students[name]["score"] == pytest.approx(score, abs=4 * students[name]["score_se"])
    assert [(each["name"], each["file"]) for each in results["problems"]] == [
        ("notebook", "notebook_7_70_hw.ipynb"),
        ("typo", "typo_6_60_policy.py"),
    ]
    assert results["problems"][1]["reason"].startswith("policy.py, line 2: NameError")
    assert results["landmarks"][0] == pytest.approx(
        {"name": "optimal", "score": 18.851296, "score_se": 0}
    )
    book = (tmp_path / "work" / "book.csv").read_text("utf-8-sig").splitlines()
    rows = {row["name"]: row for row in csv.DictReader(book)}
    assert len(rows) == len(CLASS)
    assert rows["greedy"]["played"] == students["greedy"]["played"] == "policy(alpha, beta)"
    assert (rows["'=random$$"]["rank"], rows["seeded"]["late"]) == ("5", "yes")
    assert float(rows["greedy"]["score"]) == pytest.approx(students["greedy"]["score"], abs=1e-4)
    assert (rows["typo"]["score"], "NameError" in rows["typo"]["problem"]) == ("", True)
    assert "=random$$" in (tmp_path / "work" / "ranking.svg").read_text("utf-8")
    assert scratch() == ["all.zip", "book.csv", "ranking.svg"]


def test_a_score_is_what_the_student_gets_alone(command, scratch, tmp_path):
    folder = unzipped(
        tmp_path / "class",
        {"ann.py": sound("class", 0.3), "bo.py": CLASS["=random$$_5_50_policy.py"]},
    )
    options = "--games", 1000, "--seed", 5, "--json"
    graded = command("grade", folder, *options).json["students"][0]
    assert scratch() == ["ann.py", "bo.py"]
    (alone,) = command("simulate", "--policy", folder / "ann.py", *options).json["policies"]
    assert (graded["score"], graded["score_se"]) == (
        alone["luck_free_clicks"],
        alone["luck_free_se"],
    )


def test_the_table_sets_students_among_the_landmarks_and_can_be_run_again(command, tmp_path):
    folder = unzipped(tmp_path / "class", {"ann.py": sound("scores", 0.4), "bo.py": "x ="})
    for _ in range(2):
        ran = command("grade", folder, "--games", 300, "--csv", folder / "book.csv")
        names = ("-- optimal --", "ann", "-- greedy --", "-- thompson --", "bo: bo.py, line 1")
        places = [ran.out.index(name) for name in names]
        assert (places, "1 submission graded, 1 with a problem" in ran.out) == (
            sorted(places),
            True,
        )


@pytest.mark.parametrize(
    ("scenario", "random_coins"),
    [("rates = [0.2, 0.6]\nrounds = 10", 4), ("ads = 10\nworld = [1, 3]\nrounds = 20", 5)],
)
def test_without_a_coach_the_score_is_expected_clicks(command, tmp_path, scenario, random_coins):
    folder = unzipped(tmp_path, {"ann.py": RANDOM, "rules.toml": scenario})
    results = command("grade", folder, "--scenario", folder / "rules.toml", "--json").json
    (ann,) = results["students"]
    assert ann["score"] == pytest.approx(random_coins, abs=4 * ann["score_se"])
    assert (results["luck_free"], results["problems"], ann["score_se"] < 0.1) == (False, [], True)


def test_a_student_checks_one_file_beside_its_helpers(command, tmp_path):
    agent = "from helper import Sampler as policy\nprint('hello')"
    files = {"mine.py": agent, "helper.py": sound("class with a seed", 0), "bad.py": "def f(): 0"}
    folder = unzipped(tmp_path, files)
    ran = command("grade", folder / "mine.py", "--games", 50)
    assert "Sampler(k=3); select_arm(); update(arm, reward)" in ran.out
    assert ("-- thompson --" in ran.out, "hello" in ran.err) == (True, True)
    assert "Not scored: bad.py needs a function" in command("grade", folder / "bad.py").out
    assert command("grade", folder / "missing.py").refused("cannot read", "missing.py")


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("ann.py", bytes(100_000_001), compresslevel=1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot read"),
        (lambda path: path.mkdir(), "holds no .py file"),
        (lambda path: zipped(path, {}), "holds no .py file"),
        (lambda path: path.write_text(GREEDY), "is not a folder or a readable zip"),
        (lambda path: zipped(path, {"a.py": GREEDY, "b/../../out.py": ""}), "leads out of it"),
        (lambda path: zipped(path, {"..\\..\\out.py": ""}), "leads out of it"),
        (lambda path: zipped(path, {f"{path.parent.as_posix()}/out.py": ""}), "leads out of it"),
        (lambda path: zipped(path, {"C:/out.py": ""}), "leads out of it"),
        (bomb, "limit of 100 MB"),
        (lambda path: zipped(path, {f"a/{n}.py": "" for n in range(20_001)}), "20,000 files"),
        (lambda path: zipped(path, {f"{n}.py": "" for n in range(2001)}), "2,000 submissions"),
    ],
)
def test_a_bad_download_gets_one_line_and_writes_nothing(command, scratch, tmp_path, make, cause):
    make(tmp_path / "download")
    before = scratch()
    assert command("grade", tmp_path / "download", "--csv", "book.csv").refused(cause)
    assert scratch() == before


@pytest.mark.parametrize(
    "options",
    [
        "--games 1",
        "--time-limit 0",
        "--time-limit nan",
        "--memory-limit 5",
        "--plot a.bmp",
        "--csv all.zip",
    ],
)
def test_bad_options(command, scratch, options):
    assert command("grade", zipped("all.zip", CLASS), *options.split()).refused()


def test_the_plots_legend_reads_alone_when_nobody_beats_thompson(command, tmp_path):
    download = zipped(tmp_path / "all.zip", {"ann.py": "def policy(alpha, beta):\n    return 0\n"})
    assert command("grade", download, "--games", 10, "--plot", tmp_path / "p.svg").status == 0
    legend = (tmp_path / "p.svg").read_text("utf-8").partition('id="legend_1"')[2]
    assert re.findall(r"<!-- (.*?) -->", legend) == ["not shown to beat Thompson"]


def test_the_plot_draws_no_name_as_boxes_or_backwards(command, tmp_path):
    names = ("王伟_41", "שרה_42", "Zoë_43")
    files = {f"{name}_assignsubmission_file/policy.py": GREEDY for name in names}
    download = zipped(tmp_path / "all.zip", files)
    assert command("grade", download, "--games", 10, "--plot", tmp_path / "p.svg").status == 0
    labels = re.findall(r"<!-- (.*?) +1 -->", (tmp_path / "p.svg").read_text("utf-8"))
    assert sorted(labels) == ["41", "42", "Zoë (43)"]
