import random
from itertools import product

import numpy as np
import pytest

from game.engine.position import Position
from game.engine.rules import Rules
from game.modes.agency.content import Stop
from game.modes.agency.run import Run
from game.modes.campaign.lesson import Lesson
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.home import Home
from game.saves.progress import Score
from game.saves.scenario import Scenario
from game.scenes.wiring import SCENES
from tests.agency_players import opened, played_to
from tests.contracts import TWISTED
from tests.course import saved_as
from tests.driver import Driver, click_event, key_event, motion_event, pygame, release_event
from tests.players import class_entries, classroom_of, play_session

KEYS = [*"1234567sdchnrljbkptgwuyvmaox0f", "space", "enter", "left", "right", "up", "down", "esc"]
KEYS += ["backspace", "f11", "tab"]
SIZES = [(1, 1), (2, 300), (300, 2), (64, 36), (320, 180), (333, 217), (427, 240), (640, 360)]
BATCHES, EVENTS_A_SCENE = 100, 60
# Random keys seldom get far into a run, so they begin all along it.
PLACES_IN_A_RUN = [
    lambda run: run.stop is Stop.SHOP,
    lambda run: run.stop is Stop.RETAINER,
    lambda run: run.stop is Stop.BOSS,
    lambda run: run.record.signed and opened(run).can_wrap_up,
    lambda run: run.contracts_left == 2,
    lambda run: run.over,
]


def random_event(rng, game, steady):
    """`steady` mostly plays on, so that games get finished."""
    width, height = game.window.surface.get_size()
    point = rng.randrange(width), rng.randrange(height)
    if steady and rng.random() < 0.93:
        return key_event(rng.choice(["1", "2", "3", "1", "2", "3", "s"] + ["space"] * steady))
    roll = rng.random()
    if roll < 0.03:
        game.resize(rng.choice(SIZES))
        return pygame.event.Event(pygame.WINDOWSIZECHANGED)
    if roll < 0.25:
        return click_event(point, rng.choice([1, 1, 1, 3, 4]))
    if roll < 0.27:
        return release_event()
    if roll < 0.32:
        return motion_event(point)
    if roll < 0.35:
        return pygame.event.Event(
            pygame.TEXTINPUT, text=rng.choice(["a", "7", ",", "ß", " ", "\0", "😀", "я"])
        )
    return key_event(rng.choice(KEYS))


def check_invariants(game):
    session = getattr(game.scene, "session", None)
    if session:
        match, rules = session.match, session.match.rules
        assert match.played == len(session.record.moves) <= rules.rounds
        gained = (match.belief.showings - np.array(rules.start)[:, 1]).sum()
        assert gained == match.played * rules.visitors
        assert match.over or game.scene_name in ("Play", "FirstGame", "Level", "Contract")
    if isinstance(run := getattr(game.scene, "run", None), Run):
        assert 0 <= run.record.trust <= run.tier.trust
        assert run.record.coins >= 0


def check_screen_is_not_stale(game):
    """Drawing only on change must give what drawing afresh gives."""
    game.app.frame([], 0)
    shown = np.frombuffer(pygame.image.tobytes(game.window.surface, "RGB"), np.uint8)
    assert (shown == np.frombuffer(game.pixels(), np.uint8)).all(), game.scene_name


def send_random(rng, game, events, steady):
    """One frame of so many events, and some of the work that follows it."""
    batch = [random_event(rng, game, steady) for _ in range(events)]
    game.send(*batch, seconds=rng.choice([0, 0.016, 0.1, 0.5, 2]))
    for _ in range(rng.choice([0, 5, 60])):
        game.app.work()
    check_invariants(game)


def files_to_drop(folder):
    """A form's export comes first."""
    form = [
        (entry.person.name, entry.code[: 20 + 3 * (entry.row % 2)]) for entry in class_entries(30)
    ]
    files = [saved_as(folder / "form.csv", form), folder / "gone.toml", folder]
    return [*files, saved_as(folder / "site.csv", [("Name", "ID"), ("Student 2", "5")])]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return files_to_drop(tmp_path_factory.mktemp("files"))


def first_level(home):
    return Session.start(home, Lesson(levels()[1], 1, code="otter"))


def debrief(home, _):
    session = first_level(home)
    while not session.match.over:
        session.show(0, 0)
    return Screen.LEVEL_DEBRIEF(session)


def review(home, _):
    session = play_session(home, "otter")
    return Screen.REVIEW(session.record, session.review)


def history(home, _):
    play_session(home, "otter")
    return Screen.HISTORY()


def briefing(home, _):
    run = played_to(home, lambda run: True)
    return Screen.BRIEFING(run, run.offers[0])


def settlement(home, _):
    contract = opened(played_to(home, lambda run: run.record.signed))
    while not contract.over:
        contract.show(int(contract.session.coach.values(contract.match.belief).argmax()), 0)
    return Screen.SETTLEMENT(contract)


def run_at(place, player="perfect"):
    return lambda home, _: played_to(home, place, player).to_screen()


# Each takes the player's folder and a form's export.
OPENINGS = {
    Screen.TITLE: lambda *_: Screen.TITLE(),
    Screen.PLAY: lambda home, _: Session.start(home, Classic(code="otter")).to_play(),
    Screen.FIRST_GAME: lambda *_: Screen.TITLE().then("n"),
    Screen.HELP: lambda home, _: Session.start(home, Classic(code="otter")).to_play().then("h"),
    Screen.REVEAL: lambda home, _: Screen.REVEAL(play_session(home, "otter")),
    Screen.VERDICT: lambda home, _: Screen.VERDICT(play_session(home, "otter")),
    Screen.REVIEW: review,
    Screen.LONG_RUN: lambda *_: Screen.LONG_RUN(),
    Screen.CODE_ENTRY: lambda *_: Screen.CODE_ENTRY(),
    Screen.HISTORY: history,
    Screen.CLASS_DEBRIEF: lambda *_: Screen.CLASS_DEBRIEF(classroom_of(7)),
    Screen.CLASS_RESULTS: lambda _, form: Screen.CLASS_RESULTS(form, "otter", Scenario()),
    Screen.UPLOAD: lambda *_: Screen.UPLOAD(classroom_of(7)),
    Screen.CAMPAIGN: lambda *_: Screen.CAMPAIGN(),
    Screen.DOTS: lambda *_: levels()[1].to_start(),
    Screen.PREDICTION: lambda *_: Screen.PREDICTION(levels()[1]),
    Screen.FUTURES: lambda *_: levels()[8].to_start(),
    Screen.LIMITS: lambda *_: Screen.LIMITS(levels()[8], Screen.FINALE()),
    Screen.LEVEL: lambda home, _: first_level(home).to_play(),
    Screen.LEVEL_DEBRIEF: debrief,
    Screen.WORKSHOP: lambda *_: Screen.WORKSHOP(levels()[6]),
    Screen.FINALE: lambda *_: Screen.FINALE(),
    Screen.SANDBOX: lambda *_: Screen.SANDBOX(Position.posed()),
    Screen.PUZZLES: lambda *_: Screen.PUZZLES(),
    Screen.PUZZLE: lambda *_: Screen.PUZZLE(None),
    Screen.RUSH: lambda *_: Screen.RUSH(),
    Screen.SCORES: lambda *_: Screen.SCORES(Score(900, 5, timed=True)),
    Screen.AGENCY: lambda *_: Screen.AGENCY(),
    Screen.CLIENTS: run_at(lambda run: True),
    Screen.BRIEFING: briefing,
    Screen.CONTRACT: run_at(lambda run: run.record.signed),
    Screen.SETTLEMENT: settlement,
    Screen.SHOP: run_at(lambda run: run.stop is Stop.SHOP),
    Screen.RETAINER: run_at(lambda run: run.stop is Stop.RETAINER),
    Screen.RUN_END: run_at(lambda run: run.over, "widest"),
}


@pytest.mark.parametrize("screen", SCENES, ids=lambda screen: screen.name.lower())
def test_a_few_random_events_in_each_scene(tmp_path, files, screen):
    """It is opened afresh whenever an event leads away, so that every event reaches it."""
    rng, game = random.Random(screen.name), None
    for sent in range(EVENTS_A_SCENE):
        if not game or type(game.scene) is not SCENES[screen]:
            home = Home(tmp_path / str(sent))
            game = Driver(home, OPENINGS[screen](home, files[0]), (320, 180))
        assert type(game.scene) is SCENES[screen]
        send_random(rng, game, 1, steady=0)
        if sent % 10 == 0 and game.scene.work is None:
            check_screen_is_not_stale(game)
    game.drop(rng.choice(files))
    check_invariants(game)


@pytest.mark.slow
def test_thousands_of_random_events_through_every_scene(home, tmp_path):
    rng, visited = random.Random(1), set()
    classroom, files = classroom_of(7), files_to_drop(tmp_path)
    starts = [
        Screen.TITLE,
        Screen.CAMPAIGN,
        levels()[1].to_start,
        levels()[8].to_start,
        lambda: Screen.LIMITS(levels()[8], Screen.FINALE()),
        lambda: Screen.FIRST_GAME(Session.start(home, Classic())),
        Screen.RUSH,
        Screen.PUZZLES,
        Screen.HISTORY,
        lambda: Screen.CLASS_DEBRIEF(classroom),
        lambda: Session.start(home, Classic()).to_play(),
        lambda: Session.start(home, Classic(Scenario(Rules(6, 7, prior=(0.3, 0.3))))).to_play(),
        lambda: Session.start(home, Classic(Scenario(TWISTED))).to_play(),
        lambda: Screen.CLASS_RESULTS(files[0], "otter", Scenario()),
        lambda: Screen.UPLOAD(classroom),
        Screen.AGENCY,
        lambda: Screen.SANDBOX(Position.posed(), "opr"[lap % 3]),
        lambda: Screen.SANDBOX(Position.opening(TWISTED), "p"),
        lambda: Screen.WORKSHOP(levels()[6]) if lap % 2 else Screen.FINALE(),
        lambda: played_to(home, PLACES_IN_A_RUN[lap], code=f"{lap}").to_screen(),
    ]
    for lap, start in product(range(len(PLACES_IN_A_RUN)), starts):  # noqa: B007 (starts read it)
        game = Driver(home, start(), (320, 180))
        visited.add(type(game.scene))
        for batch in range(BATCHES):
            send_random(rng, game, 4, steady=(batch // 20 + 1) % 2)
            visited.add(type(game.scene))
            if batch % 5 == 0 and game.scene.work is None:
                check_screen_is_not_stale(game)
        for _ in range(3):
            game.drop(rng.choice(files))
            game.settle(0)
            visited.add(type(game.scene))
    assert visited == {
        SCENES[screen] for screen in Screen if screen not in (Screen.BACK, Screen.STAY)
    }
    assert len(list(home.records(home.game_names()))) == len(home.game_names()) > 50
