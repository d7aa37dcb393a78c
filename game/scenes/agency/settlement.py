"""After a contract: the true rates, the pay slip, and what each perk was worth."""

from ...engine.agency.perks import changes_rules
from ...engine.work import Work
from ...modes.agency import lines
from ...modes.agency.content import Perk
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
_PERKS = Box(_CHART.x + 2, _CHART.bottom - 116, _CHART.w - 4, 106)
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
        self._worth: dict[Perk, float] = {}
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
        has_rule_perks = any(changes_rules(perk.effect) for perk in run.perks)
        self._truth.draw(
            canvas, _CHART._replace(h=_CHART.h - _PERKS.h - 14) if has_rule_perks else _CHART
        )
        if has_rule_perks:
            self._draw_worth(canvas)
        self._draw_slip(canvas)
        draw_caption(canvas, lines.about_luck(contract), "optimal")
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

    def _draw_worth(self, canvas: Canvas) -> None:
        canvas.box(_PERKS, shadow=4)
        canvas.text(lines.ABOUT_WORTH, (_PERKS.x + 14, _PERKS.y + 18), 17, SOFT_INK)
        cells = Box(_PERKS.x + 10, _PERKS.y + 32, _PERKS.w - 14, 62).columns(
            max(len(self._worth), 3)
        )
        for cell, (perk, gain) in zip(cells, self._worth.items(), strict=False):
            canvas.drawing(perk.icon, (cell.x + 22, cell.cy), 42)
            cost = lines.perks_cost(self.contract.run, perk)
            adds = lines.perks_gain(self.contract.run, perk, gain)
            facts = (perk.name, INK), (adds, GOOD), (cost, SOFT_INK)
            for row, (words, colour) in zip(cell.rows(3), facts, strict=True):
                canvas.text(words, (cell.x + 48, row.cy), 18, colour, room=cell.w - 48)

    def _price_the_perks(self) -> Work[None]:
        self._worth = yield from self.contract.perks_worth()
