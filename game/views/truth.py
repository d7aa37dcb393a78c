"""Cards that turn over one by one, and true rates that land on their curves."""

from functools import partial

from ..engine.match import Match
from ..modes.banners import Banner
from ..text import narration
from ..text.figures import counted
from ..ui.canvas import Canvas
from ..ui.geometry import Box
from ..ui.motion import Clock, overshoot
from ..ui.sound import Speaker
from . import cards
from .cards import card_boxes
from .charts.densities import Densities
from .faces import draw_fountain
from .palette import ADS

_TURNING = 1.8  # seconds for all the cards


class Truth:
    def __init__(
        self, clock: Clock, speaker: Speaker, match: Match, banners: list[Banner], zooms: bool
    ) -> None:
        self._speaker = speaker
        self._match = match
        self._banners = banners
        self.names_gaps = True  # as Δ, which the regret beside it is made of
        self._densities = Densities(clock, match.belief, zooms, 1.04 * match.earnings.max())
        delays = [0.2 + ad * _TURNING / len(banners) for ad in range(len(banners))]
        self._flips = [clock.timer(0.36, delay) for delay in delays]
        self._drops = [clock.timer(0.5, delay + 0.25) for delay in delays]
        self.told = clock.timer(0.5, _TURNING + 0.3)
        self._burst = clock.timer(1.0, _TURNING + 0.3)
        self._unheard = [(flip, "flip") for flip in self._flips if not flip.done]
        self._unheard.append((self.told, "fanfare"))

    def make_sounds(self) -> None:
        while self._unheard and self._unheard[0][0].progress > 0:
            self._speaker.play(self._unheard.pop(0)[1])

    def draw(self, canvas: Canvas, chart: Box) -> None:
        self.draw_chart(canvas, chart)
        self.draw_cards(canvas)

    def draw_chart(self, canvas: Canvas, chart: Box) -> None:
        rates, fallen = self._match.rates, [drop.progress for drop in self._drops]
        curves = partial(self._densities.draw, box=chart, numbered=False)
        key = self._densities.view, self._match.rules.terms.pay
        canvas.kept(key, chart.grown(24, 0), curves, lasting=True)
        labels = [narration.true_worth(self._match, ad) for ad in range(len(rates))]
        self._densities.draw_truths(canvas, chart, rates, labels, fallen)
        self._densities.draw_readout(canvas, chart)

    def draw_cards(self, canvas: Canvas) -> None:
        boxes = card_boxes(self._match.rules.ads)
        for ad in self._match.best_ads:
            spout = boxes[ad].cx, boxes[ad].bottom - 30
            draw_fountain(canvas, spout, 18, self._burst.progress, ADS[ad].tint)
        for ad, box in enumerate(boxes):
            self._draw_card(canvas, box, ad)

    def _draw_card(self, canvas: Canvas, box: Box, ad: int) -> None:
        match, banner, t = self._match, self._banners[ad], self._flips[ad].progress
        if 0 < t < 1:
            edge_on = box.grown(-box.w / 2 * min(1 - abs(1 - 2 * t), 0.95), 0)
            cards.draw_blank(canvas, edge_on, ad, smooth=False)
            return
        best = self.told.progress > 0 and ad in match.best_ads
        cards.draw_frame(canvas, box, ad, banner.name, best)
        cards.draw_art(canvas, box, banner)
        if t == 0:
            cards.draw_belief(canvas, box, ad, banner, match.belief)
            return
        gap = narration.gap(match, ad)
        noun = "showing" if match.rules.starts_fresh else "new showing"
        shown = counted(int(match.showings[ad]), noun)
        heading = "The highest rate" if ad in match.best_ads else "Δ: its gap to the best rate"
        label, behind = "true rate", f"Δ = {gap}"
        if not self.names_gaps and ad in match.best_ads:
            behind = "The best"
        elif not self.names_gaps:
            heading, behind = "A lower rate", f"{gap} behind"
        if match.rules.terms.pay:
            heading = narration.priced_rate(match, ad)
            label, behind = "a visitor", "The best" if ad in match.best_ads else f"{gap} behind"
        if not self.told.progress:  # a gap would give away the cards that have yet to turn
            heading, behind = "", ""
        worth = narration.true_worth(match, ad)
        cards.draw_figures(canvas, box, ad, heading, worth, label, [behind, shown])
        if best:
            (x, y), size = cards.art_centre(box), cards.art_size(box)
            place = x + size * 0.24, y - size * 0.36
            canvas.drawing("crown", place, size * 0.46, overshoot(self.told.progress))
