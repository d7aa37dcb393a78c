"""How long the coach takes, beside `import numpy` in the same process."""

import json
import statistics

from tests.benchmarks.report import Report, child

SOLVE = """
import json, resource, time
began = time.perf_counter()
import numpy
imported = time.perf_counter() - began
from game import Coach, Rules
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
began = time.perf_counter()
Coach(Rules({}, {})).par
solved = time.perf_counter() - began
after = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([imported, solved, (after - before) / 1024]))
"""


def solve(ads, rounds, runs):
    results = [json.loads(child("-c", SOLVE.format(ads, rounds))[0]) for _ in range(runs)]
    return map(statistics.median, zip(*results, strict=True))


def main():
    report = Report()
    imported, solved, megabytes = solve(3, 30, runs=9)
    report.at_most(f"Classic ({solved:.3f} s) against import numpy", solved / imported, 2, "×")
    report.at_most("Classic: memory", megabytes, 30, "MB")
    for ads, rounds in ((4, 30), (3, 60), (2, 200)):
        _, solved, megabytes = solve(ads, rounds, runs=1)
        report.note(f"{ads} ads, {rounds} rounds ({megabytes:.0f} MB)", solved, "s")
    report.finish()


if __name__ == "__main__":
    main()
