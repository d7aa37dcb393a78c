"""A level's reveal: the true rates, the stars, and the lesson in the player's own numbers."""

from functools import partial
from typing import cast

from ...engine.work import Work
from ...modes.campaign.lesson import Lesson
from ...modes.campaign.level import Page
from ...modes.screens import Screen, Transition
from ...modes.session import Session
from ...text.figures import figure
from ...text.narration import THINKING
from ...ui.canvas import RIGHT, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.theme import CAPTION, CARD, GOLD, PAINTS, SOFT_INK
from ...ui.widgets import draw_heading
from ...views.awards import draw_stars
from ...views.charts import bayes
from ...views.charts.one_curve import draw_tag
from ...views.faces import draw_caption
from ..base import Context, game_control, new_game_control
from ..reveal import CHART, PANEL, RevealScene
from .pictures import picture_for
from .prediction import menu_control


class LevelDebriefScene(RevealScene):
    shows_work = True

    def __init__(self, context: Context, session: Session) -> None:
        self.lesson = cast(Lesson, session.mode)
        super().__init__(context, session, self.lesson.level.extras.zooms)
        self.truth.names_gaps = False
        self.pages = [Page(THINKING)]
        self.page = 0
        self._written = False
        self._show_picture()
        self.work = self._write_pages()
        self._stars = self.clock.timer(1.0, 0.3)

    def controls(self) -> list[Control]:
        session, controls = self.session, []
        if self._written:
            controls.append(Control("space enter right", self._next, self._next_label))
        if self.page > 0:
            controls.append(Control("left", partial(self._turn, -1), "previous"))
        controls.append(new_game_control(session.record, session.again, "try again"))
        if review := session.review:
            controls.append(game_control("r", partial(Screen.REVIEW, session.record, review)))
        return [*controls, menu_control(self.lesson.level)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.lesson.title, f"Debrief {self.page + 1} of {len(self.pages)}")
        chart = CHART
        if (posed := self.pages[self.page].posed) and posed.start != self.match.rules.start:
            draw_tag(canvas, "An example, not your game", (CHART.cx, CHART.y + 12), CHART, CARD)
            chart = CHART._replace(y=CHART.y + 32, h=CHART.h - 32)
        self._picture.draw(canvas, chart, self._drawn.progress)
        self.truth.draw_cards(canvas)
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
        canvas.paragraph(self.pages[self.page].text, room, 26)

    def _draw_score(self, canvas: Canvas) -> None:
        lesson, goal, y = self.lesson, self.lesson.level.goal, CAPTION.cy
        if goal.jobs:
            draw_caption(canvas, "One game is mostly luck. The stars are for tuning a bot, next.")
            return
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
        if self.lesson.level.goal.jobs:
            return "to the workshop"
        if self.lesson.level.ending:
            return "to the rule's limits"
        onward = self.lesson.onward().screen
        return "finish" if onward in (Screen.FINALE, Screen.TITLE) else "next level"

    def _write_pages(self) -> Work[None]:
        yield from self.session.prepare()
        self.pages, self._written = self.lesson.debrief(self.session), True
        self._show_picture()
        yield from self._picture.work or ()

    def _show_picture(self) -> None:
        page, zooms = self.pages[self.page], self.lesson.level.extras.zooms
        self._picture = picture_for(page, self.session, self.truth, self.clock, zooms)
        self._drawn = self.clock.timer(bayes.SECONDS)

    def _turn(self, step: int) -> None:
        self.page += step
        self._show_picture()
        self.work = self._picture.work
        self.speaker.play("tap")

    def _next(self) -> Transition | None:
        lesson = self.lesson
        if self.page < len(self.pages) - 1:
            self._turn(1)
            return None
        if not lesson.is_last_stage:
            return Session.start(self.home, lesson.next_stage()).to_play()
        return lesson.onward()
