"""A level's reveal: the true rates, the stars, and the lesson in the player's own numbers."""

from functools import partial
from typing import cast

from ...engine.work import Work
from ...modes.campaign.lesson import Lesson
from ...modes.screens import Screen, Transition
from ...modes.session import Session
from ...text.figures import figure
from ...text.narration import THINKING
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.theme import CAPTION, GOLD, PAINTS, SOFT_INK
from ...ui.widgets import draw_heading
from ...views.awards import draw_stars
from ..base import Context, game_control, new_game_control
from ..reveal import CHART, PANEL, RevealScene
from .prediction import menu_control


class LevelDebriefScene(RevealScene):
    def __init__(self, context: Context, session: Session) -> None:
        self.lesson = cast(Lesson, session.mode)
        super().__init__(context, session, self.lesson.level.extras.zooms)
        self.pages = [THINKING]
        self.page = 0
        self.work = self._write_pages()
        self._stars = self.clock.timer(1.0, 0.3)

    def controls(self) -> list[Control]:
        session, controls = self.session, []
        if self.work is None:
            controls.append(Control("space enter right", self._next, self._next_label))
        if self.page > 0:
            controls.append(Control("left", self._previous, "previous"))
        controls.append(new_game_control(session.record, session.again, "try again"))
        if review := session.review:
            controls.append(game_control("r", partial(Screen.REVIEW, session.record, review)))
        return [*controls, menu_control(self.lesson.level)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.lesson.title, f"Debrief {self.page + 1} of {len(self.pages)}")
        self.truth.draw(canvas, CHART)
        self._draw_page(canvas)
        self._draw_score(canvas)

    def _draw_page(self, canvas: Canvas) -> None:
        canvas.box(PANEL, shadow=5)
        icon, paint = "bandit", GOLD
        if self.page == 0 and self.lesson.is_last_stage:
            right = self.lesson.guessed_right
            icon, paint = ("tick", PAINTS["green"]) if right else ("cross", PAINTS["red"])
        canvas.drawing(icon, (PANEL.cx, PANEL.y + 40), 58, tint=paint)
        room = Box(PANEL.x + 18, PANEL.y + 74, PANEL.w - 36, PANEL.h - 84)
        canvas.paragraph(self.pages[self.page], room, 26)

    def _draw_score(self, canvas: Canvas) -> None:
        lesson, goal, y = self.lesson, self.lesson.level.goal, CAPTION.cy
        draw_stars(canvas, lesson.stars, (CAPTION.x + 86, y), 48, self._stars.progress)
        end = canvas.letters(figure(lesson.score, goal.measure.decimals), (CAPTION.x + 192, y), 32)
        out_of = f"of {goal.out_of:,} " if goal.out_of else ""
        canvas.text(out_of + goal.measure.label, (end + 14, y + 2), 22)
        if target := goal.targets.get(lesson.stars + 1):
            canvas.text(f"Next star: {target}", (CAPTION.right - 6, y + 2), 22, SOFT_INK, RIGHT)

    @property
    def _next_label(self) -> str:
        if self.page < len(self.pages) - 1:
            return "more"
        if not self.lesson.is_last_stage:
            return "next part"
        return "next level" if self.lesson.next_level else "finish"

    def _write_pages(self) -> Work[None]:
        yield from self.session.prepare()
        self.pages = self.lesson.debrief(self.session)

    def _previous(self) -> None:
        self.page -= 1

    def _next(self) -> Transition | None:
        lesson = self.lesson
        if self.page < len(self.pages) - 1:
            self.page += 1
            self.speaker.play("tap")
            return None
        if not lesson.is_last_stage:
            return Session.start(self.home, lesson.next_stage()).to_play()
        return Screen.PREDICTION(lesson.next_level) if lesson.next_level else lesson.menu_screen()
