"""`grade` on 120 submissions, 15 of them broken, and whether each score is what it gets alone."""

import json
import random
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from tests.benchmarks.report import Report, child
from tests.homework import BROKEN, SOUND, sound, zipped


def graded(folder, sources, *options):
    """The scores by each source's place in the list, the reasons likewise, and the seconds."""
    files = {f"s{at:03}_{at + 1}_{at + 900}_policy.py": text for at, text in enumerate(sources)}
    output, seconds, _ = child(
        "main.py", "grade", zipped(folder / "all.zip", files), "--json", *options
    )
    results = json.loads(output)
    scores = {sources[int(each["name"][1:])]: each["score"] for each in results["students"]}
    reasons = {sources[int(each["name"][1:])]: each["reason"] for each in results["problems"]}
    return scores, reasons, seconds


def alone(folder, source):
    (folder / "alone.py").write_text(source)
    options = "--policy", folder / "alone.py", "--games", 1000, "--json"
    return json.loads(child("main.py", "simulate", *options)[0])["policies"][0]["luck_free_clicks"]


@contextmanager
def busy_cores():
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def main():
    report, rng = Report(), random.Random(0)
    good = [sound(kind, rng.random()) for kind, _ in zip(cycle(SOUND), range(105))]
    sources = good + [source for source, _ in BROKEN.values()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rng.shuffle(sources)
        scores, reasons, seconds = graded(folder, sources, "--workers", 2)
        report.at_most("120 submissions on two workers", seconds, 45, "s")
        report.at_least("sound ones scored", len(scores.keys() & good), len(good))
        named = sum(cause in reasons.get(source, "") for source, cause in BROKEN.values())
        report.at_least("broken ones with the right reason", named, len(BROKEN))
        with busy_cores():
            again, their_reasons, seconds = graded(folder, sources, "--workers", 2)
        moved = len((again | their_reasons).items() ^ (scores | reasons).items())
        report.at_most(f"results that moved with both cores busy ({seconds:.0f} s)", moved, 0)
        for workers in (1, 3):
            rng.shuffle(sources)
            again, _, seconds = graded(folder, sources, "--workers", workers)
            moved = sum(again.get(source) != scores[source] for source in good)
            name = f"scores that moved: new order, {workers} at a time ({seconds:.0f} s)"
            report.at_most(name, moved, 0)
        moved = sum(alone(folder, source) != scores[source] for source in good)
        report.at_most("scores that differ from simulate's, alone", moved, 0)
    report.finish()


if __name__ == "__main__":
    main()
