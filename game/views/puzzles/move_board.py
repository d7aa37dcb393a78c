"""The page of a best-move puzzle: the queue, the cards and the curves, and then the two futures."""

from ...engine.puzzles.moves import MovePuzzle
from ...engine.rules import FLAT
from ...modes.banners import Banner
from ...text.figures import coin_decimals, currency, earned, per_visitor, percent, told_apart
from ...text.known import Known
from ...text.puzzles import move_note, move_prompt, move_why
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import Clock
from .. import cards
from ..cards import QUEUE, ROW_UNDER_QUEUE, card_boxes, chart_below
from ..charts.densities import Densities
from ..futures_panel import FuturesPanel
from ..queue import draw_queue
from .board import PuzzleBoard, Submit

_ROW = ROW_UNDER_QUEUE._replace(y=182)
_CHART = chart_below(_ROW._replace(h=_ROW.h + 4), _ROW.w)


class MoveBoard(PuzzleBoard):
    def __init__(
        self, clock: Clock, puzzle: MovePuzzle, banners: list[Banner], submit: Submit
    ) -> None:
        super().__init__(clock, puzzle.answer, banners, submit)
        self._puzzle, self._belief = puzzle, puzzle.belief
        self.prompt, self.note = move_prompt(puzzle), move_note(puzzle)
        self._boxes = card_boxes(puzzle.rules.ads, _ROW)
        self._densities = Densities(clock, self._belief)
        self._densities.known = Known.MEAN
        self.futures = FuturesPanel(clock)

    def controls(self) -> list[Control]:
        if self.answered:
            return self.futures.controls()
        return self._choices(self._boxes, self._belief.closed_ads)

    def _explain(self) -> str:
        ad = self.reply if isinstance(self.reply, int) else self._puzzle.answer.ad
        self.futures.offer(self._puzzle.choice(ad).futures, show=True)
        return move_why(self._puzzle, ad)

    def _draw_puzzle(self, canvas: Canvas) -> None:
        terms, closed = self._belief.terms, self._belief.closed_ads
        draw_queue(canvas, QUEUE, terms, 0)
        if self.futures.showing:
            self.futures.draw(canvas, _CHART)
        else:
            self._densities.draw(canvas, _CHART, closed=closed)
        totals = told_apart(self._puzzle.prospects.values.tolist(), coin_decimals(terms))
        for ad, place in enumerate(self._boxes):
            box = place.moved(0, -4) if canvas.hovered == place else place
            self._draw_frame(canvas, box, ad)
            cards.draw_art(canvas, box, self._banners[ad])
            self._draw_figures(canvas, box, ad)
            cards.draw_terms(canvas, box, ad, terms, 0)
            if self.answered:
                chip = "" if ad in closed else f"{totals[ad]} {currency(terms)}s in all"
                self._draw_marks(canvas, box, ad, chip)

    def _draw_figures(self, canvas: Canvas, box: Box, ad: int) -> None:
        """A curve that started flat needs only its counts, from which its jumps can be found."""
        belief, terms = self._belief, self._belief.terms
        flat = set(self._puzzle.rules.priors) == {FLAT}
        if not (flat and terms.pay):
            known = Known.MEAN if flat else Known.BETA
            cards.draw_belief(canvas, box, ad, self._banners[ad], belief, known)
            return
        clicks, showings = belief.clicks[ad], belief.showings[ad]
        heading = f"{percent(belief.mean[ad])} chance × {earned(terms.pays[ad], terms)}"
        (coins,) = per_visitor(terms, belief.priced(belief.mean)[ad])
        lines = ["Clicked by", f"{clicks} of {showings}"] if showings else ["", "Never shown"]
        cards.draw_figures(canvas, box, ad, heading, coins, "a visitor", lines)
