import pytest

from game.engine.advice import most_hopeful
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.screens import Screen
from game.saves.progress import award_stars, high_scores, stars
from tests.driver import Driver
from tests.players import classroom_of, play_session
from tests.puzzle_players import enter, right_reply


@pytest.mark.slow
def test_every_level_is_played_to_its_end(home):
    game = Driver(home)
    game.press("c space")
    for level in levels().values():
        game.press("tab" * (game.scene_name in ("Dots", "BuildUp")))
        assert game.scene.level is level
        game.press("2 space")
        for _ in level.stages:
            game.settle()
            if level.id == 6:
                game.press("t up up")
                while game.scene_name == "Level":
                    game.send(seconds=0.07)
            elif level.id == 8:  # where an ad closes
                game.finish_perfectly()
            else:
                game.finish_game()
            game.settle()
            assert game.scene_name == "LevelDebrief"
            game.press("space " * len(game.scene.pages))
        for job in level.goal.jobs:
            assert (game.scene_name, stars(home, level.id) or 0) == (
                "Workshop",
                level.goal.jobs.index(job),
            )
            game.press("enter")
            game.type(str(job.optimism))
            game.press("enter space")
            game.settle()
            game.press("space")
        assert stars(home, level.id) is not None
    assert game.scene_name == "Limits"
    game.press("tab")
    assert (game.scene_name, stars(home, 6)) == ("Finale", 3)
    game.press("space")
    assert game.scene_name == "Agency"


def test_a_workshop_job_has_three_tries_and_never_takes_stars_away(home):
    award_stars(home, 6, 3)
    game = Driver(home, Screen.PREDICTION(levels()[6]))
    game.press("1 w down")
    for keys in ("space", "space", "right " * 9 + "space", "left space"):
        assert not game.scene.workshop.job_over
        game.press(keys)
        game.settle()
    assert (game.scene.workshop.job_over, game.scene.workshop.score) == (True, 0)
    assert "ε explores blindly" in game.words()
    game.press("space")
    assert (game.scene.workshop.job.visitors, stars(home, 6)) == (200, 3)


def test_the_player_takes_back_control_from_the_bot(home):
    game = Driver.playing(home, Lesson(levels()[6], 1))
    game.press("g")
    for _ in range(10):
        game.send(seconds=0.1)
    game.press("3")
    game.settle()
    moves = game.scene.session.record.moves
    assert len(moves) > 10
    assert [move.bot for move in moves] == ["greedy"] * (len(moves) - 1) + [""]


def test_help_lists_a_levels_own_keys_and_esc_returns_to_the_levels(home):
    game = Driver.playing(home, Lesson(levels()[6], 1))
    game.press("h")
    assert "Hand over" in game.words()
    assert "coach" not in game.words()
    game.press("esc esc")
    assert game.scene_name == "Campaign"


def test_piled_draws_settle_on_the_chance_of_being_best(home):
    game = Driver.playing(home, Lesson(levels()[4], 1, code="pile"))
    game.press("p p p")
    game.settle(12)
    pile = game.scene.pile_animation.pile
    assert pile.draws == 3000
    assert pile.wins / 3000 == pytest.approx([0.476190, 0.134921, 0.388889], abs=0.03)


def test_a_rush_run_ends_in_the_table_with_initials(home):
    game = Driver(home)
    game.press("r space")
    rush = game.scene.rush
    enter(game, right_reply(rush.puzzle))
    game.send(seconds=2)
    for _ in range(3):
        game.send(seconds=30)
        assert "Out of time" in game.words()
        game.press("space")
    game.type("zoë!x")
    game.press("enter")
    assert [(s.initials, s.points) for s in high_scores(home, True)] == [("ZOË", rush.points)]


def test_rush_without_the_clock_waits(home):
    game = Driver(home)
    game.press("r t space")
    game.send(seconds=600)
    assert game.scene.rush.lives == 3


def test_history_opens_any_game_in_review(home):
    games = [play_session(home, seed=seed) for seed in range(12)]
    game = Driver(home)
    game.press("y")
    game.settle()
    game.press("right down enter")
    game.settle()
    assert game.scene.review.skill == games[0].review.skill


def test_the_debrief_hides_names_until_asked_and_ends_in_the_long_run(home):
    game = Driver(home, Screen.CLASS_DEBRIEF(classroom_of(12)))
    for _ in range(5):
        assert "Student 1" not in game.words()
        game.press("right")
    assert game.scene_name == "LongRun"
    game.press("esc left left left w")
    assert "Student 1" in game.words()


def test_a_first_game_of_level_3_has_the_trap_in_it(home):
    for _ in range(8):
        game = Driver(home, Screen.PREDICTION(levels()[3]))
        game.press("1 space")
        assert game.scene.match.best_ads == most_hopeful(game.scene.match.belief)
