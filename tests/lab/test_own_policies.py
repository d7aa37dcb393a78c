"""However a policy keeps state, it plays as it would on a new load for each game."""

import multiprocessing

import numpy as np
import pytest

from game import BanditError, Rules
from game.engine.rules import CLASSIC
from game.lab.loading import Limits
from tests.homework import HELPERS, SOUND, STATEFUL, sound, unzipped
from tests.policy_files import (
    figures,
    figures_of,
    moves_in_a_process_each,
    moves_in_a_run,
    played_file,
)

RULES = Rules(rounds=12)
GAMES = 24  # a multiple of 2, 3 and 4, which would hide a counter that goes round
SLOW_TO_LOAD = "import time\ntime.sleep(0.005)\nprint('loaded')\n"  # so that sharing is tried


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
    "method": "class A:\n    t = -1\n    def go(self, clicks):\n        self.t += 1\n"
    "        return pick(self.t)\npolicy = A().go",
    "a cached list": "import functools\n@functools.cache\ndef turns(n): return list(range(n))\n"
    "def policy():\n    left = turns(12)\n    return pick(left.pop(0) if left else 0)",
    "used up": "left = list(range(12))\ndef policy(): return pick(left.pop(0))",
    "a view": "import numpy\nboth = numpy.zeros(2, int)\nview = both[:1]\n"
    "def policy():\n    view[0] += 1\n    return pick(both[0] - 1)",
    "two names": "state = {'seen': []}\nseen = state['seen']\n"
    "def policy():\n    seen.append(1)\n    return pick(len(state['seen']) - 1)",
    "a table that grows": "d = dict.fromkeys(range(999))\ndef policy():\n    d[len(d)] = 1\n    return pick(len(d) - 1000)",
    "a table that changes": "seen = [0] * 999\ndef policy():\n    seen[0] += 1\n    return pick(seen[0] - 1)",
    "a dict's values": "d = {'t': -1}\nview = d.values()\ndef policy():\n    d['t'] += 1\n    return pick(sum(view))",
    "globals()": "def policy():\n    t = globals()['t'] = globals().get('t', -1) + 1\n    return pick(t)",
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


TABLE = "TABLE = {n: [n % 3] for n in range(999)}\n"
WITH_A_TABLE = {
    "no state": TABLE + "def policy(t): return TABLE[t][0]",
    "a counter": TABLE + COUNTER + "def policy(): return TABLE[step()][0]",
    "a list": TABLE
    + "seen = []\ndef policy():\n    seen.append(1)\n    return TABLE[len(seen) - 1][0]",
    "a helper's counter": TABLE + "import helper\ndef policy(): return TABLE[helper.step()][0]",
    "one dict": TABLE
    + "S = {'t': -1, 'table': TABLE}\ndef policy():\n    S['t'] += 1\n    return S['table'][S['t']][0]",
    "an agent": TABLE + "class A:\n    t = 0\n    def select_arm(self): return TABLE[self.t][0]\n"
    "    def update(self, arm, reward): self.t += 1\npolicy = A()",
    "leftovers": TABLE
    + "import random\nbest = random.random()\nrows = (n for n in TABLE)\ndef policy(t): return t % 3",
}


@pytest.fixture
def written(tmp_path):
    def write(source):
        helpers = dict.fromkeys(("helper.py", "game.py", "tools/count.py"), COUNTER)
        return unzipped(tmp_path, helpers | HELPERS | {"mine.py": PICK + source}) / "mine.py"

    return write


@pytest.fixture
def printed():
    return []


@pytest.fixture
def played(written, printed):
    def play(source, rules=RULES, games=GAMES, **options):
        return played_file(written(source), rules, games, echo=printed.append, **options)

    return play


def plays_as(outcome, function):
    return figures(outcome) == figures_of(function, RULES, outcome.games)


@pytest.mark.parametrize("start", ["", SLOW_TO_LOAD], ids=["quick", "slow to load"])
@pytest.mark.parametrize("way", TAKING_TURNS)
def test_every_way_to_keep_count_plays_the_same(played, way, start):
    assert plays_as(played(start + TAKING_TURNS[way]), takes_turns)


@pytest.mark.parametrize("start", ["", SLOW_TO_LOAD], ids=["quick", "slow to load"])
def test_state_that_appears_late_and_is_tidied_away(played, start):
    assert plays_as(played(start + SETTLES_LATE), settles_late)


@pytest.mark.slow
@pytest.mark.parametrize("start", ["", SLOW_TO_LOAD], ids=["quick", "slow to load"])
@pytest.mark.parametrize("style", SOUND | STATEFUL)
def test_every_move_is_that_of_a_separate_process_for_each_game(written, style, start):
    path = written(start + (STATEFUL.get(style) or sound(style, 0.5)))
    games = 20 if "forkserver" in multiprocessing.get_all_start_methods() else 3
    assert moves_in_a_run(path, CLASSIC, games) == moves_in_a_process_each(path, CLASSIC, games)


@pytest.mark.parametrize("way", WITH_A_TABLE)
def test_a_slow_load_is_not_repeated_for_each_game(played, printed, way):
    assert plays_as(played(SLOW_TO_LOAD + WITH_A_TABLE[way], games=60), takes_turns)
    assert printed.count("loaded\n") < 20


@pytest.mark.parametrize("memo", ["memo = {}", "import functools\nrow = functools.cache(row)"])
@pytest.mark.parametrize("state", ["t", "step()"])
def test_a_memo_serves_every_game_even_beside_state(played, printed, memo, state):
    ask = "row(t)" if "cache" in memo else "memo[t] if t in memo else memo.setdefault(t, row(t))"
    source = (
        f"{COUNTER}import time\ndef row(t):\n    time.sleep(0.002)\n    if t == 0: print('worked out')\n"
        f"    return pick(t)\n{memo}\ndef policy(t):\n    t = {state}\n    return {ask}"
    )
    assert plays_as(played(source, games=100), takes_turns)
    assert printed.count("worked out\n") < 20


LEAKS = {
    "that only a long run shows": "return 0 if len(seen) > 600 else t % 3",
    "that raises an error": "return [t % 3][len(seen) // 600]",
    "that never ends": "while len(seen) > 600: pass\n    return t % 3",
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_that_the_first_check_misses_has_every_game_played_again(played, leak):
    source = f"seen = [0] * 200\ndef policy(t):\n    seen.append(1)\n    {LEAKS[leak]}"
    assert plays_as(played(SLOW_TO_LOAD + source, games=40, limits=Limits(0.5)), takes_turns)


@pytest.mark.parametrize("start", ["", SLOW_TO_LOAD], ids=["quick", "slow to load"])
def test_a_leak_too_rare_for_any_check_reaches_no_game(played, start):
    source = (
        "lucky = False\ndef policy(t, clicks):\n    global lucky\n"
        "    if t == 0 and lucky:\n        lucky = False\n        return 1\n"
        "    lucky = clicks.sum() == 11\n    return t % 3"
    )
    assert plays_as(played(start + source, games=500), takes_turns)


def test_a_ucb_with_its_own_clock_matches_the_built_in(played):
    rules = Rules(rounds=250, rates=[0.1, 0.1, 0.1, 0.1, 0.9])
    source = COUNTER + (
        "from math import *\ndef policy(clicks, showings):\n    t = step()\n"
        "    return [c / n + sqrt(2 * log(t) / n) if n else inf for c, n in zip(clicks, showings)]"
    )
    assert played(source, rules, 100).regret == pytest.approx(34.8, abs=1.2)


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
    "scores",
    [
        "rng.beta(alpha, beta)",
        "alpha / (alpha + beta)",
        "np.where(np.random.random((len(alpha), 1)) < 0.1, np.random.random(alpha.shape), alpha)",
    ],
)
def test_a_sound_batch_policy_is_called_for_all_games_at_once(played, scores):
    source = "import numpy as np\nbatch = True\ndef policy(alpha, beta, rng):\n"
    source += f"    assert len(alpha) != 300, 'together'\n    return {scores}"
    with pytest.raises(BanditError, match="together"):
        played(source, games=300)


def test_one_coin_for_a_whole_batch_becomes_one_a_game(played):
    source = "batch = True\ndef policy(alpha, rng): return [[rng.random(), 0.5]] * len(alpha)"
    outcome = played(source, Rules(rounds=10, rates=[0, 1]), 400)
    assert outcome.clicks_se == pytest.approx((10 * 0.25 / 400) ** 0.5, rel=0.15)


@pytest.mark.parametrize(
    "body",
    [
        "if t < 5 or showings.sum() < 26: return -showings\n    return rng.beta(alpha, beta)",
        "return rng.beta(alpha, beta) + (alpha.max() > 6) * alpha",
        "return alpha / (alpha + beta) + 1 / (1 + showings.sum(axis=0))",
    ],
)
def test_a_batch_that_looks_across_its_games_scores_as_it_would_alone(played, body):
    source = f"def policy(alpha, beta, showings, rng, t):\n    {body}"
    alone = source.replace("showings.sum(axis=0)", "showings")
    assert figures(played(f"batch = True\n{source}")) == figures(played(alone))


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
        ("owns = {'a': [random.Random(1)]}", "owns['a'][0].random()"),
        ("toss = np.random.default_rng(1).random", "toss()"),
        ("def toss(own=random.Random(1)): return own.random()", "toss()"),
        ("import types\nown = types.SimpleNamespace(rng=random.Random(1))", "own.rng.random()"),
        ("import seeded", "seeded.rng.random()"),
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
def test_the_seed_repeats_every_kind_of_draw_and_games_do_not_share_them(played, setup, draw):
    rules = Rules(rounds=1, rates=[0, 1])
    source = f"{COUNTER}import random, numpy as np\n{setup}\ndef policy(): return [{draw}, 0.5]"
    clicks = [played(source, rules, 200, seed=seed).clicks for seed in (1, 1, 2, 3)]
    assert clicks[0] == clicks[1] == pytest.approx(0.5, abs=0.13)
    assert len(set(clicks)) > 1


@pytest.mark.parametrize(
    "setup", ["self.own = random.Random(1)", "random.seed(1); self.own = random"]
)
def test_a_seed_in_a_constructor_does_not_give_every_game_the_same_draws(played, setup):
    source = (
        f"import random\nclass A:\n    def __init__(self): {setup}\n"
        "    def select_arm(self): return self.own.randrange(2)\n    def update(self, a, r): pass"
    )
    outcome = played(source, Rules(rounds=1, rates=[0, 1]), 400)
    assert outcome.clicks == pytest.approx(0.5, abs=0.1)


def test_a_favourite_drawn_as_a_slow_file_loads_is_each_games_own(played):
    source = "import random\nfavourite = random.randrange(2)\ndef policy(): return favourite"
    for seed in range(4):
        outcome = played(SLOW_TO_LOAD + source, Rules(rounds=1, rates=[0, 1]), 30, seed=seed)
        assert 0.1 < outcome.clicks < 0.9


def test_a_package_installed_outside_site_packages_is_loaded_once(
    played, printed, tmp_path, monkeypatch
):
    libraries = {"shiny/__init__.py": "print('imported')", "shiny-1.0.dist-info/": ""}
    monkeypatch.syspath_prepend(unzipped(tmp_path / "libs", libraries))
    played("import shiny\n" + TAKING_TURNS["global"])
    assert printed.count("imported\n") == 1
