import numpy as np
import pytest

from game.engine.puzzles import comparing, reading
from game.engine.puzzles.curve_puzzles import MAKERS
from game.engine.puzzles.puzzle import Theme
from game.engine.rules import Rules
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.puzzle_log import PuzzleLog
from game.saves.scenario import Scenario
from tests.agency_players import played_to
from tests.contracts import TWISTED
from tests.driver import Driver, click_event, layout_faults, release_event
from tests.puzzle_players import enter, every_sort, pose, right_reply, wrong_reply


def posed(home, make):
    game = Driver(home, Screen.PUZZLE(None))
    maker = next(each for each in MAKERS if each.make is make)
    pose(game, maker.puzzle(maker.hardest, np.random.default_rng(0)))
    return game, game.scene.board, game.scene.training.puzzle.answer


def click_on(game, words):
    box = next(box for text, _, box in reversed(game.texts()) if text == words)
    game.send(click_event(game.pixel(box.centre)), release_event())


def test_each_answer_moves_the_rating_and_is_saved_at_once(home):
    game, ratings = Driver(home, Screen.PUZZLES()), [600]
    assert "not measured on people" in game.words()
    for reply in (right_reply, right_reply, wrong_reply):
        game.press("space")
        enter(game, reply(game.scene.training.puzzle))
        ratings.append(round(PuzzleLog(home).ratings.overall.value))
    game.settle()
    assert list(np.sign(np.diff(ratings))) == [1, 1, -1]
    assert f"−{ratings[-2] - ratings[-1]}" in game.words()
    game.press("1 2 3 esc")
    assert "2 of 3 right" in game.words()


@pytest.mark.parametrize(("key", "theme"), list(enumerate(Theme, 1)))
def test_a_theme_gives_only_its_own_puzzles_with_no_wait(home, key, theme):
    game = Driver(home, Screen.PUZZLES(), (320, 180))
    game.app.work = lambda: False
    game.click(str(key))
    for _ in range(4):
        assert game.scene.training.puzzle.theme is theme
        enter(game, right_reply(game.scene.training.puzzle))
        game.press("space")
    assert {each: r.tried for each, r in PuzzleLog(home).ratings.themes.items()} == {theme: 4}


def test_what_is_no_number_costs_nothing_and_the_keypad_can_be_clicked(home):
    game, board, answer = posed(home, comparing.chance_of_best)
    game.press("enter")
    for text in ("250", "-40", "3 of 8", "(3+1)/(8+2)", "4e-1"):
        game.type(text)
        game.press("enter")
        assert not board.answered
        assert "Type one number from 0% to 100%" in game.words()
        assert list(layout_faults(game)) == []
        for _ in text:
            game.click("backspace")
    for character in f"{answer.value:.0%}":
        click_on(game, character)
    click_on(game, "Enter")
    assert (board.answered, board.right) == (True, True)


def test_a_range_by_keys_alone(home):
    game, board, answer = posed(home, reading.middle)
    game.press("enter space")
    assert not board.answered
    low, high = round(100 * answer.low), round(100 * answer.high)
    game.press("left " + "right " * low + "tab " + "left " * (100 - high) + "enter")
    assert (board.reply, board.right) == ((low / 100, high / 100), True)


def test_a_drag_marks_a_range_or_moves_the_end_that_it_starts_on(home):
    game, board, _ = posed(home, reading.middle)
    spans = []
    for drag in ((0.7, 0.5, 0.3), (0.31, 0.2), (0.8,), (0.8, 1.2), (0.2, 0.9)):
        game.drag(*(board.plot.point(rate, 0.1) for rate in drag))
        spans.append(board.picker.span)
    assert spans == [(0.3, 0.7), (0.2, 0.7), (0.2, 0.8), (0.2, 1), (0.9, 1)]


@pytest.mark.parametrize("reply", [right_reply, wrong_reply])
def test_a_best_move_is_followed_by_its_two_futures(home, reply):
    game = Driver(home, Screen.PUZZLE(Theme.SPENDERS))
    assert "Gives up" not in game.words()
    enter(game, reply(game.scene.training.puzzle))
    assert "Gives up" in game.words()


def test_history_practises_the_weakest_theme_with_one_key(home):
    for theme, right in ((Theme.READING, True), (Theme.REGRET, False)):
        PuzzleLog(home).add(theme, 800, right)
    game = Driver(home, Screen.HISTORY())
    assert f"Puzzle rating: {PuzzleLog(home).ratings.overall.value:.0f}" in game.words()
    game.press("p")
    assert game.scene.training.puzzle.theme is Theme.REGRET


def test_rush_is_reached_from_the_lobby_and_runs_out_of_time_on_any_answer(home):
    game = Driver(home, Screen.PUZZLES(), (320, 180))
    game.press("r space")
    rush = game.scene.rush
    rush.lives, rush.number = 99, 20
    for _ in range(15):
        game.send(seconds=31)
        assert "Out of time" in game.words()
        game.press("space")
    assert rush.lives == 84


@pytest.mark.slow
def test_hundreds_of_puzzles_fit_the_page(home):
    game, faults = Driver(home, Screen.PUZZLE(None)), []
    for number, puzzle in enumerate(every_sort(360)):
        pose(game, puzzle)
        faults += layout_faults(game)
        enter(game, (right_reply if number % 2 else wrong_reply)(puzzle))
        game.send(seconds=2)
        faults += layout_faults(game)
    assert faults == []


@pytest.mark.slow
def test_costly_moves_of_any_game_fit_the_page(home):
    played_to(home, lambda run: run.over, "widest")
    four = Rules(4, 12, start=[(5, 6), (1, 4), (2, 9), (0, 3)])
    for rules in (Rules(2, 12), four, Rules(6, 8), TWISTED):
        session = Session.start(home, Classic(Scenario(rules), "otter"))
        while not session.match.over:
            values = session.coach.values(session.match.belief)
            session.show(min(session.match.open_ads, key=values.__getitem__), 0)
    game, faults, sizes = Driver(home, Screen.PUZZLE(None)), [], set()
    training = game.scene.training
    game.settle()
    while training.own_moves.waiting:
        faults += layout_faults(game)
        enter(game, right_reply(training.puzzle))
        game.settle()
        faults += layout_faults(game)
        sizes |= {training.puzzle.rules.ads} if training.own else set()
        game.press("space")
    assert (faults, sizes) == ([], {2, 3, 4, 6})
