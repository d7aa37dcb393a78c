"""The operating system's window."""

import os
import warnings
from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import video

from ..engine.errors import BanditError
from . import sprites
from .cache import PictureCache
from .geometry import Point
from .quiet import no_stderr
from .theme import GOLD, HEIGHT, WIDTH

_TITLE = "Ad Bandit"
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # real pixels, which Windows does not stretch
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # a projector keeps its picture
}
# Only pygame-ce has it, and only through it can a window have every pixel of a Retina screen.
_OwnWindow: Any = getattr(pygame, "Window", None)
_DISPLAY: Any = pygame.display
_borrowed: list[video.Window] = []


class NoDisplayError(BanditError):
    def __init__(self) -> None:
        super().__init__("there is no display for a window; to play in the terminal: play --text")


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        self._pointing = False
        self.handle = _opened(_first_size())
        self.handle.set_icon(icon(64))
        self.set_typing(False)
        if fullscreen:
            self.set_fullscreen(True)

    @property
    def surface(self) -> pygame.Surface:
        """Asked for afresh each frame, because a resize replaces it."""
        surface: pygame.Surface = (self.handle if _OwnWindow else pygame.display).get_surface()
        PictureCache.fit_to(surface.get_size())
        return surface

    def flip(self) -> None:
        (self.handle if _OwnWindow else pygame.display).flip()

    def to_pixel(self, at: Point) -> Point:
        """The mouse reports in points, each of which is several pixels on a Retina screen."""
        density = self.surface.get_width() / max(self.handle.size[0], 1)
        return at[0] * density, at[1] * density

    def set_fullscreen(self, wanted: bool) -> None:
        """It fills the monitor that it is on, and goes back to its place and size."""
        if wanted:
            self.handle.set_fullscreen(desktop=True)
        else:
            self.handle.set_windowed()

    def set_typing(self, typing: bool) -> None:
        """Turn text input on or off. Outside a text field an input method would swallow keys."""
        self.typing = typing
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_pointing(self, pointing: bool) -> None:
        """Show the hand cursor, for something that can be clicked, or else the arrow."""
        if pointing != self._pointing:
            self._pointing = pointing
            with suppress(pygame.error):  # some drivers have no cursors
                shape = pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(shape)


def icon(pixels: int) -> pygame.Surface:
    """The game's icon, about `pixels` across with its outline."""
    return sprites.drawing("bandit", round(0.9 * pixels), pixels / 32, GOLD)


def alert(words: str) -> None:
    """The system's message box, for the app, which has pygame-ce and no terminal. It waits."""
    with suppress(pygame.error):  # no display
        _DISPLAY.message_box(_TITLE, words, "error")


def _first_size() -> tuple[int, int]:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        with no_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    if pygame.display.get_driver() in ("offscreen", "dummy"):
        if not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        return WIDTH, HEIGHT
    return size_for(*pygame.display.get_desktop_sizes()[0])


def size_for(width: int, height: int) -> tuple[int, int]:
    """The window's size on a screen: larger on a dense one, with room for title and task bars."""
    fit = min(max(height / 900, 1), 2, width / WIDTH, 0.88 * height / HEIGHT)
    return round(WIDTH * fit), round(HEIGHT * fit)


def _opened(size: tuple[int, int]) -> Any:
    if _OwnWindow:
        return _OwnWindow(_TITLE, size, resizable=True, allow_high_dpi=True)
    pygame.display.set_caption(_TITLE)
    with warnings.catch_warnings(action="ignore"):  # a tiling window manager picks the size
        pygame.display.set_mode(size, pygame.RESIZABLE)
    # SDL keeps a pointer to the latest of these without owning it, so it must never be freed.
    _borrowed[:] = [video.Window.from_display_module()]
    return _borrowed[0]
