"""`class` from an export to a gradebook or an upload, the same in the window, and `deal`."""

import tempfile
import time
from itertools import pairwise
from pathlib import Path

from game.saves.home import Home
from tests.benchmarks.report import Report, child
from tests.course import Member, canvas_export, saved_as
from tests.driver import FRAME, Driver
from tests.players import class_entries


def in_the_window(folder, form):
    """Seconds from Enter to the results, and the longest wait for a frame meanwhile."""
    game = Driver(Home(folder / "home"))
    game.drop(form)
    game.type("otter")
    ends = [time.perf_counter()]
    game.press("enter")
    while game.scene.work:
        while game.app.work() and time.perf_counter() < ends[-1] + FRAME - 0.004:
            pass
        game.app.frame([], FRAME)
        ends.append(time.perf_counter())
    assert game.scene.classroom
    return ends[-1] - ends[0], max(after - before for before, after in pairwise(ends))


def main():
    report, entries, seconds = Report(), class_entries(6000), {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for students in (600, 6000):
            course = [Member("Student", str(number + 1), number) for number in range(students)]
            rows = [(m.id, m.name, e.code) for m, e in zip(course, entries, strict=False)]
            form = saved_as(folder / "form.csv", [("Student ID", "Name", "Code"), *rows])
            site = saved_as(folder / "site.csv", canvas_export(course))
            command = (
                "main.py",
                "class",
                form,
                "--code",
                "otter",
                "--force",
                "--csv",
                folder / "o.csv",
            )
            output, seconds[students], _ = child(*command)
            assert f"{students:,} games graded" in output
            output, uploading, _ = child(*command, "--gradebook", site, "--points", 10)
            assert f"{students:,} grades to upload" in output
            report.note(f"{students:,} students to an upload", uploading, "s")
            whole, longest = in_the_window(folder, form)
            report.note(f"  in the window; longest frame {1000 * longest:.0f} ms", whole, "s")
        home = {"AD_BANDIT_HOME": str(folder / "home")}
        report.note("deal nugget", child("main.py", "deal", "nugget", **home)[1], "s")
        finds = [child("main.py", "deal", "--find", "--seed", seed)[1] for seed in range(5)]
        report.note("deal --find, the median of five seeds", sorted(finds)[2], "s")
    report.at_most("600 students", seconds[600], 2, "s")
    report.at_most(f"6,000 students ({seconds[6000]:.1f} s)", seconds[6000] / seconds[600], 10, "×")
    report.finish()


if __name__ == "__main__":
    main()
