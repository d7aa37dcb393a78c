"""The first steps: one guess, a crowd of them, and the visitors who thin it out."""

from functools import partial

import numpy as np

from ....engine.guesses import RATES, STACK, Guesses
from ....modes.campaign.example import VISITORS, guesses_after
from ....text.figures import percent
from ....ui.canvas import CENTRE, Canvas
from ....ui.controls import Control
from ....ui.geometry import Box
from ....ui.motion import hop, overshoot
from ....ui.theme import GOLD, INK, SOFT_INK
from ....views import dots
from ....views.charts.one_curve import draw_tag
from ....views.faces import draw_visitor
from .step import BUTTONS, CARD, NOTE_AT, PLOT, Stage, Step, draw_choices

_FACES = 20
_FACE_ROW = Box(50, 336, 1180, 60)


class OneGuess(Step):
    onward = "That's my guess"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, 0)
        self.nudged = self.clock.timer(0.8)

    @property
    def words(self) -> str:
        return (
            "This is your ad. Some visitors click it, and the rest are misses. The share who "
            "click is its click rate, and that is a secret. Slide the dot to make a guess!"
        )

    def controls(self) -> list[Control]:
        return self.picking("slide the dot")

    def draw(self, canvas: Canvas) -> None:
        stack, t = self.stage.stack, self.nudged.progress
        rate = RATES[stack]
        clicking = round(rate * _FACES)
        words = f"If the click rate is {percent(rate)}, about {clicking} of 20 visitors click"
        canvas.text(words, (_FACE_ROW.cx, _FACE_ROW.y - 30), 26, INK, CENTRE)
        for number, cell in enumerate(_FACE_ROW.columns(_FACES)):
            happy = number < clicking
            if happy:
                canvas.fill(cell._replace(y=cell.bottom + 2, h=8), dots.CALLS_CLICK)
            at = cell.cx, cell.cy - 10 * hop(t) * happy
            draw_visitor(canvas, number, "happy" if happy else "sad", at, 54 if happy else 42)
        dots.draw_rates(canvas, PLOT, stack)
        x, y = dots.stack_boxes(PLOT)[stack].cx, PLOT.box.bottom - 38
        dots.draw_dots(canvas, dots.Dots(np.array([(x, y - 22 * hop(t))]), 72))
        draw_tag(canvas, "your guess", (x, y - 82), PLOT.box.grown(30, 0))
        for side, arrow in ((-1, "left"), (1, "right")):
            canvas.drawing(arrow, (x + 60 * side, y), 30)
        self.draw_note(canvas, "Left: hardly anyone clicks. Right: nearly everyone does.")


class Crowd(Step):
    onward = "Who is right?"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, 0)
        self._guesses = guesses_after(0)
        self._rain = self.clock.timer(1.8)
        stage.speaker.play("coins")

    @property
    def words(self) -> str:
        return (
            "Maybe! But it could be anything. So here is a whole crowd of dots, "
            f"each one a guess at the click rate, in stacks of {STACK}."
        )

    def controls(self) -> list[Control]:
        return self.picking("look at another stack")

    def draw(self, canvas: Canvas) -> None:
        dots.draw_raining(canvas, self._guesses, PLOT, self._rain.progress)
        dots.draw_rates(canvas, PLOT, self.stage.stack)
        if self._rain.done:
            stack = self.stage.stack
            words = f"these {self._guesses.counts[stack]} dots all guess {percent(RATES[stack])}"
            _tag_stack(canvas, words, self._guesses, stack, self.nudged.progress)
        _draw_total(canvas, self._guesses.total, "guesses at the click rate")


class Calls(Step):
    """Every dot says what the next visitor will do."""

    onward = "Show the ad"

    def __init__(self, stage: Stage, visitors: int) -> None:
        super().__init__(stage, visitors)
        self._guesses = guesses_after(visitors)
        self._wave = self.clock.timer(1.1)
        stage.speaker.play("sample")

    @property
    def words(self) -> str:
        if self.match.played:
            return "One more visitor. Once again, the higher a stack's guess, the more say “click”."
        stack = self.stage.stack
        return (
            f"Every dot bets on what this visitor will do. In the {percent(RATES[stack])} stack, "
            f"{self._guesses.calling_click[stack]} of the {STACK} say “click” "
            "and the rest say “miss”."
        )

    def controls(self) -> list[Control]:
        return [*self.picking("look at another stack"), Control("1", self.stage.go_on, area=CARD)]

    def draw(self, canvas: Canvas) -> None:
        guesses, stack = self._guesses, self.stage.stack
        self._draw_calls(canvas, stack)
        words = f"{guesses.calling_click[stack]} of {guesses.counts[stack]} say “click”"
        _tag_stack(canvas, words, guesses, stack, self.nudged.progress)
        dots.draw_key(canvas, NOTE_AT)

    def _draw_calls(self, canvas: Canvas, lit: int | None) -> None:
        dots.draw_calls(canvas, self._guesses, PLOT, self._wave.progress)
        dots.draw_rates(canvas, PLOT, lit)
        _draw_newcomer(canvas, self.match.played, "waiting", "Click or miss?", self._wave.progress)


class Question(Calls):
    onward = ""

    @property
    def words(self) -> str:
        return (
            "The dots that are left bet again. Suppose this visitor misses. "
            "Which stacks will lose the bigger share of their dots?"
        )

    def controls(self) -> list[Control]:
        answers = zip(("1 left", "2 right"), (True, False), BUTTONS, strict=False)
        return [Control(key, partial(self._answer, low), area=box) for key, low, box in answers]

    def draw(self, canvas: Canvas) -> None:
        self._draw_calls(canvas, None)
        dots.draw_key(canvas, (BUTTONS[-1].x + 10, BUTTONS[-1].cy))
        draw_choices(canvas, ("The low guesses", "left"), ("The high guesses", "right"))

    def _answer(self, low: bool) -> None:
        self.stage.expects_low = low
        self.stage.go_on()


class Visit(Step):
    """A visitor comes, and the dots that called it wrong are out."""

    def __init__(self, stage: Stage, visitors: int) -> None:
        super().__init__(stage, visitors - 1)
        self._before, self._after = guesses_after(visitors - 1), guesses_after(visitors)
        self._clicked = bool(self.match.show(0))
        self.onward = "Trace the pile" if visitors == VISITORS else "Next visitor"
        self._reacting = self.clock.timer(0.9)
        self._flown, self._settled = self.clock.timer(1.0, 0.5), self.clock.timer(0.7, 1.5)
        stage.speaker.play("click" if self._clicked else "miss")

    @property
    def words(self) -> str:
        if not self._clicked:
            verdict = {True: "No, the high ones. ", False: "Right! ", None: ""}
            return (
                f"{verdict[self.stage.expects_low]}A miss knocks out every dot that said "
                "“click”, as most of the high guesses did. The pile is now a hill."
            )
        if self.match.played == 1:
            return (
                "A click! Every dot that said “miss” is knocked out, and the rest swell to fill "
                "the room. High guesses survive best, so the pile leans right."
            )
        return "A click! The hill shifts right. Its tallest stacks are the guesses that fit best."

    def draw(self, canvas: Canvas) -> None:
        flown, settled = self._flown.progress, self._settled.progress
        dots.draw_rates(canvas, PLOT)
        mood, words = ("happy", "Click!") if self._clicked else ("sad", "Miss!")
        _draw_newcomer(canvas, self.match.played - 1, mood, words, self._reacting.progress)
        dots.draw_knock_out(canvas, self._before, self._clicked, PLOT, flown, settled)
        if settled == 1:
            dots.draw_counts(canvas, self._after.counts, dots.piled(self._after, PLOT), PLOT)
        lost = self._before.total - self._after.total
        zoom = overshoot(settled) if 0 < settled < 1 else 1
        left = self._before.total - round(lost * flown)
        _draw_total(canvas, left, f"guesses left, of {self._before.total:,}", zoom)


def _draw_newcomer(canvas: Canvas, number: int, mood: str, words: str, t: float) -> None:
    """The visitor of the moment, in the corner that the pile never reaches."""
    draw_visitor(canvas, number, mood, (74, 322 - 16 * hop(t)), 88)
    canvas.letters(words, (130, 304), 22, GOLD, outlined=True, zoom=overshoot(min(3 * t, 1)))


def _tag_stack(canvas: Canvas, words: str, guesses: Guesses, stack: int, t: float) -> None:
    top = dots.tops(guesses.counts, dots.piled(guesses, PLOT), PLOT)[stack]
    x, y = dots.stack_boxes(PLOT)[stack].cx, top - 16 - 8 * hop(t)
    canvas.drawing("pointer-down", (x, y), 26)
    draw_tag(canvas, words, (x, y - 28), PLOT.box.grown(60, 30))


def _draw_total(canvas: Canvas, total: int, words: str, zoom: float = 1) -> None:
    x, y = NOTE_AT
    end = canvas.letters(f"{total:,}", (x, y), 34, GOLD, outlined=True, zoom=0.7 + 0.3 * zoom)
    canvas.text(words, (end + 16, y + 2), 22, SOFT_INK)
