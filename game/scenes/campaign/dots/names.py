"""The last steps: the mean, the name Beta, and a second ad."""

from functools import partial

from ....engine.guesses import STACKS
from ....engine.update import Update
from ....modes.campaign.example import guesses_after
from ....text.figures import counted, mean_sum, percent
from ....text.known import Known
from ....ui.canvas import CENTRE, Canvas
from ....ui.controls import PAIRED, Control
from ....ui.geometry import Point
from ....ui.motion import DONE, hop, overshoot
from ....ui.plot import as_percent
from ....ui.theme import GOLD, SOFT_INK
from ....views import dots
from ....views.cards import card_boxes
from ....views.charts.curve_shape import area_under
from ....views.charts.one_curve import draw_line, draw_mean, draw_tag, plot_for
from ....views.faces import draw_fountain
from ....views.palette import ADS
from .step import BUTTONS, CARD, CHART, PLOT, SPEECH, Stage, Step, draw_choices

_STYLE = ADS[0]
_MOST_ADDED = 30  # clicks or misses
_STEEPEST = 0.045  # radians that the plank can tip about its middle


class Balance(Step):
    onward = "Show me"
    _PLOT = PLOT._replace(box=PLOT.box._replace(y=282, h=250))

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._guesses = guesses_after()
        self._level = round(self._guesses.mean * STACKS)  # the notch at which it balances
        self._notch = self._level // 2
        self._was, self._tipping, self._cheer = 0.0, self.clock.timer(0.6), DONE

    @property
    def words(self) -> str:
        if not self._balanced:
            return "Which one number sums up the pile? Slide the wedge until the plank balances."
        return (
            f"It balances at {percent(self.match.belief.mean[0])}. That is the mean: the average "
            "guess, and your chance of a click from the next visitor."
        )

    def controls(self) -> list[Control]:
        def point(_: Point, at: Point) -> None:
            self._slide_to(round(self._PLOT.value_at(at[0]) * STACKS))

        return [
            Control("left", lambda: self._slide_to(self._notch - 1), PAIRED, repeats=True),
            Control("right", lambda: self._slide_to(self._notch + 1), "slide", repeats=True),
            Control("", lambda: None, area=PLOT.box._replace(h=PLOT.box.h + 36), drag=point),
        ]

    def leave(self) -> bool:
        balanced = self._balanced
        self._slide_to(self._level)
        return balanced

    def draw(self, canvas: Canvas) -> None:
        plot, pivot = self._PLOT, self._notch / STACKS
        x, y = plot.point(pivot, 0)
        draw_fountain(canvas, (x, plot.box.y + 40), 22, self._cheer.progress, _STYLE.tint)
        PLOT.draw_across(canvas, as_percent, whole=False)
        wedge = [(x, y + 6), (x + 24, PLOT.box.bottom), (x - 24, PLOT.box.bottom), (x, y + 6)]
        canvas.polygon(wedge, GOLD)
        canvas.stroke(wedge)
        dots.draw_balancing(canvas, dots.piled(self._guesses, plot), plot, pivot, self._tilt)
        belief = self.match.belief
        side = "right" if self._notch < self._level else "left"
        self.draw_note(
            canvas,
            f"Not quite {belief.clicks[0]} in {belief.showings[0]}: some low guesses still stand."
            if self._balanced
            else f"Too heavy on the {side}: slide the wedge that way.",
        )

    @property
    def _balanced(self) -> bool:
        return self._notch == self._level

    @property
    def _tilt(self) -> float:
        longer_arm = max(self._notch, STACKS - self._notch) / STACKS
        resting = _STEEPEST / (2 * longer_arm) * min(max((self._level - self._notch) / 3, -1), 1)
        return self._was + (resting - self._was) * overshoot(self._tipping.progress)

    def _slide_to(self, notch: int) -> None:
        notch = min(max(notch, 1), STACKS - 1)
        if notch == self._notch:
            return
        self._was, self._notch, self._tipping = self._tilt, notch, self.clock.timer(0.5)
        self.onward = Step.onward if self._balanced else Balance.onward
        self.board.known = Known.MEAN if self._balanced else Known.COUNTS
        self._cheer = self.clock.timer(1.0) if self._balanced else DONE
        self.stage.speaker.play("fanfare" if self._balanced else "tap")


class Name(Step):
    """The player adds clicks and misses, and the curve's name follows."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._seen = self.match.belief.update(0)

    @property
    def words(self) -> str:
        return (
            "Two counts fix the whole curve, so they make its name: Beta(α, β). α, “alpha”, "
            "counts the clicks and β, “beta”, the misses, each from 1. Try adding some!"
        )

    def controls(self) -> list[Control]:
        return [
            Control("1", partial(self._add, 1, 0), area=BUTTONS[0], repeats=True),
            Control("2", partial(self._add, 0, 1), area=BUTTONS[1], repeats=True),
        ]

    def draw_cards(self, canvas: Canvas) -> None:
        seen, bounce = self._seen, 8 * hop(self.nudged.progress)
        canvas.box(CARD, shadow=6)
        canvas.text(str(seen.posterior), (CARD.cx, CARD.y + 44 - bounce), 48, _STYLE.text, CENTRE)
        sums = (
            f"α = {seen.prior.alpha:g} + {counted(seen.clicks, 'click')}",
            f"β = {seen.prior.beta:g} + {counted(seen.misses, 'miss', 'misses')}",
        )
        for row, (words, weight) in enumerate(zip(sums, seen.posterior, strict=True)):
            at = CARD.x + 50, CARD.y + 104 + 36 * row
            canvas.text(f"{words} = {weight:g}", at, 26)

    def draw(self, canvas: Canvas) -> None:
        seen, curve = self._seen, self._seen.posterior
        plot = plot_for(CHART, [curve])
        canvas.polygon(area_under(curve, plot, 0, 1), _STYLE.tint)
        plot.draw_across(canvas, as_percent, whole=False)
        draw_line(canvas, seen.prior, plot, SOFT_INK, 2)
        draw_line(canvas, curve, plot, _STYLE.line, 8)
        x, _ = draw_mean(canvas, curve, plot, _STYLE.text)
        mean = f"mean = {mean_sum(curve)} = {percent(curve.mean)}"
        draw_tag(canvas, mean, (x, plot.box.bottom - 36), plot.box)
        flat = plot.point(0, 1)[1]
        canvas.text(f"at the start: {seen.prior}", (plot.box.x + 4, flat - 16), 18, SOFT_INK)
        draw_choices(
            canvas, ("Add a click", "head+hair-1+happy"), ("Add a miss", "head+hair-2+sad")
        )

    def _add(self, clicks: int, misses: int) -> None:
        seen = Update(self._seen.prior, self._seen.clicks + clicks, self._seen.misses + misses)
        if max(seen.clicks, seen.misses) <= _MOST_ADDED:
            self._seen, self.nudged = seen, self.clock.timer(0.45)
            self.stage.speaker.play("click" if clicks else "miss")


class SecondAd(Step):
    onward = "I'm ready"
    known = Known.EVERYTHING
    speech = SPEECH._replace(x=760, w=SPEECH.right - 760)
    _ROW = CARD._replace(w=600, h=176)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._opened_at = self.match.played

    @property
    def words(self) -> str:
        if self.match.played == self._opened_at:
            return (
                "A second ad! It has its own secret click rate, so it gets its own curve, "
                "which starts flat. Show it to a visitor."
            )
        shown = self.match.ads[-1]
        return (
            f"Only ad {shown + 1}'s curve moved. You learn about an ad only by showing it, "
            "and each visitor sees just one."
        )

    def controls(self) -> list[Control]:
        if self.match.over:
            return []
        places = [*enumerate(BUTTONS[:2]), *enumerate(card_boxes(2, self._ROW))]
        return [Control(str(ad + 1), partial(self._show, ad), area=box) for ad, box in places]

    def draw_cards(self, canvas: Canvas) -> None:
        self.board.draw_visit(canvas, self._ROW, -40)
        self.board.draw_cards(canvas, self._ROW)

    def draw(self, canvas: Canvas) -> None:
        self.board.densities.draw(canvas, CHART._replace(y=288, h=318))
        if not self.match.over:
            draw_choices(canvas, ("Show ad 1", "single-ducks"), ("Show ad 2", "cat-socks"))

    def _show(self, ad: int) -> None:
        self.stage.speaker.play("click" if self.match.show(ad) else "miss")
        self.board.react()
