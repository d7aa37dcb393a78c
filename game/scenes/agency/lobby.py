"""Agency's front door: the rules, the tiers, the daily run and any run to continue."""

from datetime import date
from functools import partial

from ...modes.agency.career import Career
from ...modes.agency.content import tiers
from ...modes.agency.run import DAILY_TIER, contracts_in_a_run
from ...modes.daily import daily_code
from ...modes.screens import Screen, Transition
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import overshoot
from ...ui.theme import CARD, GOLD, GRID, INK, PAINTS, SOFT_INK
from ...ui.widgets import draw_heading, draw_ticket
from ..base import Context, Scene

_PITCH = (
    ("briefcase", "Serve nine clients. For each visitor, pick an ad."),
    ("handshake", "Poor choices cost trust, and bad luck never does. At zero you are fired."),
    ("coin", "Clicks pay coins, and good moves in a row multiply them. Coins buy perks."),
    ("boss-shark+furious", "The biggest number is often a trap. Learn when to test the others."),
)
_GO, _DAILY = Box(700, 92, 548, 88), Box(700, 586, 548, 68)
_TIERS = Box(700, 202, 548, 364)


class AgencyScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.career = Career(self.home)
        self.work = self.career.load()
        self._pops = [self.clock.timer(0.4, 0.08 * at) for at in range(len(_PITCH))]
        self._rows = dict(zip(tiers(), _TIERS.rows(len(tiers()), 12), strict=True))

    def controls(self) -> list[Control]:
        career = self.career
        warning = (
            "Press it again to give up the run that you have begun." if career.unfinished else ""
        )
        starts = [
            Control(
                str(tier),
                partial(self._start, tier),
                area=row,
                warning=warning if tier <= career.top_tier else "",
            )
            for tier, row in self._rows.items()
        ]
        return [
            Control("space enter a", self._continue_or_start, area=_GO),
            *starts,
            Control("d", partial(self._start, DAILY_TIER, daily_code(date.today())), area=_DAILY),
            Control("n", self._start, "new run", warning=warning),
            Control("esc", Screen.TITLE, "menu"),
        ]

    def catch_up(self) -> Transition:
        return Screen.AGENCY()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Agency", "Nine contracts. Keep their trust.", PAINTS["green"])
        rows = Box(36, 100, 630, 554).rows(len(_PITCH))
        for row, pop, (icon, words) in zip(rows, self._pops, _PITCH, strict=True):
            canvas.drawing(icon, (row.x + 54, row.cy), 104, overshoot(pop.progress))
            canvas.paragraph(words, Box(row.x + 134, row.y, row.w - 140, row.h), 26)
        words = "Start a run"
        if run := self.career.unfinished:
            words = f"Continue: {len(run.served) + 1} of {contracts_in_a_run()}"
        draw_ticket(canvas, _GO, "space", words, "briefcase", GOLD)
        for tier, row in self._rows.items():
            self._draw_tier(canvas, tier, row)
        draw_ticket(canvas, _DAILY, "d", "Daily run", "calendar")

    def _draw_tier(self, canvas: Canvas, number: int, row: Box) -> None:
        tier, is_open = tiers()[number], number <= self.career.top_tier
        canvas.box(row, CARD if is_open else GRID, shadow=4 if is_open else 0)
        end = draw_cap(canvas, str(number), (row.x + 12, row.cy))
        canvas.letters(tier.name, (end + 14, row.cy), 20, INK if is_open else SOFT_INK)
        canvas.text(f"{tier.trust} trust", (row.x + 300, row.cy), 19, SOFT_INK, RIGHT)
        if (best := self.career.best(number)) is not None:
            canvas.text(f"best {best:,}", (row.right - 64, row.cy), 20, INK, RIGHT)
            canvas.drawing("trophy", (row.right - 34, row.cy), 42)
        elif not is_open:
            canvas.text(
                f"win as {tiers()[number - 1].name}", (row.right - 16, row.cy), 18, SOFT_INK, RIGHT
            )

    def _continue_or_start(self) -> Transition:
        run = self._loaded().unfinished
        return run.to_screen() if run else self._start()

    def _start(self, tier: int | None = None, code: str | None = None) -> Transition:
        career = self._loaded()
        run = career.start(tier or career.top_tier, code)
        if code is None and career.unfinished:
            career.unfinished.give_up()
        return run.to_screen()

    def _loaded(self) -> Career:
        """The career, fully loaded. A key may be pressed before loading has finished."""
        for _ in self.work or ():
            pass
        return self.career
