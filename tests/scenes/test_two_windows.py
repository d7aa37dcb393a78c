"""A window that another has left behind changes nothing, and catches up."""

from types import SimpleNamespace

import pytest

from game.cli.text_agency import TextAgency
from game.cli.text_game import TextGame
from game.engine.work import finish
from game.modes.agency.content import Stop
from game.modes.agency.run import BOTS
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.classic import ClassGame
from game.modes.resume import resume_or_start, unfinished_game
from game.modes.rivals import GREEDY
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.home import Home
from tests.agency_players import career_of, opened, played_to
from tests.driver import Driver

CAUGHT_UP = "another window has played on"


def saved(home):
    return {path: path.read_bytes() for path in home.path.rglob("*.json")}


def at_stop(stop):
    return lambda run: run.stop is stop


def signed(run):
    return run.record.signed


def to_the_end(run):
    return False


def window_on(home, first):
    game = Driver(home, first)
    game.settle()
    return game


def caught_up_after(game, keys):
    before = saved(game.home)
    for key in keys.split():
        game.press(key)
    assert CAUGHT_UP in game.app.notice.lower()
    game.settle()
    assert saved(game.home) == before
    return game.scene_name


def play_elsewhere(moves):
    contract = opened(career_of(Home()).unfinished)
    for _ in range(moves):
        contract.show(int(contract.session.coach.values(contract.match.belief).argmax()), 0)
    return contract


@pytest.mark.parametrize("moves_seen", [0, 1])
def test_a_move_in_a_stale_contract_is_not_made(home, moves_seen):
    played_to(home, signed)
    play_elsewhere(moves_seen)
    game = window_on(home, career_of(home).unfinished.to_screen())
    ahead = play_elsewhere(3)
    assert caught_up_after(game, "1") == "Contract"
    assert (game.scene.match.ads, game.scene.contract.standing) == (ahead.match.ads, ahead.standing)
    game.press("2")
    (run,) = career_of(home).runs
    assert (opened(run).match.ads, run.record.repeat) == ([*ahead.match.ads, 1], False)


@pytest.mark.parametrize(
    ("until", "keys"),
    [
        (at_stop(Stop.CLIENT), "1 space"),
        (signed, "1"),
        (at_stop(Stop.SHOP), "space"),
        (at_stop(Stop.RETAINER), "1"),
        (at_stop(Stop.BOSS), "space"),
    ],
)
def test_a_run_that_was_won_elsewhere_cannot_be_played_again_from_any_stop(home, until, keys):
    game = window_on(home, played_to(home, until).to_screen())
    won = played_to(Home(), to_the_end)
    assert caught_up_after(game, keys) == "RunEnd"
    assert (career_of(home).unfinished, career_of(home).best(1)) == (None, won.record.coins)


def test_a_contract_that_was_played_and_deleted_elsewhere_is_a_repeat(home):
    game = window_on(home, played_to(home, signed).to_screen())
    (home.path / "games" / play_elsewhere(3).session.file.name).unlink()
    game.press("1")
    assert career_of(home).unfinished.record.repeat


def test_a_retainer_that_was_paid_elsewhere_is_not_paid_again(home):
    run = played_to(home, at_stop(Stop.RETAINER))
    run.hire(BOTS[0])
    game = Driver(home, run.to_screen())
    played_to(Home(), at_stop(Stop.BOSS))
    before = saved(home)
    game.settle(12)
    assert (game.scene_name, saved(home)) == ("Briefing", before)


def test_a_stale_lobby_continues_the_run_where_it_now_stands(home):
    played_to(home, signed)
    game = window_on(home, Screen.AGENCY())
    played_to(Home(), at_stop(Stop.BOSS))
    before = saved(home)
    game.press("space")
    game.settle()
    assert (game.scene_name, saved(home)) == ("Briefing", before)


@pytest.mark.parametrize("moves", [2, 12])
def test_a_stale_window_cannot_give_up_what_it_has_not_seen(home, moves):
    game = window_on(home, played_to(home, signed).to_screen())
    play_elsewhere(min(moves, game.scene.match.rounds_left))
    before = saved(home)
    game.press("n n")
    assert (game.scene_name, saved(home)) == ("Clients", before)


def test_a_run_that_is_played_on_after_another_window_gave_it_up_can_be_continued(home):
    game = window_on(home, played_to(home, at_stop(Stop.SHOP)).to_screen())
    career_of(Home()).unfinished.give_up()
    game.press("space")
    assert (game.scene_name, career_of(home).unfinished.stop) == ("Shop", Stop.SHOP)


@pytest.mark.parametrize("tried_before", [False, True])
def test_one_code_opened_in_two_windows_is_one_run(home, tried_before):
    if tried_before:
        played_to(home, to_the_end, "widest")
    game = window_on(home, career_of(home).start(1, "otter").to_screen())
    played_to(Home(), at_stop(Stop.SHOP))
    assert caught_up_after(game, "1 space") == "Shop"
    assert game.scene.run.record.repeat == tried_before


def test_a_second_window_on_a_code_gives_no_second_first_try(home):
    game = window_on(home, career_of(home).start(1, "otter").to_screen())
    played_to(Home(), to_the_end, "widest")
    assert caught_up_after(game, "1 space") == "RunEnd"
    assert played_to(home, to_the_end).won
    assert career_of(home).best(1) is None


def test_runs_on_other_codes_or_tiers_do_not_disturb_a_window(home):
    played_to(home, to_the_end, code="first")
    game = window_on(home, career_of(home).start(1, "otter").to_screen())
    played_to(Home(), signed, code="badger")
    played_to(Home(), signed, tier=2)
    game.press("1 space")
    assert (game.scene_name, game.scene.contract.run.record.repeat) == ("Contract", False)


@pytest.mark.parametrize("moves", [9, 27])
def test_a_stale_class_game_leaves_the_first_try_whole_and_unmarked(home, moves):
    resume_or_start(home, ClassGame(code="otter")).hand_over(GREEDY, 3)
    game = window_on(home, finish(unfinished_game(home)).to_play())
    resume_or_start(Home(), ClassGame(code="otter")).hand_over(GREEDY, moves)
    assert caught_up_after(game, "1") == ("Play" if moves < 27 else "Reveal")
    record = game.scene.session.record
    assert (len(record.moves), record.marks) == (3 + moves, [])


def test_a_bot_in_a_stale_level_stops(home):
    level = next(level for level in levels().values() if level.extras.bots)
    session = Session.start(home, Lesson(level, 1))
    session.show(0, 0)
    game = window_on(home, session.to_play())
    finish(unfinished_game(Home())).hand_over(GREEDY, 5)
    game.press("g")
    game.settle()
    assert (game.scene_name, game.scene.match.played, len(home.game_names())) == ("Level", 6, 1)


def test_a_level_that_was_finished_elsewhere_keeps_its_score(home):
    level = next(level for level in levels().values() if level.extras.bots)
    session = Session.start(home, Lesson(level, 1))
    session.show(0, 0)
    game = window_on(home, session.to_play())
    ahead = finish(unfinished_game(Home()))
    ahead.hand_over(GREEDY, ahead.match.rounds_left)
    assert caught_up_after(game, "1") == "LevelDebrief"
    assert session.mode.scores == ahead.mode.scores != []


def type_after(monkeypatch, elsewhere, key):
    """Standard input, on which a key comes once another window has played."""

    def keys():
        elsewhere()
        yield from (key, "q")

    monkeypatch.setattr("sys.stdin", SimpleNamespace(readline=keys().__next__))


def test_a_stale_run_in_text_mode_catches_up(home, monkeypatch, capsys):
    run = played_to(home, signed)
    type_after(monkeypatch, lambda: play_elsewhere(3), "1")
    TextAgency(run).run()
    before, _, after = capsys.readouterr().out.lower().partition(CAUGHT_UP)
    assert ("visitor 1 of" in before, "visitor 4 of" in after) == (True, True)
    assert opened(career_of(home).unfinished).match.played == 3


@pytest.mark.parametrize(("moves", "words"), [(9, "round 13 of 30"), (27, "result code")])
def test_a_stale_game_in_text_mode_catches_up(home, monkeypatch, capsys, moves, words):
    session = Session.start(home, ClassGame(code="otter"))
    session.hand_over(GREEDY, 3)
    type_after(monkeypatch, lambda: finish(unfinished_game(Home())).hand_over(GREEDY, moves), "1")
    TextGame(session).run()
    assert words in capsys.readouterr().out.lower().partition(CAUGHT_UP)[2]
    assert len(home.game_names()) == 1
