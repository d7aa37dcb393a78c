"""Level 8's guided steps: the player estimates, and then that part of the picture is drawn."""

from functools import partial

from ...modes.banners import banners
from ...modes.campaign.estimates import BUILD_UP, LIMITS, RULE, Step
from ...modes.campaign.level import Level
from ...modes.screens import Screen, Transition
from ...saves.scenario import Scenario
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.motion import DONE, overshoot, shake
from ...ui.theme import CARD, FAINT, GOLD, INK, MARGIN, PAINTS, SOFT_INK, WIDTH
from ...views.board import draw_still_cards
from ...views.cards import CARD_ROW, QUEUE
from ...views.charts import futures
from ...views.charts.densities import Densities
from ...views.queue import draw_queue
from ..base import Context, Scene
from .prediction import menu_control

_QUEUE = QUEUE._replace(y=52, h=72)
_ROW = CARD_ROW._replace(y=150, w=812, h=166)
_RULE = Box(_ROW.right + 22, _ROW.y, CARD_ROW.w - _ROW.w - 22, _ROW.h)
_PICTURE = Box(MARGIN - 3, 328, CARD_ROW.w + 6, 226)
_WORDS = Box(MARGIN + 76, 558, CARD_ROW.w - 76, 60)
_ANSWERS = Box(MARGIN + 76, 622, CARD_ROW.w - 76, 44)


class EstimatesScene(Scene):
    def __init__(
        self, context: Context, level: Level, steps: list[Step], onward: Transition
    ) -> None:
        super().__init__(context)
        self._level, self._steps, self._onward = level, steps, onward
        self._results: dict[int, bool] = {}
        self._go_to(0)

    def controls(self) -> list[Control]:
        controls = [
            Control(key, partial(self._answer, key), area=box)
            for key, box in self._answer_boxes.items()
            if not self.chosen
        ]
        if self.chosen:
            controls.append(Control("space enter right", self._next, "next"))
        if self.step:
            controls.append(Control("left", partial(self._go_to, self.step - 1), "previous"))
        return [*controls, Control("tab", lambda: self._onward, "skip"), menu_control(self._level)]

    def draw(self, canvas: Canvas) -> None:
        estimate = self.estimate
        canvas.letters(self._level.heading, (MARGIN + 8, 30), 26, GOLD, outlined=True)
        waiting = f"This visitor, and {estimate.belief.terms.rounds - 1} more in the queue"
        canvas.text(waiting, (WIDTH / 2, 32), 20, SOFT_INK, CENTRE)
        self._draw_progress(canvas)
        draw_queue(canvas, _QUEUE, estimate.belief.terms, 0)
        draw_still_cards(canvas, _ROW, self._banners, estimate.belief)
        self._draw_rule(canvas)
        if view := estimate.after if self.chosen else estimate.before:
            futures.draw_futures(canvas, _PICTURE, view.futures, self._drawn.progress, view.up_to)
        else:
            self._densities.draw(canvas, _PICTURE)
        canvas.drawing("lookahead", (MARGIN + 28, _WORDS.y + 50), 68)
        canvas.paragraph(estimate.because if self.chosen else estimate.question, _WORDS, 22)
        self._draw_answers(canvas)

    def _draw_progress(self, canvas: Canvas) -> None:
        for step in range(len(self._steps)):
            at = WIDTH - MARGIN - 14 - 28 * (len(self._steps) - 1 - step), 30
            fill = {True: PAINTS["green"], False: PAINTS["pink"], None: CARD}
            rim = INK if step <= self.step else FAINT
            canvas.disc(at, 11 if step == self.step else 8, fill[self._results.get(step)], rim)

    def _draw_rule(self, canvas: Canvas) -> None:
        """The rule of thumb, with the lines that have been learnt so far."""
        known = self.estimate.rule_so_far(bool(self.chosen))
        canvas.box(_RULE, PAINTS["tan"], shadow=6)
        canvas.letters("Rule of thumb", (_RULE.x + 16, _RULE.y + 26), 18)
        for row, line in enumerate(RULE):
            y = _RULE.y + 58 + 29 * row
            if line in known:
                canvas.text(line, (_RULE.x + 16, y), 19, room=_RULE.w - 28)
            else:
                canvas.dashes((_RULE.x + 16, y + 6), (_RULE.right - 16, y + 6), SOFT_INK)

    def _draw_answers(self, canvas: Canvas) -> None:
        estimate, t = self.estimate, min(2 * self._drawn.progress, 1)
        for key, box in self._answer_boxes.items():
            right, wrong = self.chosen and key == estimate.right, key == self.chosen
            if canvas.hovered == box:
                box = box.moved(-1, -3)
            elif wrong and not right:
                box = box.moved(8 * shake(t), 0)
            paint = PAINTS["green"] if right else PAINTS["pink"] if wrong else CARD
            canvas.box(box, paint, shadow=4)
            draw_cap(canvas, key, (box.x + 10, box.cy), CARD if self.chosen else GOLD)
            canvas.text(estimate.answers[key], box.centre, 22, INK, CENTRE)
            if right or wrong:
                mark, tint = ("tick", CARD) if right else ("cross", PAINTS["red"])
                canvas.drawing(mark, (box.right - 28, box.cy), 34, overshoot(t), tint)

    @property
    def _answer_boxes(self) -> dict[str, Box]:
        keys = self.estimate.answers
        return dict(zip(keys, _ANSWERS.columns(len(keys), 20), strict=True))

    def _go_to(self, step: int) -> None:
        self.step, self.estimate, self.chosen = step, self._steps[step](), ""
        self._banners = banners(str(self.estimate.belief.curves[-1]), Scenario())[:2]
        self._densities = Densities(self.clock, self.estimate.belief)
        self._drawn = DONE

    def _answer(self, key: str) -> None:
        self.chosen, right = key, key == self.estimate.right
        self._results.setdefault(self.step, right)
        self._drawn = self.clock.timer(futures.SECONDS)
        self.speaker.play("click" if right else "miss")

    def _next(self) -> Transition | None:
        if self.step == len(self._steps) - 1:
            return self._onward
        self._go_to(self.step + 1)
        self.speaker.play("flip")
        return None


class BuildUpScene(EstimatesScene):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context, level, BUILD_UP, Screen.PREDICTION(level))


class LimitsScene(EstimatesScene):
    def __init__(self, context: Context, level: Level, onward: Transition) -> None:
        super().__init__(context, level, LIMITS, onward)
