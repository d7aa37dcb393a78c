import re

import pytest

from game.engine.position import Position
from game.modes.screens import Screen
from tests.binomial import chance_above
from tests.dials import dial, typed
from tests.driver import Driver, click_event, key_event, layout_faults, pygame


def test_the_picture_follows_a_drag_until_the_button_is_let_go(sandbox):
    game = sandbox()
    alpha = dial(game, "prior α")
    game.send(click_event((alpha.x_of(1), alpha.track.cy)))
    for value in (0.1, 5, 1000):
        game.point((alpha.x_of(value), 600))
        assert f"Posterior Beta({value + 3:g}, 3)" in game.words()
    game.send(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    game.point((alpha.x_of(1), alpha.track.cy))
    assert dial(game, "prior α").value == 1000


def test_a_brushed_range_reads_its_probability(sandbox):
    game = sandbox()
    plot = game.scene.page._plot
    game.drag(plot.point(0.8, 1), plot.point(0.5, 1))
    assert f"shade {chance_above(0.5, 4, 3) - chance_above(0.8, 4, 3):.1%}" in game.words()
    typed(game, "to", "100")
    assert f"shade {chance_above(0.5, 4, 3):.1%}" in game.words()
    game.drag(plot.point(0.3, 1))
    assert "shade 90.0%" in game.words()


@pytest.mark.parametrize("counts", [(7, 7), (0, 7), (0, 0), (10**9, 10**9)])
def test_the_interval_reads_90_percent_even_where_its_ends_round_to_1(home, counts):
    game = Driver(home, Screen.SANDBOX(Position.posed([counts, (0, 0)], 2, (0.01, 0.01))))
    game.press("o")
    assert "shade 90.0%" in game.words()


def test_keys_alone_pose_a_position_and_a_held_key_repeats(sandbox):
    game = sandbox()
    game.press("0 c c x p 3 right right down right")
    assert game.scene.state.position.counts == ((2, 3), (0, 1), (2, 3))
    game.send(key_event("c"))
    for _ in range(10):
        game.send(seconds=0.1)
    game.send(pygame.event.Event(pygame.KEYUP, key=pygame.K_c))
    held = dial(game, "clicks", 2).value
    game.settle()
    assert dial(game, "clicks", 2).value == held > 7


@pytest.mark.parametrize(
    ("name", "text", "value", "cause"),
    [
        ("clicks", "1,000,000", 10**6, ""),
        ("prior α", "2,5", 2.5, ""),
        ("prior α", "0,125", 0.125, ""),
        ("prior α", "", 1, ""),
        ("clicks", "2.5", 3, "whole number"),
        ("clicks", "2,5", 3, "whole number"),
        ("clicks", "9999999999999", 3, "0 to 1,000,000,000"),
        ("prior α", "1e-1", 0.1, ""),
        ("prior α", "-3", 1, "from 0.01"),
        ("prior α", "nan", 1, "from 0.01"),
        ("prior α", "²", 1, "takes a number"),
        ("prior α", "0", 1, "from 0.01"),
        ("prior α", "1..2", 1, "takes a number"),
        ("to", "101", 84.68, "0 to 100"),
    ],
)
def test_a_typed_number_is_taken_or_refused_with_its_cause(sandbox, name, text, value, cause):
    game = sandbox()
    typed(game, name, text)
    assert dial(game, name).value == value
    assert cause in game.app.notice if cause else not game.app.notice


def test_the_visitors_left_stop_at_the_coachs_limit(sandbox):
    game = sandbox("3/5 0/1 0/0")
    assert "flips from ad 1 to ad 3 at 6 visitors left" in game.words()
    typed(game, "Visitors left", "500")
    assert "past the coach's limit" in game.app.notice
    typed(game, "Visitors left", "33")
    game.press("left left")
    assert (dial(game, "Visitors left").value, dial(game, "Visitors left").stops[-1]) == (31, 33)


@pytest.mark.parametrize("prior", [(0.01, 0.01), (0.1, 1000), (1000, 1000), (1e9, 0.01)])
def test_the_extremes_are_drawn_without_overlap(home, prior):
    counts = [(0, 0), (10**6, 10**6), (0, 10**9), (500_000, 10**6)]
    game = Driver(home, Screen.SANDBOX(Position.posed(counts, 2, prior)))
    for keys in ("1", "2", "3", "4", "p s"):
        game.press(keys)
        game.settle()
        assert list(layout_faults(game)) == []
        assert "nan" not in game.words()


def test_a_review_step_opens_with_its_own_values_and_goes_back(home):
    game = Driver.playing(home)
    game.finish_game()
    game.press("r right right right right")
    values = re.findall(r"value (\d+\.\d+)", game.words())
    game.press("s")
    game.settle()
    assert (len(values), " ".join(values) in game.words()) == (3, True)
    game.press("c esc")
    assert (game.scene_name, game.scene.move) == ("Review", 4)


def test_the_title_opens_it(home):
    game = Driver(home)
    game.press("s tab tab")
    assert "Your bot" in game.words()
    game.press("esc")
    assert game.scene_name == "Title"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("5/3 0/0", "more clicks"),
        ("three", "two whole numbers"),
        ("0/0 " * 7, "2 to 6"),
        ("--prior 0,1", "from 0.01"),
        ("--rounds-left 0", "rounds left"),
        ("--rounds-left 90", "coach's limit"),
    ],
)
def test_bad_arguments_are_refused_before_the_window_opens(command, arguments, cause):
    assert command("sandbox", *arguments.split()).refused(cause)


def test_a_tie_on_the_way_is_not_a_flip(sandbox):
    assert (
        "flips from ad 1 to ad 3 at 4 visitors left. " in sandbox("3/5 0/1 0/0 --prior 1,1").words()
    )
    assert "ad 1 or 2 is always a best move" in sandbox("0/0 0/0").words()
