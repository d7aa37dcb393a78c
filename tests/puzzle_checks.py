"""Each puzzle's answer worked out again: with scipy, and with a naive search for best moves."""

import re
from functools import cache

import numpy as np
from pytest import approx
from scipy import stats

from game.engine.puzzles.moves import Level, MovePuzzle
from game.engine.puzzles.puzzle import AdAnswer, Kind, NumberAnswer
from game.text.puzzles import move_why
from game.text.questions import worded
from tests.puzzle_players import PLAYERS, move_of

NAIVE_ROUNDS = 7


def lead(scores, ad):
    return scores[ad] - np.delete(scores, ad).max()


def naive_values(rules):
    """From only what the screen shows: the player's curves, the prices and the queue."""
    terms = rules.terms

    @cache
    def values(curves, played):
        if played == rules.rounds:
            return [0]
        found = []
        for ad, (a, b) in enumerate(curves):
            click, miss = (
                max(values((*curves[:ad], then, *curves[ad + 1 :]), played + 1))
                for then in ((a + 1, b), (a, b + 1))
            )
            value = (a * (terms.pays[ad] * terms.worths[played] + click) + b * miss) / (a + b)
            first, last = terms.windows[ad]
            found.append(value if first <= played + 1 <= last else -np.inf)
        return found

    pairs = zip(rules.priors, rules.start, strict=True)
    return np.array(values(tuple((a + c, b + n - c) for (a, b), (c, n) in pairs), 0))


def check_move(puzzle, solve):
    """`solve` gives the values of a queue that is too long for the naive search."""
    rules, belief, ad = puzzle.rules, puzzle.belief, puzzle.answer.ad
    assert rules.priors == rules.public.priors
    values = naive_values(rules) if rules.rounds <= NAIVE_ROUNDS else solve(rules.public)
    assert values == approx(puzzle.prospects.values)
    biggest = belief.priced(belief.mean)[move_of("greedy", puzzle)]
    assert 0.05 * biggest - 1e-9 <= lead(values, ad) < np.inf
    solves = [move_of(player, puzzle) == ad for player in PLAYERS]
    assert all(solves[puzzle.level :])
    assert puzzle.level is Level.GREEDY or not solves[puzzle.level - 1]
    for shown in np.flatnonzero(np.isfinite(values)).tolist():
        both = puzzle.choice(shown).futures
        assert (both.ad if both.verdict > 0 else both.other) == ad
        assert move_why(puzzle, shown)


def chances_of_best(alpha, beta):
    below = stats.beta.cdf(np.linspace(0, 1, 801)[:, None], alpha, beta)
    middle = (below[1:] + below[:-1]) / 2
    others = [np.delete(middle, ad, axis=1).prod(axis=1) for ad in range(len(alpha))]
    return (np.diff(below, axis=0).T * others).sum(axis=1)


def counts_in(words):
    """The clicks and misses that a sentence names."""
    found = (re.search(rf"(\d+) {noun}", words) for noun in ("click", "miss"))
    return np.array([int(each[1]) if each else 0 for each in found])


def check_question(question):
    answer, wording = question.answer, worded(question)
    clicks, showings = np.array(question.counts).T
    alpha, beta = clicks + 1, showings - clicks + 1
    means, spreads = alpha / (alpha + beta), stats.beta.std(alpha, beta)
    rates = np.array(question.rates or [0])
    regrets = (rates.max() - rates) * showings
    asked = [int(each) / 100 for each in re.findall(r"(\d+)%", wording.prompt)]
    match question.kind:
        case Kind.HIGHEST:
            assert min(lead(means, answer.ad), lead(clicks / showings, answer.ad)) > 0.15
        case Kind.FITS | Kind.NEXT_CURVE:
            seen = counts_in(wording.prompt)
            if question.kind is Kind.NEXT_CURVE:
                seen += counts_in(wording.note)
            assert [alpha[answer.ad], beta[answer.ad]] == list(seen + 1)
            apart = abs(clicks / showings - seen[0] / seen.sum()) > 0.119
            assert (apart | (spreads < spreads[answer.ad] / 1.59)).sum() == 2
        case Kind.WIDEST:
            assert lead(np.log(spreads), answer.ad) > np.log(1.24)
        case Kind.TOP_MEAN:
            assert lead(means, answer.ad) > 0.029
        case Kind.BIGGEST_JUMP:
            assert lead(np.log((alpha + 1) / (alpha + beta + 1) - means), answer.ad) > np.log(1.24)
        case Kind.LIKELY_BEST | Kind.OUTSIDER:
            assert lead(chances_of_best(alpha, beta), answer.ad) > 0.099
        case Kind.COSTLIEST:
            assert regrets[answer.ad] > 1.24 * np.delete(regrets, answer.ad).max()
        case Kind.AREA:
            assert answer.value == approx(stats.beta.sf(asked[0], alpha[0], beta[0]))
        case Kind.MEAN:
            assert answer.value == approx(means[0])
        case Kind.NEXT_MEAN:
            (old_clicks, old), new = question.before, counts_in(wording.prompt)
            assert answer.value == approx((old_clicks + new[0] + 1) / (old + new.sum() + 2))
        case Kind.CHANCE_BEST:
            assert answer.value == approx(chances_of_best(alpha, beta)[0], abs=1e-3)
        case Kind.REGRET:
            assert answer.value == approx(regrets.sum())
        case Kind.MIDDLE:
            assert answer[:2] == approx(stats.beta.interval(asked[0], alpha[0], beta[0]))
        case Kind.DEVIATION:
            assert answer[:2] == approx((means[0] - spreads[0], means[0] + spreads[0]))
        case _:
            raise AssertionError(question.kind)
    if isinstance(answer, NumberAnswer):
        assert answer.accepts(round(answer.value, 2))
    elif not isinstance(answer, AdAnswer):
        assert answer.accepts((round(answer.low, 2), round(answer.high, 2)))
        assert 0 <= answer.low < answer.high - 3 * answer.tolerance < answer.high <= 1


def check_puzzle(puzzle, solve):
    if isinstance(puzzle, MovePuzzle):
        check_move(puzzle, solve)
    else:
        check_question(puzzle.question)
