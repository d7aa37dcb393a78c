"""Opening the window. pygame is imported only now, so that text mode works without it."""

import os
from pathlib import Path

from ..modes.screens import Transition
from ..saves.home import Home


def open_window(home: Home, first: Transition, file: Path | None = None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..scenes import app  # noqa: PLC0415

    app.run(home, first, file)


def alert(words: str) -> None:
    from ..ui import window  # noqa: PLC0415

    window.alert(words)
