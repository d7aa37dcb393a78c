"""The picture of what a test is worth, wherever it appears, and the level that teaches it."""

from game import Rules
from game.engine.position import Position
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.saves.progress import award_stars, stars
from game.saves.scenario import Aids, Scenario
from tests.agency_players import career_of
from tests.driver import Driver

EXAMPLE = Rules(rounds=12, world=[(550, 450), (1, 1), (1, 2)], pay=[10] * 3)
ITS_FIGURES = ("Click: 50%", "5.00 → 6.67", "1.17 × 11 visitors = 12.8", "50% × 12.8", "6.4")


def pictured(game):
    return "Gives up" in game.words()


def shows_the_example(game):
    return {*ITS_FIGURES} <= {words for words, _, _ in game.texts()}


def test_the_hint_comes_with_the_picture_until_the_next_move(home):
    game = Driver.playing(home, Classic(Scenario(EXAMPLE), "otter"))
    game.settle()
    game.press("c")
    assert shows_the_example(game)
    game.click("w")
    assert not pictured(game)
    game.press("w 2")
    assert (pictured(game), game.scene.match.ads) == (False, [1])


def test_a_game_that_hides_its_curves_keeps_them_hidden_in_a_hint(home):
    game = Driver.playing(home, Classic(Scenario(EXAMPLE, aids=Aids(curves=False)), "otter"))
    game.settle()
    game.press("c w")
    assert "would show ad 2" in game.words()
    assert not pictured(game)


def test_review_opens_a_costly_move_with_its_picture_and_a_best_one_with_the_curves(home):
    game = Driver.playing(home, Classic(Scenario(EXAMPLE), "otter"))
    game.finish_game("1 2")
    game.press("r")
    assert shows_the_example(game)
    assert "gives up 0.5 coins to win 6.4" in game.words()
    game.press("right")
    assert not pictured(game)
    game.press("w")
    assert pictured(game)


def test_review_says_what_a_test_is_until_level_8_is_finished(home):
    game = Driver.playing(home)
    game.finish_game()
    game.press("r j")
    assert "To test an ad is to try it" in game.words()
    award_stars(home, 8, 0)
    game.press("esc r j")
    assert (pictured(game), "To test an ad" in game.words()) == (True, False)


def test_a_move_that_costs_trust_shows_its_picture_and_holds_up_no_key(home):
    game = Driver(home, career_of(home).start(1, "otter").to_screen())
    while game.scene_name != "Contract":
        game.press("1" if game.scene_name == "Clients" else "space")
    game.settle()
    game.press(game.best_key(worst=True))
    assert "Visitor 1: Test ad" in game.words()
    game.press(game.best_key())
    assert (game.scene.match.played, pictured(game)) == (2, False)


def test_the_sandbox_draws_any_ad_and_follows_its_dials(home):
    game = Driver(home, Screen.SANDBOX(Position.opening(EXAMPLE), "p"))
    game.press("2")
    game.settle()
    game.press("w")
    assert shows_the_example(game)
    assert "The coach agrees" in game.words()
    game.press("3")
    game.settle()
    assert "Test ad 3, or show ad 2?" in game.words()
    game.press("c")
    game.settle()
    assert "5.00 → 6.00" in game.words()


def answer_all(game, choose):
    asked = 0
    while game.scene_name in ("BuildUp", "Limits"):
        step, estimate = game.scene.step, game.scene.estimate
        game.press("space")
        assert game.scene.step == step, "it went on without an estimate"
        assert estimate.because not in game.words()
        game.click(choose(estimate))
        assert estimate.because in game.words()
        assert pictured(game)
        game.press("space")
        asked += 1
    return asked


def test_level_8_asks_before_each_answer_and_ends_on_the_two_limits(home):
    game = Driver(home, levels()[8].to_start())
    assert answer_all(game, lambda estimate: next(iter(estimate.answers))) == 13
    game.press("3 space")
    game.finish_perfectly()
    game.press("space space")
    assert answer_all(game, lambda estimate: estimate.right) == 2
    assert (game.scene_name, stars(home, 8)) == ("Finale", 3)


def test_level_8s_steps_can_be_skipped_and_its_game_continued(home):
    game = Driver(home, levels()[8].to_start())
    game.press("tab 1 space 1")
    assert "Visitor 1: Test ad 3, or show ad 1?" in game.words()
    game = Driver(home)
    game.settle()
    game.press("u")
    assert (game.scene_name, game.scene.match.ads) == ("Level", [0])
    assert "Visitor 1: Test ad 3, or show ad 1?" in game.words()
