import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from game.engine.work import finish
from game.modes.resume import unfinished_game
from game.saves import progress
from game.saves.files import FileError
from game.saves.home import Home, StaleError
from game.saves.record import read_record
from game.saves.settings import Settings
from tests.players import play_session

ROOT = Path(__file__).parents[2]


def files(home):
    return [home.path / "games" / name for name in home.game_names()]


def test_the_record_has_the_documented_keys(home):
    session = play_session(home, " Otter", moves=0)
    drawn = session.draw()
    session.show(2, 450)
    saved = json.loads(files(home)[0].read_text())
    assert (saved["format"], saved["code"], saved["rules"]["rounds"]) == (1, "otter", 30)
    assert saved["rates"] == [0.724, 0.823, 0.945]
    assert saved["moves"] == [{"ad": 3, "click": 1, "samples": [drawn], "ms": 450}]


def test_a_format_1_file_opens_whole():
    record = read_record(Path(__file__).with_name("format-1.json"))
    assert record.finished
    assert record.replay().clicks == sum(move.click for move in record.moves) == 21
    assert any(move.samples for move in record.moves)


def test_continuing_keeps_the_file_and_the_first_draw(home):
    first = play_session(home, moves=7)
    resumed = finish(unfinished_game(home))
    assert resumed.record.moves == first.record.moves
    assert resumed.draw() == first.draw()
    resumed.show(0, 1)
    assert [len(read_record(path).moves) for path in files(home)] == [8]


def test_two_windows_that_continue_one_game_share_it(home):
    play_session(home, moves=3)
    left, right = finish(unfinished_game(home)), finish(unfinished_game(Home()))
    left.show(0, 1)
    with pytest.raises(StaleError):
        right.show(2, 1)
    right.reopened().show(1, 1)
    assert [[move.ad for move in read_record(path).moves[3:]] for path in files(home)] == [[0, 1]]


DAMAGE = [
    lambda text: "",
    lambda text: text[: len(text) // 2],
    lambda text: "[]",
    lambda text: "[" * 100_000,
    lambda text: text.replace('"format": 1', '"format": 2'),
    lambda text: text.replace('"ad": 1', '"ad": 9').replace('"ad": 2', '"ad": 0'),
    lambda text: text.replace('"click": 1', '"click": 0'),
    lambda text: text.replace('"samples": []', '"samples": [["a", "b", "c"]]'),
    lambda text: text.replace('"rounds": 30', '"rounds": 2'),
    lambda text: text.replace('"classic"', '"level"'),
    lambda text: text.replace('"classic"', '"daily"'),
    lambda text: text.replace("0.724", "NaN"),
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_left_alone(home, damage):
    good = play_session(home, "good", moves=2)
    play_session(home, "otter", "random", moves=12)
    path = files(home)[0]
    path.write_text(damaged := damage(path.read_text()))
    assert finish(unfinished_game(home)).record.code == good.record.code
    assert path.name in home.notices[0]
    assert path.read_text() == damaged


def test_any_one_wrong_value_is_refused_or_harmless(home, tmp_path):
    play_session(home, "otter", moves=2)
    saved, refused = json.loads(files(home)[0].read_text()), 0
    for table in (saved, saved["rules"], saved["aids"], saved["moves"][0]):
        for key, right in table.items():
            for table[key] in (None, -1, 1e400, "x", [], [[]], {}, {"a": 1}):
                (tmp_path / "game.json").write_text(json.dumps(saved))
                try:
                    assert read_record(tmp_path / "game.json").to_json()
                except FileError:
                    refused += 1
            table[key] = right
    assert refused > 150


def test_an_unwritable_folder_does_not_stop_play(tmp_path):
    (tmp_path / "file").write_text("in the way")
    home = Home(tmp_path / "file" / "home")
    assert play_session(home, "otter").review.clicks > 0
    Settings(home).toggle("muted")
    assert len(home.notices) == 1
    assert play_session(home, "otter").record.repeat


def test_settings_persist_and_two_windows_keep_each_others(home):
    left, right = Settings(home), Settings(Home())
    left.toggle("muted")
    right.toggle("reduced_motion")
    later = Settings(Home())
    assert (later["muted"], later["reduced_motion"], later["details"]) == (True, True, False)


def test_damaged_settings_are_named_and_left_alone(home):
    home.write("settings.json", b"{oops")
    settings = Settings(home)
    settings.toggle("muted")
    assert settings["muted"]
    assert "settings.json" in home.notices[0]
    assert (home.path / "settings.json").read_bytes() == b"{oops"


def test_stars_only_rise_and_scores_merge_across_windows(home):
    for window, won, points in ((home, 3, 500), (Home(), 1, 900)):
        progress.award_stars(window, 2, won)
        progress.save_score(window, progress.Score(points, 4, True))
    home.write("rush/bad.json", b'{"points": "many"}')
    assert (progress.stars(home, 2), progress.stars(home, 3)) == (3, None)
    assert [score.points for score in progress.high_scores(home, True)] == [900, 500]
    assert progress.high_scores(home, False) == []
    assert "bad.json" in home.notices[0]


WRITER = """
from game.saves import progress
from game.saves.home import Home
from tests.players import play_session
home = Home()
while True:
    play_session(home)
    progress.award_stars(home, 1, 2)
    progress.save_score(home, progress.Score(100, 1, True))
    print(flush=True)
"""


def test_processes_killed_while_saving_leave_only_whole_files(home):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER], cwd=ROOT, stdout=subprocess.PIPE)
        for _ in range(3)
    ]
    for writer in writers:
        for _ in range(3):
            writer.stdout.readline()
    for writer in writers:
        writer.kill()
        writer.communicate()
    records = [record for _, record in home.records(home.game_names())]
    assert sum(record.finished for record in records) >= 9
    assert len(progress.high_scores(home, True)) == progress.TABLE_SIZE
    assert progress.stars(home, 1) == 2
    assert home.notices == []


def test_a_small_file_takes_little_memory_to_read_whatever_its_limit(home):
    home.write("small.json", b"[1]")
    tracemalloc.start()
    read, peak = home.read("small.json"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (read, peak < 1e6) == ([1], True)
