"""The operating system's side: the window and the clipboard."""

import os
import warnings
from contextlib import suppress

import pygame

from ..engine.errors import BanditError
from . import sprites
from .quiet import no_stderr
from .theme import GOLD, HEIGHT, WIDTH


class NoDisplayError(BanditError):
    def __init__(self) -> None:
        super().__init__("there is no display for a window; to play in the terminal: play --text")


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        self.typing = self._pointing = False
        self._fullscreen = fullscreen
        self._windowed_size: tuple[int, int] | None = None
        self._open()

    @property
    def surface(self) -> pygame.Surface:
        """Asked for afresh each frame, because a resize replaces it."""
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def set_fullscreen(self, wanted: bool) -> None:
        if not self._fullscreen:
            self._windowed_size = self.surface.get_size()
        self._fullscreen = wanted
        pygame.display.quit()  # a window that merely leaves full screen keeps the screen's size
        self._open()

    def set_typing(self, typing: bool) -> None:
        """Off outside text fields, where an input method would swallow keys."""
        self.typing = typing
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_pointing(self, pointing: bool) -> None:
        """A hand, over anything that a click would work."""
        if pointing != self._pointing:
            self._pointing = pointing
            with suppress(pygame.error):  # some drivers have no cursors
                shape = pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(shape)

    def _open(self) -> None:
        try:
            with no_stderr():
                pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError from error
        invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        pygame.display.set_caption("Ad Bandit")
        pygame.display.set_icon(sprites.drawing("bandit", 58, 2, GOLD))
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = 1 if invisible else min(1, desktop[0] / WIDTH, 0.94 * desktop[1] / HEIGHT)
        size = self._windowed_size or (round(WIDTH * fit), round(HEIGHT * fit))
        with warnings.catch_warnings(action="ignore"):  # a tiling window manager picks the size
            if self._fullscreen:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            else:
                pygame.display.set_mode(size, pygame.RESIZABLE)
        self.set_typing(self.typing)
        self._pointing = False


def copy_to_clipboard(text: str) -> bool:
    with warnings.catch_warnings():
        # pygame-ce deprecates these calls, but they are the only ones that pygame has too.
        warnings.simplefilter("ignore", DeprecationWarning)
        try:
            pygame.scrap.init()
            kind = pygame.SCRAP_TEXT if os.name == "nt" else "text/plain;charset=utf-8"
            pygame.scrap.put(kind, text.encode())
        except (pygame.error, NotImplementedError):
            return False
    return True
