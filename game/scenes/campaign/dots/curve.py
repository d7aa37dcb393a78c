"""The middle steps: the pile becomes a curve, and a visitor becomes prior × likelihood."""

import numpy as np

from ....engine.guesses import RATES
from ....modes.campaign.example import guesses_after
from ....text.figures import percent
from ....ui.canvas import Canvas
from ....ui.controls import Control
from ....ui.motion import ease_out, hop
from ....ui.theme import PAINTS, SOFT_INK
from ....views import dots
from ....views.charts.curve_shape import area_under
from ....views.charts.one_curve import draw_line
from ....views.dot_product import draw_product, stacks_of_panel
from ....views.palette import ADS
from .step import CHART, PLOT, Stage, Step

_STYLE = ADS[0]


class Curve(Step):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._traced = self.clock.timer(1.4, 0.2)
        stage.speaker.play("cheer")

    @property
    def words(self) -> str:
        return (
            "Draw a line over the pile, and you have this ad's curve. It is high over the click "
            "rates that are easy to believe, and low over those that are not."
        )

    def draw(self, canvas: Canvas) -> None:
        curve, box = self.match.belief.curves[0], PLOT.box.grown(6, 6)
        traced = box._replace(w=box.w * ease_out(self._traced.progress))
        with canvas.clipped(traced):
            canvas.polygon(area_under(curve, PLOT, 0, 1), PAINTS["white"])
        dots.draw_dots(canvas, dots.piled(guesses_after(), PLOT))
        dots.draw_rates(canvas, PLOT)
        with canvas.clipped(traced):
            draw_line(canvas, curve, PLOT, _STYLE.line, 8)
        self.draw_note(canvas, "With endless dots and stacks, the fit would be perfect.")


class Axes(Step):
    @property
    def words(self) -> str:
        return (
            "The click rate is written θ, “theta”. The curve's height is called density: how "
            "thickly the guesses stand there. The flat crowd began at 1."
        )

    def controls(self) -> list[Control]:
        return self.picking("walk along the curve")

    def draw(self, canvas: Canvas) -> None:
        curve, rate, box = self.match.belief.curves[0], RATES[self.stage.stack], PLOT.box
        canvas.polygon(area_under(curve, PLOT, 0, 1), _STYLE.tint)
        PLOT.draw_up(canvas)
        dots.draw_rates(canvas, PLOT, self.stage.stack)
        flat = PLOT.point(0, 1)[1]
        canvas.dashes((box.x, flat), (box.right, flat), SOFT_INK)
        canvas.text("the crowd at the start", (box.x + 12, flat - 16), 18, SOFT_INK)
        canvas.text("density", (box.x + 12, box.y + 10), 22)
        draw_line(canvas, curve, PLOT, _STYLE.line, 8)
        height = float(curve.density(rate))
        x, y = PLOT.point(rate, height)
        canvas.dashes((x, y), (x, box.bottom), _STYLE.text)
        dots.draw_dots(canvas, dots.Dots(np.array([(x, y - 12 * hop(self.nudged.progress))]), 34))
        self.draw_note(
            canvas,
            f"At θ = {percent(rate)} the density is {height:.2f}.",
        )


class Product(Step):
    """The last visitor again, as a sum with one, two or all three of its parts."""

    def __init__(self, stage: Stage, parts: int) -> None:
        super().__init__(stage)
        self._parts, self._risen = parts, self.clock.timer(0.7)
        self.onward = ("What happened?", "Multiply", "Next")[parts - 1]
        self._before = guesses_after(self.match.played - 1)

    @property
    def words(self) -> str:
        rate = percent(RATES[self.stage.stack])
        return (
            "Here is that last click again, slowly. The pile that you had before the visitor "
            "came is called the prior.",
            f"The share of each stack that wins its bet is the likelihood: {rate} of the {rate} "
            "stack. For a click it is θ, and for a miss it is the rest, 1 − θ.",
            "Prior × likelihood, stack by stack, is the pile that is left: the posterior. "
            "It swells back to full size, and becomes the prior for the next visitor.",
        )[self._parts - 1]

    def controls(self) -> list[Control]:
        return self.picking("follow another stack", stacks_of_panel(CHART, self._parts - 1))

    def draw(self, canvas: Canvas) -> None:
        clicked, stack = bool(self.match.outcomes[-1]), self.stage.stack
        draw_product(canvas, CHART, self._before, clicked, stack, self._parts, self._risen.progress)
        self.draw_note(canvas, f"In gold: the stack that guesses {percent(RATES[stack])}.")
