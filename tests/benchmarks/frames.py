"""Frame times in software, in each scene's busiest moments. Every frame is painted whole."""

import gc
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from game.engine.position import Position
from game.engine.rules import Rules
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.home import Home
from game.saves.scenario import Scenario
from tests.benchmarks.report import Report
from tests.driver import FRAME, Driver, click_event, motion_event, release_event, tap_events
from tests.players import play_session
from tests.puzzle_players import enter, right_reply

BUDGETS = {(1920, 1080): 8, (3840, 2160): 16.7}


class Timings:
    def __init__(self):
        self.frames, self.steps = [], [0]

    def take(self, game, frames, keys_at=lambda frame: "", pointer_at=None):
        """Time each frame that draws, and each step of the work between frames."""
        for frame in range(frames):
            events = [event for key in keys_at(frame).split() for event in tap_events(key)]
            if pointer_at:
                events.append(motion_event(game.pixel(pointer_at(frame))))
            began = time.perf_counter()
            if game.app.frame(events, FRAME):
                game.window.flip()
                self.frames.append(1000 * (time.perf_counter() - began))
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


def games(home, size, mode, frames, keys_at, opening="", count=4):
    timings = Timings()
    for _ in range(count):
        game = Driver.playing(home, mode(), size=size)
        game.press(opening)
        timings.take(game, frames, keys_at)
    return timings


def after_game(home, size, keys, frames, keys_at=lambda frame: ""):
    game = Driver.playing(home, Classic(), size=size)
    game.settle()
    game.finish_game() if keys else game.press("1 2 3 " * 10)
    game.press(keys)
    return Timings().take(game, frames, keys_at)


def answering(game, opening, puzzle_now, puzzles, period):
    """Right answers, a key every `period` frames. A number or a range is entered between frames."""
    timings = Timings()
    for key in opening.split():
        timings.take(game, period, every(period, key))
    for _ in range(puzzles):
        reply = right_reply(puzzle_now())
        enter(game, reply, submit=False)
        timings.take(game, period, every(period, str(reply + 1) if type(reply) is int else "enter"))
        timings.take(game, period, every(period, "space"))
    return timings


def rush(home, size):
    game = Driver(home, Screen.RUSH(), size)
    return answering(game, "space", lambda: game.scene.rush.puzzle, 35, 40)


def puzzles(folder, size, period):
    """From a new player's rating to the top, with costly moves of their own among them."""
    home = Home(Path(folder, f"puzzles {period}"))
    for seed in range(3):
        play_session(home, f"deal {seed}", "random", seed)
    game = Driver(home, Screen.TITLE(), size)
    return answering(game, "p 8 1 esc space", lambda: game.scene.training.puzzle, 60, period)


def agency(home, size, player):
    """A whole run at four keys a second, from the lobby to its end."""
    game, timings = Driver(home, Screen.AGENCY(), size), Timings()
    timings.take(game, 30, lambda frame: "1" * (frame == 29))

    def keys(frame):
        scene = game.scene
        if game.scene_name == "Contract" and scene.contract.ready and not scene.contract.over:
            return game.best_key(worst=player == "poor" or frame % 450 == 0) * (frame % 15 == 0)
        offered = [control.key for control in game.app.controls()]
        choosing = game.scene_name != "Contract" and frame % 240 < 120
        key = "1" if choosing and "1" in offered else "space"
        return key if frame % 120 == 119 and key in offered else ""

    while game.scene_name != "RunEnd":
        timings.take(game, 900, keys)
    return timings.take(game, 200)


def sandbox(home, size, page, opening=""):
    """Every dial is swept end to end and back, from the thinnest prior and from a million."""
    timings = Timings()
    for counts in ([(0, 0)] * 3, [(20_000, 10**6), (500_000, 10**6), (0, 0)]):
        game = Driver(home, Screen.SANDBOX(Position.posed(counts, prior=(0.1, 0.1)), page), size)
        game.send()
        game.press(opening)
        for area in [control.area for control in game.scene.controls() if control.drag]:
            game.send(click_event(game.pixel((area.x + 1, area.cy))))

            def place(frame, area=area):
                return area.x + area.w * (1 - abs(frame / 40 - 1)), area.cy

            timings.take(game, 81, pointer_at=place)
            game.send(release_event())
    return timings


def estimates(home, size):
    """Level 8's steps, with each answer's animation played to its end."""
    game = Driver(home, levels()[8].to_start(), size)

    def keys(frame):
        asking = game.scene_name in ("BuildUp", "Limits") and frame % 90 == 10
        return game.scene.estimate.right if asking else "space" * (frame % 90 == 89)

    return Timings().take(game, 12 * 90 - 1, keys)


def dots(home, size):
    """Every step of level 1's walkthrough, with its animation and a few of its keys."""
    game, timings = Driver(home, levels()[1].to_start(), size), Timings()

    def keys(frame):
        offered = [control.key for control in game.scene.controls()]
        key = "right" if "right" in offered else "2" if game.scene.step.onward else ""
        return key if frame % 40 == 39 and key in offered else ""

    while game.scene_name == "Dots":
        onward = "space" if game.scene.step.onward else "2"
        timings.take(game, 150, keys).take(game, 1, lambda frame, onward=onward: onward)
    return timings


def first_game(home, size):
    game = Driver(home, Screen.FIRST_GAME(Session.start(home, Classic())), size)
    return Timings().take(game, 400, every(30, "s 1 2 s 3"))


def pointed_at(home, size):
    game = Driver.playing(home, Classic(), size=size)
    return Timings().take(game, 400, every(15, "1 2 3"), lambda frame: (70 + 2.2 * frame, 450))


def measure(report, size, budget):
    print(f"{size[0]} × {size[1]}")
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        details = Home(Path(folder) / "details")
        Driver.playing(details).press("d")
        busy = every(8, "1 s 2 3 s 2")
        cases = {
            "Classic with details, 7 keys a second": lambda: games(
                details, size, Classic, 340, busy
            ),
            "six ads": lambda: games(
                home, size, lambda: Classic(Scenario(Rules(6, 20))), 200, busy
            ),
            "title": lambda: Timings().take(Driver(home, size=size), 900),
            "reveal": lambda: after_game(home, size, "", 400),
            "review": lambda: after_game(home, size, "r", 450, every(15, "right")),
            "the long run": lambda: after_game(home, size, "l", 760),
            "level 6, bot at top speed": lambda: games(
                home, size, lambda: Lesson(levels()[6], 1), 245, lambda f: "", "up up t"
            ),
            "level 7": lambda: games(home, size, lambda: Lesson(levels()[7], 1), 340, busy),
            "level 1": lambda: games(
                home, size, lambda: Lesson(levels()[1], 1), 320, every(40, "1 2 2")
            ),
            "level 8's steps": lambda: estimates(home, size),
            "level 8's game": lambda: games(
                home, size, lambda: Lesson(levels()[8], 1), 800, every(80, "1 2 3")
            ),
            "Classic with hints": lambda: games(home, size, Classic, 1200, every(40, "c 1 c 2")),
            "the dots of level 1": lambda: dots(home, size),
            "a first game's tips": lambda: first_game(Home(Path(folder) / "first"), size),
            "Classic under a moving pointer": lambda: pointed_at(home, size),
            "verdict": lambda: after_game(home, size, "space", 300),
            "Sandbox, dragging one ad": lambda: sandbox(home, size, "o"),
            "Sandbox, dragging a position": lambda: sandbox(home, size, "p"),
            "Sandbox, dragging two futures": lambda: sandbox(home, size, "p", "w"),
            "Sandbox, dragging a race": lambda: sandbox(home, size, "r"),
            "Agency, won": lambda: agency(home, size, "good"),
            "Agency, fired": lambda: agency(home, size, "poor"),
            "Rush": lambda: rush(home, size),
            "Puzzles": lambda: puzzles(folder, size, 60),
            "Puzzles, a key every frame": lambda: puzzles(folder, size, 1),
        }
        for name, case in cases.items():
            if not all(word in name for word in sys.argv[1:]):
                continue
            timings = case()
            report.at_most(
                f"{name}: 99th percentile", np.percentile(timings.frames, 99), budget, "ms"
            )
            print(
                f"  median {np.median(timings.frames):.1f} ms; worst {max(timings.frames):.1f} ms; "
                f"longest step of work {max(timings.steps):.1f} ms"
            )


def main():
    report = Report()
    gc.freeze()
    for size, budget in BUDGETS.items():
        measure(report, size, budget)
    report.finish()


if __name__ == "__main__":
    main()
