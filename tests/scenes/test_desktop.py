"""The game as a desktop program: shortcuts, dropped files, dense screens and any name."""

import sys
from types import SimpleNamespace

import pytest

from game.classroom.entries import Entry, Sender
from game.classroom.grading import Classroom
from game.classroom.identity.person import Person
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.saves.assets import ASSETS
from game.saves.scenario import Scenario
from game.ui import loop
from game.ui.type_face import set_line
from game.ui.window import size_for
from tests.driver import Driver, click_event, key_event, pygame
from tests.players import class_entries


@pytest.fixture
def clipboard(monkeypatch):
    """SDL's dummy driver has no window for Windows to give a clipboard to."""
    held = []
    monkeypatch.setattr("game.ui.clipboard.copy", lambda text: not held.append(text))
    monkeypatch.setattr("game.ui.clipboard.pasted", lambda: held[-1])
    return held


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI | pygame.KMOD_CAPS])
@pytest.mark.parametrize("keys", ["", "k"])
def test_a_class_code_is_pasted_and_a_result_code_copied(home, clipboard, held, keys):
    game = Driver(home)
    clipboard.append(" Nugget\r\n")
    game.press(keys)
    game.send(key_event("v", mod=held), key_event("enter"))
    game.send(key_event("c", mod=held))  # and not the coach's hint
    game.finish_game()
    game.send(key_event("c", mod=held))
    record = game.scene.session.record
    assert (record.code, record.marks, game.app.context.settings["reduced_motion"]) == (
        "nugget",
        [],
        False,
    )
    assert clipboard[1:] == [game.scene.session.share.text]


@pytest.mark.parametrize("text", ["", "The code is\nnugget", "x" * 41])
def test_what_cannot_be_a_code_is_not_pasted(home, clipboard, text):
    game = Driver(home, Screen.CODE_ENTRY())
    clipboard.append(text)
    game.type("ab")
    game.send(key_event("v", mod=pygame.KMOD_LCTRL))
    assert (game.scene.keyboard.text, "no class code" in game.app.notice) == ("ab", True)


@pytest.mark.parametrize("has_text", [True, False], ids=["pygame-ce", "pygame"])
@pytest.mark.parametrize("data", [b"caf\xe9", b"\xff\xfeo\0t\0", b"ab\xed\xa0\x80"])
def test_text_that_is_not_utf_8_is_not_pasted(home, monkeypatch, has_text, data):
    scrap = SimpleNamespace(init=lambda: None, get=lambda _: data, get_text=data.decode)
    for name, value in (("_SCRAP", scrap), ("_HAS_TEXT", has_text), ("_ENCODING", "utf-8")):
        monkeypatch.setattr(f"game.ui.clipboard.{name}", value)
    game = Driver(home, Screen.CODE_ENTRY())
    game.type("ab")
    game.send(key_event("v", mod=pygame.KMOD_LCTRL))
    assert (game.scene.keyboard.text, "no class code" in game.app.notice) == ("ab", True)


def test_a_dropped_name_that_is_not_utf_8_does_not_stop_the_loop(monkeypatch):
    def get():
        raise SystemError from UnicodeDecodeError("utf-8", b"caf\xe9.toml", 3, 4, "invalid")

    def frame(events, seconds):
        game.running = False

    game = SimpleNamespace(running=True, frame=frame, work=lambda: False)
    monkeypatch.setattr("pygame.event.get", get)
    monkeypatch.setattr("gc.freeze", lambda: None)
    loop.run(game, lambda: None)
    assert not game.running


def test_alt_gr_with_v_is_typing(home, clipboard):
    game = Driver(home, Screen.CODE_ENTRY())
    clipboard.append("nugget")
    game.send(key_event("v", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT))
    assert game.scene.keyboard.text == ""


@pytest.mark.parametrize("held", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_alt_enter_is_full_screen_and_not_enter(home, held):
    game = Driver(home, size=(640, 360))
    game.send(key_event("enter", mod=held))
    assert game.app.context.settings["fullscreen"]
    if sys.platform != "win32":  # where SDL leaves the resizing to a real window
        assert game.window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    game.send(key_event("enter", mod=held))
    assert (game.scene_name, game.app.context.settings["fullscreen"]) == ("Title", False)


@pytest.mark.parametrize(
    "screen", [(1024, 768), (1366, 768), (1440, 900), (1920, 1080), (3840, 2160)]
)
def test_the_first_window_fits_its_screen_and_is_not_lost_on_it(screen):
    width, height = size_for(*screen)
    assert 0.6 * screen[0] < width <= screen[0]
    assert height <= screen[1] - 80


def test_a_click_lands_where_it_looks_with_two_pixels_to_a_point(home):
    game = Driver(home)
    real = game.window.handle
    game.window.handle = SimpleNamespace(size=(640, 360), get_surface=lambda: real.get_surface())
    x, y = next(control.area.centre for control in game.app.controls() if control.key == "y")
    game.send(click_event((x / 2, y / 2)))
    assert game.scene_name == "History"


@pytest.fixture
def scenario(tmp_path):
    (tmp_path / "Wéek 2.TOML").write_text("ads = 2\nrounds = 5")
    return tmp_path / "Wéek 2.TOML"


def test_a_dropped_scenario_is_played_and_kept_for_a_class_code(home, scenario):
    game = Driver(home)
    game.drop(scenario)
    assert (game.scene_name, game.scene.match.rules.rounds) == ("Play", 5)
    game.press("esc k")
    assert "Your scenario: 2 ads, 5 rounds" in game.words()


def test_a_scenario_dropped_on_the_class_code_waits_for_the_code(home, scenario):
    game = Driver(home)
    game.press("k")
    game.type("nugget")
    game.drop(scenario)
    game.press("enter")
    assert (game.scene.session.record.code, game.scene.match.rules.ads) == ("nugget", 2)


def test_a_dropped_level_is_played(home):
    game = Driver.playing(home)
    game.drop(ASSETS / "levels" / "3-greedys-trap.toml")
    assert game.scene_name == "Prediction"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.toml", "round = 5", "did you mean rounds"),
        ("a.toml", "ads = 50", "6"),
        ("a.toml", 'title = "Mine"', "prediction is missing"),
        ("photo.png", "", "photo.png is none of them"),
    ],
)
def test_a_bad_file_gets_a_notice_and_the_game_goes_on(home, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    game = Driver.playing(home)
    game.press("1")
    game.drop(tmp_path / name)
    assert (game.scene.match.played, cause in game.app.notice) == (1, True)


def test_a_name_that_cannot_be_drawn_gives_way_to_one_that_can(home):
    people = [
        Person("王伟", email="ww@a.example"),
        Person("שרה לוי", id="0042"),
        Person("محمد"),
        Person("Nguyễn Thị 😀"),
        Person("Zoe\u0308 Пётр"),
    ]
    code = class_entries(1)[0].code
    responses = [Sender([Entry(row, person, code)]) for row, person in enumerate(people)]
    game = Driver(home, Screen.CLASS_DEBRIEF(Classroom(responses, "otter", Scenario())))
    game.press("right w")
    shown = [words[3:] for words, _, _ in game.texts() if words.startswith("1. ")]
    assert shown == ["ww@a.example", "ID 0042", "A student", "Nguyen Thi", "Zoë Пётр"]


def test_so_does_an_ads(home):
    game = Driver.playing(home, Classic(Scenario(names=("送料無料", "Café", "خصم"))))
    assert {"Ad 1", "Café", "Ad 3"} <= {words for words, _, _ in game.texts()}


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [("a王b", "a•b"), ("שלם", "•••"), ("١٢", "••"), ("caf\udce9", "caf•")],
    ids=range(4),
)
def test_any_other_text_gets_dots_and_never_boxes(typed, drawn):
    first, second = (
        pygame.image.tobytes(set_line(t, 30, (0, 0, 0)), "RGBA") for t in (typed, drawn)
    )
    assert first == second
