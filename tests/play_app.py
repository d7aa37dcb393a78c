"""Plays a packaged app in a real window, as a student would, and times its title. Needs Linux.

python -m tests.play_app dist/ZIP [--wine PYTHON_FOLDER PACKAGES_FOLDER] [--pictures FOLDER]

It uses Xvfb, openbox, xdotool, xclip and unzip; and ImageMagick for pictures.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import numpy as np

from game.engine.coach import coach_for
from game.engine.rules import CLASSIC
from game.modes import result_code
from game.saves.home import Home
from game.ui.theme import GOLD
from tests.benchmarks.report import ROOT, Report

CODE, MOVES = "nugget", [0, 1, 2, 2, 1] * 6
SCREEN = 1400, 900


def until(found, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := found()):
        assert time.monotonic() < deadline, f"there was no {what} after {seconds} s"
        time.sleep(0.005)
    return value


class Desktop:
    """A virtual screen whose pixels can be read, and programs that end with it."""

    def __init__(self, folder, stack, pictures):
        self._pixels, self._stack, self._pictures = folder / "Xvfb_screen0", stack, pictures
        screen = "{}x{}x24".format(*SCREEN)
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-fbdir", folder]
        number = stack.enter_context(running(server, stdout=subprocess.PIPE)).stdout.readline()
        os.environ["DISPLAY"] = f":{int(number)}"
        stack.enter_context(running(["openbox"]))

    def shows_the_game(self):
        return (self._colours() == int.from_bytes(bytes(GOLD))).sum() > 30

    def has_a_window(self):
        return np.count_nonzero(self._colours()) > 30  # the pointer alone is fewer

    def _colours(self):
        size = 4 * SCREEN[0] * SCREEN[1]
        return np.memmap(self._pixels, np.uint8, "r")[-size:].view("<u4")[::101] & 0xFFFFFF

    def press(self, *keys):
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)

    def copy(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), **QUIET)

    def clipboard(self):
        command = ["xclip", "-selection", "clipboard", "-o"]
        return subprocess.run(command, capture_output=True, text=True).stdout

    def photograph(self, name):
        if self._pictures:
            time.sleep(3)
            subprocess.run(["import", "-window", "root", self._pictures / f"{name}.png"])

    @contextmanager
    def opened(self, command, environment):
        """Yields the seconds until its first screen."""
        began = time.perf_counter()
        with running(command, env=os.environ | environment, stdin=subprocess.PIPE) as game:
            until(self.shows_the_game, "window")
            yield time.perf_counter() - began
            time.sleep(0.5)
            self.press("alt+F4")
            assert game.wait(30) == 0
        until(lambda: not self.has_a_window(), "end to the window")


QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **QUIET | options) as process:
        try:
            yield process
        finally:
            process.terminate()


def newest_game(home):
    return next((record for _, record in home.records(home.game_names()[:1])), None)


def play_classic(desktop, home):
    desktop.photograph("title")
    desktop.copy(f"{CODE}\n")
    time.sleep(2)  # Wine looks at the clipboard only now and then
    desktop.press("k", "ctrl+v", "Return", *(str(ad + 1) for ad in MOVES))
    until(lambda: (game := newest_game(home)) and game.finished, "finished game")
    time.sleep(3)
    desktop.press("ctrl+c")
    copied = until(lambda: "-" in (text := desktop.clipboard()) and text, "result code")
    desktop.photograph("reveal")
    assert copied == result_code.encode(CODE, CLASSIC, MOVES, False, False), copied
    print(f"Classic gave the result code {copied}, as the engine does.")


def play_a_contract(desktop, home):
    def saved(moves):
        game = newest_game(home)
        return game and game.mode == "agency" and len(game.moves) == moves and game

    time.sleep(1)
    desktop.press("1", "space")
    time.sleep(3)
    desktop.press("1")
    game = until(lambda: saved(1), "first move")
    while not game.finished:
        belief = game.replay().belief  # which refuses a record that contradicts its deal
        desktop.press(str(coach_for(game.rules).values(belief).argmax() + 1))
        game = until(partial(saved, len(game.moves) + 1), "next move")
    desktop.photograph("contract")
    match = game.replay()
    ads = "".join(str(ad + 1) for ad in match.ads)
    print(f"An Agency contract gave {match.coins:g} coins from the ads {ads}.")


def refuse_in_a_box(desktop, app, environment):
    """With no terminal, a refusal or a crash would otherwise be a window that never opens."""
    with running([*app, "play", "--scenario", "gone.toml"], env=os.environ | environment) as game:
        until(desktop.has_a_window, "message box")
        desktop.photograph("box")
        time.sleep(1)
        desktop.press("Return")
        assert game.wait(30) == 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    parser.add_argument("--wine", nargs=2, type=Path)
    parser.add_argument("--pictures", type=Path)
    arguments, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch, "Téléchargements de Zoë")
        subprocess.run(["unzip", "-q", arguments.zip, "-d", folder], check=True)
        desktop, home = Desktop(Path(scratch), stack, arguments.pictures), Home(folder / "saved")
        shared = {"AD_BANDIT_HOME": str(home.path), "SDL_AUDIODRIVER": "dummy"}
        shared |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYTHONDONTWRITEBYTECODE": ""}
        bare = shared | {"PATH": "", "WINEPATH": "", "PYTHONPATH": ""}
        app, source = [folder / "Ad Bandit" / "Ad Bandit"], [sys.executable, ROOT / "main.py"]
        if arguments.wine:
            python, packages = arguments.wine
            shutil.copy(python / "ucrtbase.dll", folder / "Ad Bandit")  # Windows has its own
            wine = shutil.which("wine")
            app = [wine, "start", "/wait", "/unix", f"{app[0]}.exe"]  # as a double click does
            source = [wine, python / "python.exe", source[1]]
            shared["PYTHONPATH"] = f"Z:{packages}"
            bare["PATH"] = os.environ["PATH"]  # for Wine itself: its programs see WINEPATH
            stack.enter_context(running([wine, "cmd"], stdin=subprocess.PIPE))  # keeps it warm
            stack.callback(subprocess.run, ["wineserver", "-k"])
        with desktop.opened(app, bare):
            play_classic(desktop, home)
        with desktop.opened([*app, "play", "--agency", "--code", CODE], bare):
            play_a_contract(desktop, home)
        refuse_in_a_box(desktop, app, bare)

        def seconds_to_open(command, environment):
            with desktop.opened(command, environment) as seconds:
                return seconds

        turns = [(seconds_to_open(app, bare), seconds_to_open(source, shared)) for _ in range(6)]
        frozen, plain = map(statistics.median, zip(*turns[1:], strict=True))
        assert not home.names("crashes")
    report.at_most("the zip", arguments.zip.stat().st_size / 1e6, 60, "MB")
    report.at_most(f"its title ({frozen:.2f} s) against python main.py", frozen / plain, 2, "×")
    report.finish()


if __name__ == "__main__":
    main()
