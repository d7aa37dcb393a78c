import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.modes.classic import Classic
from game.modes.session import Session
from tests.players import follow_the_draw

MAIN = Path(__file__).parents[2] / "main.py"
GAME = "123" * 10


def run_main(*arguments, options=(), keys="", cwd=None, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, *options, MAIN, *arguments]
    return subprocess.run(
        command, input=keys, env=kept | environment, cwd=cwd, encoding="utf-8", capture_output=True
    )


def test_a_text_game_is_saved_and_reviewed_to_the_same_score(command):
    played = command(
        "play", "--text", "--code", "Otter", keys=["S", "d", "h", "9", "", *GAME, "1", "r"]
    )
    review = command("review", "--json").json
    assert played.status == 0
    assert f"Skill {review['skill']:.1f}".replace("-", "−") in played.out
    assert "true rate 94.5%" in played.out
    assert re.search(r"^Result code: (\w{5}-){3}\w{5}$", played.out, re.MULTILINE)
    assert [move["ad"] for move in review["moves"]] == list(map(int, GAME))
    assert review["par"] == pytest.approx(18.851296)
    assert review["clicks"] == played.out.count("got a click")
    assert sum(move["cost"] for move in review["moves"]) == pytest.approx(review["cost"])
    assert "blunder" in command("review").out


def test_review_takes_the_latest_finished_game_and_names_what_it_cannot_read(command, home):
    assert command("review").refused("no finished game")
    command("play", "--text", keys="1" * 30 + "n" + "2" * 30 + "n3")
    home.write("games/zzz.json", b"{")
    ran = command("review", "--json")
    assert {move["ad"] for move in ran.json["moves"]} == {2}
    assert "zzz.json" in ran.err
    assert command("review", home.path / "games" / home.game_names()[1]).refused("unfinished")
    assert command("review", "missing.json").refused("missing.json")


def test_text_mode_never_imports_pygame_and_survives_an_ascii_terminal(tmp_path):
    keys = "\n".join(GAME)
    options = ["-X", "importtime"]
    ran = run_main(
        "play", "--text", options=options, keys=keys, cwd=tmp_path, PYTHONIOENCODING="ascii"
    )
    assert "Result code" in ran.stdout
    assert "numpy" in ran.stderr
    assert not re.search(r"\| +(pygame|rich)", ran.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_text_mode():
    ran = run_main()
    assert ran.returncode == 2
    assert "play --text" in ran.stderr


def test_help_and_version():
    assert __version__ in run_main("--version").stdout
    ran = run_main("--help", options=["-X", "importtime"])
    assert "simulate" in ran.stdout
    assert not re.search(r"\| +(pygame|rich|dateutil)", ran.stderr)


def test_your_own_rival_joins_the_race_and_a_late_crash_only_drops_it(command, tmp_path):
    rival = tmp_path / "mine.py"
    rival.write_text("def policy(alpha):\n    return alpha\n")
    assert re.search(
        r"Coach \d, mine \d", command("play", "--text", "--rival", rival, keys="1").out
    )
    rival.write_text("def policy(rounds_left):\n    return [1 / (rounds_left - 5), 0, 0]\n")
    ran = command("play", "--text", "--rival", rival, keys=GAME)
    assert "mine.py, line 2" in ran.err
    assert "Result code" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--level", "9"], "1, 2, 3, 4, 5, 6, 7, 8"),
        (["play", "--level", "missing.toml"], "cannot read missing.toml"),
        (["play", "--level", "1", "--text"], "--level alone"),
        (["play", "--code", " "], "a code is"),
        (["play", "--scenario", "missing.toml"], "missing.toml"),
        (["--json", "play", "--text"], "arguments: --json (see"),
        (["dance"], "invalid choice"),
    ],
)
def test_bad_arguments(command, arguments, cause):
    assert command(*arguments).refused(cause)


def test_a_code_continues_in_text_mode_and_then_gives_its_result_again(command):
    play = "play", "--text", "--code", "otter"
    command(*play, keys=GAME[:7])
    command("play", "--text", keys="1n" * 12)
    finished = command(*play, keys=GAME[7:]).out
    review = command("review", "--json").json
    assert ("round 8" in finished, "repeat" in finished) == (True, False)
    assert ([move["ad"] for move in review["moves"]], review["marks"]) == (list(map(int, GAME)), [])
    assert f"Result code: {review['result_code']}" in finished
    assert review["result_code"] in command("review").out
    again = command(*play).out
    assert review["result_code"] in again
    assert "counts as a repeat" in again


@pytest.mark.parametrize("scouting", ["world = [1, 1]", "rates = [0.1, 0.5, 0.9]", "ads = 2"])
@pytest.mark.parametrize("begun", ["", "1"])
def test_a_code_played_under_other_rules_is_a_repeat(command, tmp_path, scouting, begun):
    play = "play", "--text", "--code", "otter"
    (tmp_path / "s.toml").write_text(scouting)
    command(*play, keys=begun)
    command(*play, "--scenario", tmp_path / "s.toml", keys="1212")
    assert "counts as a repeat" in command(*play, keys=GAME).out
    assert command("review", "--json").json["marks"] == ["repeat"]


def test_n_wants_a_second_press_only_in_a_class_game(command):
    def games(*options, keys):
        return command("play", "--text", *options, keys=keys).out.count("Ad Bandit. Deal")

    assert games(keys="n") == 2
    assert games("--code", "otter", keys="n1n2") == 1
    assert games("--code", "otter", keys="nn") == 2


def test_a_game_past_the_coachs_limit_still_gives_its_result_code(command, tmp_path):
    (tmp_path / "s.toml").write_text("ads = 6\nrounds = 40")
    played = command("play", "--text", "--scenario", tmp_path / "s.toml", keys="1" * 40).out
    review = command("review", "--json").json
    assert (review["result_code"] in played, review["skill"]) == (True, None)
    assert review["result_code"] in command("review").out


def test_a_forgotten_scenario_is_pointed_out_before_it_can_cost_the_first_try(command, tmp_path):
    (tmp_path / "s.toml").write_text("ads = 4")
    play = "play", "--text", "--code", "otter"
    command(*play, "--scenario", tmp_path / "s.toml", keys="4")
    assert "To continue your first one" in command(*play).out
    assert "repeat" not in command(*play, "--scenario", tmp_path / "s.toml").out


def test_the_terminal_never_calls_a_faithful_thompson_move_a_blunder(home, command):
    session = Session.start(home, Classic(code="deal 3"))
    while not session.match.over:
        session.show(follow_the_draw(session, None), 0)
    assert "blunder" in {move["grade"] for move in command("review", "--json").json["moves"]}
    printed = command("review").out
    assert "Thompson faithfully" in printed
    assert not re.search("blunder|slip", printed)
    keys = [key for move in session.record.moves for key in ("s", str(move.ad + 1))]
    spoken = command("play", "--text", "--code", "deal 3", keys=keys).out
    assert re.search(r"Thompson costs about 0\.\d clicks in 30 rounds, and gains about 2\d", spoken)
