from game.engine.rules import Rules
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.first_steps import NEWCOMERS_GAMES, has_played_classic, next_step, to_learn, to_play
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.progress import award_stars
from game.saves.scenario import Scenario


def begun(home, mode):
    session = Session.start(home, mode)
    session.show(0, 0)
    return session


def test_the_title_points_at_the_first_thing_left_undone(home):
    assert next_step(home, False) == (Screen.CAMPAIGN, "Start here")
    assert to_learn(home).screen is Screen.DOTS
    begun(home, Lesson(levels()[1], 1))
    award_stars(home, 1, 3)
    assert next_step(home, False).screen is Screen.PLAY
    assert to_learn(home).screen is Screen.CAMPAIGN
    begun(home, Classic())
    award_stars(home, 3, 1)
    for number in (each for each in levels() if each not in (1, 3)):
        assert next_step(home, True) == (Screen.CAMPAIGN, f"Next: level {number}")
        award_stars(home, number, 0)
    assert next_step(home, False).screen is Screen.AGENCY
    assert next_step(home, True) is None


def test_only_the_first_classic_game_has_tips_and_it_keeps_them_when_continued(home):
    scenario = begun(home, Classic(Scenario(Rules(4, 10))))
    assert to_play(scenario).screen is Screen.PLAY
    first = begun(home, Classic())
    assert to_play(first).screen is Screen.FIRST_GAME
    assert to_play(Session.start(home, Classic())).screen is Screen.PLAY


def test_whoever_has_saved_many_games_is_no_newcomer(home):
    for _ in range(NEWCOMERS_GAMES + 1):
        assert not has_played_classic(home)
        begun(home, Lesson(levels()[1], 1))
    assert has_played_classic(home)
