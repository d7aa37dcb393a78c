"""The running game: a stack of scenes, and the keys and notices that all of them share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from ..engine.errors import BanditError
from ..modes.screens import Screen, Transition
from ..saves.home import Home, StaleError
from ..saves.settings import Settings, Switch
from ..text.figures import sentence
from ..ui import loop
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control, draw_footer, draw_hover, find, laid_out
from ..ui.geometry import Point
from ..ui.input import Action, Click, Press, Release, Typed, to_action, without_stale_motion
from ..ui.sound import Speaker
from ..ui.theme import BODY, CARD, FOOTER, INK
from ..ui.widgets import draw_notice, draw_tip
from ..ui.window import Window
from .base import Context, Scene
from .wiring import SCENES

_NOTICE_SECONDS, _TOGGLE_SECONDS = 6, 1.2
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
_REPAINT = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.VIDEORESIZE,
    pygame.WINDOWDISPLAYCHANGED,
)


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
        self._pointer: Point | None = None
        self._dragging: tuple[Control, Point] | None = None  # and where it began
        self._held: Press | Click | None = None
        self._repeat_in = 0.0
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
        shared = [Control("f11", self._toggle_fullscreen, "full screen", icon="fullscreen")]
        if not self.scene.typing:
            shared.append(Control("v", toggle_motion, "motion", icon=motion))
            shared.append(Control("m", toggle_sound, "sound", icon=sound))
        return laid_out(self.scene.controls() + shared)

    def frame(self, events: list[pygame.event.Event], seconds: float) -> bool:
        try:
            self._go(self.scene.advance(seconds))
        except StaleError as error:
            self._catch_up(error)
        self._repeat_in -= seconds
        for event in without_stale_motion(events):
            self._handle(event)
        if self._held and self._repeat_in <= 0:
            self._act(self._held)
            self._repeat_in = _REPEAT_EVERY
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
            except StaleError as error:
                self._catch_up(error)
        return self.scene.work is not None

    def drop(self, path: Path) -> None:
        self.scene.changed = True
        self._run(partial(self.scene.take_file, path))

    def draw(self, canvas: Canvas) -> None:
        controls = self.controls()
        pointed_at = find(controls, Click(self._pointer)) if self._pointer else None
        if self._dragging:
            pointed_at, canvas.dragging = self._dragging[0], True
        else:
            canvas.pointer = self._pointer
        self.window.set_pointing(pointed_at is not None)
        canvas.hovered = pointed_at.area if pointed_at else None
        canvas.paper()
        if pointed_at and not pointed_at.drag:
            draw_hover(canvas)
        self.scene.draw(canvas)
        if self._warning:
            canvas.box(FOOTER, INK)
            canvas.text(self._warning, FOOTER.centre, BODY, CARD, CENTRE, FOOTER.w - 20)
        else:
            draw_footer(canvas, controls)
        draw_tip(canvas)
        if self.notice:
            draw_notice(canvas, self.notice)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type in _REPAINT:
            self.scene.changed = True
        elif event.type == pygame.MOUSEMOTION:
            self._pointer, self.scene.changed = self._to_page(event.pos), True
            self._drag_to(self._pointer)
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer, self.scene.changed = None, True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()
        elif event.type == pygame.DROPFILE:
            self.drop(Path(event.file))
        elif action := to_action(event, self._to_page):
            self._act(action)

    def _to_page(self, at: Point) -> Point:
        return Canvas(self.window.surface).to_page(self.window.to_pixel(at))

    def _act(self, action: Action) -> None:
        scene = self.scene
        if isinstance(action, Typed):
            scene.type(action.text)
            scene.changed = True
            return
        if isinstance(action, Release):
            if not action.key or self._held == Press(action.key):
                self._let_go()
            return
        self._let_go()
        if not (control := find(self.controls(), action)):
            return
        scene.changed = True
        warned, self._warning = self._warning, ""
        if control.warning and control.warning != warned:
            self._warning, self._warning_seconds = control.warning, _NOTICE_SECONDS
            return
        if control.repeats:
            self._held, self._repeat_in = action, _REPEAT_AFTER
        if control.drag and isinstance(action, Click):
            self._dragging = control, action.at
            self._drag_to(action.at)
        else:
            self._run(control.run)

    def _drag_to(self, at: Point) -> None:
        if self._dragging and (drag := self._dragging[0].drag):
            self._run(partial(drag, self._dragging[1], at))

    def _let_go(self) -> None:
        self.scene.changed |= self._dragging is not None
        self._dragging = self._held = None

    def _run(self, run: Callable[[], Transition | None]) -> None:
        try:
            self._go(run())
        except StaleError as error:
            self._catch_up(error)
        except BanditError as error:
            self._announce(sentence(error))

    def _catch_up(self, error: StaleError) -> None:
        self._announce(sentence(error))
        self._run(self.scene.catch_up)

    def _announce(self, words: str, seconds: float = _NOTICE_SECONDS) -> None:
        self.notice, self._notice_seconds = words, seconds

    def _go(self, transition: Transition | None) -> None:
        if transition is None:
            return
        if transition.screen is Screen.BACK:
            self.running = len(self._stack) > 1
            del self._stack[max(len(self._stack) - 1, 1) :]
        elif transition.screen is not Screen.STAY:
            scene = SCENES[transition.screen](self.context, *transition.arguments)
            self._stack = [*self._stack, scene] if scene.overlay else [scene]
        self._let_go()
        self._warning, self.scene.changed = "", True
        if transition.key:
            self._act(Press(transition.key))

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


def run(home: Home, first: Transition, file: Path | None = None) -> None:
    """`file` is taken as if it had been dropped on the first scene."""
    try:
        app = App(home, first)
        if file:
            app.drop(file)
        app.frame([], 0)
        app.window.flip()
        app.context.speaker.open()  # after the first frame, as a sound device can be slow to wake
        loop.run(app, app.window.flip)
    finally:
        pygame.quit()
