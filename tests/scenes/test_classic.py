import pytest

from game.engine.coach import Coach
from game.engine.rules import Rules
from game.modes.classic import Classic
from game.saves.home import Home
from game.saves.scenario import Aids, Scenario
from game.ui.canvas import Canvas
from game.views import cards
from tests.driver import Driver, click_event, key_event, pygame


@pytest.mark.parametrize("key", ["n", "enter", "space"])
def test_title_play_reveal_and_again(home, key):
    game = Driver(home)
    game.press(key)
    first = game.scene.session
    game.finish_game()
    assert game.scene_name == "Reveal"
    game.settle()
    words = game.words()
    assert f"{first.match.expected_regret:.2f}" in words
    assert all(f"{100 * rate:.3g}%" in words for rate in first.match.rates)
    game.press("n")
    assert (game.scene_name, game.scene.match.played) == ("Play", 0)
    assert game.scene.session.record.code != first.record.code


def test_keys_faster_than_the_animation_all_count_in_order(home):
    game = Driver.playing(home)
    assert game.press("3 1 s 2 2 1")
    assert game.scene.match.ads == [2, 0, 1, 1, 0]


def test_stray_presses_after_the_last_round_do_not_skip_the_reveal(home):
    game = Driver.playing(home)
    game.press("1 " * 33 + "s")
    for _ in range(8):
        game.send(seconds=0.3)
        game.press("1 2 3 s")
    assert game.scene_name == "Reveal"
    assert len(game.scene.session.record.moves) == 30


def test_a_sample_spends_nothing_and_clears_on_the_next_move(home):
    game = Driver.playing(home)
    game.press("s")
    assert game.scene.match.played == 0
    assert game.words().count("drew") == 3
    game.press("s")
    assert "Thompson takes the first draw" in game.words()
    game.press("2")
    assert "drew" not in game.words()
    assert "α 1 → 2" in game.words()


@pytest.mark.parametrize(
    ("fields", "ads", "draws"),
    [
        ({"key": ord("é"), "scancode": pygame.KSCAN_2}, [1], 0),  # French
        ({"key": ord("ы"), "scancode": pygame.KSCAN_S}, [], 1),  # Russian
        ({"key": pygame.K_s, "scancode": pygame.KSCAN_SEMICOLON}, [], 1),  # Dvorak's S
        ({"key": pygame.K_o, "scancode": pygame.KSCAN_S}, [], 0),  # Dvorak's O
        ({"key": pygame.K_KP3}, [2], 0),
        ({"key": pygame.K_4}, [], 0),
        ({"key": pygame.K_s, "mod": pygame.KMOD_LCTRL}, [], 0),
    ],
)
def test_keyboard_layouts(home, fields, ads, draws):
    game = Driver.playing(home)
    game.send(key_event("a", **fields))
    assert (game.scene.match.ads, len(game.scene.session.draws)) == (ads, draws)


def test_a_whole_game_by_mouse_where_only_the_left_button_acts(home):
    game = Driver(home, size=(1920, 1080))
    game.click("n")
    game.send(*(click_event((300, 250), button) for button in (2, 3, 4, 5)))
    assert game.scene.match.played == 0
    for key in "sdm" + "123" * 10:
        game.click(key)
    game.settle()
    assert game.scene.match.ads == [0, 1, 2] * 10
    for key, scene in (("space", "Verdict"), ("r", "Review"), ("esc", "Verdict"), ("n", "Play")):
        game.click(key)
        assert game.scene_name == scene


def test_nothing_in_play_depends_on_the_hidden_rates(tmp_path):
    screens = []
    for hidden in (0.1, 0.9):
        scenario = Scenario(Rules(rates=[1, 0, hidden]), aids=Aids(rivals=False))
        game = Driver.playing(Home(tmp_path / str(hidden)), Classic(scenario, "otter"))
        game.press("1 2 1 s d c")
        game.settle()
        screens.append(game.pixels())
    assert screens[0] == screens[1]


def test_a_waiting_game_is_still_and_is_not_redrawn(home):
    game = Driver.playing(home)
    game.press("v 1 s")
    game.settle()
    assert not any(game.send() for _ in range(300))


def test_reduced_motion_persists_and_shows_the_result_at_once(home):
    Driver(home).press("v")
    game = Driver.playing(home)
    game.settle()
    game.press("1")
    at_once = game.pixels()
    game.settle()
    assert game.pixels() == at_once


def test_help_quotes_this_game_and_goes_back_to_it(home):
    game = Driver.playing(home)
    game.press("2 2 2 h tab 1")
    assert "Beta(1 + 3, 1 + 0) = Beta(4, 1)" in game.words()
    game.press("esc 1")
    assert game.scene.match.ads == [1, 1, 1, 0]


def test_the_title_offers_to_continue(home):
    game = Driver.playing(home)
    game.press("1 2 esc")
    game.settle()
    game.press("u")
    assert game.scene.match.ads == [0, 1]


def test_a_damaged_file_is_named_on_the_title(home):
    home.write("games/broken.json", b"{")
    game = Driver(home)
    game.send()
    game.send()
    assert "broken.json" in game.app.notice


def test_a_hint_waits_for_the_coach_and_marks_the_game(home, monkeypatch):
    monkeypatch.setattr("game.modes.session.coach_for", Coach)  # one that nobody has solved yet
    game = Driver.playing(
        home, Classic(Scenario(Rules(rounds=29), aids=Aids(rivals=False)), "otter")
    )
    game.press("2 c")
    assert "thinking" in game.words()
    game.settle()
    assert game.scene.hinted == [1]
    assert game.scene.session.record.assisted


def test_review_jumps_to_the_costliest_move_and_a_branch_leaves_the_record_alone(home):
    game = Driver.playing(home)
    game.finish_game()
    record = home.path / "games" / home.game_names()[0]
    before = record.read_bytes()
    game.press("r j")
    move = game.scene.move
    assert game.scene.review.costs[move] == game.scene.review.costs.max()
    game.press("b")
    assert game.scene.match.played == move
    game.finish_game("3")
    assert "practice" in game.words()
    assert record.read_bytes() == before


def test_a_class_code_is_typed_on_the_title_and_its_letters_are_not_commands(home):
    game = Driver(home)
    game.press("k enter m")
    game.type("Ottem")
    game.press("backspace")
    game.type("r")
    game.press("enter")
    assert game.scene.session.record.code == "otter"
    assert not game.scene.settings["muted"]


def test_six_ads_and_aids_that_are_off(home):
    game = Driver.playing(
        home, Classic(Scenario(Rules(6, 10), aids=Aids(False, False, False, False)))
    )
    game.press("4 5 6 7 s c d")
    session = game.scene.session
    assert (session.match.ads, session.draws, session.racers) == ([3, 4, 5], [], [])
    assert not session.record.assisted


def test_going_back_to_the_daily_deal_picks_it_up(home):
    game = Driver(home)
    game.press("d 1 2 n 3 esc d")
    assert game.scene.match.ads == [0, 1]
    game.finish_game()
    assert game.scene.session.record.marks == []


def test_tied_draws_are_all_crowned_lit_and_named(home, monkeypatch):
    game = Driver.playing(home)
    game.press("s")
    game.scene.session.draws[:] = [[0.7, 0.699, 0.7]]
    game.settle()
    crowns, lit = [], []
    monkeypatch.setattr(Canvas, "drawing", lambda _, name, *a, **k: crowns.append(name == "crown"))
    monkeypatch.setattr(cards, "draw_frame", lambda *a, **k: lit.append(a[4]))
    assert "ads 1 and 3 tie" in game.words()
    assert (sum(crowns), lit) == (2, [True, False, True])
    assert "drew 69.9%" in game.words()


def test_a_perfect_game_shows_no_minus_zero(home):
    game = Driver.playing(home)
    game.finish_perfectly()
    game.press("space")
    game.settle()
    assert "what your moves cost 0.00" in game.words()


def test_a_code_that_grows_too_long_when_folded_is_refused_in_the_window(home):
    game = Driver(home)
    game.press("k")
    game.type("ß" * 21)
    game.press("enter")
    assert (game.scene_name, "counts as two" in game.app.notice) == ("CodeEntry", True)
    game.press("backspace enter")
    assert game.scene.session.record.code == "ss" * 20


def test_details_are_right_on_the_very_frame_of_a_move(home):
    game = Driver.playing(home)
    game.press("d")
    game.app.frame([key_event("2")], 0)
    assert "0.0556" in game.words()  # Beta(2, 1)
