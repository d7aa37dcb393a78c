"""Frame times at 1920×1080 in software, in each scene's busiest moments."""

import gc
import tempfile
import time
from pathlib import Path

import numpy as np

from game.engine.rules import Rules
from game.modes.campaign import Lesson
from game.modes.levels import levels
from game.modes.mode import Mode
from game.saves.home import Home
from game.saves.scenario import Scenario
from game.scenes import transitions as to
from tests.benchmarks.report import Report
from tests.driver import FRAME, Driver, key_event, pygame

SIZE = (1920, 1080)
BUDGET = 8


class Timings:
    def __init__(self):
        self.frames, self.steps, self.behind = [], [0], []

    def take(self, game, frames, keys_at=lambda frame: ""):
        """Time each frame that draws, and each step of the work between frames."""
        for frame in range(frames):
            events = [key_event(key) for key in keys_at(frame).split()]
            began = time.perf_counter()
            if game.app.frame(events, FRAME):
                pygame.display.flip()
                self.frames.append(1000 * (time.perf_counter() - began))
                self.behind.append(max(game.app.painter.waiting.values(), default=0))
            else:
                assert not events, "a key got no feedback on its frame"
            working, deadline = True, max(began + 0.012, time.perf_counter() + 0.004)
            while working and (now := time.perf_counter()) < deadline:
                working = game.app.work()
                self.steps.append(1000 * (time.perf_counter() - now))
        return self


def every(period, keys):
    keys = keys.split()
    return lambda frame: "" if frame % period else keys[frame // period % len(keys)]


def games(home, mode, frames, keys_at, opening="", count=4):
    timings = Timings()
    for _ in range(count):
        game = Driver.playing(home, mode(), size=SIZE)
        game.press(opening)
        timings.take(game, frames, keys_at)
    return timings


def after_game(home, keys, frames, keys_at=lambda frame: ""):
    game = Driver.playing(home, Mode(), size=SIZE)
    game.settle()
    game.finish_game() if keys else game.press("1 2 3 " * 10)
    game.press(keys)
    return Timings().take(game, frames, keys_at)


def rush(home):
    game = Driver(home, to.ToRush(), SIZE)
    game.press("space")
    run = game.scene.rush
    return Timings().take(
        game, 1500, lambda f: str(run.question.answer + 1) * (f % 90 == 30 and run.waiting)
    )


def main():
    report = Report()
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        details = Home(Path(folder) / "details")
        Driver.playing(details).press("d")
        busy = every(8, "1 s 2 3 s 2")
        cases = {
            "Classic with details, 7 keys a second": lambda: games(details, Mode, 340, busy),
            "six ads": lambda: games(home, lambda: Mode(Scenario(Rules(6, 20))), 200, busy),
            "title": lambda: Timings().take(Driver(home, size=SIZE), 900),
            "reveal": lambda: after_game(home, "", 400),
            "review": lambda: after_game(home, "r", 450, every(15, "right")),
            "the long run": lambda: after_game(home, "l", 760),
            "level 6, bot at top speed": lambda: games(
                home, lambda: Lesson(levels()[5], 1), 245, lambda f: "", "up up t"
            ),
            "level 7": lambda: games(home, lambda: Lesson(levels()[6], 1), 340, busy),
            "Rush": lambda: rush(home),
        }
        for name, case in cases.items():
            timings = case()
            report.at_most(
                f"{name}: 99th percentile", np.percentile(timings.frames, 99), BUDGET, "ms"
            )
            print(
                f"  median {np.median(timings.frames):.1f} ms; a tile waits in "
                f"{np.mean(np.array(timings.behind) > 0):.0%} of frames, at most "
                f"{max(timings.behind)} running; longest step of work {max(timings.steps):.1f} ms"
            )
    report.finish()


if __name__ == "__main__":
    main()
