import json
from datetime import date

import numpy as np

from game.engine.rules import Rules
from game.engine.work import finish
from game.modes.classic import Classic, branch
from game.modes.daily import Daily
from game.modes.history import History
from game.modes.session import Session
from game.saves.scenario import Scenario
from game.text.verdict import about_habit
from tests.players import play_session


def loaded(home):
    history = History(home)
    finish(history.load())
    return history


def test_sampling_changes_no_outcome_and_no_rival(home):
    games = []
    for draws in (0, 3):
        session = Session.start(home, Classic(code="hi"))
        finish(session.prepare())
        for move in range(30):
            for _ in range(draws):
                session.draw()
            session.show(move % 3, 0)
        games.append([session.match.outcomes, *(racer.match.ads for racer in session.racers)])
    assert games[0] == games[1]


def test_rivals_play_the_players_deal(home):
    session = play_session(home, "hi")
    assert [racer.rival.style for racer in session.racers] == ["Greedy", "Thompson", "Coach"]
    for racer in session.racers:
        copy = Session.start(home, Classic(code="hi"))
        for ad in racer.match.ads:
            copy.show(ad, 0)
        assert copy.match.outcomes == racer.match.outcomes


def test_a_hint_is_saved_before_the_next_move(home):
    session = play_session(home, moves=0)
    assert session.hint().best == [0, 1, 2]
    assert next(home.records(home.game_names()))[1].assisted


def test_a_deal_revealed_in_another_window_counts_as_a_repeat(home):
    slow = play_session(home, "hi", moves=29)
    play_session(home, "HI")
    assert not slow.record.repeat
    slow.show(0, 0)
    assert slow.record.repeat


def test_scouting_a_deal_and_starting_again_is_a_repeat(home):
    play_session(home, "hi", moves=0)
    assert not play_session(home, "hi", moves=5).record.repeat
    assert play_session(home, "hi").record.repeat


def test_past_the_coachs_limit_the_game_goes_on_without_grades(home):
    session = play_session(home, scenario=Scenario(Rules(4, 80)))
    assert session.match.over
    assert session.review is None
    assert "limit" in session.why_no_coach
    assert len(session.racers) == 2
    assert loaded(home).games[0].skill is None


def test_the_daily_deal_is_one_a_date_and_its_line_spoils_nothing(home):
    days = [Session.start(home, Daily(date(2027, 1, day))) for day in (5, 5, 6)]
    assert days[0].record.rates == days[1].record.rates != days[2].record.rates
    session = days[0]
    finish(session.prepare())
    while not session.match.over:
        session.show(session.match.ask(session.coach.policy, np.random.default_rng(0)), 0)
    line = "Ad Bandit daily 2027-01-05: rank S+, skill 100.0, best move 30 of 30 times"
    assert session.share.text == line


def test_marked_games_set_no_record(home):
    honest = play_session(home, "hi", "random")
    play_session(home, "hi", "optimal")
    helped = play_session(home, style="optimal", moves=0)
    practice = branch(home, honest.record, 1)
    for session in (helped, practice):
        while not session.match.over:
            session.show(session.hint().best[0], 0)
    history = loaded(home)
    assert [game.marks for game in history.games] == ["assisted, branch", "assisted", "repeat", ""]
    assert history.skills == [honest.review.skill]
    assert history.most_clicks == honest.match.clicks


def test_the_costliest_habit(home):
    for _ in range(4):
        session = play_session(home, f"habit {_}", moves=0)
        while not session.match.over:
            session.show(int(np.argmax(session.draw())), 0)
    assert "sound strategy" in about_habit(*loaded(home).costliest)


def test_history_is_the_same_with_a_fresh_stale_or_broken_cache(home):
    for seed in range(20):
        play_session(home, seed=seed)
    unfinished = play_session(home, moves=29)
    cold = loaded(home).games
    assert loaded(home).games == cold
    for junk in (
        b"junk",
        b"[[1]]",
        b'{"a": 1}',
        json.dumps([cold[0]._replace(costs=[0.0])]).encode(),
    ):
        home.write("cache/history-2.json", junk)
        assert loaded(home).games == cold
    unfinished.show(0, 0)
    (home.path / "games" / cold[-1].name).unlink()
    assert loaded(home).games[1:] == cold[:-1]
    assert loaded(home).games[0].skill == unfinished.review.skill
