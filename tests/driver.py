"""Plays the real game through real pygame events, with time as an argument."""

import os
import sys
from contextlib import ExitStack, contextmanager
from itertools import combinations
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from game.modes.classic import Classic
from game.modes.screens import Screen
from game.modes.session import Session
from game.scenes.app import App
from game.ui import typeset
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import fitted, letters_width, text_width

FRAME = 1 / 60
_NAMED = {"enter": "RETURN", "esc": "ESCAPE"}


def key_event(name, **fields):
    constant = name if len(name) == 1 else _NAMED.get(name, name.upper())
    fields = {"key": getattr(pygame, f"K_{constant}"), "scancode": 0, "mod": 0} | fields
    return pygame.event.Event(pygame.KEYDOWN, fields)


def click_event(position, button=1):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=button)


def tap_events(name):
    down = key_event(name)
    return [down, pygame.event.Event(pygame.KEYUP, down.dict)]


def motion_event(position):
    return pygame.event.Event(pygame.MOUSEMOTION, pos=position)


def release_event():
    return pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)


class Driver:
    def __init__(self, home, first=None, size=(1280, 720)):
        self.home = home
        self.app = App(home, first or Screen.TITLE())
        self.window = self.app.window
        self.resize(size)
        self.send()

    @classmethod
    def playing(cls, home, mode=None, **options):
        return cls(home, Session.start(home, mode or Classic(code="otter")).to_play(), **options)

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.scene).__name__.removesuffix("Scene")

    def resize(self, size):
        self.window.handle.size = size

    def send(self, *events, seconds=FRAME):
        """One frame, and a step of the work after it. Returns whether it drew."""
        drew = self.app.frame(list(events), seconds)
        self.app.work()
        return drew

    def press(self, keys):
        """Keys separated by spaces, all within one frame."""
        return self.send(*(event for key in keys.split() for event in tap_events(key)))

    def point(self, at):
        self.send(motion_event(self.pixel(at)))

    def drag(self, start, *places):
        self.send(click_event(self.pixel(start)))
        for place in places:
            self.point(place)
        self.send(release_event())

    def pixel(self, at):
        scale = Canvas(self.window.surface).scale
        return at[0] * scale, at[1] * scale

    def type(self, text):
        self.send(pygame.event.Event(pygame.TEXTINPUT, text=text))

    def drop(self, path):
        self.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))

    def click(self, key):
        """Click the control that `key` would work."""
        area = next(c.area for c in self.app.controls() if key in c.keys.split())
        self.send(click_event(self.pixel(area.centre)), release_event())

    def settle(self, seconds=4.0):
        """Let animations and background work end."""
        for _ in range(3):
            self.send(seconds=seconds / 3)
            while self.app.work():
                pass
        self.send()

    def finish_game(self, ads="1 2 3"):
        match, keys = self.scene.match, ads.split()
        self.press(" ".join(keys[at % len(keys)] for at in range(match.rounds_left)))
        self.settle()

    def best_key(self, worst=False):
        session = self.scene.session
        values = session.coach.values(session.match.belief)
        return str((min if worst else max)(session.match.open_ads, key=values.__getitem__) + 1)

    def finish_perfectly(self):
        self.settle()
        while not self.scene.match.over:
            self.press(self.best_key())
        self.settle()

    def pixels(self):
        self.app.draw(Canvas(self.window.surface))
        return pygame.image.tobytes(self.window.surface, "RGB")

    def texts(self):
        canvas = RecordingCanvas(self.window.surface)
        self.app.draw(canvas)
        return canvas.texts

    def words(self):
        return " ".join(words for words, _, _ in self.texts())


class RecordingCanvas(Canvas):
    """Notes each piece of text with its size and the box that its letters fill."""

    def __init__(self, surface):
        super().__init__(surface)
        self.texts = []
        self.cut = []  # each text that lost a letter, as it was asked for

    def kept(self, key, box, draw, lasting=False):
        draw(self)

    def text(self, words, at, size=20, colour=(0, 0, 0), align=0, room=None):
        if words.strip():
            shown, (line,) = (size, [words]) if room is None else fitted(words, size, room)
            self._note(line, shown, at, text_width(line, shown), shown * 0.8, align)
        return super().text(words, at, size, colour, align, room)

    def paragraph(self, words, *arguments, **options):
        noted = len(self.texts)
        super().paragraph(words, *arguments, **options)
        self._check_whole(words, [line for line, _, _ in self.texts[noted:]])

    def letters(
        self, words, at, height, colour=(0, 0, 0), align=0, outlined=False, zoom=1, room=1280
    ):
        noted = len(self.texts)
        end = super().letters(words, at, height, colour, align, outlined, zoom, room)
        if len(self.texts) == noted:  # it was not set as text instead
            height = min(height, int(room / letters_width(words, 1)))
            # Lettering is all capitals, so it looks as large as text of 4/3 its height.
            self._note(words, height * 4 / 3, at, letters_width(words, height), height, align)
        return end

    @contextmanager
    def watching_fitted(self):
        """Some views fit a text themselves, so that the canvas only meets what is left of it."""
        real = typeset.fitted

        def watched(words, *arguments, **options):
            size, lines = real(words, *arguments, **options)
            self._check_whole(words, lines)
            return size, lines

        with ExitStack() as patches:
            for name, module in list(sys.modules.items()):
                if name.startswith("game.") and vars(module).get("fitted") is real:
                    patches.enter_context(patch.object(module, "fitted", watched))
            yield

    def _check_whole(self, words, lines):
        if "".join("".join(lines).split()) != "".join(words.split()) and words not in self.cut:
            self.cut.append(words)

    def _note(self, words, size, at, width, height, align):
        box = Box(at[0] - align * width, at[1] - height / 2, width, height)
        self.texts.append((words, size, box))


def layout_faults(game):
    canvas = RecordingCanvas(game.window.surface)
    with canvas.watching_fitted():
        game.app.draw(canvas)
    yield from (("cut short", words) for words in canvas.cut)
    texts, controls, page = canvas.texts, game.app.controls(), Box(0, 0, 1280, 720)
    for words, size, box in texts:
        if size < 16 or not (page.holds(box[:2]) and page.holds((box.right, box.bottom))):
            yield "small, or off the page", words
    # Single digits ride on curves and pins, which may cross anything.
    labels = [(words, box) for words, _, box in texts if len(words) > 1]
    yield from ((a, "overlaps", b) for (a, p), (b, q) in combinations(labels, 2) if p.overlaps(q))
    footer = [control for control in controls if control.label or control.icon]
    for a, b in combinations(footer, 2):
        if a.area.overlaps(b.area):
            yield a.key, "overlaps", b.key
    yield from (("cannot be clicked", control.key) for control in controls if not control.area)
