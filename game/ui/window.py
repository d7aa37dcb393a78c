"""The operating system's side: the window and the clipboard."""

import os
import warnings

import pygame

from ..engine.errors import BanditError
from . import sprites
from .theme import GOLD, HEIGHT, WIDTH


class NoDisplayError(BanditError):
    def __init__(self) -> None:
        super().__init__("there is no display for a window; to play in the terminal: play --text")


class Window:
    def __init__(self) -> None:
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError from error
        invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        pygame.font.init()
        pygame.display.set_caption("Ad Bandit")
        pygame.display.set_icon(sprites.drawing("bandit", 58, 2, GOLD))
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = 1 if invisible else min(1, desktop[0] / WIDTH, 0.94 * desktop[1] / HEIGHT)
        self._windowed_size = round(WIDTH * fit), round(HEIGHT * fit)
        self._fullscreen = False
        pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    @property
    def surface(self) -> pygame.Surface:
        """Asked for afresh each frame, because a resize replaces it."""
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self._fullscreen:
            return
        self._fullscreen = wanted
        if wanted:
            self._windowed_size = self.surface.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)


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
