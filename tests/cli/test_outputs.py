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
