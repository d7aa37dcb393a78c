import multiprocessing

import pytest

from tests.driver import Driver
from tests.homework import BROKEN


@pytest.fixture
def racing(command, home, tmp_path, monkeypatch):
    """Runs `play --rival`, and hands the window to `script`."""

    def race(source, script, *options):
        (tmp_path / "mine.py").write_text(source)
        monkeypatch.setattr(
            "game.cli.commands.play.open_window", lambda home, first: script(Driver(home, first))
        )
        ran = command("play", "--rival", tmp_path / "mine.py", *options)
        assert (ran.status, multiprocessing.active_children()) == (0, [])
        return ran

    return race


def test_a_rival_starts_each_game_afresh(racing):
    def script(game):
        for _ in range(2):
            game.settle()
            assert game.scene.session.racers[-1].match.ads == [0, 1, 2] * 10
            game.press("n")

    source = "print('loaded')\nseen = []\ndef policy():\n"
    source += "    seen.append(1)\n    return (len(seen) - 1) % 3"
    assert racing(source, script).err.startswith("loaded\n")


def test_the_game_goes_on_while_a_rival_is_stuck(racing):
    def script(game):
        session = game.scene.session
        while not session.racers[-2].match.over:
            game.send()
        game.press("1 2 c")
        assert (session.match.played, bool(game.scene.hinted), len(session.racers)) == (2, True, 4)
        game.press("n n")
        for _ in range(300):
            game.send()
        assert (game.scene.session is session, len(multiprocessing.active_children())) == (False, 1)

    racing(BROKEN["late loop"][0], script, "--time-limit", 600)


def test_a_stuck_rival_is_dropped_and_named(racing):
    def script(game):
        while game.app.work():
            pass
        game.send()
        assert len(game.scene.session.racers) == 3
        assert "mine.py, line 2: stopped after 1 s" in game.words()

    racing(BROKEN["late loop"][0], script, "--time-limit", 1)
