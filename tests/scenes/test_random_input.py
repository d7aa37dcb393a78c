import pkgutil
import random
from importlib import import_module

import numpy as np

from game import scenes
from game.engine.rules import Rules
from game.modes.mode import Mode
from game.modes.session import Session
from game.saves.scenario import Scenario
from game.scenes import transitions as to
from game.scenes.base import Scene
from tests.driver import Driver, click_event, key_event, pygame
from tests.players import classroom_of

KEYS = [*"1234567sdchnrljbkptgwuyvm", "space", "enter", "left", "right", "up", "down", "esc"]
KEYS += ["backspace", "f11", "tab"]
SIZES = [(1, 1), (2, 300), (300, 2), (64, 36), (320, 180), (333, 217), (427, 240), (640, 360)]
EVENTS = 20_000


def every_scene():
    """From the files, because the game imports a scene only when it is visited."""
    for module in pkgutil.iter_modules(scenes.__path__):
        for kind in vars(import_module(f"game.scenes.{module.name}")).values():
            if isinstance(kind, type) and Scene in kind.__mro__[1:]:
                yield from [kind.__name__] if kind.__name__.endswith("Scene") else []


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
    if roll < 0.3:
        return pygame.event.Event(pygame.MOUSEMOTION, pos=point)
    if roll < 0.35:
        return pygame.event.Event(
            pygame.TEXTINPUT, text=rng.choice(["a", "ß", " ", "\0", "😀", "я"])
        )
    return key_event(rng.choice(KEYS))


def check_invariants(game):
    session = getattr(game.scene, "session", None)
    if session:
        match, rules = session.match, session.match.rules
        assert match.played == len(session.record.moves) <= rules.rounds
        gained = (match.belief.showings - np.array(rules.start)[:, 1]).sum()
        assert gained == match.played * rules.visitors
        assert match.over or game.scene_name == "Play"


def check_screen_is_not_stale(game):
    """Repainting only changed tiles must give what painting everything gives."""
    while game.app.painter.waiting or game.scene.changed:
        game.app.frame([], 0)
    shown = np.frombuffer(pygame.image.tobytes(game.window.surface, "RGB"), np.uint8)
    assert (shown == np.frombuffer(game.pixels(), np.uint8)).all(), game.scene_name


def test_twenty_thousand_random_events_through_every_scene(home):
    rng, visited = random.Random(1), set()
    classroom = classroom_of(7)
    starts = [
        to.ToTitle,
        to.ToCampaign,
        to.ToRush,
        to.ToHistory,
        lambda: to.ToClassDebrief(classroom),
        lambda: to.ToPlay(Session.start(home, Mode())),
        lambda: to.ToPlay(Session.start(home, Mode(Scenario(Rules(6, 7, prior=(0.3, 0.3)))))),
    ]
    for run in range(EVENTS // 400):
        game = Driver(home, starts[run % len(starts)](), (320, 180))
        for batch in range(100):
            steady = (batch // 20 + 1) % 2
            events = [random_event(rng, game, steady) for _ in range(4)]
            game.send(*events, seconds=rng.choice([0, 0.016, 0.1, 0.5, 2]))
            for _ in range(rng.choice([0, 5, 60])):
                game.app.work()
            visited.add(type(game.scene).__name__)
            check_invariants(game)
            if batch % 5 == 0 and game.scene.work is None:
                check_screen_is_not_stale(game)
    assert visited == set(every_scene())
    assert len(list(home.records(home.game_names()))) == len(home.game_names()) > 50
