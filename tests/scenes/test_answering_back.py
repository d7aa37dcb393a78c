"""What the game says of a style, and how it answers the pointer and a move."""

import re

import numpy as np
import pytest

from game.engine.style import Style
from game.engine.work import finish
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.scenario import Scenario
from game.text.reasons import grade_name
from game.text.styles import about_style
from game.ui.canvas import Canvas
from game.views import cards
from tests.agency_players import NoDisk
from tests.binomial import chance_above
from tests.contracts import TWISTED
from tests.driver import Driver
from tests.players import WAYS


def played(home, way, seed=0, scenario=None):
    session = Session.start(home, Classic(scenario, f"deal {seed}"))
    rng = np.random.default_rng(seed)
    finish(session.prepare())
    while not session.match.over:
        session.show(WAYS[way](session, rng), 0)
    return session


@pytest.mark.parametrize("way", WAYS)
def test_a_style_is_named_after_the_play_that_made_it(way):
    games = [played(NoDisk(), way, seed).likeness for seed in range(25)]
    for game in games:
        if way == "random":
            assert game.style is None
        elif game.style is not Style(way):  # only if it never had cause to differ from one before
            simpler = {Style.GREEDY, Style.OPTIMIST} if way == "lookahead" else {Style.GREEDY}
            assert (game.style in simpler, game.moves[game.style]) == (True, 30)
        assert way != "lookahead" or "Scout" in about_style(game)
    assert way == "random" or sum(game.style is Style(way) for game in games) >= 8


@pytest.mark.parametrize("way", ["greedy", "optimist", "lookahead"])
def test_twists_tell_the_styles_apart(way):
    games = [played(NoDisk(), way, seed, Scenario(TWISTED)).likeness for seed in range(25)]
    assert sum(game.style is Style(way) for game in games) >= 23


def test_a_lookahead_player_meets_scout(home):
    game = Driver(home, Screen.VERDICT(played(home, "lookahead", 0, Scenario(TWISTED))))
    game.settle()
    for words in ("You looked ahead", "Scout · Lookahead", "Beside Greedy, Lookahead gains"):
        assert words in game.words()


def test_a_faithful_thompson_player_hears_one_message(home):
    session = played(home, "thompson", 3)
    assert {"blunder", "mistake"} & set(session.review.grades)
    assert {grade_name(session.review, move) for move in range(30)} == {"best", "Thompson"}
    game = Driver(home, Screen.VERDICT(session))
    game.settle()
    costs, gains = re.search(r"costs about (\S+) .* gains about (\S+)", game.words()).groups()
    assert (float(costs), float(gains)) == (pytest.approx(0.76, abs=0.1), pytest.approx(26, abs=3))
    game.press("r j")
    assert "Thompson cost" in game.words()
    game = Driver(home, Screen.HISTORY())
    game.settle()
    assert ("sound strategy" in game.words(), "habit" in game.words()) == (True, False)


def test_the_reveal_holds_back_every_gap_and_never_gives_skill(home):
    game = Driver(home, Screen.REVEAL(session := played(home, "random")))
    frames = 0
    while game.words().count("true rate ") < 3:
        assert not re.search(r"Δ|highest|regret \d", game.words())
        game.send(seconds=0.05)
        frames += 1
    game.settle()
    words, match = game.words(), session.match
    terms = re.findall(r"([\d.]+)% × (\d+) ([\d.]+)", words)
    assert [int(n) for _, n, _ in terms] == match.showings.tolist()
    assert all(float(gap) * int(n) / 100 == pytest.approx(float(part)) for gap, n, part in terms)
    assert sum(float(part) for *_, part in terms) == pytest.approx(match.expected_regret)
    assert frames > 20
    assert not re.search(r"skill \d|rank", words)
    game.press("h")
    assert all(name in game.words() for name in ("Par", "Skill", "Realized", "cannot see"))


def test_the_skill_counts_up_before_the_rank_is_stamped(home):
    game = Driver(home, Screen.VERDICT(session := played(home, "greedy")))
    counted = []
    while "?" in game.words():
        counted.append(float(re.search(r"Skill (\S+)", game.words())[1]))
        game.send(seconds=0.1)
    assert (counted == sorted(counted), len(set(counted)) > 6) == (True, True)
    assert f"Skill {session.review.skill:.1f}" in game.words()


@pytest.mark.parametrize("first", [Screen.TITLE, Screen.CAMPAIGN, Screen.AGENCY, None])
def test_whatever_can_be_clicked_answers_the_pointer(home, first):
    game = Driver(home, first()) if first else Driver.playing(home)
    game.settle()
    game.point((0, 0))
    for control in game.app.controls():
        game.app._pointer = None
        plain = game.pixels()
        game.app._pointer = control.area.centre
        assert game.pixels() != plain, control


def test_the_chart_reads_out_the_area_to_the_right_of_the_pointer(home):
    game = Driver.playing(home)
    game.press("2 2 1")
    game.settle()
    game.point((640, 500))
    level, *chances = re.findall(r"(?:above|ad \d:) (\d+)%", game.words())
    curves = game.scene.match.belief.curves
    assert chances == [f"{100 * chance_above(int(level) / 100, *c):.0f}" for c in curves]


def test_no_visitor_or_star_is_ever_drawn_over_a_cards_text(home):
    game = Driver.playing(home)
    game.press("2 2 2 2 2")
    game.settle()
    card = cards.card_boxes(3)[1]
    band, figures = card._replace(h=30).grown(-8, -4), card.grown(-130, -24).moved(0, 8)
    for _ in range(6):
        game.press("2")
        for _ in range(30):
            canvas, over = Canvas(game.window.surface), []

            def note(name, at, size, zoom=1, tint=None, over=over):
                over.append((name, at, size * zoom / 2))

            canvas.drawing = note
            game.scene.board.draw_cards(canvas, cards.CARD_ROW)
            for name, (x, y), reach in over:
                place = card._replace(x=x, y=y, w=0, h=0).grown(reach, reach)
                assert not (place.overlaps(band) or place.overlaps(figures)), name
            game.send(seconds=0.04)


def test_a_streak_is_counted_and_not_multiplied(home):
    game = Driver.playing(home)
    game.press("2 2 2")
    assert "3 in a row" in game.words()
    assert "×" not in game.words()


def test_a_key_in_help_can_be_clicked(home):
    def click(game, words):
        game.drag(next(box for text, _, box in game.texts() if text.startswith(words)).centre)

    game = Driver.playing(home)
    game.press("h")
    click(game, "Sound")
    assert (game.scene_name, game.scene.settings["muted"]) == ("Help", True)
    click(game, "Roll dice")
    assert (game.scene_name, len(game.scene.session.draws)) == ("Play", 1)
    game = Driver(home)
    game.press("h")
    click(game, "More figures")
    assert (game.scene_name, "90% interval" in game.words()) == ("FirstGame", True)


def test_help_steps_through_each_update(home):
    game = Driver.playing(home)
    game.press("2 2 2 h tab")
    assert "Likelihood θ³" in game.words()
    game.press("left left")
    assert re.search(r"Round 2, ad 2 .*Prior Beta\(2, 1\).*Posterior Beta\(3, 1\)", game.words())


def test_looking_at_the_draws_does_not_make_a_greedy_player_thompson(monkeypatch):
    def look_and_ignore(session, rng):
        session.draw()
        return WAYS["greedy"](session, rng)

    monkeypatch.setitem(WAYS, "looking", look_and_ignore)
    games = [played(NoDisk(), "looking", seed).likeness for seed in range(30)]
    close = [game for game in games if 24 <= game.moves[Style.THOMPSON] < 30]
    assert {game.style for game in close} == {Style.GREEDY}
