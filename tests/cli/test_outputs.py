"""No command destroys a file that it did not make, or ends in a traceback over its output."""

import errno
import os
import subprocess
import sys

import pytest

from game.saves import outputs
from game.saves.files import FileError
from tests.cli.test_play import MAIN
from tests.exports import as_xlsx
from tests.players import class_entries, play_session

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs links, modes and /dev/full")
THEIRS = {
    "responses.csv": b"Timestamp,Name,Result code\r\n",
    "grades.xlsx": as_xlsx([["rank", "name"]]),
    "marked.csv": b"rank,name,skill,cost,clicks,regret,row,flags,problem,my notes\r\n",
    "thesis.pdf": b"%PDF-1.4 made by Matplotlib",
}


@pytest.fixture
def writers(home, tmp_path):
    play_session(home)
    (tmp_path / "form.txt").write_text(f"Łucja {class_entries(1)[0].code}", "utf-8")
    simulate = ["simulate", "--games", "2", "--rounds", "3", "--policy", "greedy"]
    return {
        "export": ["export"],
        "class": ["class", tmp_path / "form.txt", "--code", "otter", "--csv"],
        "table": [*simulate, "--csv"],
        "plot": [*simulate, "--plot"],
    }


@pytest.mark.parametrize("writer", ["export", "class", "table", "plot"])
def test_another_kind_of_file_needs_force(command, writers, tmp_path, writer):
    for name in ["thesis.pdf"] if writer == "plot" else THEIRS:
        path = tmp_path / name
        path.write_bytes(THEIRS[name])
        assert command(*writers[writer], path).refused(name, "--force")
        assert path.read_bytes() == THEIRS[name]
        assert command(*writers[writer], path, "--force").status == 0
        assert path.read_bytes() != THEIRS[name]


@pytest.mark.parametrize(
    "text",
    [
        *("Jan 5", "MAR1", "SEPT2", "1-Mar", "May 2020", " Jan. 5", "Jan\xa05", "5jan27"),
        *("5. Okt 2027", "5 janv. 2027", "5 янв", "5 मार्च", "2027年1月5日", "5 de enero de 2027"),
        *("Mon Jan 5", "Tuesday, January 5, 2027", "Jan 5 2027 10:00 AM", "2027-01-05T10:00:00"),
        *("5 PM", "007", "1e5", "５", "5%", "(5)", "1 1/2", "€5", "5 kr", "R$ 5"),
        *("TRUE", "false", "#N/A", "=1+1", " @SUM(A1)", "-x"),
    ],
)
def test_what_a_spreadsheet_could_convert_gets_an_apostrophe(text):
    assert outputs.text_cell(text) == "'" + text.replace("\xa0", " ")


@pytest.mark.parametrize(
    "text",
    [
        *("", "May", "Jan Novak", "Zoë O'Neil", "王伟", "ann1@x.edu", "share_ad_1", "[[0.5, 0.2]]"),
        *(
            "row 3: the code is cut short",
            "alice1.py",
            "jan5.py",
            "Participant 27",
            "lab3",
            "daily-2027-01-04",
        ),
    ],
)
def test_other_text_is_written_as_given(text):
    assert outputs.text_cell(text) == text


def test_an_identifier_is_written_as_given_unless_it_would_run():
    cells = [outputs.text_cell(outputs.Identifier(text)) for text in ("007", "MAR1", "=1")]
    assert cells == ["007", "MAR1", "'=1"]


def test_a_users_code_and_label_stay_text_and_built_in_names_stay_bare(home, command, tmp_path):
    play_session(home, "mar1")
    name = "20270102T165249-244889-656565"
    next((home.path / "games").iterdir()).rename(home.path / "games" / f"{name}.json")
    policies = "--policy=Jan 5=greedy", "--policy=ucb1", "--policy=optimist:0.5"
    command("simulate", "--games=2", "--rounds=1", *policies, "--csv", tmp_path / "a.csv")
    command("export", tmp_path / "b.csv")
    table, moves = ((tmp_path / name).read_text().splitlines()[1:] for name in ("a.csv", "b.csv"))
    assert [line.split(",")[0] for line in table] == ["'Jan 5", "ucb1", "optimist:0.5"]
    assert moves[0].split(",")[:2] == [name, "'mar1"]


def test_each_command_replaces_its_own_kind_and_no_other(command, writers, tmp_path):
    tables = {name: tmp_path / f"{name}.csv" for name in ("export", "class", "table")}
    plots = [("plot", tmp_path / f"plot.{suffix}") for suffix in ("png", "svg", "pdf")]
    for writer, path in [*tables.items(), *plots] * 2:
        assert command(*writers[writer], path).status == 0
    for writer in tables:
        for maker, path in tables.items():
            assert (command(*writers[writer], path).status == 0) == (writer == maker)


def test_a_gradebook_from_1_0_0_is_still_its_own_kind(command, writers, tmp_path):
    (tmp_path / "b.csv").write_text(
        "rank,name,skill,cost,clicks,regret,row,flags,problem\n", "utf-8-sig"
    )
    assert command(*writers["class"], tmp_path / "b.csv").status == 0


def test_csv_is_not_passed_off_as_a_workbook_and_force_spares_the_input(command, writers, tmp_path):
    assert command(*writers["class"], tmp_path / "new.xlsx").refused(".csv")
    assert command(*writers["class"], tmp_path / "form.txt", "--force").refused("overwrite")


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path, trouble):
    def rows():
        yield from [["x" * 100]] * 1000
        raise trouble

    (tmp_path / "out.csv").write_text("before")
    with pytest.raises((FileError, KeyboardInterrupt)):
        outputs.write_csv(tmp_path / "out.csv", rows())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.csv", "before")]


@posix
def test_a_link_stays_a_link_and_a_private_file_private(command, writers, tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    assert command("export", link).status == 0
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert real.read_text().startswith("game,")


def run(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, MAIN, *arguments]
    return subprocess.run(
        command, input=b"1\n", stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment
    )


def test_redirected_output_is_utf_8_whatever_the_systems_code_page(writers):
    assert "Łucja".encode() in run(*writers["class"][:-1], PYTHONIOENCODING="cp1252").stdout
    assert (
        "β 1 to 2".encode()
        in run("play", "--text", "--code=otter", PYTHONIOENCODING="cp1252").stdout
    )


@posix
@pytest.mark.parametrize("arguments", [["--help"], ["review"], ["play", "--text"]])
def test_a_closed_pipe_is_quiet_and_a_full_disk_is_one_line(writers, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        assert run(*arguments, stdout=closed).stderr == b""
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        ran = run(*arguments, stdout=full, PYTHONUNBUFFERED="")
    assert (ran.returncode, ran.stderr.count(b"\n")) == (2, 1)
    assert b"No space" in ran.stderr


@posix
def test_a_stream_can_be_an_output(writers):
    assert run("export", "/dev/stdout").stdout.startswith(b"game,code")
    assert run("export", "/dev/full").stderr.count(b"\n") == 1
