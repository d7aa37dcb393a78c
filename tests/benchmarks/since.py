"""The simulator's speed against 1.0.0's, in turns. Needs the git history."""

import io
import os
import statistics
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tests.benchmarks.report import ROOT, Report, child

RELEASE = "05561fa"
RUNS = 5
POLICY = "def policy(alpha, beta):\n    return [a / (a + b) for a, b in zip(alpha, beta)]\n"
TIMER = """
import sys, time
sys.path.insert(0, sys.argv[1])
from game import *
began = time.perf_counter()
{}
print(time.perf_counter() - began)
"""
CALLS = {
    "Thompson, 100 games × 10,000 rounds": ("simulate('thompson', Rules(rounds=10_000), 100)", 3),
    "Thompson, 1 game × 100,000 rounds": ("simulate('thompson', Rules(rounds=100_000), 1)", 2),
    "Match.show, 100,000 moves of one game": (
        "match = Match('a', Rules(rounds=100_000))\n"
        "for move in range(100_000): match.show(move % 3)",
        2,
    ),
    "Match.show, 2,000 Classic games": (
        "deal = Match('a').deal\nfor _ in range(2000):\n    match = Match(deal)\n"
        "    for move in range(30): match.show(move % 3)",
        2,
    ),
    "Thompson, 500,000 games, luck-free": ("simulate('thompson', games=500_000)", 2),
    "Thompson, 500,000 games": ("simulate('thompson', games=500_000, coach=False)", 1),
    "Greedy, 1,000,000 games": ("simulate('greedy', games=10**6, coach=False)", 1),
}


def compared(report, name, target, old, seconds_in):
    pairs = [(seconds_in(old), seconds_in(ROOT)) for _ in range(RUNS)]
    now = statistics.median(new for _, new in pairs)
    ratio = statistics.median(then / new for then, new in pairs)
    report.at_least(f"{name} ({now:.2f} s)", ratio, target, "×")


def main():
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        old, policy = Path(folder), Path(folder) / "mine.py"
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(old)
        policy.write_text(POLICY)
        # Both versions start from compiled bytecode, as an installed one does.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(old / "compiled")}
        for root in (old, ROOT):
            child(root / "main.py", "simulate", "--policy", policy, "--games", 2)
        for name, (call, target) in CALLS.items():

            def in_python(root, call=call):
                return float(child("-c", TIMER.format(call), root)[0])

            compared(report, name, target, old, in_python)
        commands = {
            "The command, 100 games × 10,000": ("--policy thompson --games 100 --rounds 10000", 3),
            "The command, a policy file, 20,000 games": (f"--policy {policy}", 1.7),
        }
        for name, (options, target) in commands.items():

            def as_a_command(root, options=options):
                return child(root / "main.py", "simulate", "--workers", 2, *options.split())[1]

            compared(report, name, target, old, as_a_command)
    report.finish()


if __name__ == "__main__":
    main()
