"""A level begins: the player commits to a prediction, then sees the goal."""

from functools import partial

from ...modes.campaign.lesson import Lesson
from ...modes.campaign.level import Level
from ...modes.screens import Screen, Transition
from ...modes.session import Session
from ...saves.progress import stars
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control, draw_cap
from ...ui.geometry import Box
from ...ui.theme import CARD, GOLD, INK, SOFT_INK
from ...ui.widgets import draw_heading, draw_ticket
from ...views.awards import draw_stars
from ...views.faces import draw_visitor
from ..base import Context, Scene

_BUBBLE = Box(300, 116, 946, 270)
_START = Box(430, 578, 420, 76)
_CHOICES = Box(28, 440, 1220, 200).columns(3, 28)


def menu_control(level: Level) -> Control:
    return Control("esc", level.menu_screen, "levels" if level.id else "menu")


class PredictionScene(Scene):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.level = level
        self.guess: int | None = None

    def controls(self) -> list[Control]:
        back = menu_control(self.level)
        if guess := self.guess:
            controls = [Control("space enter", partial(self._start, guess), area=_START)]
            if self.level.goal.jobs:
                skip = partial(Screen.WORKSHOP, self.level)
                controls.append(Control("w", skip, "straight to the workshop"))
            return [*controls, back]
        choices = enumerate(_CHOICES, 1)
        return [*(Control(str(n), partial(self._choose, n), area=box) for n, box in choices), back]

    def draw(self, canvas: Canvas) -> None:
        level = self.level
        draw_heading(canvas, level.heading, level.idea)
        canvas.drawing("bandit", (140, _BUBBLE.cy + 10), 210)
        canvas.box(_BUBBLE, shadow=6)
        tail = [(_BUBBLE.x + 2, 250), (_BUBBLE.x - 46, 296), (_BUBBLE.x + 2, 292)]
        canvas.polygon([*tail, (_BUBBLE.x + 6, 270)], CARD)
        canvas.stroke(tail[:2])
        canvas.stroke(tail[1:])
        canvas.letters(
            "Your goal" if self.guess else "Predict", (_BUBBLE.x + 36, 152), 20, SOFT_INK
        )
        words = level.goal.text if self.guess else level.prediction.question
        canvas.paragraph(words, _BUBBLE.grown(-34, -34).moved(0, 16), 32)
        if self.guess:
            self._draw_targets(canvas)
            return
        for number, box in enumerate(_CHOICES, 1):
            canvas.box(box, shadow=6)
            draw_cap(canvas, str(number), (box.x + 14, box.y + 30), GOLD)
            draw_visitor(
                canvas, (level.id or 0) + number, "waiting", (box.x + 76, box.cy + 16), 112
            )
            room = Box(box.x + 150, box.y + 12, box.w - 166, box.h - 24)
            canvas.paragraph(f"“{level.prediction.answers[number - 1]}”", room, 28, INK, CENTRE)

    def _draw_targets(self, canvas: Canvas) -> None:
        targets = self.level.goal.targets
        boxes = _CHOICES[1:] if len(targets) == 1 else _CHOICES
        for box, (won, words) in zip(boxes, targets.items(), strict=False):
            draw_stars(canvas, won, (box.cx, box.y + 6), 56)
            canvas.text(f"needs {words}", (box.cx, box.y + 62), 26, INK, CENTRE)
            canvas.text(self.level.goal.measure.label, (box.cx, box.y + 94), 20, SOFT_INK, CENTRE)
        draw_ticket(canvas, _START, "space", "Find out", self.level.art, GOLD)

    def _choose(self, guess: int) -> None:
        self.guess = guess
        self.speaker.play("tap")

    def _start(self, guess: int) -> Transition:
        new_to_it = self.level.id is not None and stars(self.home, self.level.id) is None
        return Session.start(self.home, Lesson(self.level, guess, first_time=new_to_it)).to_play()
