"""The running game: a stack of scenes, and the keys and notices that all of them share."""

from functools import partial

import pygame

from ..engine.errors import BanditError
from ..modes.screens import Screen, Transition
from ..saves.home import Home
from ..saves.settings import Settings, Switch
from ..ui import loop
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control, draw_footer, find, laid_out
from ..ui.geometry import Point
from ..ui.input import Action, Click, Typed, to_action
from ..ui.sound import Speaker
from ..ui.theme import BODY, CARD, FOOTER, INK
from ..ui.widgets import draw_notice
from ..ui.window import Window
from .base import Context, Scene
from .wiring import SCENES

_NOTICE_SECONDS, _TOGGLE_SECONDS = 6, 1.2
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE)


class App:
    def __init__(self, home: Home, first: Transition) -> None:
        settings = Settings(home)
        self.context = Context(home, settings, Speaker(settings))
        self.running = True
        self.notice = ""
        self.window = Window(settings["fullscreen"])
        self._stack: list[Scene] = []
        self._notice_seconds = 0.0
        self._warning, self._warning_seconds = "", 0.0
        self._pointer: Point = (-1, -1)
        self._go(first)

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    def controls(self) -> list[Control]:
        settings = self.context.settings
        sound = "sound-off" if settings["muted"] else "sound-on"
        motion = "motion-off" if settings["reduced_motion"] else "motion-on"
        toggle_motion = partial(self._toggle, "reduced_motion", "Motion", "reduced", "full")
        toggle_sound = partial(self._toggle, "muted", "Sound", "off", "on")
        shared = [Control("f11", self._toggle_fullscreen, icon="fullscreen")]
        if not self.scene.typing:
            shared.append(Control("v", toggle_motion, icon=motion))
            shared.append(Control("m", toggle_sound, icon=sound))
        return laid_out(self.scene.controls() + shared)

    def frame(self, events: list[pygame.event.Event], seconds: float) -> bool:
        self._go(self.scene.advance(seconds))
        for event in events:
            self._handle(event)
        self._advance_notice(seconds)
        if self.window.typing != self.scene.typing:
            self.window.set_typing(self.scene.typing)
        changed, self.scene.changed = self.scene.changed, False
        if changed:
            self.draw(Canvas(self.window.surface))
        return changed

    def work(self) -> bool:
        scene = self.scene
        if scene.work:
            try:
                next(scene.work)
            except StopIteration:
                scene.work, scene.changed = None, True
        return scene.work is not None

    def draw(self, canvas: Canvas) -> None:
        controls = self.controls()
        self._update_pointer(controls)
        canvas.paper()
        self.scene.draw(canvas)
        if self._warning:
            canvas.box(FOOTER, INK)
            canvas.text(self._warning, FOOTER.centre, BODY, CARD, CENTRE, FOOTER.w - 20)
        else:
            draw_footer(canvas, controls)
        if self.notice:
            draw_notice(canvas, self.notice)

    def _handle(self, event: pygame.event.Event) -> None:
        canvas = Canvas(self.window.surface)
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type in _REPAINT:
            self.scene.changed = True
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = canvas.to_page(event.pos)
            self._update_pointer(self.controls())
        elif action := to_action(event, canvas):
            self._act(action)

    def _act(self, action: Action) -> None:
        scene = self.scene
        if isinstance(action, Typed):
            scene.type(action.text)
            scene.changed = True
        elif control := find(self.controls(), action):
            scene.changed = True
            warned, self._warning = self._warning, ""
            if control.warning and control.warning != warned:
                self._warning, self._warning_seconds = control.warning, _NOTICE_SECONDS
                return
            try:
                self._go(control.run())
            except BanditError as error:
                self._announce(f"{str(error)[:1].upper()}{str(error)[1:]}.")

    def _announce(self, words: str, seconds: float = _NOTICE_SECONDS) -> None:
        self.notice, self._notice_seconds = words, seconds

    def _go(self, transition: Transition | None) -> None:
        if transition is None:
            return
        if transition.screen is Screen.BACK:
            self.running = len(self._stack) > 1
            del self._stack[max(len(self._stack) - 1, 1) :]
        else:
            scene = SCENES[transition.screen](self.context, *transition.arguments)
            self._stack = [*self._stack, scene] if scene.overlay else [scene]
        self._warning, self.scene.changed = "", True

    def _update_pointer(self, controls: list[Control]) -> None:
        self.window.set_pointing(find(controls, Click(self._pointer)) is not None)

    def _toggle(self, switch: Switch, name: str, if_on: str, if_off: str) -> None:
        self.context.settings.toggle(switch)
        state = if_on if self.context.settings[switch] else if_off
        self._announce(f"{name} is {state}", _TOGGLE_SECONDS)

    def _toggle_fullscreen(self) -> None:
        self.context.settings.toggle("fullscreen")
        self.window.set_fullscreen(self.context.settings["fullscreen"])

    def _advance_notice(self, seconds: float) -> None:
        self._warning_seconds -= seconds
        if self._warning and self._warning_seconds <= 0:
            self._warning, self.scene.changed = "", True
        self._notice_seconds -= seconds
        waiting = self.context.home.notices
        if self._notice_seconds <= 0 and (self.notice or waiting):
            more = f" (and {len(waiting) - 1:,} more)" if len(waiting) > 3 else ""
            self.notice = waiting.pop(0) + more if waiting else ""
            if more:
                waiting.clear()
            self._notice_seconds = _NOTICE_SECONDS if self.notice else 0
            self.scene.changed = True


def run(home: Home, first: Transition) -> None:
    try:
        app = App(home, first)
        app.frame([], 0)
        pygame.display.flip()
        app.context.speaker.open()  # after the first frame, as a sound device can be slow to wake
        loop.run(app)
    finally:
        pygame.quit()
