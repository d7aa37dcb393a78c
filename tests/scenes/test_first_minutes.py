"""The title, level 1 and a first Classic game, as a newcomer meets them."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from game.engine.guesses import RATES, STACKS
from game.modes.campaign.example import example, guesses_after
from game.modes.screens import Screen
from game.saves.progress import award_stars, stars
from game.scenes.campaign.dots.scene import STEPS
from game.scenes.campaign.dots.step import PLOT
from game.scenes.wiring import SCENES
from game.views import dots
from tests.driver import Driver, layout_faults

TERMS = ["click rate", "curve", "θ", "density", "prior", "likelihood", "posterior", "mean"]
TERMS += ["Beta", "α", "β", "Greedy", "Thompson", "variance", "Δ", "regret", "interval"]


def terms_in(game):
    words = game.words()
    return {term for term in TERMS if re.search(rf"(?<!\w){term}s?\b", words, re.IGNORECASE)}


def news(screens):
    """The terms that each screen is the first to use, for those that have any."""
    seen, found = set(), []
    for game in screens:
        game.settle()
        if new := terms_in(game) - seen:
            found.append(new)
        seen |= new
    return found


def steps(game):
    while game.scene_name == "Dots":
        yield game
        if game.scene_name == "Dots":
            game.press("space" if game.scene.step.onward else "1")


def test_the_title_and_how_to_play_use_no_term(home):
    game = Driver(home)
    for _ in range(30):
        game.settle(3.3)
        assert (terms_in(game), list(layout_faults(game))) == (set(), [])
    assert "Start here" in game.words()
    game.press("h")
    assert (terms_in(game), "How to play" in game.words()) == (set(), True)
    for page in ("The maths", "The scores", "How to play"):
        game.press("tab")
        assert game.words().startswith(page)


@pytest.mark.parametrize(
    ("key", "screen"),
    {"l": "DOTS", "c": "CAMPAIGN", "p": "PUZZLES", "r": "RUSH", "a": "AGENCY"}.items(),
)
def test_the_titles_keys(home, key, screen):
    game = Driver(home)
    game.press(key)
    assert type(game.scene) is SCENES[Screen[screen]]


def test_the_pointer_moves_on_and_learn_then_opens_the_map(home):
    award_stars(home, 1, 3)
    game = Driver(home)
    game.settle()
    assert "Next: a game" in game.words()
    game.press("n 1 esc")
    game.settle()
    assert "Next: level 2" in game.words()
    game.click("l")
    assert (game.scene_name, game.words().startswith("Learn")) == ("Campaign", True)


def test_level_1_brings_in_its_terms_in_order_and_no_others(home):
    def screens():
        game = Driver(home)
        game.press("l")
        yield from steps(game)
        for key in ["3", "space", *"12312312"]:
            yield game
            game.press(key)
        game.settle()
        game.settle()
        for _ in game.scene.pages:
            yield game
            game.press("space")

    assert news(screens()) == [
        {"click rate"},
        {"curve"},
        {"θ", "density"},
        {"prior"},
        {"likelihood"},
        {"posterior"},
        {"mean"},
        {"Beta", "α", "β"},
    ]
    assert stars(home, 1) == 3


def test_every_stack_can_be_picked_on_every_step_with_its_text_whole(home):
    for game in steps(Driver(home, Screen.TITLE().then("l"))):
        if game.scene.step.onward and "left" in [c.key for c in game.scene.controls()]:
            game.press("left " * STACKS)
            game.settle()
            seen = set()
            for _ in range(STACKS):
                assert list(layout_faults(game)) == []
                seen.add(game.pixels())
                game.press("right")
                game.settle()
            assert len(seen) >= STACKS - 1  # the wedge stands between two stacks
            if game.scene.step.onward == "Show me":
                game.press("space")
                assert "It balances at 60%" in game.words()


def test_the_walkthrough_by_mouse_and_back_again(home):
    game = Driver(home)
    game.settle()
    game.drag(next(box for words, _, box in game.texts() if words == "Start").centre)
    game.drag(PLOT.point(0.1, 0.2), PLOT.point(0.86, 0.2))
    assert "85%, about 17 of 20" in game.words()
    for key in ("space", "space", "1", "space"):
        game.click(key)
    for key, verdict in (("1", "No, the high ones."), ("2", "Right!")):
        game.click(key)
        game.settle()
        assert verdict in game.words()
        assert "170 guesses left, of 500" in game.words()
        game.click("backspace")
    game.click("tab")
    assert game.scene_name == "Prediction"


def test_with_reduced_motion_every_step_is_at_once_as_it_ends(home):
    game, met = Driver(home, size=(640, 360)), set()
    game.press("v l")
    game.settle()
    for _ in steps(game):
        at_once = game.pixels()
        game.settle()
        assert game.pixels() == at_once
        met.add(game.scene.at)
    assert len(met) == len(STEPS)


@pytest.mark.parametrize("visitors", range(4))
def test_each_drawn_stack_ends_within_a_dot_of_the_curve(visitors):
    guesses, curve = guesses_after(visitors), example(visitors).belief.curves[0]
    pile = dots.piled(guesses, PLOT)
    on_curve = PLOT.point(np.array(RATES), curve.density(RATES))[1]
    assert len(pile.places) == guesses.total
    assert abs(dots.tops(guesses.counts, pile, PLOT) - on_curve).max() < pile.size


def test_a_level_1_game_from_before_the_dots_continues_and_keeps_its_stars(home):
    """1.6.0 saved levels as 1.0.0 did."""
    games = (Path(__file__).parents[1] / "released/1.0.0/home/games").iterdir()
    saved = (json.loads(path.read_bytes()) for path in games)
    old = next(game for game in saved if game["lesson"].get("level") == 1)
    assert (old["rules"]["ads"], old["rules"]["rounds"], old["rules"]["world"]) == (3, 8, [1, 1])
    home.write("games/old.json", json.dumps(old | {"moves": old["moves"][:3]}).encode())
    award_stars(home, 1, 3)
    game = Driver(home)
    game.settle()
    game.press("u")
    assert (game.scene_name, game.scene.match.played) == ("Level", 3)
    game.finish_game()
    game.settle()
    assert "You predicted “The same as before”, but it is not so" in game.words()
    assert (stars(home, 1), home.notices) == (3, [])


def test_a_first_game_names_one_thing_a_move(home):
    def screens():
        game = Driver(home)
        game.press("n")
        assert all(words in game.words() for words in ("your ads", "no idea", "Press S"))
        for key in ["s", "h", "esc", *"123123"]:
            assert list(layout_faults(game)) == []
            yield game
            game.press(key)

    expected = [{"curve"}, {"mean"}, {"Beta", "α", "β"}, {"click rate", "θ", "density"}]
    assert news(screens()) == [*expected, {"Greedy", "Thompson"}]


@pytest.mark.parametrize("knows_the_terms", [False, True])
@pytest.mark.parametrize("ad", "123")
def test_a_tip_fits_beside_any_card(home, ad, knows_the_terms):
    if knows_the_terms:
        award_stars(home, 1, 3)
    game = Driver(home, Screen.TITLE().then("n"))
    assert ("Beta(1, 1)" in game.words()) == knows_the_terms
    for key in f"d d s c {ad} s {ad} {ad} {ad} {ad} {ad}".split():
        game.press(key)
        game.settle()
        assert list(layout_faults(game)) == []


@pytest.mark.parametrize("again", ["n", "esc n"])
def test_tips_take_no_key_and_do_not_come_back(home, again):
    game = Driver(home)
    game.press("n 3 s 1 2 2 s 1 3 3")
    assert game.scene.match.ads == [2, 0, 1, 1, 0, 2, 2]
    game.press(again)
    assert (game.scene_name, "Beta(1, 1)" in game.words()) == ("Play", True)


def test_the_arrows_in_help_step_through_the_updates_from_any_page(home):
    game = Driver.playing(home)
    game.press("1 2 h left")
    assert ("The maths" in game.words(), "Round 2, ad 2" in game.words()) == (True, True)
