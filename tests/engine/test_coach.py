from functools import cache

import numpy as np
import pytest

from game import Coach, Rules, advise
from game.engine.belief import Belief
from game.engine.errors import RulesError, TooBigToSolveError

POSITIONS = [
    ("3/5 0/1 0/0", 24, (14.492861, 14.372069, 14.527264), (0.476190, 0.134921, 0.388889)),
    ("4/7 0/0 0/3", 20, (11.776567, 11.817688, 11.498716), (0.528361, 0.435742, 0.035897)),
    ("4/7 0/0 0/3", 2, (1.090909, 1.072727, 0.831169), (0.528361, 0.435742, 0.035897)),
    ("1/1 7/10 0/2", 17, (11.501443, 11.466181, 11.143632), (0.530769, 0.445055, 0.024176)),
    ("1/1 7/10 0/2", 1, (0.600000, 0.642857, 0.333333), (0.530769, 0.445055, 0.024176)),
    ("1/1 9/14 0/1", 1, (0.600000, 0.611111, 0.400000), (0.566090, 0.354747, 0.079162)),
    ("200/10000 230/10000 0/0", None, None, (0.001587, 0.021574, 0.976839)),
]


def counts(text):
    return [tuple(map(int, each.split("/"))) for each in text.split()]


def naive_values(curves, rounds):
    @cache
    def values(curves, left):
        result = []
        for ad, (a, b) in enumerate(curves):
            later = [
                max(values((*curves[:ad], step, *curves[ad + 1 :]), left - 1)) if left > 1 else 0
                for step in ((a + 1, b), (a, b + 1))
            ]
            result.append((a * (1 + later[0]) + b * later[1]) / (a + b))
        return result

    return values(tuple(curves), rounds)


@pytest.mark.parametrize(("position", "left", "values", "chances"), POSITIONS)
def test_reference_positions(position, left, values, chances):
    advice = advise(counts(position), left)
    assert advice.p_best == pytest.approx(chances, abs=1e-6)
    assert advice.value == (values and pytest.approx(values, abs=1e-6))


def test_a_solved_game_looks_up_the_same_values():
    position, _, values, _ = POSITIONS[0]
    belief = Belief.opening(Rules(rounds=24, start=counts(position)))
    assert Coach().values(belief) == pytest.approx(values, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "par"),
    [
        (Rules(), 18.851296221395),
        (Rules(3, 50), 32.145903),
        (Rules(4, 30), 19.462474),
        (Rules(world=(1, 1)), 20.658855),
        (Rules(2, 10, world=(1, 1)), 6.021786),
    ],
)
def test_reference_pars(rules, par):
    assert Coach(rules).par == pytest.approx(par, abs=1e-6)


def test_agrees_with_a_naive_solver_on_random_positions():
    rng = np.random.default_rng(0)
    for _ in range(120):
        ads = int(rng.integers(2, 7))
        showings = rng.choice([0, 0, 1, 4], ads)
        start = list(zip(rng.integers(0, showings + 1), showings, strict=True))
        rules = Rules(
            ads, int(rng.integers(1, 11 - ads)), start=start, world=rng.uniform(0.3, 4, 2)
        )
        belief = Belief.opening(rules)
        expected = naive_values(belief.under(rules.public.priors).curves, rules.rounds)
        assert advise(start, rules.rounds, world=rules.world).value == pytest.approx(expected)
        played = rng.integers(rules.rounds)
        for _ in range(played):
            belief = belief.after(np.array(rng.integers(ads)), np.array(rng.integers(2)))
        expected = naive_values(belief.under(rules.public.priors).curves, rules.rounds - played)
        assert Coach(rules).values(belief) == pytest.approx(expected)


@pytest.mark.parametrize(("ads", "rounds"), [(3, 60), (2, 200), (4, 30)])
def test_the_limit_admits_the_promised_sizes(ads, rounds):
    assert rounds / 2 < advise([(0, 0)] * ads, rounds).value.max() < rounds


@pytest.mark.parametrize("rules", [Rules(3, 100), Rules(6, 100_000), Rules(visitors=2)])
def test_past_the_limit_it_refuses_before_solving(rules):
    with pytest.raises(TooBigToSolveError):
        Coach(rules)


def test_abandoned_solving_is_picked_up_by_the_next_caller():
    coach = Coach()
    work = coach.solving()
    next(work)
    work.close()
    assert not coach.ready
    assert coach.par == pytest.approx(18.851296221395)


def test_a_position_from_other_rules_is_refused():
    with pytest.raises(RulesError):
        Coach(Rules(rounds=5)).values(Belief.opening(Rules(start=counts("3/5 0/1 0/0"))))
