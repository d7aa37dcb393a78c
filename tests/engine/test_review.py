from collections import Counter

import numpy as np
import pytest

from game import Match, Rules, review
from tests.players import reviews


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


def test_the_same_history_gets_the_same_grades_under_other_rates():
    games = []
    for rates in ([1, 0, 0.2], [1, 0, 0.9]):
        match = Match("x", Rules(rates=rates))
        for move in range(30):
            match.show(move % 2)
        games.append(review(match))
    assert games[0].costs.tolist() == games[1].costs.tolist()
    assert games[0].cost > 0


@pytest.mark.parametrize("policy", ["greedy", "thompson", "random"])
def test_luck_averages_nothing_however_one_plays(policy):
    lucks = [game.luck for game in reviews(policy, 4000)[0]]
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / 4000**0.5
