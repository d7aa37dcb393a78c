"""Opening the window. pygame is imported only now, so that text mode works without it."""

import os
from pathlib import Path

from ..modes.screens import Transition
from ..saves.home import Home

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(home: Home, first: Transition, file: Path | None = None) -> None:
    from ..scenes import app  # noqa: PLC0415

    try:
        app.run(home, first, file)
    except OSError as error:  # which `main` would take for trouble with its output
        raise RuntimeError("the window failed") from error


def alert(words: str) -> None:
    from ..ui import window  # noqa: PLC0415

    window.alert(words)
