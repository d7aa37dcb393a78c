"""Whatever goes wrong in a file ends that file alone, and leaves no process behind."""

import json
import multiprocessing
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.rules import CLASSIC
from game.lab.loading import Limits, PolicyFile
from game.lab.runner.watchdog import why_it_ended
from tests.homework import BROKEN, GREEDY, sound, unzipped
from tests.policy_files import played_file

MAIN = Path(__file__).parents[2] / "main.py"
WORSE = {
    "a loop in C": (
        "import itertools\ndef policy():\n    sum(itertools.count())",
        "line 3: stopped",
    ),
    "a loop that catches everything": (
        "def policy():\n    while True:\n        try: 1 / 0\n        except BaseException: pass",
        "stopped after 1 s",
    ),
    "slow to answer": ("def policy():\n    sum(range(10**6))\n    return 0", "too slow, at over"),
    "slow to load, with state": (
        "sum(range(3 * 10**6))\nturns = (t for t in range(99))\ndef policy(): return next(turns) % 3",
        "too slow, at over",
    ),
    "asleep": ("import time\ntime.sleep(999)", "line 2: too slow, as it keeps waiting"),
    "Ctrl-C": ("def policy():\n    raise KeyboardInterrupt", "line 2: KeyboardInterrupt"),
}
if sys.platform == "linux":  # macOS and Wine do not refuse the request
    WORSE["one huge list"] = "def policy():\n    return [0] * 10**9", "line 2: MemoryError"
BUSY = {"in Python": "while True: pass", "in C": "sum(itertools.count())"}


DECLINED = {"no package", "no policy", "input", "memory", "slow", "one huge list"}


@pytest.mark.parametrize(
    "names",
    [["typo", "crash", "late loop"], pytest.param([*BROKEN, *WORSE], marks=pytest.mark.slow)],
    ids=["a few", "all"],
)
def test_each_broken_file_ends_alone_with_its_reason(command, tmp_path, monkeypatch, names):
    monkeypatch.setattr("game.cli.lab_options._USUAL", Limits(waiting=6))
    broken = {name: (BROKEN | WORSE)[name] for name in names}
    files = {f"{name} é.py": source for name, (source, _) in broken.items()}
    folder = unzipped(tmp_path / "class", files | {"sound.py": GREEDY})
    options = "--games", 100, "--time-limit", 1, "--memory-limit", 200, "--workers", 3, "--json"
    ran = command("grade", folder, *options)
    assert [each["name"] for each in ran.json["students"]] == ["sound"]
    problems = {each["name"][:-2]: each for each in ran.json["problems"]}
    for name, (_, cause) in broken.items():
        declined = name in DECLINED or "stopped" in cause or "too slow" in cause
        assert cause in problems[name]["reason"], name
        assert problems[name]["failed"] != declined, name
    assert (ran.err, multiprocessing.active_children()) == ("", [])


def test_waiting_is_not_counted_as_processor_time(tmp_path):
    source = "import os, time\nif not os.path.exists(__file__ + 'x'):\n    open(__file__ + 'x', 'w').close()\n    time.sleep(1.7)\n"
    path = unzipped(tmp_path, {"mine.py": source + GREEDY}) / "mine.py"
    assert played_file(path, CLASSIC, 10, limits=Limits(0.5, paced=True)).games == 10


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no way to suspend a process")
def test_a_laptops_sleep_uses_up_no_limit(tmp_path):
    source = (
        "import os, signal, subprocess\nif not os.path.exists(__file__ + 'x'):\n"
        "    open(__file__ + 'x', 'w').close()\n"
        "    subprocess.Popen(f'sleep 4; kill -CONT {os.getpid()}', shell=True)\n"
        "    os.kill(os.getpid(), signal.SIGSTOP)\n"
    )
    path = unzipped(tmp_path, {"mine.py": source + GREEDY}) / "mine.py"
    assert played_file(path, CLASSIC, 500, limits=Limits(0.5, waiting=2)).games == 500


@pytest.mark.slow
def test_more_workers_than_cores_decide_no_grade(command, tmp_path):
    source = "import time\nbegan = time.thread_time()\ndef policy(rounds_left):\n"
    source += "    if not os.environ.get('WARM'):\n        os.environ['WARM'] = '1'\n"
    source += "        while time.thread_time() < began + 0.6: pass\n    return 0"
    folder = unzipped(tmp_path / "class", {f"{n}.py": f"import os\n{source}" for n in range(12)})
    ran = command("grade", folder, "--games", 10, "--time-limit", 1, "--workers", 12, "--json")
    assert (len(ran.json["students"]), ran.json["problems"]) == (12, [])


def test_the_title_does_not_import_the_runner():
    script = (
        "import sys, game.cli.main, game.scenes.app\n"
        "assert 'game.scenes.title' in sys.modules\n"
        "sys.exit(' '.join(n for n in sys.modules if 'game.lab' in n or 'multiprocessing' in n) or 0)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=MAIN.parent, check=True)


def test_simulate_reports_the_others_and_then_fails(command, tmp_path):
    unzipped(tmp_path, {"bad.py": BROKEN["hard exit"][0], "good.py": GREEDY})
    policies = (f"--policy={each}" for each in (tmp_path / "bad.py", tmp_path / "good.py", "ucb1"))
    ran = command("simulate", *policies, "--games", 20, "--json")
    assert [each["name"] for each in json.loads(ran.out)["policies"]] == ["good.py", "ucb1"]
    assert (ran.status, ran.err.count("\n"), "bad.py" in ran.err) == (2, 1, True)


def test_only_the_start_of_what_is_printed_is_shown(command, tmp_path):
    unzipped(
        tmp_path,
        {"mine.py": "import os\nos.write(1, b'raw')\nprint('\\x1b[2J')\n" + sound("chatty", 0)},
    )
    ran = command("simulate", "--policy", tmp_path / "mine.py", "--games", 100, "--json")
    assert ran.json["policies"][0]["games"] == 100
    assert (ran.err.count("thinking") > 50, len(ran.err) < 2100, "\x1b" in ran.err) == (1, 1, 0)


LATE = "def policy(rounds_left, rng, clicks):\n    global turns\n    if clicks.sum() == 9: {}\n    return rng.random(3)"


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        sound("class with a seed", 0),
        "import random\ndef policy(): return 'abc'.index(list(set('abc'))[random.randrange(2)])",
        "import random\nown = random.Random()\n" + LATE.format("turns = own.random()"),
        "import random\ndef policy(rounds_left):\n    if rounds_left < 5: import scipy.stats\n    return random.randrange(3)",
        "batch = True\nimport numpy as np\ndef policy(clicks):\n    global turns\n"
        "    if clicks.max() == 10: turns = 1\n    return np.random.random(clicks.shape)",
    ],
    ids=["agent", "a set's order", "late state", "a late import", "a batch with rare state"],
)
def test_workers_change_no_figure(command, tmp_path, source):
    (tmp_path / "mine.py").write_text(source)
    options = "--policy", tmp_path / "mine.py", "--games", 4500, "--rounds", 10, "--json"
    options += "--world", "1,2"
    one, three = (command("simulate", *options, "--workers", n).json for n in (1, 3))
    assert one == three


@pytest.mark.parametrize("loop", BUSY)
def test_no_child_outlives_a_parent_that_is_killed(tmp_path, loop):
    """The child and its own child each hold a connection, which closes only when they have gone."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        connect = f"import socket, time; held = socket.create_connection({server.getsockname()})"
        (tmp_path / "mine.py").write_text(
            f"import itertools, subprocess, sys\n{connect}\n"
            f"subprocess.Popen([sys.executable, '-c', {connect + '; time.sleep(90)'!r}])\n{BUSY[loop]}"
        )
        # Only Linux can end a long call into C at once. Elsewhere the time limit does.
        limit = "90" if sys.platform == "linux" or loop == "in Python" else "5"
        options = "--policy", tmp_path / "mine.py", "--games", "1", "--time-limit", limit
        with subprocess.Popen([sys.executable, MAIN, "simulate", *options]) as parent:
            connections = [server.accept()[0] for _ in range(2)]
            parent.kill()
        for connection in connections:
            with connection:
                connection.settimeout(90)
                assert closed(connection)


@pytest.mark.slow
def test_the_time_limit_holds_before_the_watchdogs_first_look(tmp_path):
    script = (
        "import itertools, os, pathlib, sys, time, types\n"
        "from game.lab.runner import watchdog\n"
        "parent = types.SimpleNamespace(sentinel=os.pipe()[0], is_alive=lambda: time.sleep(999))\n"
        "watchdog.parent_process, limits = lambda: parent, watchdog.Limits(0.5, waiting=1)\n"
        "watchdog.Watchdog(limits, pathlib.Path(sys.argv[1]))\nsum(itertools.count())"
    )
    log = tmp_path / "log"
    ended = subprocess.run([sys.executable, "-c", script, log], cwd=MAIN.parent, timeout=60)
    why = why_it_ended(PolicyFile(Path("<string>")), log.read_text(), ended.returncode)
    assert "stopped after" in str(why)


def closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True
