"""A level's reveal: the true rates, the stars, and the lesson in the player's own numbers."""

from ..engine.words import figure
from ..engine.work import Work
from ..modes.campaign import Lesson
from ..modes.levels import levels
from ..modes.session import Session
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.layout import CARD_ROW, above
from ..ui.theme import INK, SOFT_INK
from ..ui.tiles import Tile
from ..ui.widgets import caption_tile, draw_heading, draw_stars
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
            Tile(
                above(CARD_ROW), note, lambda canvas: draw_heading(canvas, self.lesson.title, note)
            ),
            Tile(PANEL_ROOM, self._stars.progress, self._draw_score),
            caption_tile(self.pages[self.page], "bandit"),
        ]

    def _draw_score(self, canvas: Canvas) -> None:
        lesson, measure = self.lesson, self.lesson.level.measure
        canvas.box(PANEL, shadow=5)
        won = lesson.stars
        draw_stars(canvas, won, (PANEL.cx, PANEL.y + 70), 88, self._stars.progress)
        score = figure(lesson.score, measure.decimals)
        canvas.letters(score, (PANEL.cx, PANEL.y + 170), 46, INK, CENTRE)
        canvas.text(measure.label, (PANEL.cx, PANEL.y + 222), 22, INK, CENTRE)
        if target := lesson.level.targets.get(won + 1):
            canvas.text(f"Next star: {target}", (PANEL.cx, PANEL.y + 272), 20, SOFT_INK, CENTRE)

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
