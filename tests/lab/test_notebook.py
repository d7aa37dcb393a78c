"""A policy that is passed to `simulate` is copied for each game, or refused."""

import functools
import itertools
import random
import sys

import numpy as np
import pytest

from game import BanditError, Rules, simulate
from game.engine.rules import CLASSIC
from tests.homework import HELPERS, STATEFUL, unzipped
from tests.policy_files import figures, figures_of, played_file

RULES = Rules(rounds=12)
AGENT = "    def select_arm(self): return {} % 3\n    def update(self, arm, reward): {}\n"
TAKING_TURNS = {
    "a global": "t = -1\ndef policy():\n    global t\n    t += 1\n    return t % 3",
    "a list": "seen = []\ndef policy():\n    seen.append(1)\n    return (len(seen) - 1) % 3",
    "an iterator": "turn = iter(range(99))\npolicy = lambda: next(turn) % 3",
    "a default": "def policy(seen=[]):\n    seen.append(1)\n    return (len(seen) - 1) % 3",
    "a closure": "def make(t=-1):\n    def f():\n        nonlocal t\n        t += 1\n"
    "        return t % 3\n    return f\npolicy = make()",
    "a function in a dict": "seen = []\nsteps = {'go': lambda: seen.append(1)}\n"
    "def policy():\n    steps['go']()\n    return (len(seen) - 1) % 3",
    "a view": "import numpy\nboth = numpy.zeros((2, 2), int)\n_, row = both\n"
    "def policy():\n    row[1] += 1\n    return (both[1, 1] - 1) % 3",
    "a slice of a transposed table": "import numpy\nraw = numpy.arange(24).reshape(2, 3, 4)\ntable = (raw.transpose(1, 2, 0) * 1)[:, :, 1:]\n"
    "def policy(t=0): return (table[0, t % 3, 0] - 12) % 3",
    "a masked array": "import numpy\nads = numpy.ma.masked_equal(numpy.array([0, 7, 1, 2]), 7)\ndef policy(t=0): return ads.compressed()[t % 3]",
    "a cached property": "import functools\nseen = []\nclass A:\n    @functools.cached_property\n    def mine(self): return seen\n"
    + AGENT.format("len(self.mine)", "seen.append(1)")
    + "policy = A",
    "a cached list": "import functools\n@functools.cache\ndef turns(n): return turns(n - 1) + [n] if n else [0]\n"
    "def policy(): return turns(11).pop(0) % 3",
    "a class's attribute": "class A:\n    t = 0\n" + AGENT.format("A.t", "A.t += 1") + "policy = A",
    "an instance": "class A:\n    __slots__ = ['t']\n"
    + AGENT.format("self.t", "self.t += 1")
    + "policy = A()\npolicy.t = 0",
    "a base class": "import abc\nseen = []\nclass B(abc.ABC):\n    @abc.abstractmethod\n    def select_arm(self): ...\n"
    "    @staticmethod\n    def note(): seen.append(1)\n    @property\n    def t(self): return len(seen)\n"
    "class A(B):\n" + AGENT.format("self.t", "super().note()") + "policy = A",
    "a dataclass": "import collections, dataclasses, enum\nclass Mode(enum.Enum): ON = 1\n@dataclasses.dataclass\nclass A:\n"
    "    seen: object = dataclasses.field(default_factory=collections.deque)\n"
    + AGENT.format("len(self.seen)", "self.seen.append(Mode.ON)")
    + "policy = A",
    "a helper": "import counter\ndef policy(): return counter.step() % 3",
    "a late import": "def policy():\n    from counter import step\n    return step() % 3",
}


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(unzipped(tmp_path, HELPERS))

    def run(source):
        namespace = {"__name__": "notebook"}
        exec(source, namespace)
        return namespace

    yield run
    for name in HELPERS:
        sys.modules.pop(name.removesuffix(".py"), None)


@pytest.mark.parametrize("way", TAKING_TURNS)
def test_each_game_starts_afresh_and_the_original_is_left_as_it_was(notebook, way):
    policy = notebook(TAKING_TURNS[way])["policy"]
    assert figures_of(policy, RULES, 9)[1] == np.tile(np.eye(3), (4, 1)).tolist()
    original = policy() if isinstance(policy, type) else policy
    assert getattr(original, "select_arm", original)() == 0


@pytest.mark.parametrize("style", ["explore, then commit", "a memo with half a key", "a dict memo"])
def test_it_plays_as_the_same_code_does_in_a_file(notebook, tmp_path, style):
    path = unzipped(tmp_path, {"mine.py": STATEFUL[style]}) / "mine.py"
    in_a_file = figures(played_file(path, RULES, 40))
    assert figures_of(notebook(STATEFUL[style])["policy"], RULES, 40) == in_a_file


def test_what_cannot_be_copied_is_refused():
    turns = (t for t in itertools.count())
    with pytest.raises(BanditError, match=r"cannot be copied.*generator.*in a file"):
        simulate(lambda: next(turns) % 3)
    with pytest.raises(BanditError, match=r"cannot be copied.*globals\(\)"):
        simulate(lambda: globals().get("GAMES", 0))


def test_one_method_of_an_agent_is_refused(notebook):
    with pytest.raises(BanditError, match=r"only the method A\.select_arm"):
        simulate(notebook(TAKING_TURNS["an instance"])["policy"].select_arm)


def test_a_seeded_generator_differs_by_game_and_the_notebooks_draws_go_on_undisturbed():
    own, before = np.random.default_rng(1), random.getstate()
    clicks, _ = figures_of(lambda: own.integers(2), Rules(rounds=1, rates=[0, 1]), 400)
    assert clicks == pytest.approx(0.5, abs=0.1)
    assert (own.random(), random.getstate()) == (np.random.default_rng(1).random(), before)


def test_a_function_that_shares_a_built_ins_name_keeps_its_own_score():
    def greedy(alpha, beta):
        return beta / alpha

    for entries in ([greedy, "greedy"], ["greedy", greedy]):
        results = simulate(entries, CLASSIC, 200)
        assert results["greedy"].luck_free_clicks > 18 > 13 > results["greedy'"].luck_free_clicks


def test_an_argument_bound_by_partial_stays_bound():
    def fixed(rounds_left):
        return np.arange(3) == rounds_left

    bound = functools.partial(fixed, rounds_left=1)
    assert figures_of(bound, RULES, 9) == figures_of(lambda: 1, RULES, 9)
