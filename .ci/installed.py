"""Checks an installed Ad Bandit: its command, its API, its modules and its assets."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import ad_bandit.game as installed
from ad_bandit.game.modes.campaign.level_file import levels
from ad_bandit.game.modes.screens import Screen
from ad_bandit.game.saves.home import Home
from ad_bandit.game.scenes.app import App


def command(*arguments, keys=""):
    program = Path(sys.executable).with_name("ad-bandit")
    return subprocess.check_output([program, *arguments], input=keys, text=True)


assert "site-packages" in installed.__file__
assert not importlib.util.find_spec("game")
assert not importlib.util.find_spec("assets")
assert "Result code" in command("play", "--text", keys="1\n2\n3\n" * 10)
assert "Skill" in command("review")
assert "thompson" in command("simulate", "--games", "100")
Path("class").mkdir()
Path("class/ann.py").write_text("def policy(): return 0")
assert "1 submission graded" in command("grade", "class", "--games", "10")
assert round(installed.Coach().par, 2) == 18.85
assert levels()[7].title == "Real traffic"
assert "Which client?" in command("play", "--agency", "--text")
assert "class" in command("--help")
source = Path(__file__).parents[1] / "game"
for module in source.rglob("*.py"):  # setuptools must have found every package
    assert Path(installed.__file__).parent.joinpath(module.relative_to(source)).exists(), module
for first in (Screen.TITLE(), Screen.CAMPAIGN()):
    assert App(Home(), first).frame([], 0)
print("The installed game plays.")
