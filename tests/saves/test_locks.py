"""Windows refuses to replace or read a file for as long as another program holds it."""

import sys
from pathlib import Path
from threading import Timer

import pytest

from tests.players import play_session


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks an open file")
def test_a_save_waits_for_a_reader_to_let_go(home):
    session = play_session(home, moves=1)
    reader = (home.path / "games" / session.file.name).open("rb")
    Timer(0.1, reader.close).start()
    session.show(0, 500)
    assert reader.closed
    assert (home.notices, len(home.open_game(session.file.name)[0].moves)) == ([], 2)


@pytest.mark.parametrize(
    ("method", "refusals", "moves"), [("replace", 2, 2), ("open", 2, 2), ("replace", 3, 1)]
)
def test_it_tries_again_and_then_says_so(home, monkeypatch, method, refusals, moves):
    session, real, left = play_session(home, moves=1), getattr(Path, method), [None] * refusals

    def locked(path, *arguments):
        if left:
            left.pop()
            raise PermissionError(13, "in use")
        return real(path, *arguments)

    monkeypatch.setattr("game.saves.files.PAUSES", (0, 0))
    monkeypatch.setattr(Path, method, locked)
    session.show(0, 500)
    assert [len(record.moves) for _, record in home.records(home.game_names())] == [moves]
    assert bool(home.notices) == (moves == 1)
