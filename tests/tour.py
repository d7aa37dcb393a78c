"""A walk through every screen. To look: python -m tests.tour FOLDER [WxH [TOUR]]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from game.engine.match import Match
from game.engine.position import Position
from game.engine.puzzles.curve_puzzles import MAKERS
from game.engine.puzzles.puzzle import MOVE_THEMES
from game.engine.rules import Rules
from game.modes.classic import ClassGame, Classic
from game.modes.puzzles.training import Training
from game.modes.screens import Screen
from game.saves.home import Home
from game.saves.progress import award_stars
from game.saves.scenario import Aids, Scenario
from tests.agency_players import career_of
from tests.contracts import TWISTED
from tests.course import canvas_export, lesson, members, moodle_export, saved_as, worksheet
from tests.driver import Driver, pygame
from tests.players import STYLES, WAYS, classroom_of, play_session
from tests.puzzle_players import enter, every_sort, pose, right_reply, wrong_reply

SIX_NAMES = (
    "Control",
    "Free shipping this week",
    "Café crème",
    "Скидка",
    "Video",
    "WWW banner",
)


def classic(home, size):
    game = Driver(home, size=size)
    for _ in range(7):
        game.settle(1.1)
    yield "title", game
    game.press("k")
    game.type("otter")
    yield "code-entry", game
    game.press("enter")
    game.settle()
    yield "play-opening", game
    game.press("1 2 3 2 2 1 2 2 3 2 2")
    game.settle()
    game.press("2")
    game.send(seconds=0.6)
    yield "play-move", game
    game.point((600, 450))
    yield "play-readout", game
    game.point((600, 200))
    yield "play-hover", game
    game.point((0, 0))
    game.press("s")
    game.settle()
    yield "play-sample", game
    game.press("s d c")
    game.settle()
    yield "play-details", game
    game.press("d h")
    game.settle()
    yield "help", game
    game.press("tab")
    game.settle()
    yield "help-maths", game
    game.press("left left")
    game.send(seconds=0.9)
    yield "help-one-update", game
    game.press("tab")
    yield "help-scores", game
    game.press("esc")
    game.finish_game("2 2 1 2 2 2 2")
    game.settle()
    yield "reveal", game
    game.press("space")
    game.settle()
    yield "verdict", game
    game.press("r j")
    game.settle()
    yield "review", game
    game.press("esc l")
    game.settle(5)
    yield "long-run-early", game
    game.settle(12)
    yield "long-run", game


def coming_back(home, size):
    scenario = Scenario(Rules(4, 20))
    game = Driver.playing(home, ClassGame(scenario, "otter"), size=size)
    game.press("1 2 3 4 1 1")
    game.settle()
    game.press("n")
    yield "class-second-press", game
    game.press("esc k")
    game.type("otter")
    yield "code-entry-scenario", game
    game.press("enter")
    game.settle()
    yield "class-continued", game
    game.finish_game("1")
    game.press("space")
    game.settle()
    yield "verdict-one-key", game
    game.press("r k")
    game.settle()
    yield "review-result-code", game
    game.press("esc esc esc k")
    game.type("otter")
    game.press("enter")
    game.settle()
    yield "class-repeat", game
    game.press("1 2 d esc k")
    game.type("otter")
    game.press("enter")
    game.settle()
    yield "class-repeat-continued", game
    game.press("d esc y")
    game.settle()
    game.press("k")
    yield "history-result-code", game
    game = Driver.playing(home, Classic(code="perfect"), size=size)
    game.finish_perfectly()
    game.press("space")
    game.settle()
    yield "verdict-perfect", game
    game = Driver.playing(home, Classic(Scenario(Rules(prior=(1, 0.01))), "tie"), size=size)
    game.press("s")
    game.settle()
    yield "play-tied-draws", game


def scenarios(home, size):
    for name, scenario in {
        "two": Scenario(Rules(2, 40, prior=(0.5, 0.5))),
        "six": Scenario(Rules(6, 14), SIX_NAMES),
        "twists": Scenario(TWISTED),
        "six-twists": Scenario(
            Rules(
                6,
                12,
                pay=[0.5, 1, 2, 3, 4, 250],
                open=[(1, 12)] * 2 + [(1, 5), (4, 12), (2, 8), (11, 11)],
            )
        ),
        "long-queue": Scenario(Rules(2, 90, worth=[1, 1, 2.5] * 30)),
        "four-unaided": Scenario(Rules(4, 300), aids=Aids(False, False, False, False)),
    }.items():
        game = Driver.playing(home, Classic(scenario, "otter"), size=size)
        game.press("1 2 3 4 5 6 1 2 2 d s")
        game.settle()
        yield f"play-{name}", game
        game.press("d")
        game.finish_game("1 2")
        game.settle()
        yield f"reveal-{name}", game
        game.press("space")
        game.settle()
        yield f"verdict-{name}", game
        if name != "four-unaided":
            game.press("r j")
            game.settle()
            yield f"review-{name}", game


def campaign(home, size):
    game = Driver(home, Screen.CAMPAIGN(), size)
    for level, opening in enumerate(("1 1", "1", "2 2 2", "s 1 p", "1", "t", "1 2 3 1 2 3 2 s"), 1):
        game.press(str(level) + " tab" * (level == 1))
        yield f"level-{level}-predict", game
        game.press("3")
        yield f"level-{level}-goal", game
        game.press("space")
        yield f"level-{level}-opening", game
        game.press(opening)
        for _ in range(60 if level == 6 else 1):
            game.send(seconds=0.07)
        game.settle()
        yield f"level-{level}-play", game
        game.finish_game("2 2 2 1 2 2 2 2 3 2 2")
        game.settle()
        while not game.scene.lesson.is_last_stage:
            game.press("space " * len(game.scene.pages))
            game.finish_game()
            game.settle()
        for page in range(len(game.scene.pages)):
            game.press("space" * bool(page))
            game.settle()
            yield f"level-{level}-debrief-{page + 1}", game
        if level == 6:
            yield from workshop(game)
        game.press("esc")
    game.settle()
    yield "campaign", game
    for level in range(1, 9):
        award_stars(home, level, 3)
    game.press("esc c f")
    game.settle()
    yield "finale-every-star", game


def worth_a_test(home, size):
    game = Driver(home, Screen.CAMPAIGN(), size)
    game.press("8")
    yield from estimates(game, "step")
    yield "level-8-predict", game
    game.press("3")
    yield "level-8-goal", game
    game.press("space")
    game.settle()
    yield "level-8-opening", game
    for name, keys in {"costly": "1", "curves": "w", "best": "2 w"}.items():
        game.press(keys)
        game.settle()
        yield f"level-8-{name}", game
    game.finish_game("1")
    game.settle()
    for page in range(len(game.scene.pages)):
        game.settle()
        yield f"level-8-debrief-{page + 1}", game
        game.press("space")
    yield from estimates(game, "limit")
    game.settle()
    yield "finale", game


def estimates(game, name):
    while game.scene_name in ("BuildUp", "Limits"):
        number, estimate = game.scene.step + 1, game.scene.estimate
        yield f"level-8-{name}-{number:02}", game
        game.press(next(iter(estimate.answers)) if number % 3 == 0 else estimate.right)
        game.settle()
        yield f"level-8-{name}-{number:02}-answer", game
        game.press("space")


def first_minutes(home, size):
    """The title, level 1's walkthrough and a first Classic game, as a newcomer meets them."""
    game = Driver(home, size=size)
    game.settle()
    yield "first-title", game
    game.press("n")
    for move, key in enumerate(["1", "2", "3", "1", "2", "2"]):
        game.settle()
        yield f"first-game-{move}", game
        if move == 0:
            game.press("h")
            yield "first-help", game
            game.press("esc s")
            game.settle()
            yield "first-game-sample", game
        game.press(key)
    game.press("esc l")
    tried = {0: "right right", 13: "right right right", 14: "1 1 2", 15: "2 2"}
    while game.scene_name == "Dots":
        at = game.scene.at
        game.settle()
        yield f"first-dots-{at + 1:02}", game
        if at in tried:
            game.press(tried[at])
            game.settle()
            yield f"first-dots-{at + 1:02}-tried", game
        game.press("space" if game.scene.step.onward else "2")
    game.press("3 space")
    game.finish_game()
    game.press("esc esc")
    game.settle()
    yield "first-title-later", game


def workshop(game):
    for name, keys in {
        "opening": "space",
        "missed": "space",
        "passed": "right right right space",
        "next-job": "space",
    }.items():
        game.press(keys)
        game.settle()
        yield f"workshop-{name}", game


def sandbox(home, size):
    six = [(1, 2), (0, 0), (4, 9), (100, 1000), (2, 2), (0, 3)]
    twisted = Match("otter", TWISTED)
    for _ in range(3):
        twisted.show(twisted.open_ads[0])
    for name, position in {
        "usual": Position.posed(),
        "thin": Position.posed([(0, 0), (0, 3)], prior=(0.1, 0.1)),
        "million": Position.posed([(20_000, 10**6), (20_300, 10**6)], prior=(0.1, 0.1)),
        "six": Position.posed(six, prior=(12, 20)),
        "twists": Position.within(TWISTED, twisted.belief),
    }.items():
        game = Driver(home, Screen.SANDBOX(position), size)
        for page in "opr" if name in ("usual", "six") else "op":
            game.press(page)
            game.settle()
            yield f"sandbox-{name}-{page}", game
        game.press("p 2")
        game.settle()
        game.press("w")
        game.settle()
        yield f"sandbox-{name}-futures", game
    game = Driver(home, Screen.SANDBOX(Position.posed()), size)
    game.drag((1000, 300), (1180, 300))
    game.press("enter")
    game.type("2.5")
    yield "sandbox-brushed", game
    game.press("enter r " + "right " * 9)
    game.settle()
    yield "sandbox-long-race", game


def styles(home, size):
    for name, play in WAYS.items():
        code = "meerkat" if name == "lookahead" else name  # a deal on which it stands apart
        game = Driver.playing(home, Classic(code=code), size=size)
        rng = np.random.default_rng(0)
        while not game.scene.match.over:
            game.press(str(play(game.scene.session, rng) + 1))
        game.settle()
        game.press("space")
        game.settle()
        yield f"verdict-{name}", game
        if name == "thompson":
            game.press("r j")
            game.settle()
            yield "review-thompson", game


def puzzles(home, size):
    game = Driver(home, Screen.PUZZLES(Training(home, np.random.default_rng(0))), size)
    game.settle()
    yield "puzzles-new", game
    game.press("space")
    yield "puzzles-first", game
    rng = np.random.default_rng(1)
    curves = [each.puzzle(each.hardest - 250, rng) for each in MAKERS]
    for number, puzzle in enumerate([*curves, *every_sort(8, 3, MOVE_THEMES)]):
        pose(game, puzzle)
        name = puzzle.question.kind.name if puzzle in curves else f"{puzzle.theme.name}-{number}"
        enter(game, right_reply(puzzle) if number % 2 else wrong_reply(puzzle), submit=False)
        yield f"puzzle-{name.lower()}", game
        enter(game, right_reply(puzzle) if number % 2 else wrong_reply(puzzle))
        game.settle()
        yield f"puzzle-{name.lower()}-answer", game
    game.press("esc y")
    game.settle()
    yield "history-puzzles-alone", game
    for seed in range(3):
        play_session(home, f"deal {seed}", "random", seed)
    game.press("esc y")
    game.settle()
    yield "history-puzzles", game
    game = Driver(home, Screen.PUZZLES(), size)
    game.settle()
    yield "puzzles-later", game
    game.press("space")
    while not game.scene.training.own:
        enter(game, right_reply(game.scene.training.puzzle))
        game.press("space")
    yield "puzzle-own", game
    enter(game, wrong_reply(game.scene.training.puzzle))
    game.settle()
    yield "puzzle-own-answer", game


def rush(home, size):
    game = Driver(home, Screen.RUSH(), size)
    game.settle()
    yield "rush-lobby", game
    game.press("space")
    run = game.scene.rush
    while not run.over:
        game.send(seconds=2)
        if run.number in (0, 4):
            yield f"rush-question-{run.number + 1}", game
        enter(game, (wrong_reply if run.number in (3, 4, 6) else right_reply)(run.puzzle))
        game.settle(1.3)
        if run.number in (2, 3, 4):
            yield f"rush-answer-{run.number + 1}", game
        game.press("space")
    game.type("ab")
    game.settle()
    yield "rush-initials", game
    game.press("enter")
    yield "rush-scores", game


def history(home, size):
    game = Driver(home, Screen.HISTORY(), size)
    game.settle()
    yield "history-empty", game
    for seed in range(24):
        play_session(home, f"deal {min(seed, 22)}", STYLES[seed % 3] if seed > 5 else "ucb1", seed)
    play_session(home, moves=4)
    game.press("esc")
    game.settle()
    yield "title-continue", game
    game.press("y")
    game.settle()
    yield "history", game


def classroom(home, size):
    game = Driver(home, Screen.CLASS_DEBRIEF(classroom_of(20, scenario=Scenario(TWISTED))), size)
    for slide in range(len(game.scene.slides)):
        game.settle()
        yield f"class-twists-{slide + 1}", game
        game.press("right")
    for students in (3, 60, 600):
        game = Driver(home, Screen.CLASS_DEBRIEF(classroom_of(students)), size)
        for slide in range(len(game.scene.slides)):
            game.settle()
            yield f"class-{students}-{slide + 1}", game
            if slide == 1:
                game.press("w")
                yield f"class-{students}-names", game
            game.press("right")


def grading(home, size):
    """It needs the teach extra."""
    course, folder = members(), home.path.parent / "Downloads"
    folder.mkdir(exist_ok=True)
    rows, _ = lesson(home.path / "laptops", course)
    rows += [[rows[-1][0], name, "", "", rows[1][-1]] for name in ("Ann Lee", "Jo", "王伟")]
    game = Driver(home, size=size)
    game.drop(saved_as(folder / "Bandit lesson (Responses) - Form Responses 1.csv", rows))
    game.type("nuggets")
    yield "grading-code", game
    steps = {"wrong-code": "enter", "results": "esc backspace enter", "names": "w down"}
    for name, keys in (steps | {"columns": "c", "cells": "w", "upload": "esc u"}).items():
        game.press(keys)
        game.settle()
        yield f"grading-{name}", game
    for name, site in {"refused": [["Nothing"]], "uploaded": canvas_export(course)}.items():
        game.drop(saved_as(folder / "2027-01-11T1200_Grades-STAT_101.csv", site))
        game.settle()
        yield f"grading-{name}", game
    game.press("w")
    yield "grading-who", game
    sheet = worksheet(dict.fromkeys(course, "none"))
    others = {"worksheet": sheet, "unknown": [row[1:3] for row in sheet]}
    for name, site in (others | {"moodle": moodle_export(course)}).items():
        game.drop(saved_as(folder / "STAT101 Grades.csv", site))
        game.settle()
        yield f"grading-{name}", game
    game.press("c")
    yield "grading-other-column", game
    game.press("esc esc")
    game.drop(saved_as(folder / "few.csv", rows[:4]))
    game.settle()
    yield "grading-no-problem", game


def agency(home, size):
    game = Driver(home, size=size)
    game.press("a")
    game.settle()
    yield "agency-lobby", game
    game = Driver(home, career_of(home).start(1, "otter").to_screen(), size)
    seen = Counter()
    while True:
        game.settle()
        name = game.scene_name
        seen[name] += 1
        if name == "Contract":
            contract = game.scene.contract
            for move in range(contract.match.rules.rounds):
                game.press(game.best_key(worst=move == 3))
                if move in (2, 3):
                    game.send(seconds=0.35)
                    yield f"agency-contract-{seen[name]}-{move}", game
                if contract.can_wrap_up and seen[name] == 2 and contract.match.rounds_left == 4:
                    game.settle()
                    yield "agency-wrap-up", game
                if move == 5 and seen[name] == 9:
                    game.press("s d")
                    game.settle()
                    yield "agency-details", game
                    game.press("d h")
                    yield "agency-help", game
                    game.press("esc")
            game.settle()
            yield f"agency-contract-{seen[name]}-done", game
            game.press("space")
            continue
        yield f"agency-{name.lower()}-{seen[name]}", game
        if name == "RunEnd":
            break
        if name in ("Shop", "Retainer"):
            wares = getattr(game.scene, "wares", [])
            game.press(str(min(range(len(wares)), key=lambda at: wares[at].price, default=1) + 1))
            game.settle()
            game.app.notice = ""
            yield f"agency-{name.lower()}-{seen[name]}-chosen", game
        game.press("2" if name == "Clients" else "space")
    game.press("r")
    game.settle()
    yield "agency-review", game
    game.press("esc n 1 space")
    game.settle()
    while game.scene_name != "RunEnd":
        if game.scene_name == "Contract" and not game.scene.contract.over:
            game.press(game.best_key(worst=True))
            if game.scene.contract.standing.fired:
                game.settle()
                yield "agency-no-trust", game
        else:
            game.press("1" if game.scene_name in ("Clients", "Retainer") else "")
            game.settle()
            game.press("space")
            game.settle()
    yield "agency-fired", game
    game.press("a")
    game.settle()
    yield "agency-lobby-later", game
    game.press("esc y")
    game.settle()
    yield "agency-history", game


TOURS = (agency, classic, coming_back, scenarios, campaign, rush, history, classroom)
TOURS += (sandbox, styles, grading, worth_a_test)
TOURS += (first_minutes,)
TOURS += (puzzles,)

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    size = tuple(map(int, (sys.argv[2:] or ["1280x720"])[0].split("x")))
    for tour in (each for each in TOURS if each.__name__ in sys.argv[3:] or not sys.argv[3:]):
        with tempfile.TemporaryDirectory() as scratch:
            for name, game in tour(Home(Path(scratch, "home")), size):
                game.pixels()
                pygame.image.save(game.window.surface, folder / f"{name}.png")
