"""A student cannot lose a class game, or its result code, to a stray key or a closed window."""

import re

import pytest

from game.engine.rules import Rules
from game.modes.classic import ClassGame
from game.saves.scenario import Aids, Scenario
from tests.driver import Driver
from tests.players import play_session


def open_code(game, code="otter", keys=""):
    game.press(f"k {keys}")
    game.type(code)
    game.press("enter")
    return game.scene.session


def shown_code(game):
    return re.search(r"\w{5}(-\w{5}){3}", game.words())[0]


@pytest.fixture
def game(home):
    game = Driver(home)
    open_code(game)
    return game


def test_the_result_code_is_in_review_history_and_the_code_typed_again(game, home):
    game.finish_game()
    code = shown_code(game)
    game.press("r k")
    assert shown_code(game) == code
    play_session(home)
    game = Driver(home)
    game.press("y")
    game.settle()
    game.press("down k")
    assert shown_code(game) == code
    game.press("esc")
    for _ in range(2):  # the second time, an unfinished repeat must not hide it
        open_code(game, "OTTER")
        assert shown_code(game) == code
        assert "counts as a repeat" in game.words()
        game.press("k 1 esc")


def test_an_old_unfinished_game_continues_and_is_no_repeat(game, home):
    game.press("2 3")
    for _ in range(15):
        play_session(home, moves=1)
    game = Driver(home)
    session = open_code(game)
    assert "Continuing your game at round 3" in game.words()
    game.finish_game()
    assert (session.match.ads[:2], session.record.marks) == ([1, 2], [])
    assert len(home.game_names()) == 16


def test_a_branch_is_not_what_a_code_continues(game):
    game.finish_game()
    game.press("r right b 1 esc")
    assert not open_code(game).record.branch


@pytest.mark.parametrize("then", ["", "space", "r"])
def test_n_wants_a_second_press_after_the_game(game, then):
    game.finish_game()
    game.press(then)
    scene = game.scene
    game.press("n")
    assert (game.scene, "Press N again" in game.words()) == (scene, True)
    game.press("n")
    assert game.scene.session.record.code != "otter"


def test_the_second_press_must_come_next_and_soon_even_in_a_continued_game(game, home):
    game.press("1")
    game = Driver(home)
    game.settle()
    game.press("u n 1 n")
    game.settle(10)
    game.click("n")
    assert (game.scene.session.record.code, game.scene.match.played) == ("otter", 2)
    game.click("n")
    plain = game.scene.session
    game.press("n")
    assert len({"otter", plain.record.code, game.scene.session.record.code}) == 3


def test_k_keeps_the_scenario_in_play_unless_it_is_switched_off(home):
    scenario = Scenario(Rules(4, 8))
    game = Driver.playing(home, ClassGame(scenario, "otter"))
    game.press("4 esc")
    assert open_code(game).match.ads == [3]
    game.press("esc")
    assert open_code(game, "heron").record.scenario == scenario
    game.press("esc")
    assert open_code(game, "heron", "tab").record.scenario == Scenario()


def test_opening_the_code_without_its_scenario_does_not_switch_aids_on(home):
    unaided = Scenario(aids=Aids(False, False, False, False))
    Driver.playing(home, ClassGame(unaided, "otter")).press("1")
    session = open_code(Driver(home))
    assert (session.match.played, session.aids, session.racers) == (1, unaided.aids, [])


def test_after_a_restart_the_code_alone_continues_a_scenario_game(home):
    Driver.playing(home, ClassGame(Scenario(Rules(4, 8)), "otter")).press("4")
    session = open_code(Driver(home))
    assert (session.match.ads, session.record.marks) == ([3], [])
