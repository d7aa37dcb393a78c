"""Opening the window. pygame is imported only here, so that terminal commands never load it."""

import os

from ..modes.screens import Screen, Transition
from ..saves.home import Home


def open_window(home: Home, first: Transition) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..scenes import app

    app.run(home, first)


def open_title() -> None:
    open_window(Home(), Screen.TITLE())
