"""The Sandbox: the model with its parts laid out, for a projector."""

from functools import partial

from ...engine.position import Position
from ...modes.screens import Screen
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.theme import CARD, GOLD, INK, MARGIN, WIDTH
from ..base import Context
from ..tuning import DialScene
from .one_ad import OneAdPage
from .page import Page, SandboxState
from .position import PositionPage
from .race import RacePage

_PAGES = {"o": ("One ad", OneAdPage), "p": ("Position", PositionPage), "r": ("Race", RacePage)}
_TOP = Box(0, 0, WIDTH, 76)
_TABS = Box(500, 14, 750, 50).columns(len(_PAGES), 18)


class SandboxScene(DialScene):
    overlay = True

    def __init__(
        self,
        context: Context,
        position: Position,
        page: str = "o",
        back: Screen = Screen.TITLE,
        ad: int = 0,
    ) -> None:
        """`page` is the key of the one to open at."""
        super().__init__(context)
        self.state = SandboxState(position, ad, self.clock, self.speaker)
        self._pages: dict[str, Page] = {key: kind(self.state) for key, (_, kind) in _PAGES.items()}
        self._back = back
        self._open(page)

    def other_controls(self) -> list[Control]:
        keys = list(_PAGES)
        following = keys[(keys.index(self._key) + 1) % len(keys)]
        tabs = [
            Control(f"{key} tab" if key == following else key, partial(self._open, key), area=box)
            for key, box in zip(keys, _TABS, strict=True)
        ]
        return [*tabs, *self.page.controls(), Control("esc", self._back, "back")]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.page.work:
            self.work, self.page.work = self.page.work, None
        self.changed |= self.page.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.kept(("tabs", self._key), _TOP, self._draw_tabs, lasting=True)
        self.page.draw(canvas)
        self.dials.draw(canvas)

    def _draw_tabs(self, canvas: Canvas) -> None:
        canvas.drawing("sliders", (MARGIN + 30, 40), 50)
        canvas.letters("Sandbox", (MARGIN + 76, 40), 36, GOLD, outlined=True)
        for (key, (name, _)), box in zip(_PAGES.items(), _TABS, strict=True):
            canvas.box(box, GOLD if key == self._key else CARD, shadow=4)
            draw_cap(canvas, key, (box.x + 12, box.cy))
            canvas.letters(name, (box.cx + 18, box.cy), 20, INK, CENTRE)

    def _open(self, key: str) -> None:
        self._key, self.page, self.work = key, self._pages[key], None
        self.dials = self.page.dials
        self.page.refresh()
