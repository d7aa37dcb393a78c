import re
from collections import Counter

import numpy as np
from scipy import stats

from game import Coach, Rules
from game.engine.belief import Belief
from game.engine.quiz.questions import Kind, boss_question, is_boss, ordinary_question
from game.modes.rush import PUZZLES, Rush
from game.saves.progress import high_scores
from game.text.quiz import worded


def lead(scores, answer):
    return scores[answer] - np.delete(scores, answer).max()


def test_ten_thousand_questions_have_one_clear_answer():
    rng, kinds, answers = np.random.default_rng(0), Counter(), Counter()
    coaches = [Coach(Rules(rounds=50, world=world)) for world in ((2, 2), (1, 1))]
    for count in range(10_000):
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
            assert int(worded(question).prompt.split()[0]) == 50 - belief.showings.sum()
            seen = np.column_stack([belief.clicks, belief.showings])
            position = Belief.opening(Rules(rounds=question.rounds_left, start=seen))
            assert all(lead(coach.values(position), answer) >= 0.05 for coach in coaches)
            assert ("lower mean" in worded(question).why) == (means[answer] < means.max())
    assert len(kinds) == 5
    assert min(kinds.values()) > 1500
    assert min(answers.values()) > 3100


def test_always_picking_the_highest_mean_cannot_get_far(home):
    reached = []
    for seed in range(200):
        rush = Rush(home, np.random.default_rng(seed), timed=False)
        while True:
            rush.answer(int(rush.question.belief.mean.argmax()))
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
