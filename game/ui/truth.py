"""Cards that turn over one by one, and true rates that land on their curves."""

from ..engine.match import Match
from ..engine.words import counted, exact_percent
from ..engine.work import Work
from ..modes.narration import Banner
from . import cards
from .canvas import Canvas
from .densities import Densities
from .faces import draw_burst
from .geometry import Box
from .layout import card_boxes
from .motion import Clock, overshoot
from .sound import Speaker
from .theme import ADS

_TURNING = 1.8  # seconds for all the cards


class Truth:
    def __init__(
        self, clock: Clock, speaker: Speaker, match: Match, banners: list[Banner], zooms: bool
    ) -> None:
        self._speaker = speaker
        self._match = match
        self._banners = banners
        self._densities = Densities(clock, match.belief.curves, zooms)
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

    def rehearse(self, offstage: Canvas) -> Work[None]:
        return cards.rehearse(offstage, card_boxes(len(self._banners))[0], len(self._banners))

    def draw(self, canvas: Canvas, chart: Box) -> None:
        match = self._match
        self._densities.draw(canvas, chart, numbered=False)
        labels = [exact_percent(rate) for rate in match.rates]
        times = [drop.progress for drop in self._drops]
        self._densities.draw_truths(canvas, chart, match.rates, labels, times)
        boxes = card_boxes(match.rules.ads)
        for ad, box in enumerate(boxes):
            self._draw_card(canvas, box, ad)
        for ad in match.best_ads if self.told.progress else ():
            x, y = cards.art_centre(boxes[ad])
            draw_burst(canvas, (x, y), boxes[ad].grown(20, 30), self._burst, ADS[ad].tint)
            size = cards.art_size(boxes[ad])
            place = x + size * 0.36, y - size * 0.42
            canvas.drawing("crown", place, size * 0.46, overshoot(self.told.progress))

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
        gap = exact_percent(match.deal.gaps[ad])
        shown = counted(int(match.showings[ad]), "showing")
        heading = "The highest rate" if ad in match.best_ads else "Δ: its gap to the best rate"
        rate = exact_percent(match.rates[ad])
        cards.draw_figures(canvas, box, ad, heading, rate, "true rate", [f"Δ = {gap}", shown])
