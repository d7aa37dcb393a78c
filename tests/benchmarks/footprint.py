"""Start-up time, idle CPU, memory, and History with 10,000 saved games. Needs Linux."""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.report import ROOT, Report, child

HEADLESS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
BARE = """
import os, numpy, pygame
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
FIRST_FRAME = """
import os, runpy, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
runpy.run_path("main.py", run_name="__main__")
"""


def first_frames(*homes):
    """Median seconds for a bare window and then for each home, taken in turns."""
    runs = [(BARE, ""), *((FIRST_FRAME, str(home)) for home in homes)]
    rounds = [
        [child("-c", code, AD_BANDIT_HOME=h, **HEADLESS)[1] for code, h in runs] for _ in range(9)
    ]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def idle_share(home):
    environment = os.environ | HEADLESS | {"AD_BANDIT_HOME": str(home)}
    game = subprocess.Popen([sys.executable, "main.py", "play"], cwd=ROOT, env=environment)

    def cpu_seconds():
        fields = Path(f"/proc/{game.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    time.sleep(3)
    before = cpu_seconds()
    time.sleep(12)
    used = cpu_seconds() - before
    game.kill()
    return used / 12


def play_200_games():
    from game.saves.home import Home
    from tests.driver import Driver

    game, resident = Driver(Home()), []
    game.app.context.speaker.open()
    for _ in range(200):
        game.press("n")
        for move in range(30):
            game.press("s " * (move % 5 == 0) + str(move % 3 + 1))
            game.send(seconds=0.2)
        for key in ("space", "r", ""):
            game.settle()
            game.press(key)
        resident.append(
            int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
        )
    print(json.dumps(resident))


def open_history():
    from game.saves.home import Home
    from tests.driver import Driver

    game = Driver(Home())
    began, first = time.perf_counter(), None
    game.press("y")
    while not game.scene.history.loaded:
        frame = time.perf_counter()
        while game.app.work() and time.perf_counter() < frame + 0.012:
            pass
        game.send()
        time.sleep(max(frame + 1 / 60 - time.perf_counter(), 0))
        first = first or (game.scene.history.games and time.perf_counter() - began)
    print(json.dumps([first, time.perf_counter() - began, len(game.scene.history.games)]))
    game.settle()


def fill(home):
    from game.saves.home import Home
    from tests.players import play_session

    for seed in range(50):
        play_session(Home(home), seed=seed)
    for path in list((home / "games").iterdir()):
        for copy in range(199):
            path.with_stem(f"{path.stem}-{copy}").write_bytes(path.read_bytes())


def in_child(function, home):
    code = f"from tests.benchmarks.footprint import *; {function.__name__}()"
    output, _, peak = child("-c", code, AD_BANDIT_HOME=str(home), **HEADLESS)
    return json.loads(output), peak


def main():
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder) / "empty", Path(folder) / "full"
        resident, peak = in_child(play_200_games, Path(folder) / "played")
        report.at_most("peak memory over 200 games", peak, 120, "MB")
        report.at_most("growth from game 50 to game 200", resident[-1] - resident[49], 3, "MB")
        report.at_most("CPU while play waits for a key", 100 * idle_share(empty), 2, "%")
        fill(full)
        bare, fresh, crowded = first_frames(empty, full)
        report.at_most(f"first frame ({fresh:.2f} s) against a bare window", fresh / bare, 2.5, "×")
        report.at_most("first frame with 10,000 games against none", crowded / fresh, 1.1, "×")
        (first, whole, games), _ = in_child(open_history, full)
        assert games == 10_000
        report.at_most("History of 10,000 games never seen before: first page", first, 1, "s")
        report.note("  and all of them graded", whole, "s")
        report.at_most(
            "History of 10,000 games after that", in_child(open_history, full)[0][1], 1, "s"
        )
    report.finish()


if __name__ == "__main__":
    main()
