"""Playing a level: play, with the level's guidance and its extras."""

from typing import cast

from ...engine.deal import stream
from ...modes.campaign.lesson import Lesson
from ...modes.screens import Transition
from ...modes.session import Session
from ...text import narration
from ...text.figures import percent
from ...text.futures import summary
from ...text.reasons import explained
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import DONE
from ...ui.theme import FAINT
from ...views.charts import bayes
from ...views.lessons import draw_priors
from ...views.pile import PileAnimation
from ..base import Context, game_control
from ..play import PlayScene
from .autopilot import Autopilot


class LevelScene(PlayScene):
    def __init__(self, context: Context, session: Session) -> None:
        self._lesson = cast(Lesson, session.mode)
        self._extras = self._lesson.level.extras
        super().__init__(context, session, self._extras.zooms, self._extras.details)
        self.autopilot = Autopilot(session)
        self.pile_animation = PileAnimation(stream(session.record.code, "pile"))
        self._rescaling = DONE
        self._mistake = ""
        self._explain_last_move()

    def advance(self, seconds: float) -> Transition | None:
        transition = super().advance(seconds)
        if self.autopilot.play(seconds):
            self._after_move(self.autopilot.beat)
        self.changed |= self.pile_animation.advance(seconds, self.clock.calm)
        return transition

    def _move_controls(self) -> list[Control]:
        controls = super()._move_controls()
        if self._extras.piles:
            controls.append(game_control("p", self._pile_up))
        return controls + self.autopilot.controls() if self._extras.bots else controls

    def _draw_chart(self, canvas: Canvas, chart: Box) -> None:
        if self.pile_animation.pile:
            self.board.densities.draw_pile(canvas, chart, self.pile_animation.pile)
            self.board.densities.draw(canvas, chart, hatched=False)
        elif self._extras.priors and not (self.match.played or self.session.draws):
            draw_priors(self.match.rules, canvas, chart, 1)
        elif self._extras.updates and self.match.played:
            sum_box = chart._replace(w=0.69 * chart.w)
            update, ad = self.match.update(-1), self.match.ads[-1]
            panels = bayes.Panels.across(sum_box)
            bayes.draw_bayes(canvas, panels, update, ad, self._rescaling.progress)
            rest = Box(sum_box.right + 20, chart.y + 50, chart.w - sum_box.w - 20, chart.h - 50)
            canvas.fill(Box(rest.x - 10, chart.y + 8, 2, chart.h - 16), FAINT)
            canvas.text("Every ad now", (rest.x + 8, chart.y + 14), 22)
            super()._draw_chart(canvas, rest)
        else:
            super()._draw_chart(canvas, chart)

    def _chips(self) -> tuple[dict[int, str], list[int]]:
        if pile := self.pile_animation.pile:
            shares = (percent(wins / pile.draws) for wins in pile.wins)
            return {ad: f"wins {s} of {pile.draws:,} draws" for ad, s in enumerate(shares)}, []
        return super()._chips()

    def _caption(self) -> tuple[str, str]:
        return (
            (narration.ABOUT_THE_PILE, "thompson")
            if self.pile_animation.pile
            else super()._caption()
        )

    def _commentary(self) -> tuple[str, str]:
        if self._mistake:
            return self._mistake, "optimal"
        if both := self.futures.showing:
            return f"That was a best move. {summary(both)}", "optimal"
        if guidance := self._lesson.guidance(self.session):
            return guidance, self.autopilot.bot.key if self.autopilot.bot else "bandit"
        return super()._commentary()

    def _show(self, ad: int) -> None:
        self.autopilot.bot = None
        self.pile_animation.clear()
        super()._show(ad)
        if self._extras.updates:
            self._rescaling = self.clock.timer(bayes.SECONDS)
        self._explain_last_move()

    def _explain_last_move(self) -> None:
        if choice := self._lesson.last_choice(self.session):
            self._mistake = explained(choice) if choice.is_costly else ""
            self.futures.offer(choice.futures, choice.is_costly, f"Visitor {self.match.played}:")

    def _sample(self) -> None:
        self.pile_animation.clear()
        super()._sample()

    def _pile_up(self) -> None:
        self.pile_animation.pour(self.match.belief)
        self.speaker.play("sample")
