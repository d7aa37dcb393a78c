import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from game import Match, Rules, review
from game.engine.deal import Deal
from game.engine.lineup import named_policy
from game.engine.match import play_batch
from game.engine.reasons import Reason
from game.engine.review import review_many
from game.engine.rules import CLASSIC
from game.text.reasons import HABITS, why
from game.text.verdict import diagnosis, rank, rounded_sum


def reviews(policy, games, follow_draws=0.0):
    rng = np.random.default_rng(0)
    deal = Deal.batch(CLASSIC, games, rng)
    turns = list(play_batch(CLASSIC, deal, named_policy(policy, CLASSIC), rng))
    ads, clicks = (np.array([getattr(t, name) for t in turns]).T for name in ("ad", "clicks"))
    drawn = np.where(rng.random(ads.shape) < follow_draws, ads, -1)
    return review_many(CLASSIC, ads, clicks, drawn), drawn


@pytest.mark.parametrize(
    ("policy", "skill", "shares"),
    [
        ("optimal", 100, (1, 1, 1)),
        ("greedy", 95, (0.88, 0.96, 1)),
        ("thompson", 75, (0.75, 0.81, 0.92)),
        ("random", 0, (0.40, 0.47, 0.64)),
    ],
)
def test_skill_and_grades_match_the_reference(policy, skill, shares):
    games, _ = reviews(policy, 4000)
    grades = Counter(grade for game in games for grade in game.grades)
    running = np.cumsum([grades[name] for name in ("best", "good", "slip", "mistake")]) / 120_000
    assert np.mean([game.skill for game in games]) == pytest.approx(skill, abs=2)
    assert running[1:] == pytest.approx(shares, abs=0.015)


def test_the_sum_adds_up_even_when_rounded():
    for game in reviews("thompson", 300)[0]:
        par, luck, cost = rounded_sum(game)
        assert game.par + game.luck - game.cost == pytest.approx(game.clicks)
        assert round(100 * par) + round(100 * luck) - round(100 * cost) == 100 * game.clicks
        assert luck == pytest.approx(game.luck, abs=0.0101)


def test_the_same_history_gets_the_same_grades_under_other_rates():
    games = []
    for rates in ([1, 0, 0.2], [1, 0, 0.9]):
        match = Match("x", Rules(rates=rates))
        for move in range(30):
            match.show(move % 2)
        games.append(review(match))
    assert games[0].costs.tolist() == games[1].costs.tolist()
    assert games[0].cost > 0


def test_ranks_are_steep_at_the_top():
    assert [rank(skill) for skill in (100, 98, 95, 75, 0, -80)] == [
        "S+",
        "S",
        "A",
        "C",
        "F",
        "F",
    ]


def test_every_explanation_is_true_of_its_position():
    seen = Counter()
    for policy in ("thompson", "epsilon-greedy:0.3", "greedy"):
        games, drawn = reviews(policy, 250, follow_draws=0.3)
        for game, marks in zip(games, drawn, strict=True):
            clicks, showings = [0] * 3, [0] * 3
            for move, (ad, click) in enumerate(zip(game.ads, game.outcomes, strict=True)):
                reason = Reason(game.reasons[move])
                seen[reason] += 1
                check_explanation(reason, game, move, clicks, showings, marks[move])
                clicks[ad] += int(click)
                showings[ad] += 1
    assert min(seen[reason] for reason in Reason) >= 5


def check_explanation(reason, game, move, clicks, showings, drawn):
    ad, best, words = game.ads[move], game.values[move].argmax(), why(game, move)
    curve = [Fraction(c + 1, n + 2) for c, n in zip(clicks, showings, strict=True)]
    coach = [Fraction(c + 2, n + 4) for c, n in zip(clicks, showings, strict=True)]
    is_best = game.values[move][ad] >= game.values[move].max() - 1e-9
    assert is_best == (reason in (Reason.BEST, Reason.BEST_EXPLORING))
    assert {int(n) - 1 for n in re.findall(r"ad (\d)", words)} == {ad, ad if is_best else best}
    for left in re.findall(r"(\d+) visitors? left", words):
        assert int(left) == 30 - move
    for named, c, n in re.findall(r"ad (\d) (?:\(|at )(\d+) of (\d+)", words):
        assert (int(c), int(n)) == (clicks[int(named) - 1], showings[int(named) - 1])
    assert "did not pay" not in words
    assert showings[ad] or "another look" not in words
    explored = showings[ad] < showings[best] and coach[ad] < coach[best]
    assert {
        Reason.BEST: coach[ad] == max(coach),
        Reason.BEST_EXPLORING: coach[ad] < max(coach),
        Reason.FOLLOWED_DRAW: drawn == ad and curve[ad] < curve[best],
        Reason.PRIORS_DISAGREE: curve[ad] >= curve[best] and coach[ad] < coach[best],
        Reason.LEFT_AFTER_MISS: move and (game.ads[move - 1], game.outcomes[move - 1]) == (best, 0),
        Reason.EXPLORED_TOO_LITTLE: showings[best] < showings[ad] and coach[ad] >= coach[best],
        Reason.EXPLORED_TOO_LATE: explored and move >= 15,
        Reason.EXPLORED_IN_VAIN: explored,
        Reason.WEAKER_AD: coach[ad] <= coach[best] and showings[ad] >= showings[best],
    }[reason], words


def test_it_says_so_when_the_two_priors_disagree():
    match = Match("x", Rules(rounds=1, start=[(1, 1), (9, 14), (0, 1)]))
    match.show(0)
    words = review(match).why(0)
    assert "priors disagree" in words
    assert re.findall(r"\d+%", words) == ["67%", "62%", "60%", "61%"]


def test_the_verdicts_line_names_this_games_costliest_kind_of_mistake():
    named = set()
    for policy in ("optimal", "greedy", "thompson", "random"):
        for game in reviews(policy, 60, follow_draws=0.3)[0]:
            totals = Counter()
            for reason, cost in zip(game.reasons, game.costs, strict=True):
                totals[reason] += cost
            worst, cost = totals.most_common(1)[0]
            habits = [habit for habit in HABITS.values() if habit in diagnosis(game)]
            assert habits == ([HABITS[worst]] if cost > 1e-9 else [])
            named.update(habits)
    assert len(named) >= 6


def test_a_player_who_never_explored_is_never_blamed_for_exploring():
    for deal in range(40):
        match = Match(f"deal {deal}")
        while not match.over:
            match.show(0)
        assert not re.search("too late|behind|draws|[Cc]urious", diagnosis(review(match)))


def test_a_light_prior_counts_as_less_known():
    match = Match("x", Rules(rates=[0.5] * 3, prior=[(50, 50), (1, 1.2), (1, 9)]))
    while not match.over:
        match.show(0)
    assert "explored too little" in review(match).why(0)
