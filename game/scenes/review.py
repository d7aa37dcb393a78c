"""Review: every move graded, with the position as it was and the reason why."""

from functools import partial

from ..engine.errors import BanditError
from ..engine.position import Position
from ..engine.review import Review
from ..modes.banners import banners
from ..modes.catalogue import mode_of
from ..modes.classic import Classic, branch
from ..modes.first_steps import knows_the_rule
from ..modes.screens import Screen, Transition
from ..modes.session import Session
from ..saves.record import Record
from ..text.figures import coin_decimals, currency
from ..text.futures import ABOUT_TESTS, summary
from ..text.reasons import explained, grade_name
from ..ui.canvas import RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.theme import GOLD, MARGIN, SOFT_INK, WIDTH
from ..views.board import draw_position
from ..views.cards import CARD_ROW, QUEUE, chart_below, draw_note
from ..views.charts.densities import Densities
from ..views.charts.skill_and_luck import draw_costs
from ..views.faces import draw_caption
from ..views.futures_panel import FuturesPanel
from ..views.palette import GRADE_COLOURS
from ..views.queue import draw_queue, in_line_with_queue
from ..views.share_bar import COPY_KEYS, ShareBar
from .base import Context, Scene, new_game_control

_TIMELINE = Box(MARGIN, 56, CARD_ROW.w, 92)
_QUEUE = QUEUE._replace(y=152)
_ROW = CARD_ROW._replace(y=164)


class ReviewScene(Scene):
    overlay = True

    def __init__(self, context: Context, record: Record, review: Review, move: int = 0) -> None:
        super().__init__(context)
        self._record = record
        self.review = review
        self.move = move
        self._result = mode_of(record).result(record)
        self._share_bar = ShareBar(self.speaker)
        self._banners = banners(record.code, record.scenario)
        self._densities = Densities(self.clock, review.beliefs[move])
        self.futures = FuturesPanel(self.clock)
        # A queue leaves no room for the note.
        self._introduces = not (knows_the_rule(self.home) or review.rules.terms.twists)
        self._explain()
        self._timeline = in_line_with_queue(_TIMELINE, review.rules.terms, len(review.ads))
        self._cells = self._timeline.columns(len(review.ads))
        self._jumps = [
            Control("", partial(self._go_to, at), area=c) for at, c in enumerate(self._cells)
        ]

    def controls(self) -> list[Control]:
        mode = mode_of(self._record)
        leaving = "" if mode.stands_alone else mode.before_leaving(self._record)
        controls = [
            *self._jumps,
            Control("left", partial(self._go_to, self.move - 1), "earlier"),
            Control("right space", partial(self._go_to, self.move + 1), "later"),
            Control("j", partial(self._go_to, self.review.costliest), "costliest"),
            *self.futures.controls(),
            Control("b", self._branch, "branch", warning=leaving),
            Control("s", self._to_sandbox, "Sandbox"),
            new_game_control(self._record, lambda: Session.start(self.home, Classic())),
        ]
        if self._result:
            copy = partial(self._share_bar.copy, self._result)
            controls.append(Control(COPY_KEYS, copy, "result code"))
        return [*controls, Control("esc", Screen.BACK, "back")]

    def draw(self, canvas: Canvas) -> None:
        self._draw_grade(canvas)
        canvas.box(self._cells[self.move].grown(1, 2), GOLD, 2)
        draw_costs(canvas, self._timeline, self.review)
        terms, row = self.review.rules.terms, _ROW
        if terms.twists:
            draw_queue(canvas, _QUEUE, terms, self.move)
            row = _ROW._replace(y=_QUEUE.bottom + 26)
        self._draw_chart(canvas, chart_below(row, row.w))
        draw_position(canvas, row, self._banners, self.review, self.move)
        if share := self._share_bar.latest:
            self._share_bar.draw(canvas, share)
        else:
            draw_caption(canvas, self._caption, "optimal")

    def _draw_chart(self, canvas: Canvas, chart: Box) -> None:
        if self.futures.showing:
            if self._introduces:
                chart = draw_note(canvas, chart, ABOUT_TESTS)
            self.futures.draw(canvas, chart)
            return
        self._densities.draw(canvas, chart, closed=self._choice.belief.closed_ads)
        self._densities.draw_readout(canvas, chart)

    @property
    def _caption(self) -> str:
        both = self.futures.showing
        return f"{self._why} {summary(both)}" if both and not self._choice.is_costly else self._why

    def _explain(self) -> None:
        """A costly move opens with its picture, and any other with the curves."""
        self._choice = self.review.choice(self.move)
        self._why = explained(self._choice)
        self.futures.offer(self._choice.futures, show=self._choice.is_costly)

    def _draw_grade(self, canvas: Canvas) -> None:
        review, move = self.review, self.move
        grade = grade_name(review, move)
        end = canvas.letters(f"Move {move + 1}/{len(review.ads)}", (MARGIN + 4, 30), 24)
        end = canvas.letters(grade, (end + 28, 30), 24, GRADE_COLOURS[grade])
        cost, unit = review.costs[move], currency(review.rules.terms)
        if grade != "best":
            decimals = coin_decimals(review.rules.terms) + 1
            size = f"{cost:.{decimals}f}" if round(cost, decimals) else f"under {10**-decimals:g}"
            canvas.text(f"cost {size} {unit}s", (end + 18, 32), 20, GRADE_COLOURS[grade])
        note = f"Bar: a move's cost. Value: {unit}s to come, with perfect play"
        canvas.text(note, (WIDTH - MARGIN - 4, 32), 17, SOFT_INK, RIGHT, 520)

    def _go_to(self, move: int) -> None:
        self._share_bar.latest = None
        self.move = min(max(move, 0), len(self.review.ads) - 1)
        self._densities.morph_to(self.review.beliefs[self.move], 0.25)
        self._explain()
        self.speaker.play("tap")

    def _to_sandbox(self) -> Transition:
        position = Position.within(self.review.rules, self.review.beliefs[self.move])
        return Screen.SANDBOX(position, "p", Screen.BACK, int(self.review.ads[self.move]))

    def _branch(self) -> Transition | None:
        try:
            return branch(self.home, self._record, self.move).to_play()
        except BanditError as error:
            self.home.notice(f"cannot branch from this game: {error}")
            return None
