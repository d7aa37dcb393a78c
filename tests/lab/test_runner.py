"""Whatever goes wrong in a file ends that file alone, and leaves no process behind."""

import json
import multiprocessing
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.homework import BROKEN, GREEDY, sound, unzipped

MAIN = Path(__file__).parents[2] / "main.py"
WORSE = {
    "a loop in C": (
        "import itertools\ndef policy():\n    sum(itertools.count())",
        "line 3: stopped",
    ),
    "a loop that catches everything": (
        "def policy():\n    while True:\n        try: 1 / 0\n        except BaseException: pass",
        "stopped after 2 s",
    ),
    "a memo in a dict": (
        "import time\nmemo = {}\ndef policy():\n    if not memo: time.sleep(0.2)\n    memo[1] = 1\n    return 0",
        "keep any memo in functools.cache",
    ),
    "Ctrl-C": ("def policy():\n    raise KeyboardInterrupt", "line 2: KeyboardInterrupt"),
}
if sys.platform == "linux":  # macOS and Wine do not refuse the request
    WORSE["one huge list"] = "def policy():\n    return [0] * 10**9", "line 2: MemoryError"
BUSY = {"in Python": "while True: pass", "in C": "sum(itertools.count())"}


def test_each_broken_file_ends_alone_with_its_reason(command, tmp_path):
    broken = BROKEN | WORSE
    files = {f"{name} é.py": source for name, (source, _) in broken.items()}
    folder = unzipped(tmp_path / "class", files | {"sound.py": GREEDY})
    options = "--games", 50, "--time-limit", 2, "--memory-limit", 200, "--workers", 3, "--json"
    ran = command("grade", folder, *options)
    assert [each["name"] for each in ran.json["students"]] == ["sound"]
    reasons = {each["name"]: each["reason"] for each in ran.json["problems"]}
    for name, (_, cause) in broken.items():
        assert cause in reasons[f"{name} é"], name
    assert (ran.err, multiprocessing.active_children()) == ("", [])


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
        limit = "90" if sys.platform == "linux" or loop == "in Python" else "10"
        options = "--policy", tmp_path / "mine.py", "--games", "1", "--time-limit", limit
        with subprocess.Popen([sys.executable, MAIN, "simulate", *options]) as parent:
            connections = [server.accept()[0] for _ in range(2)]
            parent.kill()
        for connection in connections:
            with connection:
                connection.settimeout(30)
                assert closed(connection)


def test_the_time_limit_holds_before_the_watchdogs_first_look(tmp_path):
    script = (
        "import itertools, os, pathlib, sys, time, types\n"
        "from game.lab.runner.watchdog import Limits, Watchdog\n"
        "parent = types.SimpleNamespace(sentinel=os.pipe()[0], is_alive=lambda: time.sleep(999))\n"
        "Watchdog(Limits(0.5), parent, pathlib.Path(sys.argv[1]))\nsum(itertools.count())"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "words"], cwd=MAIN.parent, timeout=60)
    assert (tmp_path / "words").read_text().startswith("Timeout")


def closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True
