"""The class debrief for a projector, stepped by key. Names stay hidden until asked for."""

from collections.abc import Callable
from functools import partial

from ...classroom.grading import Classroom
from ...modes.banners import banners
from ...modes.screens import Screen
from ...text import narration
from ...text.figures import counted, currency
from ...text.reasons import why
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.widgets import draw_heading
from ...views.board import draw_position
from ...views.cards import QUEUE, chart_below, row_for
from ...views.charts import class_results
from ...views.charts.densities import Densities
from ...views.charts.futures import draw_futures
from ...views.faces import draw_caption
from ...views.queue import draw_queue
from ..base import Context, Scene


class ClassDebriefScene(Scene):
    overlay = True

    def __init__(self, context: Context, classroom: Classroom) -> None:
        super().__init__(context)
        self._classroom = classroom
        self._students = classroom.students
        self._split = classroom.split
        self._rivals = classroom.rivals()
        self._mistake = classroom.common_mistake()
        self._banners = banners(classroom.code, classroom.scenario)
        self.slides: list[tuple[str, Callable[[Canvas], None]]] = [
            ("Who chose what", self._draw_split)
        ]
        if self._rivals:
            self.slides.append(("Skill or luck?", self._draw_scatter))
        if mistake := self._mistake:
            self._densities = Densities(self.clock, mistake.review.beliefs[mistake.move])
            self.slides.append(("What would you do?", partial(self._draw_mistake, False)))
            self.slides.append(("The coach's answer", partial(self._draw_mistake, True)))
        self.slides.append(("The true rates", self._draw_truth))
        self.slide = 0
        self.named = False
        self._arrival = self.clock.timer(1.2)

    def controls(self) -> list[Control]:
        last = self.slide == len(self.slides) - 1
        onward = Screen.LONG_RUN if last else partial(self._step, 1)
        controls = [Control("right space enter", onward, "the long run" if last else "next")]
        if self.slide > 0:
            controls.append(Control("left esc", partial(self._step, -1), "back"))
        if self.slides[self.slide][1] == self._draw_scatter:
            label = "hide names" if self.named else "who?"
            controls.append(Control("w", self._toggle_names, label))
        return [*controls, Control("q", Screen.BACK, "close")]

    def draw(self, canvas: Canvas) -> None:
        heading, draw_slide = self.slides[self.slide]
        students = counted(len(self._students), "student")
        draw_heading(canvas, heading, f"{students} · {self.slide + 1} of {len(self.slides)}")
        draw_slide(canvas)

    def _step(self, step: int) -> None:
        self.slide += step
        self._arrival = self.clock.timer(1.2)
        self.speaker.play("flip")

    def _toggle_names(self) -> None:
        self.named = not self.named

    def _draw_split(self, canvas: Canvas) -> None:
        class_results.draw_split(canvas, self._split, self._banners, self._arrival.progress)
        shares = self._split[-1]
        draw_caption(
            canvas,
            f"Everyone played the same deal. In the last round {shares.max():.0%} of the class "
            f"showed ad {shares.argmax() + 1}: is it really the best?",
        )

    def _draw_scatter(self, canvas: Canvas) -> None:
        class_results.draw_scatter(canvas, self._students, self._rivals, self.named)
        unit = currency(self._classroom.scenario.rules.terms)
        draw_caption(
            canvas,
            f"Skill grades each move on what you knew at the time, and {unit}s add luck to it. "
            f"Did the most skilful players get the most {unit}s?",
        )

    def _draw_mistake(self, answered: bool, canvas: Canvas) -> None:
        assert self._mistake
        review, move, students = self._mistake
        row = row_for(review.rules.terms)
        if review.rules.terms.twists:
            draw_queue(canvas, QUEUE, review.rules.terms, move)
        chart, choice = chart_below(row, row.w), review.choice(move)
        if answered and (both := choice.futures):
            draw_futures(canvas, chart, both, self._arrival.progress)
        else:
            self._densities.draw(canvas, chart, closed=choice.belief.closed_ads)
        draw_position(canvas, row, self._banners, review, move, answered)
        if answered:
            who = f"{counted(students, 'student')} chose ad {review.ads[move] + 1}."
            draw_caption(canvas, f"{who} {why(review, move)}", "optimal")
        else:
            left = counted(review.rules.rounds - move, "visitor")
            words = f"Round {move + 1}, with {left} left: a costly mistake was made here."
            draw_caption(canvas, f"{words} Hands up: which ad would you show?")

    def _draw_truth(self, canvas: Canvas) -> None:
        match = self._classroom.match
        shares = self._split.mean(axis=0)
        class_results.draw_rates(canvas, match, self._banners, shares, self._arrival.progress)
        draw_caption(
            canvas,
            f"{narration.best_ad(match)}, and got {shares[match.best_ads].sum():.0%} of the "
            "class's visitors. Would the same way of playing work over 1,000?",
        )
