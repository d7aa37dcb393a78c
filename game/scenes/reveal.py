"""The reveal: the cards turn over, and each true rate lands on its curve.

No key that plays the game does anything here, so a stray 31st press cannot skip it.
"""

from ..engine.work import Work
from ..modes.banners import banners
from ..modes.session import Session
from ..text import narration
from ..text.figures import counted, figure
from ..text.verdict import rank
from ..ui.canvas import RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.layout import CAPTION, CARD_ROW, above, chart_below
from ..ui.motion import overshoot
from ..ui.theme import INK, MARGIN, SOFT_INK, WIDTH
from ..ui.tiles import Tile
from ..ui.truth import Truth
from ..ui.widgets import draw_heading
from . import transitions as to
from .after_game import AfterGame
from .base import Context

CHART = chart_below(CARD_ROW, 850)
PANEL = Box(CHART.right + 16, CHART.y + 4, CARD_ROW.right - CHART.right - 16, CHART.h - 12)
PANEL_ROOM = PANEL.grown(8, 6).moved(0, 2)


class RevealScene(AfterGame):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        record = session.record
        ads = banners(record.code, record.scenario)
        self.truth = Truth(self.clock, self.speaker, self.match, ads, session.mode.zooms)

    def controls(self) -> list[Control]:
        return [
            Control("space enter right", lambda: to.ToVerdict(self.session), "skill or luck?"),
            *self.onward_controls(),
            Control("esc", to.ToTitle, "menu"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.truth.make_sounds()

    def rehearse(self, offstage: Canvas) -> Work[None]:
        yield from self.truth.rehearse(offstage)
        offstage.box(PANEL.rows(2, 14)[0], shadow=4)
        for letter in narration.best_ad(self.match):
            yield None
            draw_heading(offstage, letter)

    def tiles(self) -> list[Tile]:
        told, review = self.truth.told.progress, self.session.review
        return [
            *self.truth.tiles(CHART),
            Tile(above(CARD_ROW), (told, review), self._draw_summary),
            Tile(PANEL_ROOM, told > 0, self._draw_regrets),
            Tile(CAPTION, (self.share_bar.copied, review), self.draw_share),
        ]

    def _draw_summary(self, canvas: Canvas) -> None:
        match, told = self.match, self.truth.told.progress
        draw_heading(canvas, narration.best_ad(match) if told else "The true rates")
        if not told:
            return
        score = counted(match.clicks, "click")
        canvas.letters(score, (WIDTH - MARGIN - 10, 32), 26, INK, RIGHT, zoom=overshoot(told))
        if review := self.session.review:
            words = f"skill {figure(review.skill)} · rank {rank(review.skill)}"
            canvas.text(words, (WIDTH - MARGIN - 8, 66), 20, SOFT_INK, RIGHT)

    def _draw_regrets(self, canvas: Canvas) -> None:
        match = self.match
        if not self.truth.told.progress:
            return
        for box, (name, regret, words) in zip(
            PANEL.rows(2, 14), narration.regrets(match), strict=True
        ):
            canvas.box(box, shadow=4)
            canvas.text(name, (box.x + 14, box.y + 29), 22)
            canvas.letters(figure(regret, 2), (box.right - 16, box.y + 29), 24, INK, RIGHT)
            canvas.paragraph(words, Box(box.x + 14, box.y + 50, box.w - 26, box.h - 56), 18)
