"""The clipboard, as text. pygame-ce has calls for that, and pygame has only bytes."""

import os
from typing import Any

import pygame

_SCRAP: Any = pygame.scrap
_HAS_TEXT = hasattr(pygame.scrap, "get_text")
_KIND = "text/plain;charset=utf-8"  # on Windows this names Unicode text, which is UTF-16
_ENCODING, _END = ("utf-16-le", "\0") if os.name == "nt" else ("utf-8", "")


def copy(text: str) -> bool:
    try:
        if _HAS_TEXT:
            _SCRAP.put_text(text)
        else:
            _SCRAP.init()
            _SCRAP.put(_KIND, (text + _END).encode(_ENCODING))
    except (pygame.error, NotImplementedError):
        return False
    return True


def pasted() -> str:
    """The clipboard's text, or "" if it has none that can be decoded."""
    try:
        if _HAS_TEXT:
            return str(_SCRAP.get_text())
        _SCRAP.init()
        data: bytes = _SCRAP.get(_KIND) or b""
        # Windows may leave stray bytes after the end, so only the text before it must decode.
        text = data.decode(_ENCODING, "replace").partition("\0")[0]
    except (pygame.error, NotImplementedError, UnicodeDecodeError):
        return ""
    return "" if "\N{REPLACEMENT CHARACTER}" in text else text
