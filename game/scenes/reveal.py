"""The reveal: the cards turn over, and each true rate lands on its curve.

No key that plays the game does anything here, so a stray 31st press cannot skip it.
"""

from ..modes.screens import Screen
from ..modes.session import Session
from ..text import narration
from ..text.figures import earned, figure
from ..ui.canvas import RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import overshoot
from ..ui.theme import INK, MARGIN, SMALL, SOFT_INK, WIDTH
from ..ui.widgets import draw_heading
from ..views.cards import CARD_ROW, chart_below
from ..views.charts.bars import draw_regret_bars
from ..views.truth import Truth
from .after_game import AfterGame
from .base import Context

CHART = chart_below(CARD_ROW, 850)
PANEL = Box(CHART.right + 16, CHART.y + 4, CARD_ROW.right - CHART.right - 16, CHART.h - 12)
_EXPECTED, _REALIZED = PANEL._replace(h=PANEL.h - 122), PANEL._replace(y=PANEL.bottom - 108, h=108)


class RevealScene(AfterGame):
    def __init__(self, context: Context, session: Session, zooms: bool = False) -> None:
        super().__init__(context, session)
        self.truth = Truth(self.clock, self.speaker, self.match, session.banners, zooms)

    def controls(self) -> list[Control]:
        return [
            Control("space enter right", lambda: Screen.VERDICT(self.session), "skill or luck?"),
            *self.onward_controls(),
            Control("esc", Screen.TITLE, "menu"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.truth.make_sounds()

    def draw(self, canvas: Canvas) -> None:
        told = self.truth.told.progress
        draw_heading(canvas, narration.best_ad(self.match) if told else "The true rates")
        self.truth.draw(canvas, CHART)
        if told:
            score, at = earned(self.match.coins, self.match.rules.terms), (WIDTH - MARGIN - 10, 44)
            canvas.letters(score, at, 30, INK, RIGHT, zoom=overshoot(told), room=380)
        self._draw_regrets(canvas, told)
        self.draw_share(canvas)

    def _draw_regrets(self, canvas: Canvas, told: float) -> None:
        realized, expected = narration.regrets(self.match)
        for box, (name, regret, _) in ((_EXPECTED, expected), (_REALIZED, realized)):
            canvas.box(box, shadow=4)
            canvas.text(name, (box.x + 14, box.y + 25), 22)
            at = box.right - 16, box.y + 25
            size = figure(regret, 2) if told else "?"
            canvas.letters(size, at, 22, INK, RIGHT, room=box.w - 210)
        if not told:
            return
        box = _EXPECTED
        words = "Clicks lost: each ad's gap Δ × showings"
        if self.match.rules.terms.twists:
            words = "Each move's gap to the best open ad"
        canvas.text(words, (box.x + 14, box.y + 52), SMALL, SOFT_INK)
        bars = Box(box.x + 14, box.y + 64, box.w - 30, box.h - 72)
        draw_regret_bars(canvas, bars, self.match, told)
        box = _REALIZED
        canvas.paragraph(realized[2], Box(box.x + 14, box.y + 40, box.w - 24, box.h - 44), SMALL)
