"""The reveal: the cards turn over, and each true rate lands on its curve.

No key that plays the game does anything here, so a stray 31st press cannot skip it.
"""

from ..modes.screens import Screen
from ..modes.session import Session
from ..text import narration
from ..text.figures import earned, figure
from ..text.verdict import rank
from ..ui.canvas import RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import overshoot
from ..ui.theme import INK, MARGIN, SOFT_INK, WIDTH
from ..ui.widgets import draw_heading
from ..views.cards import CARD_ROW, chart_below
from ..views.truth import Truth
from .after_game import AfterGame
from .base import Context

CHART = chart_below(CARD_ROW, 850)
PANEL = Box(CHART.right + 16, CHART.y + 4, CARD_ROW.right - CHART.right - 16, CHART.h - 12)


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
            self._draw_summary(canvas, told)
            self._draw_regrets(canvas)
        self.draw_share(canvas)

    def _draw_summary(self, canvas: Canvas, told: float) -> None:
        score = earned(self.match.coins, self.match.rules.terms)
        canvas.letters(
            score, (WIDTH - MARGIN - 10, 32), 26, INK, RIGHT, zoom=overshoot(told), room=380
        )
        if review := self.session.review:
            words = f"skill {figure(review.skill)} · rank {rank(review.skill)}"
            canvas.text(words, (WIDTH - MARGIN - 8, 66), 20, SOFT_INK, RIGHT)

    def _draw_regrets(self, canvas: Canvas) -> None:
        regrets = narration.regrets(self.match)
        for box, (name, regret, words) in zip(PANEL.rows(2, 14), regrets, strict=True):
            canvas.box(box, shadow=4)
            canvas.text(name, (box.x + 14, box.y + 29), 22)
            canvas.letters(
                figure(regret, 2), (box.right - 16, box.y + 29), 24, INK, RIGHT, room=box.w - 210
            )
            canvas.paragraph(words, Box(box.x + 14, box.y + 50, box.w - 26, box.h - 56), 18)
