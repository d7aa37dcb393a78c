"""Which of a file's policies is played, and what each parameter is given."""

from functools import cache

import pytest

from game import Rules
from game.engine.errors import PolicyDeclinedError, PolicyError
from game.engine.rules import CLASSIC
from tests.homework import unzipped
from tests.policy_files import figures, figures_of, played_file

RULES = Rules(4, 12)
CHOOSING = "\n    def select_arm(self):\n        return [a / (a + b) for a, b in self.curves]\n"
LEARNING = (
    CHOOSING + "    def update(self, arm, reward):\n        self.curves[arm][1 - reward] += 1\n"
)
START = "self.curves = [[1, 1] for _ in range({})]"
GREEDY = "def policy(alpha, beta): return alpha / (alpha + beta)\n"


def made_with(parameters, ads="4", name="A"):
    return f"class {name}:\n    def __init__(self, {parameters}): {START.format(ads)}{LEARNING}"


def updated_with(parameters, arm="arm", reward="reward"):
    return (
        f"class A:\n    def __init__(self): {START.format(4)}{CHOOSING}"
        f"    def update(self, {parameters}): self.curves[{arm}][1 - {reward}] += 1\n"
    )


AGENT = made_with("n_arms", "n_arms")
# Each plays as Greedy only if it is called rightly; and what the result says of that.
GREEDY_FILES = {
    "n_arms": (AGENT, "A(n_arms=4); select_arm(); update(arm, reward)"),
    "k": (made_with("K", "K"), "A(K=4)"),
    "defaults for another game": (
        made_with("numArms=10, horizon=1000", "numArms + horizon - 12"),
        "A(numArms=4, horizon=12)",
    ),
    "a setting named k": (made_with("k=1, n_ads=None", "n_ads * k"), "A(n_ads=4) with its own k=1"),
    "settings named alpha and beta": (
        made_with("alpha=1, beta=3, T=2", "(alpha + beta) * (T - 1)"),
        "A() with its own alpha=1, beta=3, T=2",
    ),
    "a prior of its own": (made_with("prior=(1, 3)", "sum(prior)"), "with its own prior"),
    "a temperature": (made_with("horizon=0.5", "int(2 / horizon)"), "with its own horizon=0.5"),
    "the game's prior and rng": (
        made_with("prior, rng=None", "len(prior) + rng.integers(1)"),
        "A(prior, rng)",
    ),
    "more keywords": (made_with("n_arms, **options", "n_arms"), "A(n_arms=4)"),
    "initialize": (
        f"class A:\n    def initialize(self, horizon, n_arms=2): {START.format('n_arms')}{LEARNING}",
        "initialize(horizon=12, n_arms=4)",
    ),
    "reset": (f"class A:\n    def reset(self): {START.format(4)}{LEARNING}", "reset()"),
    "a dataclass": (
        f"from dataclasses import dataclass\n@dataclass\nclass A:\n    n_ads: int\n    def __post_init__(self): {START.format('self.n_ads')}{LEARNING}",
        "A(n_ads=4)",
    ),
    "the reward first": (updated_with("reward, arm"), "update(reward, arm)"),
    "other spellings": (
        updated_with("clicked, chosen_arm", "chosen_arm", "clicked"),
        "update(clicked=reward, chosen_arm=arm)",
    ),
    "letters": (updated_with("k, r", "k", "r"), "update(k=arm, r=reward)"),
    "letters, the reward first": (updated_with("r, a", "a", "r"), "update(r=reward, a=arm)"),
    "a reward with a default": (updated_with("a, r=0.0", "a", "r"), "update(a=arm, r=reward)"),
    "letters that say nothing": (updated_with("x, y", "x", "y"), "update(x=arm, y=reward)"),
    "the round in update": (
        updated_with("t, arm, reward, showings, alpha=0.5", "arm + showings.sum() - 1 - t"),
        "update(t, arm, reward, showings) with its own alpha=0.5",
    ),
    "a learning rate": (
        "def policy(clicks, showings, alpha=0.5): return (clicks + 2 * alpha) / (showings + 2)",
        "policy(clicks, showings) with its own alpha=0.5",
    ),
    "a default of None": (
        "def policy(alpha=None, beta=None): return alpha / (alpha + beta)",
        "policy(alpha, beta)",
    ),
    "the round": (
        "def policy(alpha, beta, t, /, c=0, *, rounds_left=30, horizon=9):\n    assert t + rounds_left == horizon == 12 and t == sum(alpha + beta) - 8\n    return alpha / (alpha + beta)",
        "policy(alpha, beta, t, rounds_left, horizon=12) with its own c=0",
    ),
    "changing its arguments": (
        "def policy(clicks, showings):\n    clicks += 1\n    showings += 2\n    return clicks / showings",
        "policy(clicks, showings)",
    ),
    "select_arm's arguments": (
        "class A:\n    def select_arm(self, beta, alpha): return alpha / (alpha + beta)\n    def update(self, a, r): pass",
        "select_arm(beta, alpha)",
    ),
    "an abstract base": (
        "class Base:\n    def select_arm(self): raise NotImplementedError\n    def update(self, arm, reward): pass\n"
        + AGENT.replace("class A", "class A(Base)"),
        "A(n_arms=4)",
    ),
    "a template": (
        "class Todo:\n    def select_arm(self): return None\n    def update(self, arm, reward): ...\n"
        + AGENT,
        "A(n_arms=4)",
    ),
    "a class for each ad": (
        "class Ad:\n    def update(self, reward): pass\n" + made_with("arms=2", "arms * bool(Ad)"),
        "A(arms=4)",
    ),
    "a function that uses its class": (
        f"{AGENT}agent = A(4)\ndef ask(): return agent.select_arm()\ndef policy(alpha, beta):\n    agent.curves = zip(alpha, beta)\n    return ask()",
        "policy(alpha, beta)",
    ),
    "an instance beside a trial run": (
        f"{AGENT}policy = A(4)\nA(4).update(0, 1)\nprint(policy)",
        "A.select_arm()",
    ),
    "its own output": (
        f"import io, logging, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)\n(log := logging.getLogger('a')).addHandler(logging.StreamHandler())\nassert len(log.handlers) == 1\n{GREEDY}",
        "policy(alpha, beta)",
    ),
    "chosen": (f"{AGENT}class B(A): select_arm = lambda self: 0\npolicy = A", "A(n_arms=4)"),
    "an instance": (
        f"{AGENT}policy = A(4)\nif __name__ == '__main__':\n    for policy in [A(2)]: policy.update(0, 1)",
        "A.select_arm(); update(arm, reward)",
    ),
    "wrapped": (f"{GREEDY}import numpy\npolicy = numpy.vectorize(policy)", "(alpha, beta)"),
    "a helper's": ("from helper import policy", "policy(alpha, beta)"),
    "a notebook's lines": (
        f"get_ipython().run_line_magic('matplotlib', 'inline')\nget_ipython().magic('matplotlib inline')\nget_ipython().system('pip list')\ndisplay(1)\n{GREEDY}",
        "policy(alpha, beta)",
    ),
}
IN_DOUBT = {
    "an unknown setting": (made_with("explore_fraction"), "asks for 'explore_fraction'"),
    "n": (made_with("n"), "asks for 'n'"),
    "T": (made_with("n_arms, T"), "asks for 'T'"),
    "a constructor's alpha": (made_with("n_arms, alpha"), "asks for 'alpha'"),
    "k, twice": (made_with("n_arms, k"), "asks for 'k'"),
    "k with a default": (made_with("k=2"), "has k=2, which may be a setting"),
    "t with a default": ("def policy(t=5): return 0", "has t=5, which may be a setting"),
    "only keywords": (made_with("**options"), "may hide parameters"),
    "a loss": (updated_with("arm, loss"), "update asks for 'loss'"),
    "two unknown words": (updated_with("gain, lever"), "update asks for 'gain'"),
    "a letter out of place": (updated_with("x, a"), "update asks for"),
    "letters that may mislead": (updated_with("c, n"), "update asks for 'c'"),
    "keywords for a base class": (made_with("horizon, **options"), "may hide parameters"),
    "a data file that we lack": ("open('clicks.csv')", "FileNotFoundError"),
    "one letter": (updated_with("x"), "update asks for 'x'"),
    "clicks for a reward": (updated_with("arm, clicks"), "'clicks' and no reward"),
    "two classes": (AGENT + made_with("n_arms", name="B"), r"several policies \(A, B\)"),
    "a baseline built on the agent": (
        f"{AGENT}class B(A):\n    def select_arm(self): return 0",
        r"several policies \(A, B\)",
    ),
    "a baseline beside an import": (
        f"from helper import A\n{made_with('n_arms', name='B')}",
        r"several policies \(A, B\)",
    ),
    "a function and a class": (GREEDY + AGENT, r"several policies \(policy, A\)"),
    "two functions": (GREEDY + GREEDY, "line 2: policy is also set on line 1"),
    "a class written twice": (AGENT + AGENT, "line 7: A is also set on line 1"),
    "a loop": (f"{AGENT}for policy in (A(4), A(4)): pass", "line 7: policy is a loop's last value"),
    "set in a loop": (f"{AGENT}for n in (2, 4):\n    policy = A(n)", "line 8: policy is a loop's"),
    "after a loop": (
        f"{AGENT}for agent in (A(4), A(4)): pass\npolicy = agent",
        "loop's last value",
    ),
    "one method": (
        f"{AGENT}policy = A(4).select_arm",
        r"line 7: policy is only the method A\.select_arm",
    ),
    "a trial run": (
        f"{AGENT}policy = A(4)\nfor _ in 'ab': policy.update(0, 1)",
        "trains its agent as it loads",
    ),
    "a trial run in a function": (
        f"{AGENT}def best():\n    (agent := A(4)).update(0, 1)\n    return agent\npolicy = best()",
        "trains its agent",
    ),
    "a factory": (f"{AGENT}policy = lambda n_arms: A(n_arms)", "returned an agent"),
    "only an imported baseline": (
        "from helper import A\n" + made_with("n_arms", name="B").replace("select_arm", "pull"),
        "has B, with the methods pull, update",
    ),
    "a baseline and a misnamed class": (
        AGENT + made_with("n_arms", name="B").replace("select_arm", "pull"),
        r"several policies \(A, B\)",
    ),
    "a baseline and a misnamed function": (
        AGENT + GREEDY.replace("policy", "my_policy"),
        r"several policies \(A, my_policy\)",
    ),
    "an rng of another kind": (
        made_with("rng=None", "rng.randint(4, 4)"),
        "the game filled in rng",
    ),
    "it loads only once": (
        f"import multiprocessing as m\nm.set_start_method('spawn')\n{GREEDY}",
        "it loaded once",
    ),
    "other names": (
        AGENT.replace("select_arm", "pull").replace("update", "learn"),
        r"methods learn, pull; .* select_arm\(\).* update\(arm, reward\)",
    ),
    "no update": (f"class A:{CHOOSING}", r"methods select_arm; .*update\(arm, reward\)"),
    "a cell that was not exported": (
        f"get_ipython().run_cell_magic('time', '', 'x = 1')\n{GREEDY}",
        "needs a notebook for %time",
    ),
    "a package that we lack": ("import nowhere", "install that package"),
}
FAILING = {
    "in update": (updated_with("arm, reward", "1 // 0"), "line 5: Zero"),
    "a closed ad": ("def policy(): return 3", "chose ad 3, which is closed"),
    "UTF-16": (GREEDY.encode("utf-16"), "save it as UTF-8"),
    "a Windows code page": (f"name = 'café'\n{GREEDY}".encode("cp1252"), "save it as UTF-8"),
}


@pytest.fixture
def played(tmp_path):
    def play(source, rules=RULES, games=30):
        unzipped(tmp_path, {"helper.py": GREEDY + AGENT, "mine.py": source})
        return played_file(tmp_path / "mine.py", rules, games)

    return play


@pytest.mark.parametrize("way", GREEDY_FILES)
def test_every_way_to_write_greedy_plays_as_greedy_and_says_how_it_was_called(played, way):
    source, called = GREEDY_FILES[way]
    outcome = played(source)
    assert figures(outcome) == figures_of("greedy", RULES, 30)
    assert called in outcome.played


@pytest.mark.parametrize("way", IN_DOUBT)
def test_a_file_in_doubt_is_declined_with_the_cause(played, way):
    source, cause = IN_DOUBT[way]
    with pytest.raises(PolicyDeclinedError, match=cause):
        played(source)


@pytest.mark.parametrize("way", FAILING)
def test_a_file_that_fails_by_itself_is_told_apart(played, way):
    source, cause = FAILING[way]
    with pytest.raises(PolicyError, match=cause) as caught:
        played(source, RULES.but(open=[(1, 12)] * 3 + [(1, 6)]))
    assert caught.type is PolicyError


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
    assert figures(played(source)) == figures_of(lambda clicks: 1 + clicks.sum() % 2, RULES, 30)


def test_an_agent_hears_of_each_visitor_in_a_crowd(played):
    rules = Rules(4, 12, visitors=7)
    assert figures(played(AGENT, rules)) == figures(played(GREEDY, rules))
