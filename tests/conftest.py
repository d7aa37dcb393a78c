import io
import json
import shutil
from typing import NamedTuple

import pytest

from game.cli.main import main
from game.modes.campaign.level_file import levels
from game.saves.assets import ASSETS
from game.saves.home import Home


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("AD_BANDIT_HOME", str(tmp_path / "home"))
    return Home()


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, *causes):
        one_line = self.err.count("\n") == 1 and self.out == ""
        return self.status == 2 and one_line and all(cause in self.err for cause in causes)


@pytest.fixture
def command(capsys, monkeypatch):
    def run(*arguments, keys=""):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(keys) + "\n"))
        return Ran(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def grade(command, tmp_path):
    def run(data, *options):
        (tmp_path / "form.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return command("class", tmp_path / "form.csv", "--code", "Otter", *options)

    return run


@pytest.fixture
def campaign_folder(tmp_path, monkeypatch):
    """A copy of `assets/levels/`, which the game reads in its place."""
    shutil.copytree(ASSETS / "levels", tmp_path / "levels", copy_function=shutil.copyfile)
    monkeypatch.setattr("game.modes.campaign.level_file.ASSETS", tmp_path)
    levels.cache_clear()
    yield tmp_path / "levels"
    levels.cache_clear()


@pytest.fixture
def sandbox(home, command, monkeypatch):
    """Opens it as the command line does."""
    from tests.driver import Driver

    def opened(arguments=""):
        first = []
        monkeypatch.setattr("game.cli.commands.sandbox.open_window", lambda _, t: first.append(t))
        assert command("sandbox", *arguments.split()).status == 0
        game = Driver(home, first[0])
        game.settle()
        return game

    return opened
