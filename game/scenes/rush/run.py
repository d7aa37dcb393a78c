"""Rush: quick questions against the clock."""

from functools import partial

import numpy as np

from ...engine.quiz.questions import Kind, is_boss
from ...modes.banners import banners
from ...modes.mode import random_code
from ...modes.rush import LIVES, PUZZLES, Rush
from ...modes.screens import Screen, Transition
from ...saves.progress import high_scores
from ...saves.scenario import Scenario
from ...text.quiz import worded
from ...ui.canvas import CENTRE, RIGHT, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import DONE, hop, shake
from ...ui.theme import BAD, CARD, FAINT, GOLD, GOOD, GRID, INK, MARGIN, PAINTS, SOFT_INK, WIDTH
from ...ui.widgets import draw_heading
from ...views import cards
from ...views.awards import draw_score_table
from ...views.board import draw_still_cards
from ...views.cards import CARD_ROW, QUEUE, card_boxes, chart_below
from ...views.charts.densities import Densities
from ...views.faces import draw_caption, draw_fountain
from ...views.palette import ADS
from ...views.queue import draw_queue
from ..base import Context, Scene

_ROW = CARD_ROW._replace(y=152, h=128)
_BOSS_QUEUE = QUEUE._replace(y=134)
_BOSS_ROW = CARD_ROW._replace(y=236)
_CLOCK = Box(MARGIN, 68, CARD_ROW.w, 10)
_PAUSE_AFTER_ANSWER = 0.9  # seconds before the next question
_BOSS_ADVICE = (
    "Triple points. Earn the most coins from the whole queue: test a wide curve, or cash in? "
    "A top hat multiplies that visitor's coins."
)
_PITCH = (
    ("thompson", "Read the curves. Press 1, 2 or 3."),
    ("heart", "Three lives. A miss shows you why."),
    ("flame", "Right answers in a row multiply your points."),
    ("optimal", "Every fifth question is a boss: find the best move."),
)


class RushScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rush: Rush | None = None
        self.work = PUZZLES.steps()
        self._table = high_scores(self.home, self._timed)
        self._answered = DONE
        self._answered_at = 0.0

    def controls(self) -> list[Control]:
        rush = self.rush
        other = "off" if self._timed else "on"
        clock = Control("t", self._toggle_clock, f"switch the clock {other}")
        menu = Control("esc", Screen.TITLE, "menu")
        if rush is None:
            return [Control("space enter n", self._start, "start"), clock, menu]
        controls = []
        if rush.waiting:
            boxes, closed = card_boxes(3, self._row), rush.question.belief.closed_ads
            ads = (ad for ad in range(3) if ad not in closed)
            controls = [
                Control(str(ad + 1), partial(self._answer, ad), area=boxes[ad]) for ad in ads
            ]
        elif not rush.gained:
            controls = [Control("space enter", self._go_on, "your score" if rush.over else "next")]
        if rush.timed:
            controls.append(clock)
        return [*controls, Control("esc", self._stop, "end the run")]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        rush = self.rush
        if rush and rush.waiting:
            rush.tick(seconds)
            self.changed |= rush.timed
            if not rush.waiting:
                self._react(rush)
        elif rush and rush.gained and self.clock.now > self._answered_at + _PAUSE_AFTER_ANSWER:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        if self.rush is None:
            self._draw_lobby(canvas)
            return
        self._draw_status(canvas, self.rush)
        belief = self.rush.question.belief
        if self.rush.question.puzzle:
            draw_queue(canvas, _BOSS_QUEUE, belief.terms, int(belief.played))
        self._densities.draw(canvas, chart_below(self._row, _ROW.w), closed=belief.closed_ads)
        self._draw_cards(canvas, self.rush)
        draw_caption(canvas, *self._caption(self.rush))

    def _caption(self, rush: Rush) -> tuple[str, str]:
        if rush.waiting and is_boss(rush.number):
            return _BOSS_ADVICE, "optimal"
        if rush.waiting:
            return "Press 1, 2 or 3. “3 of 5” means 3 clicks in 5 showings.", "bandit"
        if rush.gained:
            return f"Right! {rush.gained:,} points.", "bandit"
        late = "Out of time. " if rush.chosen is None else ""
        return late + self._wording.why, "optimal"

    @property
    def _row(self) -> Box:
        return _BOSS_ROW if self.rush and self.rush.question.puzzle else _ROW

    @property
    def _timed(self) -> bool:
        return not self.settings["rush_untimed"]

    def _toggle_clock(self) -> None:
        self.settings.toggle("rush_untimed")
        self._table = high_scores(self.home, self._timed)
        if self.rush:  # from here the run belongs in the untimed table
            self.rush.timed = False

    def _start(self) -> None:
        self.rush = Rush(self.home, np.random.default_rng(), self._timed)
        self._pose(self.rush)

    def _pose(self, rush: Rush) -> None:
        self.changed = True
        self._wording = worded(rush.question)
        self._banners = banners(random_code(), Scenario())
        self._densities = Densities(self.clock, rush.question.belief)

    def _answer(self, ad: int) -> None:
        if self.rush:
            self.rush.answer(ad)
            self._react(self.rush)

    def _react(self, rush: Rush) -> None:
        self._wording = worded(rush.question, rush.chosen)
        self._answered, self._answered_at = self.clock.timer(0.7), self.clock.now
        tune = "click" if rush.gained else "lose" if rush.over else "miss"
        self.speaker.play(tune, rush.combo // 2)

    def _go_on(self) -> Transition | None:
        if self.rush is None or self.rush.over:
            return self._stop()
        # A boss needs its puzzles: wait for them rather than stall a frame.
        if self.work is None or not is_boss(self.rush.number + 1):
            self.rush.next_question()
            self._pose(self.rush)
        return None

    def _stop(self) -> Transition:
        return Screen.SCORES(self.rush.score) if self.rush else Screen.TITLE()

    def _draw_lobby(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Rush", "How fast can you read a posterior?", PAINTS["orange"])
        for row, (icon, words) in zip(Box(36, 110, 620, 530).rows(4), _PITCH, strict=True):
            canvas.drawing(icon, (row.x + 50, row.cy), 88, tint=PAINTS["red"])
            canvas.paragraph(words, Box(row.x + 124, row.y, row.w - 130, row.h), 27)
        draw_score_table(canvas, self._table, self._timed)

    def _draw_status(self, canvas: Canvas, rush: Rush) -> None:
        boss, t = is_boss(rush.number), self._answered.progress
        canvas.text(self._wording.prompt, (WIDTH / 2, 112), 34, BAD if boss else INK, CENTRE)
        for life in range(LIVES):
            just_lost = life == rush.lives and not rush.waiting and not rush.gained
            at = MARGIN + 24 + 48 * life + (8 * shake(t) if just_lost else 0), 36
            canvas.drawing("heart", at, 42, tint=PAINTS["red"] if life < rush.lives else GRID)
        label = "Boss!" if boss else f"Question {rush.number + 1}"
        canvas.letters(label, (196, 36), 20, BAD if boss else SOFT_INK)
        pop = 1 + 0.25 * hop(t) if rush.gained else 1
        canvas.letters(f"{rush.points:,}", (WIDTH / 2, 34), 34, GOLD, CENTRE, True, pop)
        canvas.letters(f"×{rush.multiplier}", (WIDTH - MARGIN - 10, 36), 28, BAD, RIGHT, zoom=pop)
        canvas.drawing("flame", (WIDTH - MARGIN - 84, 34), 40, pop)
        canvas.text(f"{rush.combo} in a row", (WIDTH - MARGIN - 114, 38), 20, SOFT_INK, RIGHT)
        if rush.timed:
            left = rush.seconds_left / rush.seconds
            canvas.fill(_CLOCK, FAINT)
            canvas.fill(_CLOCK._replace(w=_CLOCK.w * left), GOOD if left > 0.3 else BAD)

    def _draw_cards(self, canvas: Canvas, rush: Rush) -> None:
        question, belief = rush.question, rush.question.belief
        boxes = card_boxes(3, self._row)
        if rush.gained and not rush.waiting:
            box, tint = boxes[question.answer], ADS[question.answer].tint
            draw_fountain(canvas, (box.cx, box.bottom - 30), 14, self._answered.progress, tint)
        if question.puzzle:
            draw_still_cards(
                canvas, _BOSS_ROW, self._banners, belief, [] if rush.waiting else [question.answer]
            )
        for ad, (box, banner) in enumerate(zip(boxes, self._banners, strict=True)):
            right = not rush.waiting and ad == question.answer
            hidden = question.kind is Kind.FITS and rush.waiting
            if not question.puzzle:
                cards.draw_frame(canvas, box, ad, banner.name, right)
                counts = f"{belief.clicks[ad]} of {belief.showings[ad]}"
                cards.draw_counts(canvas, box, ad, banner, f"Curve {ad + 1}" if hidden else counts)
            if not rush.waiting:
                cards.draw_chip(canvas, box, self._wording.figures[ad], GOLD if right else CARD)
            if right or ad == rush.chosen:
                mark, paint = ("tick", "green") if right else ("cross", "red")
                canvas.drawing(
                    mark,
                    (box.right - 34, box.y + (40 if question.puzzle else 26)),
                    52,
                    tint=PAINTS[paint],
                )
