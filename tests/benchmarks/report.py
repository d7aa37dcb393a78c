"""Figures beside budgets, and measuring a child process."""

import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Report:
    def __init__(self):
        self.missed = 0

    def note(self, name, value, unit=""):
        print(f"{name:<62}{value:>12,.2f} {unit}", flush=True)

    def at_most(self, name, value, budget, unit=""):
        self._judge(name, value, unit, f"at most {budget:g}", value <= budget)

    def at_least(self, name, value, budget, unit=""):
        self._judge(name, value, unit, f"at least {budget:g}", value >= budget)

    def _judge(self, name, value, unit, budget, met):
        self.missed += not met
        self.note(name, value, f"{unit:<4}{budget}: {'ok' if met else 'MISSED'}")

    def finish(self):
        sys.exit(bool(self.missed))


def child(*arguments, **environment):
    """Run Python. Returns its output, the seconds that it took and its peak memory in MB."""
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        text=True,
    )
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return output, time.perf_counter() - began, usage.ru_maxrss / 1024
