import sys

import pytest

from game.cli.rich_output import print_table

ROWS = [[number, f"[b]Student {number}", "so " * 30 + "end"] for number in range(300)]


def printed(capsys):
    print_table([">rank", "name", "flags"], ROWS)
    return capsys.readouterr().out.splitlines()


def test_a_pipe_gets_every_row_whole(capsys):
    lines = printed(capsys)
    assert len(lines) == 302
    assert lines[-1] == f" 299  [b]Student 299  {ROWS[-1][2]}"


def test_a_terminal_gets_the_first_rows_wrapped_and_is_told_of_the_rest(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "70")
    lines = printed(capsys)
    assert max(map(len, lines)) <= 70
    assert sum(line.endswith("end") for line in lines) == 250
    assert "50 more rows" in lines[-1]


@pytest.mark.parametrize("columns", [20, 60, 80])
def test_a_narrow_terminal_loses_no_figure(command, monkeypatch, columns):
    arguments = "advise", "31200/1000000", "30/1000000", "--rounds-left", 5
    piped = command(*arguments).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(columns))
    assert command(*arguments).out == piped
    assert "31200/1000000  Beta(31201, 968801)" in piped
