"""What the game says when a library is missing, and when it crashes."""

import errno
import sys

import pytest

from game.saves.installation import how_to_get


@pytest.fixture
def advice(tmp_path, monkeypatch):
    def given(prefix, mark="pyvenv.cfg", lacking=("openpyxl",)):
        (tmp_path / prefix).mkdir(parents=True)
        (tmp_path / prefix / mark).touch()
        monkeypatch.setattr(sys, "prefix", str(tmp_path / prefix))
        monkeypatch.setattr(sys, "executable", "/my env/python")
        monkeypatch.setattr("game.saves.installation.find_spec", lambda name: name not in lacking)
        return how_to_get(ModuleNotFoundError(name="dateutil.parser"))

    return given


@pytest.mark.parametrize(
    ("installed", "ending"),
    [
        ([".venv"], '"/my env/python" -m pip install openpyxl python-dateutil'),
        (
            [".venv", "pyvenv.cfg", ["pip"]],
            'uv pip install --python "/my env/python" python-dateutil',
        ),
        (
            ["venvs/ad-bandit", "pipx_metadata.json"],
            "pipx inject ad-bandit openpyxl python-dateutil",
        ),
        ([".cache/0f3a", "pipx_metadata.json"], 'pipx run --spec ".[teach]" ad-bandit'),
        (["tools/ad-bandit", "uv-receipt.toml"], 'uv tool install --force ".[teach]"'),
        (["uv/archive-v0/Xy"], 'uvx --from ".[teach]" ad-bandit'),
    ],
)
def test_the_advice_fits_the_installation(advice, installed, ending):
    assert advice(*installed).endswith(ending)


def test_a_command_without_its_extra(command, monkeypatch):
    for name in (
        "cli.commands.classroom",
        "classroom.course_sites.sheets",
        "classroom.course_sites.decoding",
    ):
        monkeypatch.delitem(sys.modules, f"game.{name}", raising=False)
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert command("class", "form.csv", "--code", "a").refused("this needs charset-normalizer")


@pytest.fixture
def boxes(monkeypatch):
    """As the app, which shows its messages in boxes."""
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("game.cli.main.alert", shown.append)
    return shown


@pytest.mark.parametrize("arguments", ["grade work.zip", "play --rival mine.py"])
def test_the_app_runs_no_students_file(command, boxes, arguments):
    assert command(*arguments.split()).refused("installed with Python")
    assert len(boxes) == 1


@pytest.mark.parametrize(
    "fault",
    [KeyError("lost"), ModuleNotFoundError("lost", name="numpy.gone"), OSError(5, "lost", "f")],
)
def test_a_crash_leaves_a_log_and_says_where(command, home, boxes, monkeypatch, fault):
    def crash(*arguments):
        raise fault

    monkeypatch.setattr("game.cli.main.open_window", crash)
    ran = command()
    (log,) = (home.path / "crashes").iterdir()
    assert (ran.status, ran.err.count("\n"), str(log) in ran.err, str(log) in boxes[0]) == (1,) * 4
    assert all(part in log.read_text("utf-8") for part in ("Ad Bandit 1.", "in crash", "lost"))


def test_an_error_of_the_system_in_the_window_is_a_crash_too(command, home, monkeypatch):
    def crash(*arguments):
        raise OSError(errno.EINVAL, "lost")

    monkeypatch.setattr("game.scenes.app.run", crash)
    assert (command().status, len(home.names("crashes"))) == (1, 1)
