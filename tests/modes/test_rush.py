import re
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from game.engine.quiz.questions import Kind, boss_question, is_boss, ordinary_question
from game.modes.rush import PUZZLES, Rush
from game.saves.progress import high_scores
from game.text.quiz import worded
from game.text.reasons import explained
from tests.agency_players import coach_of


def lead(scores, answer):
    return scores[answer] - np.delete(scores, answer).max()


def biggest_number(belief):
    is_open = [first <= belief.showings.sum() + 1 <= last for first, last in belief.terms.windows]
    return int((belief.mean * belief.terms.pays * is_open).argmax())


def test_bosses_are_traps_or_look_alikes_from_contracts_and_never_gifts():
    traps, look_alikes = PUZZLES.result()
    places = [
        Counter((p.rules, int(p.belief.played)) for p in pool) for pool in (traps, look_alikes)
    ]
    assert places[0] == places[1]
    assert len(traps) > 200
    assert {twist for p in traps for twist in p.rules.terms.twists} == {"pay", "worth", "open"}
    for pool, greedy_is_right in ((traps, False), (look_alikes, True)):
        for puzzle in pool:
            belief, coach = puzzle.belief, coach_of(puzzle.rules)
            values = coach.values(belief)
            best = values.argmax()
            assert lead(values, best) >= 0.02 * coach.random_cost
            assert (best == biggest_number(belief)) == greedy_is_right
            means, spreads = (belief.terms.pays * each for each in (belief.mean, belief.deviation))
            safe, bold = (best, puzzle.decoy) if greedy_is_right else (puzzle.decoy, best)
            assert means[bold] < means[safe] < means[bold] + spreads[bold]
            assert belief.clicks[best] < 3 or belief.misses[best] > 0
            assert f"ad {best + 1}" in explained(puzzle.choice(puzzle.decoy)).lower()


def check_questions(questions):
    """Each has one clear answer. Returns the counts of kinds, of answers and of traps."""
    rng, kinds, answers = np.random.default_rng(0), Counter(), Counter()
    traps = 0
    for count in range(questions):
        number = count % 50
        boss = is_boss(number)
        question = boss_question(PUZZLES.result(), rng) if boss else ordinary_question(number, rng)
        belief, answer = question.belief, question.answer
        alpha, beta = belief.clicks + 1, belief.showings - belief.clicks + 1
        means = alpha / (alpha + beta)
        spreads = np.sqrt(means * (1 - means) / (alpha + beta + 1))
        kinds[question.kind] += 1
        answers[answer] += 1
        if question.kind is Kind.FITS:
            clicks, misses = map(int, re.findall(r"\d+", worded(question).prompt))
            assert (alpha[answer], beta[answer]) == (clicks + 1, misses + 1)
            unlike = (abs(means - means[answer]) > 0.12) | (spreads < spreads[answer] / 1.5)
            assert unlike.sum() == 2
        elif question.kind is Kind.LEAST_CERTAIN:
            assert lead(np.log(spreads), answer) >= np.log(1.24)
        elif question.kind is Kind.GREEDY:
            assert lead(means, answer) >= 0.049
        elif question.kind is Kind.LIKELY_BEST:
            below = stats.beta.cdf(np.linspace(0, 1, 201)[:, None], alpha, beta)
            middle = (below[1:] + below[:-1]) / 2
            others = [np.delete(middle, ad, axis=1).prod(axis=1) for ad in range(3)]
            assert lead((np.diff(below, axis=0).T * others).sum(axis=1), answer) >= 0.095
        else:
            assert (
                int(worded(question).prompt.split()[0])
                == belief.terms.rounds - belief.showings.sum()
            )
            traps += answer != biggest_number(belief)
    return kinds, answers, traps


def test_questions_of_every_kind_have_one_clear_answer():
    kinds, _, _ = check_questions(300)
    assert set(kinds) == set(Kind)


@pytest.mark.slow
def test_ten_thousand_questions_have_one_clear_answer():
    kinds, answers, traps = check_questions(10_000)
    assert traps / kinds[Kind.BEST_MOVE] == pytest.approx(0.5, abs=0.03)
    assert len(kinds) == 5
    assert min(kinds.values()) > 1500
    assert min(answers.values()) > 3000


@pytest.mark.slow
def test_always_picking_the_highest_mean_cannot_get_far(home):
    reached = []
    for seed in range(200):
        rush = Rush(home, np.random.default_rng(seed), timed=False)
        while True:
            belief = rush.question.belief
            rush.answer(
                biggest_number(belief) if rush.question.puzzle else int(belief.mean.argmax())
            )
            if rush.over:
                break
            rush.next_question()
        reached.append(rush.number + 1)
    assert np.median(reached) <= 7
    assert max(reached) <= 20


def test_combo_lives_clock_and_a_score_that_is_saved_as_it_grows(home):
    rush, gains = Rush(home, np.random.default_rng(0), timed=False), []
    for _ in range(5):
        rush.tick(1000)
        rush.answer(rush.question.answer)
        gains.append(rush.gained)
        rush.next_question()
    assert gains == [100, 100, 200, 200, 900]
    assert [score.points for score in high_scores(home, timed=False)] == [1500]
    rush.timed = True
    rush.tick(1000)
    assert (rush.lives, rush.multiplier, rush.chosen, rush.waiting) == (2, 1, None, False)
