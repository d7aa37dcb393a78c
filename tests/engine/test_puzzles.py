from collections import Counter

import numpy as np
import pytest
from pytest import approx

from game.engine.beta import Beta, chance_best
from game.engine.coach import opening_values
from game.engine.puzzles.comparing import winning_heights
from game.engine.puzzles.curve_puzzles import MAKERS
from game.engine.puzzles.moves import EDGES, Level
from game.engine.puzzles.puzzle import MOVE_THEMES, Kind, NumberAnswer, RangeAnswer, Theme
from game.engine.puzzles.rating import UNRATED, Rating
from game.engine.puzzles.supply import Supply
from game.text.typed_number import typed_number
from tests.puzzle_checks import check_move, check_question
from tests.puzzle_players import PLAYERS, every_sort, rated, shortcut_shares


@pytest.fixture(scope="module")
def moves():
    return list(every_sort(120, themes=MOVE_THEMES))


def test_every_kind_of_question_has_one_clear_answer_at_every_rating():
    rng, kinds, keys = np.random.default_rng(0), set(), Counter()
    for maker in MAKERS:
        for rating in np.linspace(maker.easiest, maker.hardest, 30):
            puzzle = maker.puzzle(rating, rng)
            check_question(puzzle.question)
            assert puzzle.rating == approx(rating)
            kinds.add(puzzle.question.kind)
            keys[getattr(puzzle.answer, "ad", None)] += 1
    assert kinds == set(Kind)
    assert max(keys[ad] for ad in range(3)) < 0.42 * sum(keys[ad] for ad in range(3))


def test_best_moves_are_clear_and_rated_by_the_rule_that_solves_them(moves):
    for puzzle in moves:
        check_move(puzzle, opening_values)
        assert EDGES[puzzle.level] - 1e-6 <= puzzle.rating <= EDGES[puzzle.level + 1] + 1e-6
    assert [puzzle.theme for puzzle in moves] == list(MOVE_THEMES) * 30
    assert {puzzle.level for puzzle in moves} == set(Level)


def test_no_shortcut_solves_over_half_of_the_best_moves(moves):
    assert max(shortcut_shares(moves).values()) <= 0.5


def test_a_shuffled_position_keeps_its_answer(moves):
    rng = np.random.default_rng(0)
    for puzzle in moves[:12]:
        shuffled = puzzle.shuffled(rng)
        check_move(shuffled, opening_values)
        assert shuffled.rules != puzzle.rules
        assert sorted(shuffled.prospects.values) == sorted(puzzle.prospects.values)


@pytest.mark.slow
def test_scripted_players_end_in_order_of_strength():
    ratings = [rated(player, seed=0)[0] for player in PLAYERS]
    assert (np.diff(ratings) > 150).all()


@pytest.mark.parametrize("theme", MOVE_THEMES)
def test_an_empty_supply_still_gives_a_puzzle(theme):
    puzzle = Supply(np.random.default_rng(0)).puzzle(theme, 2000)
    check_move(puzzle, opening_values)
    assert puzzle.theme is theme


def test_a_new_player_starts_with_the_easiest_kind():
    for seed in range(20):
        puzzle = Supply(np.random.default_rng(seed)).for_player(UNRATED, None)
        assert puzzle.question.kind is Kind.HIGHEST


def test_the_winning_part_of_a_curve_has_its_chance_as_its_area():
    curves, rates = [Beta(4, 3), Beta(1, 2), Beta(30, 25)], np.linspace(0, 1, 241)
    heights = winning_heights(curves, rates)
    areas = (heights[:, 1:] + heights[:, :-1]).sum(axis=1) / 480
    assert areas == approx(chance_best(curves), abs=1e-3)


def test_glicko_by_hand():
    # Even odds: 1 / (1/200² + q²/4) = 30,044.6, and q × that × ½ = 86.5.
    assert Rating(1500, 200).after(1500, True) == approx((1586.5, 173.3, 1, 1), abs=0.05)
    assert Rating(1500, 200).after(1500, False) == approx((1413.5, 173.3, 1, 0), abs=0.05)


def test_a_rating_moves_fast_at_first_and_never_stops():
    rating, moves = Rating(), []
    for number in range(100):
        before, rating = rating, rating.after(rating.value, number % 2 == 0)
        moves.append(abs(rating.value - before.value))
    assert moves[0] > 150 > 30 > moves[-1] > 15


def test_the_weakest_theme_is_the_lowest_that_has_been_missed():
    ratings = UNRATED.after(Theme.READING, 500, True)
    assert ratings.weakest is None
    for theme, answers in ((Theme.PRICES, [1, 1, 0]), (Theme.REGRET, [0, 1, 0]), (Theme.TIME, [0])):
        for right in answers:
            ratings = ratings.after(theme, 1000, bool(right))
    assert ratings.weakest is Theme.REGRET


def test_a_tolerance_includes_its_edge():
    number, span = NumberAnswer(0.4, 0.02), RangeAnswer(0.3, 0.6, 0.03)
    assert [number.accepts(x) for x in (0.38, 0.42, 0.421, None)] == [True, True, False, False]
    replies = (0.27, 0.63), (0.3, 0.64), (0.26, 0.6), None
    assert [span.accepts(each) for each in replies] == [True, False, False, False]


@pytest.mark.parametrize(
    "text", ["40", "40%", "0.4", "0,4", ".4", "2/5", "40.", "40,0 %", "4 / 10"]
)
def test_a_share_is_read_as_people_type_it(text):
    assert typed_number(text, is_share=True) == approx(0.4)


@pytest.mark.parametrize(
    "text", ["", ".", "%", "1/0", "2/", "4.0.0", "140", "7/5", "4%%", "1/2/3", "4 0"]
)
def test_what_is_no_share_is_refused(text):
    assert typed_number(text, is_share=True) is None


def test_a_number_of_clicks_is_never_a_percentage():
    read = [typed_number(text, is_share=False) for text in ("2,5", "5/2", "12", "12%")]
    assert read == [2.5, 2.5, 12, None]
