"""However a policy is written, it scores as it would alone, in games that each start afresh."""

import functools
import itertools
import random
import sys

import numpy as np
import pytest

from game import BanditError, Match, Rules, simulate
from game.engine.rules import CLASSIC
from game.lab import custom
from game.lab.policy_file import load_policy

RULES = Rules(rounds=12)
GAMES = 48  # each chunk is a multiple of 2, 3 and 4, which would hide a counter that goes round


def takes_turns(showings):
    return np.arange(3) == showings.sum() % 3


def settles_late(showings, alpha, beta):
    """Takes turns, but from round 7 backs the leader of that moment."""
    if showings.sum() < 6:
        return takes_turns(showings)
    return showings if showings.max() > 2 else alpha / (alpha + beta) + [2e-9, 1e-9, 0]


PICK = "def pick(t): return [t % 3 == ad for ad in range(3)]\n"
COUNTER = "t = -1\ndef step():\n    global t\n    t += 1\n    return t\n"
TAKING_TURNS = {
    "global": COUNTER + "def policy(): return pick(step())",
    "default argument": "def policy(seen=[]):\n    seen.append(1)\n    return pick(len(seen) - 1)",
    "attribute": "def policy():\n    policy.t = getattr(policy, 't', -1) + 1\n    return pick(policy.t)",
    "closure": "def make(t=-1):\n    def f():\n        nonlocal t\n        t += 1\n"
    "        return pick(t)\n    return f\npolicy = make()",
    "class attribute": "class S: t = -1\ndef policy():\n    S.t += 1\n    return pick(S.t)",
    "method": "class A:\n    t = -1\n    def go(self):\n        self.t += 1\n"
    "        return pick(self.t)\npolicy = A().go",
    "array": "import numpy\nt = numpy.zeros(1)\ndef policy():\n    t[0] += 1\n    return pick(t[0] - 1)",
    "iterator": "import itertools\nturn = itertools.cycle([0, 1, 2])\ndef policy(): return pick(next(turn))",
    "generator": "turn = (t for t in range(99))\ndef policy(): return pick(next(turn))",
    "cached singleton": "import functools\n@functools.cache\ndef seen(): return []\n"
    "def policy():\n    seen().append(1)\n    return pick(len(seen()) - 1)",
    "a helper named like this package": "from game import step\ndef policy(): return pick(step())",
    "helper": "import helper\ndef policy(): return pick(helper.step())",
    "late import": "def policy():\n    from helper import step\n    return pick(step())",
    "package": "from tools.count import step\ndef policy(): return pick(step())",
    "reused list": "out = [0, 0, 0]\ndef policy(showings):\n    out[:] = pick(sum(showings))\n    return out",
    "goes round, late": "t = 0\ndef policy(showings):\n    global t\n    if sum(showings) < 6:\n"
    "        return pick(sum(showings))\n    t = (t + 1) % 3\n    return pick(t - 1)",
    "batch with a counter": COUNTER
    + "batch = True\ndef policy(alpha): return [pick(step())] * len(alpha)",
    "batch that sums over games": "batch = True\n"
    "def policy(showings): return [pick(showings.sum())] * len(showings)",
}
SETTLES_LATE = """
best = None
def policy(showings, alpha, beta, rounds_left):
    global best
    if showings.sum() < 6:
        return pick(showings.sum())
    if best is None:
        best = (alpha / (alpha + beta) + [2e-9, 1e-9, 0]).argmax()
    scores = pick(best)
    if rounds_left == 1:
        best = None
    return scores
"""


@pytest.fixture
def written(tmp_path):
    def write(source, rules=RULES):
        (tmp_path / "tools").mkdir(exist_ok=True)
        for helper in ("helper.py", "game.py", "tools/count.py"):
            (tmp_path / helper).write_text(COUNTER)
        (tmp_path / "mine.py").write_text(PICK + source)
        return load_policy(tmp_path / "mine.py", rules)

    return write


def score(policy, rules=RULES, games=GAMES, **options):
    (outcome,) = simulate([policy], rules, games, **options).values()
    return [outcome.clicks, *outcome.regret_by_round]


def same(first, second):
    return first == pytest.approx(second)


@pytest.mark.parametrize("way", TAKING_TURNS)
def test_every_way_to_keep_count_plays_the_same(written, way):
    policy, path, modules = written(TAKING_TURNS[way]), list(sys.path), set(sys.modules)
    assert same(score(policy), score(takes_turns))
    for seed in range(2):
        assert policy.play_deal(Match("otter", RULES).deal, seed) == [0, 1, 2] * 4
    assert sys.path == path
    assert not {"helper", "tools"} & (set(sys.modules) - modules)


def test_state_that_appears_late_and_is_tidied_away(written):
    assert same(score(written(SETTLES_LATE)), score(settles_late))


def test_copies_taken_a_few_at_a_time_meet_the_same_deals(written, monkeypatch):
    monkeypatch.setattr(custom, "_MOST_AT_ONCE", 5)
    assert same(score(written(TAKING_TURNS["global"])), score(takes_turns))


def test_a_ucb_with_its_own_clock_matches_the_built_in(written):
    rules = Rules(rounds=250, rates=[0.1, 0.1, 0.1, 0.1, 0.9])
    source = COUNTER + (
        "from math import *\ndef policy(clicks, showings):\n    t = step()\n"
        "    return [c / n + sqrt(2 * log(t) / n) if n else inf for c, n in zip(clicks, showings)]"
    )
    mine, built_in = simulate([written(source, rules), "ucb1"], rules, 100).values()
    assert mine.regret == pytest.approx(built_in.regret) == pytest.approx(34.8, abs=1.2)


def test_each_file_gets_the_helper_beside_it(command, tmp_path):
    options = []
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"def score(a, b): return {folder} / (a + b)")
        (tmp_path / folder / "greedy.py").write_text(
            "from helper import score\ndef policy(alpha, beta): return score(alpha, beta)"
        )
        options += ["--policy", tmp_path / folder / "greedy.py"]
    ran = command("simulate", *options, "--policy", "greedy", "--games", 600, "--json")
    estimates = [policy["luck_free_clicks"] for policy in ran.json["policies"]]
    assert estimates == pytest.approx([18.647, 11.36, 18.647], abs=0.4)
    assert estimates[0] == estimates[2]


@pytest.mark.parametrize(
    "table",
    [
        "TABLE = {n: [n] for n in range(999)}",
        "import functools\n@functools.cache\ndef row(n): return [n]\nTABLE = None",
        "import dataclasses, numpy\n@dataclasses.dataclass\nclass T: n: object\nTABLE = T(numpy.eye(9))",
    ],
)
def test_a_table_is_built_once(written, capsys, table):
    use = "row(alpha[0])" if "row" in table else "TABLE"
    score(written(f"print('built')\n{table}\ndef policy(alpha):\n    {use}\n    return alpha"))
    assert "".join(capsys.readouterr()).count("built") == 1


def test_a_sound_batch_policy_is_called_for_all_games_at_once(written, capsys):
    source = "batch = True\ndef policy(alpha, beta, rng):\n    print(len(alpha))\n    return {}"
    for scores in ("rng.beta(alpha, beta)", "alpha / alpha.max()"):
        score(written(source.format(scores)))
        assert capsys.readouterr().out.split()[-12:] == ["48"] * 12


def test_one_coin_for_a_whole_batch_becomes_one_a_game(written):
    source = "batch = True\ndef policy(alpha, rng): return [[rng.random(), 0.5]] * len(alpha)"
    rules = Rules(rounds=10, rates=[0, 1])
    (outcome,) = simulate(written(source, rules), rules, 400).values()
    assert outcome.clicks_se == pytest.approx((10 * 0.25 / 400) ** 0.5, rel=0.15)


def test_too_much_state_to_copy_is_refused_with_a_mend(written):
    source = "memo = {}\ndef policy(alpha):\n    memo[1] = bytes(11_000_000)\n    return alpha"
    with pytest.raises(BanditError, match=r"mine\.py, line 3.*functools\.cache"):
        score(written(source))


@pytest.mark.parametrize(
    ("setup", "draw"),
    [
        ("", "random.random()"),
        ("", "np.random.random()"),
        ("", "np.random.default_rng().random()"),
        ("random.seed(1)", "random.random()"),
        ("own = np.random.default_rng()", "own.random()"),
        ("own = np.random.default_rng(1)", "own.random() + 0 * step()"),
        ("own = random.Random()", "own.random()"),
        ("own = np.random.RandomState(1)", "own.rand()"),
        ("", "random.Random().random()"),
        ("import functools\n@functools.cache\ndef once(n): return random.random()", "once(1)"),
        ("for_good = np.random.default_rng().integers(2)", "for_good"),
        ("for_good = random.random()", "for_good"),
        ("coins = np.random.random(999)", "coins[0]"),
        (
            "import functools\ndef toss(): return random.random()\n@functools.cache\ndef once(n): return toss()",
            "once(1)",
        ),
    ],
)
def test_the_seed_repeats_every_kind_of_draw_and_games_do_not_share_them(written, setup, draw):
    rules = Rules(rounds=1, rates=[0, 1])
    source = f"{COUNTER}import random, numpy as np\n{setup}\ndef policy(): return [{draw}, 0.5]"
    before = random.getstate()
    clicks = [score(written(source, rules), rules, 400, seed=seed)[0] for seed in (1, 1, 2, 3)]
    assert clicks[0] == clicks[1] == pytest.approx(0.5, abs=0.1)
    assert len(set(clicks)) > 1
    assert random.getstate() == before


def test_a_function_that_shares_a_built_ins_name_keeps_its_own_score():
    def greedy(alpha, beta):
        return beta / alpha

    for entries in ([greedy, "greedy"], ["greedy", greedy]):
        results = simulate(entries, CLASSIC, 200)
        assert results["greedy"].luck_free_clicks > 18 > 13 > results["greedy'"].luck_free_clicks


calls = 0


def counts_in_a_global():
    global calls
    calls += 1
    return np.arange(3) == (calls - 1) % 3


def test_a_notebooks_function_starts_afresh_and_is_left_as_it_was():
    seen, turn = [], iter(range(99))

    def counts_in_a_list():
        seen.append(None)
        return np.arange(3) == (len(seen) - 1) % 3

    for function in (counts_in_a_global, counts_in_a_list, lambda: np.eye(3)[next(turn) % 3]):
        assert same(score(function), score(takes_turns))
    assert (calls, seen, next(turn)) == (0, [], 0)


def test_a_function_whose_state_cannot_be_copied_is_refused():
    class Clock:
        t = 0

    def by_a_class():
        Clock.t += 1
        return [Clock.t, 2, 3]

    turns = (t for t in itertools.count())
    for function in (by_a_class, lambda: [next(turns), 2, 3]):
        with pytest.raises(BanditError, match=r"keeps something between calls.*showings"):
            score(function)


def test_a_function_with_a_cache_or_a_class_but_no_state_is_played():
    class Turns:
        def __call__(self, showings):
            return row(int(showings.sum()))

    @functools.cache
    def row(played):
        return np.arange(3) == played % 3

    assert same(score(Turns()), score(takes_turns))


@pytest.mark.parametrize(("rounds", "limit"), [(12, 6), (90, 45)])
def test_a_batch_that_draws_and_also_sums_over_games_scores_as_it_would_alone(
    written, rounds, limit
):
    rules = Rules(rounds=rounds)
    source = (
        f"def policy(alpha, beta, showings, rng, rounds_left):\n    if rounds_left > {rounds - limit + 5}:"
        f" return -showings\n    if showings.sum() < {limit + 20}: return -showings\n    return rng.beta(alpha, beta)"
    )
    alone, batch = (
        score(written(text, rules), rules) for text in (source, f"batch = True\n{source}")
    )
    assert same(alone, batch)


def test_an_argument_bound_by_partial_stays_bound():
    def fixed(rounds_left):
        return np.arange(3) == rounds_left

    assert same(score(functools.partial(fixed, rounds_left=1)), score(lambda: [0, 1, 0]))


def test_a_package_installed_outside_site_packages_is_loaded_once(
    written, tmp_path, monkeypatch, capsys
):
    for folder in ("libs/shiny", "libs/shiny-1.0.dist-info"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "libs/shiny/__init__.py").write_text("print('loaded')")
    monkeypatch.syspath_prepend(tmp_path / "libs")
    score(written("import shiny\n" + TAKING_TURNS["global"]))
    assert "".join(capsys.readouterr()).count("loaded") == 1
    del sys.modules["shiny"]
