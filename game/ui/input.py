"""pygame events as actions that mean the same on every keyboard layout."""

import string
from collections.abc import Callable
from typing import NamedTuple

import pygame

from .geometry import Point


class Press(NamedTuple):
    key: str


class Click(NamedTuple):
    at: Point


class Typed(NamedTuple):
    text: str


class Release(NamedTuple):
    key: str = ""  # none for the mouse button


Action = Press | Click | Typed | Release

_KEYS = {
    **{ord(character): character for character in string.ascii_lowercase + string.digits},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_F11: "f11",
    pygame.K_ESCAPE: "esc",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "left",  # what a presenter's clicker sends
    pygame.K_PAGEDOWN: "right",
}
# Where a key is no Latin letter or digit (French digits, Russian letters), its place decides.
_PLACES = {
    getattr(pygame, f"KSCAN_{character.upper()}"): character
    for character in string.ascii_lowercase + string.digits
}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_WITH_COMMAND = {"c": "copy", "v": "paste"}


def to_action(event: pygame.event.Event, to_page: Callable[[Point], Point]) -> Action | None:
    if event.type == pygame.KEYDOWN:
        return Press(key) if (key := _pressed(event)) else None
    if event.type == pygame.KEYUP:
        return Release(key) if (key := _key_name(event)) else None
    if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
        return Release()
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return Click(to_page(event.pos))
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    return None


def _pressed(event: pygame.event.Event) -> str | None:
    key, held = _key_name(event), getattr(event, "mod", 0)
    if held & pygame.KMOD_ALT and key == "enter":  # a Mac keeps F11 for itself
        return "f11"
    if held & _COMMAND:  # Windows reports AltGr, which types letters, as Ctrl and Alt
        return None if held & pygame.KMOD_ALT else _WITH_COMMAND.get(key or "")
    return None if held & pygame.KMOD_LALT else key


def _key_name(event: pygame.event.Event) -> str | None:
    return _KEYS.get(event.key) or _PLACES.get(getattr(event, "scancode", 0))


def without_stale_motion(events: list[pygame.event.Event]) -> list[pygame.event.Event]:
    """A mouse can report a dozen times a frame. Of each run of reports, only the last counts."""
    moving = [event.type == pygame.MOUSEMOTION for event in events] + [False]
    return [event for at, event in enumerate(events) if not (moving[at] and moving[at + 1])]
