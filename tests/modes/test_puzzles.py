import json

import numpy as np
import pytest

from game.engine.coach import opening_values
from game.engine.puzzles.moves import MovePuzzle
from game.engine.puzzles.puzzle import Theme
from game.engine.puzzles.supply import Supply
from game.engine.rules import Rules
from game.engine.work import finish
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.puzzles.own_moves import OwnMoves
from game.modes.puzzles.rush import Rush
from game.modes.puzzles.training import Training
from game.modes.session import Session
from game.saves.home import Home
from game.saves.progress import high_scores
from game.saves.puzzle_log import PAGE_LENGTH, PuzzleLog
from game.saves.scenario import Scenario
from tests.agency_players import played_to
from tests.players import play_session
from tests.puzzle_checks import check_move
from tests.puzzle_players import right_reply, wrong_reply


def own_moves(home):
    found = OwnMoves(home)
    finish(found.finding())
    return found.waiting


def answered(log, count):
    for number in range(count):
        log.add(Theme.READING, 700, number % 3 > 0)
    return log


def test_two_windows_add_to_one_rating(home, tmp_path):
    windows, alone = [PuzzleLog(home), PuzzleLog(Home())], PuzzleLog(Home(tmp_path / "alone"))
    for number in range(PAGE_LENGTH + 10):
        for log in (windows[number % 2], alone):
            log.add(list(Theme)[number % 9], 900, number % 3 > 0)
    assert PuzzleLog(home).ratings == alone.ratings
    assert PuzzleLog(home).recent_ratings() == alone.recent_ratings()
    assert len(alone.recent_ratings()) == alone.ratings.overall.tried == PAGE_LENGTH + 10


def test_loading_reads_only_the_newest_pages(home):
    tried = answered(PuzzleLog(home), 9 * PAGE_LENGTH).ratings.overall.tried
    home.write("puzzles/00000002.json", b"never read")
    log = PuzzleLog(home)
    assert (log.ratings.overall.tried, len(log.recent_ratings())) == (tried, 7 * PAGE_LENGTH)
    assert home.notices == []


DAMAGE = [
    lambda page: b"{",
    lambda page: b"[]",
    lambda page: json.dumps(page | {"format": 2}).encode(),
    lambda page: json.dumps(page | {"themes": {"poker": page["rating"]}}).encode(),
    lambda page: json.dumps(page | {"rating": page["rating"] | {"value": float("nan")}}).encode(),
    lambda page: json.dumps(page | {"rating": page["rating"] | {"deviation": 0}}).encode(),
    lambda page: json.dumps(page | {"answers": [page["answers"][0] | {"rating": "9"}]}).encode(),
]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("while_open", [False, True])
def test_a_damaged_page_is_named_once_and_left_as_it_is(home, damage, while_open):
    log, path = answered(PuzzleLog(home), PAGE_LENGTH + 2), home.path / "puzzles/00000002.json"
    path.write_bytes(damaged := damage(json.loads(path.read_bytes())))
    answered(log if while_open else PuzzleLog(home), 3)
    assert PuzzleLog(home).ratings.overall.tried == PAGE_LENGTH + 3 + 2 * while_open
    assert path.read_bytes() == damaged
    assert [path.name in notice for notice in home.notices] == [True]


def test_a_rating_moves_even_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    home = Home(tmp_path / "file")
    assert len(answered(PuzzleLog(home), 5).recent_ratings()) == 5
    assert len(home.notices) == 1


def test_a_costly_move_comes_back_shuffled_and_unrated_until_it_is_solved(home):
    session = play_session(home, "otter", "random", 1)
    training, met = Training(home, np.random.default_rng(0)), []
    finish(training.preparing())
    waiting = list(training.own_moves.waiting)
    for _ in range(24):
        puzzle, before = training.next_puzzle(), training.log.ratings
        own = training.own
        training.answer((right_reply if own in met else wrong_reply)(puzzle))
        assert (training.log.ratings == before) == bool(own)
        if own:
            assert puzzle.rules.start != own.puzzle.rules.start
            seen = session.review.beliefs[own.move]
            assert sorted(puzzle.rules.start) == sorted(
                zip(seen.clicks, seen.showings, strict=True)
            )
            assert session.review.grades[own.move] in ("mistake", "blunder")
            met.append(own)
    assert (len(waiting), met) == (2, waiting * 2)
    assert own_moves(Home()) == []


def test_costly_moves_of_contracts_can_be_known_from_the_screen(home):
    played_to(home, lambda run: run.over, "widest")
    found = own_moves(home)
    assert {own.game.partition(":")[0] for own in found} == {"Agency"}
    for own in found:
        check_move(own.puzzle, opening_values)


def test_a_game_whose_counts_outgrow_the_limit_gives_no_puzzle(home):
    rules = Rules(2, 6, start=[(5 * 10**8, 10**9), (0, 0)])
    session = Session.start(home, Classic(Scenario(rules), "otter"))
    while not session.match.over:
        values = session.coach.values(session.match.belief)
        session.show(int(values.argmin() if session.match.played % 3 == 2 else values.argmax()), 0)
    assert "blunder" in session.review.grades or "mistake" in session.review.grades
    assert own_moves(home) == []


def test_only_finished_games_that_sought_best_moves_give_puzzles(home):
    play_session(home, "otter", "optimal")
    play_session(home, "stoat", "random", moves=25)
    for level in (4, 3):
        assert own_moves(home) == []
        session = Session.start(home, Lesson(levels()[level], 1, code="otter"))
        while not session.match.over:
            session.show(int(session.match.belief.mean.argmin()), 0)
    assert {own.game for own in own_moves(home)} == {"Level 3"}


def test_combo_lives_clock_and_a_score_that_is_saved_as_it_grows(home):
    rush, gains = Rush(home, Supply(np.random.default_rng(0)), timed=False), []
    for _ in range(5):
        rush.tick(1000)
        rush.answer(right_reply(rush.puzzle))
        gains.append(rush.gained)
        rush.next_puzzle()
    assert gains == [100, 100, 200, 200, 900]
    assert [score.points for score in high_scores(home, timed=False)] == [1500]
    rush.timed = True
    rush.tick(1000)
    assert (rush.lives, rush.multiplier, rush.waiting) == (2, 1, False)
    assert PuzzleLog(home).ratings.overall.tried == 0


def test_rush_grows_harder_and_every_fifth_is_a_best_move(home):
    rush, puzzles = Rush(home, Supply(np.random.default_rng(0)), timed=True), []
    for _ in range(30):
        puzzles.append(rush.puzzle)
        rush.next_puzzle()
    assert [isinstance(each, MovePuzzle) for each in puzzles] == ([False] * 4 + [True]) * 6
    ratings = np.array([each.rating for each in puzzles]).reshape(6, 5)[:, :4]
    assert (np.diff(ratings.mean(axis=1)) > 100).all()
