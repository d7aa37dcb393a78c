"""Review: every move graded, with the position as it was and the reason why."""

from functools import partial

from ..engine.errors import BanditError
from ..engine.review import GRADES, Review
from ..modes.banners import banners
from ..modes.mode import Mode, Share, result_of
from ..modes.session import Session
from ..saves.record import Record
from ..text.reasons import why
from ..ui import theme
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.densities import Densities
from ..ui.geometry import Box
from ..ui.layout import CAPTION, CARD_ROW, above
from ..ui.position import position_tiles
from ..ui.theme import ADS, CARD, GOLD, INK, MARGIN, PAINTS, SMALL, SOFT_INK, WIDTH
from ..ui.tiles import Tile
from ..ui.widgets import caption_tile
from . import transitions as to
from .base import Context, Scene, new_game_control
from .share_bar import ShareBar

_TIMELINE = Box(MARGIN, 56, CARD_ROW.w, 92)
_ROW = CARD_ROW._replace(y=164)


class ReviewScene(Scene):
    def __init__(self, context: Context, record: Record, review: Review) -> None:
        super().__init__(context)
        self._record = record
        self.review = review
        self.move = 0
        self._result = result_of(record)
        self._share_bar: ShareBar | None = None  # shown from K until the next step
        self._banners = banners(record.code, record.scenario)
        self._densities = Densities(self.clock, review.beliefs[0].curves)
        self._cells = _TIMELINE.columns(len(review.ads))
        self._jumps = [
            Control("", partial(self._go_to, at), area=c) for at, c in enumerate(self._cells)
        ]

    def controls(self) -> list[Control]:
        controls = [
            *self._jumps,
            Control("left", partial(self._go_to, self.move - 1), "earlier"),
            Control("right space", partial(self._go_to, self.move + 1), "later"),
            Control("j", partial(self._go_to, self.review.costliest), "costliest"),
            Control("b", self._branch, "branch from here"),
            new_game_control(self._record, lambda: Session.start(self.home, Mode()), "new"),
        ]
        if self._result:
            controls.append(Control("k", partial(self._copy, self._result), "result code"))
        return [*controls, Control("esc", to.Back, "back")]

    def tiles(self) -> list[Tile]:
        return [
            Tile(above(_ROW), self.move, self._draw_grade, urgent=True),
            *position_tiles(_ROW, self._densities, self._banners, self.review, self.move),
            self._bottom_tile(),
        ]

    def _bottom_tile(self) -> Tile:
        if self._result and (bar := self._share_bar):
            return Tile(CAPTION, bar, partial(bar.draw, share=self._result))
        return caption_tile(why(self.review, self.move), "optimal")

    def _copy(self, result: Share) -> None:
        self._share_bar = ShareBar(self.speaker)
        self._share_bar.copy(result)

    def _draw_grade(self, canvas: Canvas) -> None:
        review, move = self.review, self.move
        grade = review.grades[move]
        end = canvas.letters(f"Move {move + 1}/{len(review.ads)}", (MARGIN + 4, 30), 24)
        end = canvas.letters(grade, (end + 28, 30), 24, theme.GRADES[grade])
        cost = review.costs[move]
        if grade != "best":
            amount = f"{cost:.3f}" if cost >= 0.0005 else "under 0.001"
            canvas.text(f"cost {amount} clicks", (end + 18, 32), 20, theme.GRADES[grade])
        note = "Value: clicks to come, if you play perfectly after"
        canvas.text(note, (WIDTH - MARGIN - 4, 32), 17, SOFT_INK, RIGHT)
        canvas.box(self._cells[move].grown(1, 2), GOLD, 2)
        canvas.kept(review, _TIMELINE, self._draw_timeline)

    def _draw_timeline(self, canvas: Canvas) -> None:
        """A bar for each move's cost, over the ad that was shown: full if it clicked."""
        review = self.review
        tallest = max(review.costs.max(), GRADES["mistake"])
        for cell, ad, clicked, cost, grade in zip(
            self._cells, review.ads, review.outcomes, review.costs, review.grades, strict=True
        ):
            height = 4 + 48 * cost / tallest
            bar = Box(
                cell.cx - min(cell.w * 0.32, 14),
                cell.y + 56 - height,
                min(cell.w * 0.64, 28),
                height,
            )
            canvas.fill(bar, theme.GRADES[grade])
            style, at = ADS[ad], (cell.cx, cell.y + 74)
            radius = min(cell.w / 2 - 0.5, 14)
            canvas.disc(at, radius, style.text if clicked else CARD, style.text)
            if radius >= 10:
                canvas.text(str(ad + 1), at, SMALL, PAINTS["white"] if clicked else INK, CENTRE)

    def _go_to(self, move: int) -> None:
        self._share_bar = None
        self.move = min(max(move, 0), len(self.review.ads) - 1)
        self._densities.morph_to(self.review.beliefs[self.move].curves, 0.25)
        self.speaker.play("tap")

    def _branch(self) -> to.Transition | None:
        try:
            return to.ToPlay(Session.branch(self.home, self._record, self.move))
        except BanditError as error:
            self.home.notice(f"cannot branch from this game: {error}")
            return None
