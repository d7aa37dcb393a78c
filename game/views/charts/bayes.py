"""Bayes' rule as a picture: prior × likelihood = posterior."""

from typing import NamedTuple

from ...engine.update import Update
from ...text import maths
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.geometry import Box
from ...ui.motion import ease_out
from ...ui.plot import Plot, Span
from ...ui.theme import INK, PAINTS, SMALL, SOFT_INK, Colour
from ...ui.typeset import text_width
from ..palette import ADS, LIKELIHOOD
from .curve_shape import area_under
from .one_curve import ALL_RATES, draw_axes, draw_line, draw_mean, inside_axes, plot_for, window_for

SECONDS = 1.6
_HOLD = 0.35  # the share of that time for which the product stands before it is rescaled
_TITLE, _GAP = 50, 30
_PEAK = "; peak set to 1"
_FLATTEST = 1e-9  # a product this small lies on the axis


class Panels(NamedTuple):
    prior: Box
    likelihood: Box
    posterior: Box

    @classmethod
    def across(cls, box: Box) -> "Panels":
        return cls(*box.columns(3, _GAP))

    def posterior_plot(self, update: Update) -> Plot:
        posterior = update.posterior
        return plot_for(_under_title(self.posterior), [posterior], window_for(posterior))


def draw_bayes(
    canvas: Canvas,
    panels: Panels,
    update: Update,
    ad: int,
    t: float = 1,
    shaded: Span | None = None,
) -> None:
    """As `t` goes from 0 to 1, the product grows into the posterior."""
    prior, shape, scale = update.prior, update.likelihood_shape, update.likelihood_scale
    _draw_title(canvas, panels.prior, f"Prior {prior}", "what you believed", SOFT_INK)
    plot = plot_for(_under_title(panels.prior), [prior])
    draw_axes(canvas, plot)
    draw_line(canvas, prior, plot, SOFT_INK)

    formula = f"Likelihood {maths.likelihood(update)}"
    seen = maths.evidence(update)
    if update.clicks and update.misses and text_width(seen + _PEAK, SMALL) < panels.likelihood.w:
        seen += _PEAK
    _draw_title(canvas, panels.likelihood, formula, seen, LIKELIHOOD)
    plot = Plot(inside_axes(_under_title(panels.likelihood)), (0, 1), (0, 1.12))
    draw_axes(canvas, plot)
    draw_line(canvas, shape, _shrunk(plot, 1 / scale), LIKELIHOOD)

    middle = plot.box.cy
    canvas.letters("×", (panels.likelihood.x - _GAP / 2 - 4, middle), 34, INK, CENTRE)
    canvas.drawing("right", (panels.posterior.x - _GAP / 2 - 4, middle), 34)
    _draw_posterior(canvas, panels, update, ad, t, shaded)


def _draw_posterior(
    canvas: Canvas, panels: Panels, update: Update, ad: int, t: float, shaded: Span | None
) -> None:
    """Draw the posterior's panel, with the prior and the likelihood again on its axes."""
    posterior, plot, style = update.posterior, panels.posterior_plot(update), ADS[ad]
    area, grown = max(update.area, _FLATTEST), ease_out(max(t - _HOLD, 0) / (1 - _HOLD))
    product, rising = _shrunk(plot, area), _shrunk(plot, area + (1 - area) * grown)
    note = maths.rescaling(update)
    box = panels.posterior
    _draw_title(canvas, box, f"Posterior {posterior}", "", style.text)
    canvas.fill(Box(box.x + 8, box.y + 36, 18, 4), PAINTS["brown"])
    canvas.text(note, (box.x + 32, box.y + 38), SMALL, SOFT_INK, room=box.w - 22)
    if shaded and t == 1:
        canvas.polygon(area_under(posterior, plot, *shaded), style.tint)
    if t < 1 or not shaded:
        canvas.polygon(area_under(posterior, product, *plot.across), PAINTS["tan"])
    draw_axes(canvas, plot)
    if plot.across != ALL_RATES:
        canvas.text("zoomed in", (plot.box.right + 10, plot.box.y + 12), SMALL, SOFT_INK, RIGHT)
    canvas.explain(plot.box, "The thin lines are the prior, the likelihood and their product")
    draw_line(canvas, update.prior, plot, SOFT_INK, 2, False)
    likelihood = _shrunk(plot, 1 / update.likelihood_scale)
    draw_line(canvas, update.likelihood_shape, likelihood, LIKELIHOOD, 2, False)
    draw_line(canvas, posterior, product, PAINTS["brown"], 3, False)
    if grown:
        draw_line(canvas, posterior, rising, style.line, smooth=t == 1)
    if t == 1:
        draw_mean(canvas, posterior, plot, style.text)


def _shrunk(plot: Plot, factor: float) -> Plot:
    """A plot on which a curve is drawn at `factor` times its height."""
    return plot._replace(up=(0, plot.up[1] / factor))


def _under_title(box: Box) -> Box:
    return Box(box.x, box.y + _TITLE, box.w, box.h - _TITLE)


def _draw_title(canvas: Canvas, box: Box, title: str, note: str, colour: Colour) -> None:
    canvas.text(title, (box.x + 8, box.y + 14), 22, colour, room=box.w + _GAP - 20)
    canvas.text(note, (box.x + 8, box.y + 38), SMALL, SOFT_INK, room=box.w)
