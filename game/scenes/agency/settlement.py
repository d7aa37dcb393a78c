"""After a contract: the true rates, the pay slip, and what each perk was worth."""

from ...engine.work import Work
from ...modes.agency import lines
from ...modes.agency.contract import Contract
from ...modes.screens import Screen
from ...text.figures import figure
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.theme import BAD, GOOD, INK, SOFT_INK
from ...views.agency.status import draw_flying_coins, draw_status, draw_title
from ...views.cards import CARD_ROW, chart_below
from ...views.faces import draw_caption
from ...views.truth import Truth
from ..base import Context, Scene, game_control
from .stop import ways_out

_CHART = chart_below(CARD_ROW, 850)
_SLIP = Box(_CHART.right + 16, _CHART.y + 4, CARD_ROW.right - _CHART.right - 16, _CHART.h - 14)


class SettlementScene(Scene):
    def __init__(self, context: Context, contract: Contract) -> None:
        super().__init__(context)
        assert contract.review
        self.contract = contract
        self._review = contract.review
        self._truth = Truth(
            self.clock, self.speaker, contract.match, contract.session.banners, False
        )
        self._paid = self.clock.timer(1.0, 0.2)
        self._words = lines.about_luck(self._review)
        self.work = self._price_the_perks()

    def controls(self) -> list[Control]:
        contract = self.contract
        return [
            Control("space enter right", contract.run.to_screen, "go on"),
            game_control("r", lambda: Screen.REVIEW(contract.session.record, self._review)),
            *ways_out(contract.run),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._truth.make_sounds()

    def draw(self, canvas: Canvas) -> None:
        contract, run = self.contract, self.contract.run
        draw_title(canvas, "Contract done", f"{contract.kind.title} · the true rates")
        draw_status(canvas, run, run.standing, contract.standing, self._paid)
        self._truth.draw(canvas, _CHART)
        self._draw_slip(canvas)
        draw_caption(canvas, self._words, "optimal")
        draw_flying_coins(canvas, (_SLIP.right - 50, _SLIP.y + 190), contract.kind.fee, self._paid)

    def _draw_slip(self, canvas: Canvas) -> None:
        skill, client = self._review.skill, self.contract.kind.client
        canvas.box(_SLIP, shadow=5)
        mood = "pleased" if skill >= 85 else "calm" if skill >= 60 else "furious"
        canvas.drawing(f"{client.face}+{mood}", (_SLIP.x + 72, _SLIP.y + 66), 108)
        canvas.text("Skill, out of 100", (_SLIP.right - 20, _SLIP.y + 30), 18, SOFT_INK, RIGHT)
        canvas.letters(figure(skill, 0), (_SLIP.right - 24, _SLIP.y + 80), 50, INK, RIGHT)
        slip = lines.pay_slip(self.contract)
        rows = Box(_SLIP.x + 18, _SLIP.y + 130, _SLIP.w - 38, _SLIP.h - 142).rows(len(slip))
        for row, (label, change) in zip(rows, slip, strict=True):
            canvas.text(label, (row.x, row.cy), 21)
            words = f"+{change:,}" if change > 0 else figure(change, 0)
            canvas.letters(words, (row.right, row.cy), 22, BAD if change < 0 else GOOD, RIGHT)

    def _price_the_perks(self) -> Work[None]:
        if worth := (yield from self.contract.perks_worth()):
            self._words = lines.about_perks(worth)
