"""One ad: prior × likelihood = posterior, its mean and variance, and the area of any range."""

from functools import lru_cache, partial

import numpy as np

from ...engine.beta import CREDIBLE_MASS
from ...engine.checks import number
from ...engine.update import Update
from ...text import maths
from ...text.figures import percent
from ...text.sandbox import about_update
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.dials import HEIGHT, Dial
from ...ui.geometry import Box, Point
from ...ui.motion import DONE
from ...ui.plot import Plot, Span
from ...ui.theme import CARD, SMALL, SOFT_INK
from ...views.charts import bayes
from ...views.faces import draw_caption
from ...views.formulas import draw_formula
from ...views.palette import ADS, LIKELIHOOD
from .page import WEIGHT_STOPS, Page, SandboxState

_PANELS = bayes.Panels(Box(24, 80, 280, 264), Box(340, 80, 290, 264), Box(666, 80, 594, 378))
_MEAN, _VARIANCE, _RANGE = Box(26, 472, 300, 128), Box(346, 472, 420, 128), Box(786, 472, 464, 128)
_RANGE_STOPS = 100


class OneAdPage(Page):
    def __init__(self, state: SandboxState) -> None:
        super().__init__(state)
        self._brushed: Span | None = None
        self._rescaling = DONE

    @property
    def update(self) -> Update:
        return self.state.position.updates[self.state.ad]

    @property
    def shaded(self) -> Span:
        return self._brushed or self.update.posterior.interval()

    def list_dials(self) -> list[Dial]:
        prior, ad = self.update.prior, self.state.ad
        alpha, beta = _dial_boxes(_PANELS.prior)
        return [
            Dial(
                "prior α",
                prior.alpha,
                WEIGHT_STOPS,
                lambda a: self._set_prior(a, prior.beta),
                alpha,
            ),
            Dial(
                "prior β", prior.beta, WEIGHT_STOPS, lambda b: self._set_prior(prior.alpha, b), beta
            ),
            *self.count_dials(ad, _dial_boxes(_PANELS.likelihood), LIKELIHOOD),
            *self._range_dials(),
        ]

    def controls(self) -> list[Control]:
        ads = enumerate(self._ad_keys)
        return [
            *self.count_controls(),
            Control("space", self._multiply, "multiply"),
            *(Control(str(ad + 1), partial(self._choose, ad), area=box) for ad, box in ads),
            Control("", lambda: None, area=self._plot.box, drag=self._brush),
        ]

    def refresh(self) -> None:
        self._rescaling = DONE
        low, high = self._plot.across
        if self._brushed and not max(low, self._brushed[0]) < min(high, self._brushed[1]):
            self._brushed = None

    def add(self, clicks: int, misses: int) -> None:
        super().add(clicks, misses)
        self._rescaling = self.state.clock.timer(bayes.SECONDS / 2)

    def draw(self, canvas: Canvas) -> None:
        update, ad, t = self.update, self.state.ad, self._rescaling.progress
        bayes.draw_bayes(canvas, _PANELS, update, ad, t, self.shaded)
        canvas.text("ad", (self._ad_keys[0].x - 8, self._ad_keys[0].cy), SMALL, SOFT_INK, RIGHT)
        for each, box in enumerate(self._ad_keys):
            draw_cap(canvas, str(each + 1), (box.x, box.cy), ADS[ad].tint if each == ad else CARD)
        posterior, colour = update.posterior, ADS[ad].text
        draw_formula(canvas, _MEAN, maths.mean(posterior), colour)
        draw_formula(canvas, _VARIANCE, maths.variance(posterior), colour)
        canvas.box(_RANGE, shadow=4)
        canvas.text("Chance that θ is in the shade", (_RANGE.x + 14, _RANGE.y + 26), 22)
        # The interval's ends can be too near 1 for a float to give its area.
        area = posterior.probability(*self._brushed) if self._brushed else CREDIBLE_MASS
        chance = percent(area, exact=True)
        canvas.text(chance, (_RANGE.right - 14, _RANGE.y + 26), 32, colour, RIGHT)
        canvas.explain(self._plot.box, "Drag to shade a range", "Click for the 90% interval")
        draw_caption(canvas, about_update(update))

    @property
    def _plot(self) -> Plot:
        return _PANELS.posterior_plot(self.update)

    @property
    def _ad_keys(self) -> list[Box]:
        ads, box = len(self.state.position.counts), _PANELS.posterior
        return Box(box.right - 34 * ads - 2, box.y + 26, 34 * ads - 6, 28).columns(ads, 6)

    def _range_dials(self) -> list[Dial]:
        """The dials for the shaded range's ends, in percent, limited to what the chart shows."""
        left, right = self._plot.across
        stops = _range_stops(left, right)
        low, high = (float(f"{100 * rate:.{_figures(left, right)}g}") for rate in self.shaded)
        first, last = Box(_RANGE.x + 14, _RANGE.y + 62, _RANGE.w - 28, HEIGHT).columns(2, 24)
        colour = ADS[self.state.ad].line
        return [
            Dial("from", low, stops, lambda end: self._set_range(end, high, 0), first, colour, "%"),
            Dial("to", high, stops, lambda end: self._set_range(low, end, 1), last, colour, "%"),
        ]

    def _set_range(self, low: float, high: float, moved: int) -> None:
        """Move one end of the shaded range. If it passes the other end, that moves too."""
        end = number("a rate in percent", (low, high)[moved], 0, 100)
        self._brushed = min(low, end) / 100, max(high, end) / 100

    def _brush(self, start: Point, now: Point) -> None:
        """Shade the dragged range. A click without a drag goes back to the 90% interval."""
        low, high = sorted(self._plot.value_at(x) for x, _ in (start, now))
        self._brushed = (low, high) if low < high else None
        self._rescaling = DONE

    def _set_prior(self, alpha: float, beta: float) -> None:
        self.change(self.state.position.with_prior(self.state.ad, alpha, beta))

    def _choose(self, ad: int) -> None:
        self.state.ad, self._brushed = ad, None
        self.refresh()

    def _multiply(self) -> None:
        self._rescaling = self.state.clock.timer(1.5 * bayes.SECONDS)
        self.state.speaker.play("sample")


def _dial_boxes(panel: Box) -> list[Box]:
    return Box(panel.x + 8, panel.bottom + 4, panel.w - 16, 2 * HEIGHT + 4).rows(2, 4)


@lru_cache(maxsize=4)
def _range_stops(left: float, right: float) -> list[float]:
    stops: list[float] = np.linspace(100 * left, 100 * right, _RANGE_STOPS + 1).round(8).tolist()
    return stops


def _figures(left: float, right: float) -> int:
    """Significant figures for a rate: four, as `advise` prints, or six on a narrow axis."""
    return 4 if right - left > 0.05 * right else 6
