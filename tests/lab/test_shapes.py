"""Indexes, classes and tables: the ways that students write a policy."""

from functools import cache

import numpy as np
import pytest

from game import BanditError, Rules, simulate
from game.engine.rules import CLASSIC
from game.lab.policy_file import load_policy

RULES = Rules(4, 12)
LEARNING = """
    def select_arm(self):
        return [a / (a + b) for a, b in self.curves]
    def update(self, arm, reward):
        self.curves[arm][1 - reward] += 1
"""
START = "self.curves = [[1, 1] for _ in range({})]"
GREEDY_CLASSES = {
    "n_arms": f"class A:\n    def __init__(self, n_arms): {START.format('n_arms')}{LEARNING}",
    "a default for another game": f"class A:\n    def __init__(self, k=10): {START.format('k')}{LEARNING}",
    "any name": f"class A:\n    def __init__(self, size): {START.format('size')}{LEARNING}",
    "after a setting": f"class A:\n    def __init__(self, k=1, numArms=2): {START.format('numArms * k')}{LEARNING}",
    "only a setting": f"class A:\n    def __init__(self, epsilon=4): {START.format('epsilon')}{LEARNING}",
    "a setting named k": f"class A:\n    def __init__(self, k=7):\n        assert k == 7\n        {START.format(4)}{LEARNING}",
    "initialize": f"class A:\n    def initialize(self, n): {START.format('n')}{LEARNING}",
    "empty lists": f"class A:\n    def __init__(self, counts, values): pass\n    def initialize(self, n): {START.format('n')}{LEARNING}",
    "reset": f"class A:\n    def __init__(self, n): self.n = n\n    def reset(self): {START.format('self.n')}{LEARNING}",
    "a horizon": f"class A:\n    def __init__(self, T, arms): {START.format('arms + T - 12')}{LEARNING}",
    "a base class": f"class Base:{LEARNING}class A(Base):\n    def __init__(self, arms): {START.format('arms')}",
    "a dataclass": "from dataclasses import dataclass\n@dataclass\nclass A:\n    n_ads: int\n"
    f"    def __post_init__(self): {START.format('self.n_ads')}{LEARNING}",
    "counts in the class": f"class A:\n    curves = [[1, 1] for _ in range(4)]{LEARNING}",
    "counts in a global": "curves = [[1, 1] for _ in range(4)]\n"
    f"class A:\n    def __init__(self): self.curves = curves{LEARNING}",
    "counts in a default": f"class A:\n    def __init__(self, curves=[[1, 1] for _ in range(4)]): self.curves = curves{LEARNING}",
    "chosen": f"class A:\n    def __init__(self, n): {START.format('n')}{LEARNING}class B(A): select_arm = lambda self: 0\npolicy = A",
    "an instance": f"class A:\n    def __init__(self, n): {START.format('n')}{LEARNING}policy = A(4)",
    "arguments": "class A:\n    def select_arm(self, beta, alpha): return alpha / (alpha + beta)\n    def update(self, a, r): pass",
}
TABLE = "print('built')\nTABLE = {n: [n % 4] for n in range(9999)}\n"
STEP = "def step():\n    global t\n    t += 1\n    return t - 1\n"
WITH_A_TABLE = {
    "a counter": f"{TABLE}t = 0\n{STEP}def policy(): return TABLE[step()][0]",
    "a late counter": f"{TABLE}t = 8\n{STEP}def policy(rounds_left): return TABLE[step() if rounds_left < 5 else 12 - rounds_left][0]",
    "a list": f"{TABLE}seen = []\ndef policy():\n    seen.append(1)\n    return TABLE[len(seen) - 1][0]",
    "an iterator": f"{TABLE}turn = iter(range(99))\ndef policy(): return TABLE[next(turn)][0]",
    "a helper": "import helper\ndef policy(): return helper.TABLE[helper.step()][0]",
    "a memo": f"{TABLE}import functools\nt = 0\n{STEP}@functools.cache\ndef ad(t): return TABLE[t][0]\ndef policy(): return ad(step())",
    "one dict": f"{TABLE}S = {{'t': -1, 'table': TABLE}}\ndef policy():\n    S['t'] += 1\n    return S['table'][S['t']][0]",
    "one object": f"{TABLE}class A:\n    def go(self):\n        self.t += 1\n        return self.table[self.t][0]\n"
    "a = A()\na.t, a.table = -1, TABLE\npolicy = a.go",
    "an agent": f"{TABLE}class A:\n    def __init__(self): self.t, self.table = 0, TABLE\n"
    "    def select_arm(self): return self.table[self.t][0]\n    def update(self, arm, reward): self.t += 1",
    "leftovers": f"{TABLE}import random\nbest = random.random()\nrows = (n for n in TABLE)\nt = 0\n{STEP}def policy(): return step() % 4",
    "a trial run": f"{TABLE}import random\nclass A:\n    t = 0\n    def select_arm(self): return self.t % 4\n"
    "    def update(self, arm, reward): self.t += 1\nt = random.random()",
    "a memo of a list": f"{TABLE}import functools\nADS = [0, 1, 2, 3]\nt = 0\n{STEP}@functools.cache\ndef ad(t): return ADS[t % 4]\ndef policy(): return ad(step())",
    "keyed by objects": f"print('built')\nclass Ad: pass\nADS = [Ad() for _ in range(4)]\nT = {{(ad, t): t % 4 == k for k, ad in enumerate(ADS) for t in range(999)}}\nt = 0\n{STEP}"
    "def policy():\n    t = step()\n    return [T.get((ad, t), 0) for ad in ADS]",
    "a simulated table": "print('built')\nimport numpy, time\ntime.sleep(0.05)\nT = numpy.random.random(999)\n"
    "def policy(showings): return int(T[0] + sum(showings)) % 4",
}


@pytest.fixture
def played(tmp_path):
    def play(source, rules=RULES, games=60, **options):
        (tmp_path / "helper.py").write_text(f"{TABLE}t = 0\n{STEP}")
        (tmp_path / "mine.py").write_text(source)
        policy = load_policy(tmp_path / "mine.py", rules)
        return next(iter(simulate([policy], rules, games, **options).values()))

    return play


def shares(policy, rules=RULES):
    return next(iter(simulate([policy], rules, 60).values())).shares_by_round.tolist()


@pytest.mark.parametrize("way", GREEDY_CLASSES)
def test_every_way_to_write_a_greedy_class_plays_as_greedy(played, way):
    assert played(GREEDY_CLASSES[way]).shares_by_round.tolist() == shares("greedy")


@pytest.mark.parametrize("way", WITH_A_TABLE)
def test_a_table_is_not_built_for_each_game(played, capsys, way):
    outcome = played(WITH_A_TABLE[way])
    assert outcome.shares_by_round.tolist() == np.tile(np.eye(4), (3, 1)).tolist()
    assert capsys.readouterr().out.count("built") <= (
        17 if "random.random()" in WITH_A_TABLE[way] else 2
    )


@pytest.mark.parametrize(
    "source",
    [
        "import numpy\nboth = numpy.zeros(2, int)\nview = both[:1]\n"
        "def policy():\n    view[0] += 1\n    return (both[0] - 1) % 4",
        "state = {'seen': []}\nseen = state['seen']\n"
        "def policy():\n    seen.append(1)\n    return (len(state['seen']) - 1) % 4",
        "d = {'table': [0] * 99_999}\ndef policy():\n    d[len(d)] = 1\n    return (len(d) - 2) % 4",
        "d = {'t': -1}\nview = d.values()\ndef policy():\n    d['t'] += 1\n    return sum(view) % 4",
        "seen = []\nstate = {'t': 0, 'seen': seen}\ndef policy():\n    state['t'] += 1\n"
        "    if state['t'] > 1: state['seen'].append(1)\n    return len(seen) % 4",
        "import numpy\nlog = numpy.zeros((9999, 2), int)\nrow = log[0]\nt = -1\n"
        "def policy():\n    global t\n    t += 1\n    row[0] = t\n    return log[0, 0] % 4",
        "seen = [0] * 99_999\ndef policy(rounds_left):\n    t = seen[0]\n    seen[0] = t + 1 if rounds_left > 1 else 0\n    return t % 4",
        "seen = [0] * 99_999\ndef policy(rounds_left):\n    if rounds_left > 4: return -rounds_left % 4\n"
        "    t = seen[0]\n    seen[0] = t + 1 if rounds_left > 1 else 0\n    return t % 4",
        "seen = [0] * 99_999\ndef policy():\n    seen[0] += 1\n    return (seen[0] - 1) % 4",
        "def policy():\n    t = globals()['t'] = globals().get('t', -1) + 1\n    return t % 4",
    ],
)
def test_state_with_two_names_or_none_starts_afresh(played, source):
    assert played(source).shares_by_round.tolist() == np.tile(np.eye(4), (3, 1)).tolist()


def test_a_memo_of_something_that_differs_by_game_is_not_shared(played):
    source = (
        "import functools\nseen = None\n@functools.cache\ndef ad(left): return seen\n"
        "def policy(clicks, rounds_left):\n    global seen\n    seen = int(clicks.sum()) % 4\n"
        "    return ad(rounds_left)"
    )
    assert played(source).shares_by_round.tolist() == shares(lambda clicks: clicks.sum() % 4)


def test_an_index_scores_what_backward_induction_says(played):
    @cache
    def clicks(counts, left):
        means = [(c + 1) / (n + 2) for c, n in counts]
        c, n = counts[ad := means.index(max(means))]
        later = [
            left > 1 and clicks((*counts[:ad], (c + x, n + 1), *counts[ad + 1 :]), left - 1)
            for x in (0, 1)
        ]
        return later[0] + (c + 2) / (n + 4) * (1 + later[1] - later[0])

    exact = clicks(((0, 0),) * 3, 30)
    assert exact == pytest.approx(18.571, abs=5e-4)
    index = "def policy(alpha, beta): return (alpha / (alpha + beta)).argmax(axis=-1)"
    for source, games in ((index, 1500), (f"batch = True\n{index}", 20_000)):
        outcome = played(source, CLASSIC, games)
        assert outcome.luck_free_clicks == pytest.approx(exact, abs=4 * outcome.luck_free_se)


def test_one_policy_may_return_both_kinds(played):
    source = "def policy(clicks): return 2 if clicks.sum() % 2 else [0, 1, 0, 0]"
    assert played(source).shares_by_round.tolist() == shares(lambda clicks: 1 + clicks.sum() % 2)


def test_an_agent_hears_of_each_visitor_in_a_crowd(played):
    rules = Rules(4, 12, visitors=7)
    outcome = played(GREEDY_CLASSES["n_arms"], rules)
    assert outcome.shares_by_round.tolist() == shares("greedy", rules)


@pytest.mark.parametrize(
    "setup", ["self.dice = random.Random(1)", "random.seed(1); self.dice = random"]
)
def test_a_seed_in_a_constructor_does_not_give_every_game_the_same_draws(played, setup):
    source = (
        f"import random\nclass A:\n    def __init__(self): {setup}\n"
        "    def select_arm(self): return self.dice.randrange(2)\n    def update(self, a, r): pass"
    )
    clicks = [played(source, Rules(rounds=1, rates=[0, 1]), 400, seed=s).clicks for s in (1, 1, 2)]
    assert clicks[0] == clicks[1] == pytest.approx(0.5, abs=0.1)
    assert clicks[0] != clicks[2]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            f"class A:\n    def __init__(self, epsilon): pass{LEARNING}",
            "'epsilon'; give it a default",
        ),
        (f"class A:{LEARNING}class B:{LEARNING}", r"several policies \(A, B\).*policy = B"),
        ("class A:\n    def select_arm(self): return 0", "needs a method update"),
        (
            "class A:\n    def select_arm(self): return 0\n    def update(self, a, r): 1 / 0",
            "line 3: Zero",
        ),
        (
            f"{GREEDY_CLASSES['an instance']}\nfor _ in 'ab': policy.update(0, 1)",
            "line 8: this plays the policy",
        ),
        ("def policy(): return 3", "chose ad 3, which is closed"),
    ],
)
def test_faults_are_named(played, source, message):
    with pytest.raises(BanditError, match=message):
        played(source, RULES.but(open=[(1, 12)] * 3 + [(1, 6)]))


def test_a_notebook_may_pass_a_class_or_an_instance():
    namespace = {"__name__": "notebook"}
    exec(GREEDY_CLASSES["n_arms"], namespace)
    agent = namespace["A"](4)
    assert shares(namespace["A"]) == shares(agent) == shares("greedy")
    assert agent.curves == [[1, 1]] * 4


def test_a_notebooks_agent_with_state_in_its_class_is_refused():
    namespace = {"__name__": "notebook"}
    exec(GREEDY_CLASSES["counts in the class"], namespace)
    with pytest.raises(BanditError, match="keeps something between calls"):
        shares(namespace["A"]())
