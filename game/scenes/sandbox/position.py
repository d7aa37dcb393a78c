"""A position: chances of being best, who would show what, and where the best move flips."""

from functools import partial

import numpy as np

from ...engine.coach import Prospects
from ...engine.futures import explain_ad
from ...engine.position import Horizons, Position
from ...engine.reasons import draw_winners
from ...text.figures import percent
from ...text.sandbox import about_flips, about_futures, about_the_coach
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.dials import HEIGHT, Dial
from ...ui.geometry import Box
from ...ui.motion import DONE
from ...ui.theme import CARD, GOLD
from ...views import cards
from ...views.cards import BAND, CARD_ROW, card_boxes
from ...views.charts.curve_shape import reach
from ...views.charts.densities import Densities
from ...views.charts.horizons import draw_horizons, place_on_strip
from ...views.faces import draw_caption
from ...views.futures_panel import FuturesPanel
from ...views.palette import ADS, PLAYERS
from ...views.picks import draw_picks, picks_width
from ...views.pile import PileAnimation
from .page import Page, SandboxState

_ROW = CARD_ROW._replace(y=92, h=164)
_MIDDLE = Box(24, 282, 1228, 234)
_HORIZON = Box(24, 520, 1228, HEIGHT)
_STRIP = Box(_HORIZON.x + 10, _HORIZON.bottom + 2, _HORIZON.w - 20, 28)
_FIRST_POUR = 3000  # draws
_ZOOM_BELOW = 0.3


class PositionPage(Page):
    def __init__(self, state: SandboxState) -> None:
        super().__init__(state)
        self.horizons = Horizons(state.position)
        self._rng = np.random.default_rng()
        self.pile_animation = PileAnimation(self._rng)
        self._samples: list[float] = []
        self._dropped = DONE
        self.futures = FuturesPanel(state.clock)
        self._explained: tuple[Position, int, bool] | None = None
        self.dials.focus = 2 * len(state.position.counts)

    def list_dials(self) -> list[Dial]:
        position, dials = self.state.position, []
        for ad, box in enumerate(self._cards):
            inner = Box(box.x + 12, box.y + BAND + 6, box.w - 24, 2 * HEIGHT - 2)
            dials += self.count_dials(ad, inner.rows(2), ADS[ad].line)
        stops, colour = range(1, position.terms.rounds + 1), PLAYERS["optimal"]
        left = Dial("Visitors left", position.rounds_left, stops, self._set_left, _HORIZON, colour)
        return [*dials, left._replace(whole=True)]

    def controls(self) -> list[Control]:
        bands = enumerate(box._replace(h=BAND) for box in self._cards)
        return [
            *self.count_controls(),
            Control("s", self._sample, "sample"),
            *self.futures.controls(),
            *(Control(str(ad + 1), partial(self._choose, ad), area=box) for ad, box in bands),
        ]

    def refresh(self) -> None:
        position = self.state.position
        belief, self._samples = position.belief, []
        zooms = max(map(reach, belief.curves)) < _ZOOM_BELOW
        self._densities = Densities(self.state.clock, belief, zooms)
        self.pile_animation.clear()
        self.pile_animation.pour(belief, self._densities.view.widest, _FIRST_POUR)
        self._solve()

    def advance(self, seconds: float) -> bool:
        return self._explain() | self.pile_animation.advance(seconds, self.state.clock.calm)

    def draw(self, canvas: Canvas) -> None:
        position = self.state.position
        (self.futures.draw if self.futures.showing else self._draw_chart)(canvas, _MIDDLE)
        for ad, box in enumerate(self._cards):
            self._draw_card(canvas, box, ad)
        draw_horizons(canvas, _STRIP, self.horizons)
        for visitor in np.flatnonzero(position.terms.worths > 1).tolist():
            x = place_on_strip(_STRIP, self.horizons, visitor + 1)
            canvas.drawing("top-hat", (x, _HORIZON.y + 38), 30)
        if both := self.futures.showing:
            draw_caption(canvas, about_futures(both, self._prospects is not None), "optimal")
        else:
            words = f"{about_flips(self.horizons)} {about_the_coach(position)}"
            draw_caption(canvas, words, "optimal")

    @property
    def _prospects(self) -> Prospects | None:
        return self.horizons.prospects.get(self.state.position.rounds_left)

    def _explain(self) -> bool:
        """Keep the chosen ad's futures up to date. Returns whether they changed."""
        position, ad, prospects = self.state.position, self.state.ad, self._prospects
        before, self._explained = self._explained, (position, ad, prospects is not None)
        if before != self._explained:
            self.futures.offer(explain_ad(position.belief, prospects, ad))
        return before != self._explained

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        position, densities = self.state.position, self._densities
        width = picks_width(len(position.counts))
        chart = box._replace(w=box.w - width - 10)
        if pile := self.pile_animation.pile:
            densities.draw_pile(canvas, chart, pile)
            values = self._prospects.values if self._prospects else None
            draw_picks(canvas, box._replace(x=chart.right + 10, w=width), position, pile, values)
        closed = position.belief.closed_ads
        densities.draw(canvas, chart, hatched=False, closed=closed)
        if self._samples:
            samples = {ad: rate for ad, rate in enumerate(self._samples) if ad not in closed}
            winners = draw_winners(position.belief.terms, 0, self._samples)
            densities.draw_samples(canvas, chart, samples, winners, self._dropped.progress)
        densities.draw_readout(canvas, chart)

    def _draw_card(self, canvas: Canvas, box: Box, ad: int) -> None:
        position = self.state.position
        if ad == self.state.ad:  # not in gold, which is for the best
            canvas.box(box.grown(4, 4).moved(2, 2), None, 8, rim=ADS[ad].line)
        cards.draw_frame(canvas, box, ad, str(position.belief.curves[ad]))
        cards.draw_tags(canvas, box, ad, position.terms, 0)
        chances = position.p_best
        words = f"{percent(chances[ad], exact=True)} chance best"
        closed, likeliest = ad in position.belief.closed_ads, chances[ad] == chances.max()
        cards.draw_chip(canvas, box, "closed" if closed else words, GOLD if likeliest else CARD)

    @property
    def _cards(self) -> list[Box]:
        return card_boxes(len(self.state.position.counts), _ROW)

    def _set_left(self, rounds: float) -> None:
        """Change the visitors left. Only the coach's values need to be worked out again."""
        self.state.position = self.state.position.with_rounds_left(rounds)
        self._solve()

    def _solve(self) -> None:
        if not self.horizons.is_for(self.state.position):
            self.horizons = Horizons(self.state.position)
        self.work = self.horizons.solving(self.state.position.rounds_left)
        self._explain()

    def _choose(self, ad: int) -> None:
        self.state.ad, self.dials.focus = ad, 2 * ad
        self._explain()

    def _sample(self) -> None:
        self.futures.close()
        self._samples = self.state.position.belief.sample(self._rng).tolist()
        self._dropped = self.state.clock.timer(0.55)
        self.pile_animation.pour(self.state.position.belief)
        self.state.speaker.play("sample")
