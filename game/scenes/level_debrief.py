"""A level's reveal: the true rates, the stars, and the lesson in the player's own numbers."""

from ..engine.work import Work
from ..modes.campaign import Lesson
from ..modes.levels import levels
from ..modes.session import Session
from ..text.figures import figure
from ..ui.canvas import RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.layout import CAPTION
from ..ui.theme import GOLD, PAINTS, SOFT_INK
from ..ui.tiles import Tile
from ..ui.typeset import LINE_SPACING, wrapped
from ..ui.widgets import draw_stars, heading_tile
from . import transitions as to
from .base import Context
from .reveal import CHART, PANEL, PANEL_ROOM, RevealScene


class LevelDebriefScene(RevealScene):
    def __init__(self, context: Context, session: Session, lesson: Lesson) -> None:
        super().__init__(context, session)
        self.lesson = lesson
        self.pages = ["The coach is thinking…"]
        self.page = 0
        self.work = self._write_pages()
        self._stars = self.clock.timer(1.0, 0.3)

    def controls(self) -> list[Control]:
        session, review = self.session, self.session.review
        controls = [Control("space enter right", self._next, self._next_label)] * (
            self.work is None
        )
        controls += [Control("left", self._previous, "previous")] * (self.page > 0)
        controls.append(Control("n", lambda: to.ToPlay(session.again()), "try again"))
        if review:
            controls.append(Control("r", lambda: to.ToReview(session.record, review), "review"))
        return [*controls, Control("esc", to.ToCampaign, "levels")]

    def tiles(self) -> list[Tile]:
        note = f"Debrief {self.page + 1} of {len(self.pages)}"
        return [
            *self.truth.tiles(CHART),
            heading_tile(self.lesson.title, note),
            Tile(PANEL_ROOM, self.pages[self.page], self._draw_page),
            Tile(CAPTION, self._stars.progress, self._draw_score),
        ]

    def _draw_page(self, canvas: Canvas) -> None:
        canvas.box(PANEL, shadow=5)
        icon, paint = "bandit", GOLD
        if self.page == 0 and self.lesson.is_last_stage:
            right = self.lesson.guessed_right
            icon, paint = ("tick", PAINTS["green"]) if right else ("cross", PAINTS["red"])
        canvas.drawing(icon, (PANEL.cx, PANEL.y + 40), 58, tint=paint)
        room, words = (
            Box(PANEL.x + 18, PANEL.y + 74, PANEL.w - 36, PANEL.h - 84),
            self.pages[self.page],
        )
        sizes = (
            s for s in (26, 23, 21) if len(wrapped(words, s, room.w)) * s * LINE_SPACING <= room.h
        )
        canvas.paragraph(words, room, next(sizes, 19))

    def _draw_score(self, canvas: Canvas) -> None:
        lesson, measure, y = self.lesson, self.lesson.level.measure, CAPTION.cy
        draw_stars(canvas, lesson.stars, (CAPTION.x + 86, y), 48, self._stars.progress)
        end = canvas.letters(figure(lesson.score, measure.decimals), (CAPTION.x + 192, y), 32)
        out_of = f"of {lesson.level.out_of} " if lesson.level.out_of else ""
        canvas.text(out_of + measure.label, (end + 14, y + 2), 22)
        if target := lesson.level.targets.get(lesson.stars + 1):
            canvas.text(f"Next star: {target}", (CAPTION.right - 6, y + 2), 22, SOFT_INK, RIGHT)

    @property
    def _next_label(self) -> str:
        if self.page < len(self.pages) - 1:
            return "more"
        if not self.lesson.is_last_stage:
            return "next part"
        return "next level" if self.lesson.level is not levels()[-1] else "finish"

    def _write_pages(self) -> Work[None]:
        yield from self.session.prepare()
        self.pages = self.lesson.debrief(self.session)

    def _previous(self) -> None:
        self.page -= 1

    def _next(self) -> to.Transition | None:
        lesson = self.lesson
        if self.page < len(self.pages) - 1:
            self.page += 1
            self.speaker.play("tap")
            return None
        if not lesson.is_last_stage:
            return to.ToPlay(Session.start(self.home, lesson.next_stage()))
        following = levels()[lesson.level.number :]
        return to.ToLevel(following[0]) if following else to.ToCampaign()
