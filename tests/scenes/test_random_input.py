import random
from itertools import cycle

import numpy as np

from game.engine.position import Position
from game.engine.rules import Rules
from game.modes.agency.content import Stop
from game.modes.agency.run import Run
from game.modes.campaign.level_file import levels
from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.saves.scenario import Scenario
from game.scenes.wiring import SCENES
from tests.agency_players import opened, played_to
from tests.contracts import TWISTED
from tests.course import saved_as
from tests.driver import Driver, click_event, key_event, motion_event, pygame, release_event
from tests.players import class_entries, classroom_of

KEYS = [*"1234567sdchnrljbkptgwuyvmaox0f", "space", "enter", "left", "right", "up", "down", "esc"]
KEYS += ["backspace", "f11", "tab"]
SIZES = [(1, 1), (2, 300), (300, 2), (64, 36), (320, 180), (333, 217), (427, 240), (640, 360)]
EVENTS = 36_000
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
        assert match.over or game.scene_name in ("Play", "Level", "Contract")
    if isinstance(run := getattr(game.scene, "run", None), Run):
        assert 0 <= run.record.trust <= run.tier.trust
        assert run.record.coins >= 0


def check_screen_is_not_stale(game):
    """Drawing only on change must give what drawing afresh gives."""
    game.app.frame([], 0)
    shown = np.frombuffer(pygame.image.tobytes(game.window.surface, "RGB"), np.uint8)
    assert (shown == np.frombuffer(game.pixels(), np.uint8)).all(), game.scene_name


def test_thousands_of_random_events_through_every_scene(home, tmp_path):
    rng, visited = random.Random(1), set()
    classroom = classroom_of(7)
    form = [
        (entry.person.name, entry.code[: 20 + 3 * (entry.row % 2)]) for entry in class_entries(30)
    ]
    files = [saved_as(tmp_path / "form.csv", form), tmp_path / "gone.toml", tmp_path]
    files += [saved_as(tmp_path / "site.csv", [("Name", "ID"), ("Student 2", "5")])]
    places = cycle(PLACES_IN_A_RUN)
    starts = [
        Screen.TITLE,
        Screen.CAMPAIGN,
        Screen.RUSH,
        Screen.HISTORY,
        lambda: Screen.CLASS_DEBRIEF(classroom),
        lambda: Session.start(home, Classic()).to_play(),
        lambda: Session.start(home, Classic(Scenario(Rules(6, 7, prior=(0.3, 0.3))))).to_play(),
        lambda: Session.start(home, Classic(Scenario(TWISTED))).to_play(),
        lambda: Screen.CLASS_RESULTS(files[0], "otter", Scenario()),
        lambda: Screen.UPLOAD(classroom),
        Screen.AGENCY,
        lambda: Screen.SANDBOX(Position.posed(), "opr"[run % 3]),
        lambda: Screen.SANDBOX(Position.opening(TWISTED), "p"),
        lambda: Screen.WORKSHOP(levels()[6]) if run % 2 else Screen.FINALE(),
        lambda: played_to(home, next(places), code=f"{run}").to_screen(),
    ]
    for run in range(EVENTS // 400):
        game = Driver(home, starts[run % len(starts)](), (320, 180))
        visited.add(type(game.scene))
        for batch in range(100):
            steady = (batch // 20 + 1) % 2
            events = [random_event(rng, game, steady) for _ in range(4)]
            game.send(*events, seconds=rng.choice([0, 0.016, 0.1, 0.5, 2]))
            for _ in range(rng.choice([0, 5, 60])):
                game.app.work()
            visited.add(type(game.scene))
            check_invariants(game)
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
