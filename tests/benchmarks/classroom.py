"""The whole `class` command, from a form's export to the table and the gradebook."""

import csv
import tempfile
from pathlib import Path

from tests.benchmarks.report import Report, child
from tests.players import class_entries


def main():
    report, entries, seconds = Report(), class_entries(6000), {}
    with tempfile.TemporaryDirectory() as folder:
        form, book = Path(folder) / "form.csv", Path(folder) / "book.csv"
        for students in (600, 6000):
            with form.open("w", newline="") as file:
                csv.writer(file).writerows(
                    [
                        ("ID", "Name", "Code"),
                        *((e.row, e.person.name, e.code) for e in entries[:students]),
                    ]
                )
            output, seconds[students], _ = child(
                "main.py", "class", form, "--code", "otter", "--csv", book
            )
            assert f"{students:,} games graded" in output
    report.at_most("600 students", seconds[600], 2, "s")
    report.at_most(f"6,000 students ({seconds[6000]:.1f} s)", seconds[6000] / seconds[600], 10, "×")
    report.finish()


if __name__ == "__main__":
    main()
