import csv
import json

import pytest

from game.engine.rules import Rules
from game.saves.scenario import Scenario
from tests.players import play_session


def test_one_row_a_move(command, home, tmp_path):
    session = play_session(home, "=1+1")
    play_session(home, moves=3, scenario=Scenario(Rules(6, 500)))
    home.write("games/broken.json", b"")
    ran = command("export", tmp_path / "moves.csv")
    rows = list(csv.DictReader((tmp_path / "moves.csv").read_text().splitlines()))
    assert (len(rows), ran.status) == (33, 0)
    assert "broken.json" in ran.err
    assert rows[0]["code"] == "'=1+1"
    assert [float(row["cost"]) for row in rows[:30]] == pytest.approx(
        session.review.costs, abs=1e-8
    )
    for row, move in zip(rows, session.record.moves, strict=False):
        assert (int(row["ad"]), int(row["click"]), int(row["ms"])) == (
            move.ad + 1,
            move.click,
            move.ms,
        )
        assert json.loads(row["samples"]) == move.samples
    last = session.match.belief.curves[session.match.ads[-1]]
    assert (float(rows[29]["alpha"]), float(rows[29]["beta"])) == last
    assert (rows[30]["round"], rows[30]["finished"], rows[30]["cost"]) == ("1", "0", "")


def test_it_will_not_write_over_a_game(command, home):
    play_session(home)
    assert command("export", home.path / "games" / home.game_names()[0]).refused("--force")
