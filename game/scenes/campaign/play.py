"""Playing a level: play, with the level's guidance and its extras."""

from typing import cast

from ...modes.campaign.lesson import Lesson
from ...modes.screens import Transition
from ...modes.session import Session
from ...text import narration
from ...text.figures import percent
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ..base import Context, game_control
from ..play import PlayScene
from .aids import Autopilot, Piler


class LevelScene(PlayScene):
    def __init__(self, context: Context, session: Session) -> None:
        self._lesson = cast(Lesson, session.mode)
        self._extras = self._lesson.level.extras
        super().__init__(context, session, self._extras.zooms, self._extras.details)
        self.autopilot = Autopilot(session)
        self.piler = Piler(session)

    def advance(self, seconds: float) -> Transition | None:
        transition = super().advance(seconds)
        if self.autopilot.play(seconds):
            self._after_move(self.autopilot.beat)
        self.changed |= self.piler.advance(seconds, self.clock.calm)
        return transition

    def _move_controls(self) -> list[Control]:
        controls = super()._move_controls()
        if self._extras.piles:
            controls.append(game_control("p", self._pile_up))
        return controls + self.autopilot.controls() if self._extras.bots else controls

    def _draw_chart(self, canvas: Canvas, chart: Box) -> None:
        if self.piler.pile:
            self.board.densities.draw_pile(canvas, chart, self.piler.pile)
            self.board.densities.draw(canvas, chart, hatched=False)
        else:
            super()._draw_chart(canvas, chart)

    def _chips(self) -> tuple[dict[int, str], list[int]]:
        if pile := self.piler.pile:
            shares = (percent(wins / pile.draws) for wins in pile.wins)
            return {ad: f"wins {s} of {pile.draws:,} draws" for ad, s in enumerate(shares)}, []
        return super()._chips()

    def _caption(self) -> tuple[str, str]:
        return (narration.ABOUT_THE_PILE, "thompson") if self.piler.pile else super()._caption()

    def _commentary(self) -> tuple[str, str]:
        if guidance := self._lesson.guidance(self.session):
            return guidance, self.autopilot.bot.key if self.autopilot.bot else "bandit"
        return super()._commentary()

    def _show(self, ad: int) -> None:
        self.autopilot.bot = None
        self.piler.clear()
        super()._show(ad)

    def _sample(self) -> None:
        self.piler.clear()
        super()._sample()

    def _pile_up(self) -> None:
        self.piler.pour()
        self.speaker.play("sample")
