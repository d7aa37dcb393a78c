"""The verdict: how much of the score was skill, and how much was luck."""

from ..engine.review import Review, review
from ..engine.work import Work
from ..modes.screens import Screen
from ..modes.session import Player, Session
from ..text.figures import currency, figure, short_amount
from ..text.narration import THINKING
from ..text.verdict import diagnosis, rank
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import overshoot
from ..ui.theme import BAD, GOLD, INK, PAINTS, SOFT_INK
from ..views.charts.skill_and_luck import draw_regrets, draw_sum
from ..views.faces import draw_burst
from ..views.palette import PLAYERS
from ..views.scoreboard import draw_moves
from .after_game import AfterGame
from .base import Context

_RANK, _SUM = Box(28, 22, 560, 262), Box(612, 22, 640, 262)
_TABLE, _CHART = Box(28, 304, 740, 304), Box(836, 344, 388, 214)


class VerdictScene(AfterGame):
    overlay = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._standings: list[Player] = []
        self._skills: dict[str, str] = {}
        self.work = self._rank_the_field()
        self._stamp = self.clock.timer(0.5)
        self._burst = self.clock.timer(1.0, 0.2)
        self._bars = [self.clock.timer(0.35, 0.3 + 0.3 * step) for step in range(4)]

    def controls(self) -> list[Control]:
        return [*self.onward_controls(), Control("esc left", Screen.BACK, "true rates")]

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        if graded := session.review:
            self._draw_rank(canvas, graded)
            draw_sum(canvas, _SUM, graded, [bar.progress for bar in self._bars])
        else:
            box = _RANK._replace(w=_SUM.right - _RANK.x)
            canvas.box(box, shadow=6)
            canvas.drawing("optimal", (box.x + 130, box.cy), 150)
            words = THINKING if session.coach else f"No grades: {session.why_no_coach}."
            canvas.paragraph(words, Box(box.x + 250, box.y, box.w - 290, box.h), 28)
        if self._standings:
            self._draw_standings(canvas)
            draw_regrets(canvas, _CHART, self._standings)
        self.draw_share(canvas)

    def _rank_the_field(self) -> Work[None]:
        yield from self.session.prepare()
        self._standings = sorted(self.session.players, key=lambda player: -player.match.coins)
        if self.session.coach:
            self._skills = {key: figure(review(match).skill) for key, _, match in self._standings}

    def _draw_rank(self, canvas: Canvas, graded: Review) -> None:
        earned, t = rank(graded.skill), self._stamp.progress
        canvas.box(_RANK, shadow=6)
        stamp = _RANK.x + 116, _RANK.y + 106
        paint = GOLD if earned[0] in "SA" else PAINTS["sky" if earned in "BC" else "pink"]
        canvas.disc(stamp, 88, paint, pen=5)
        canvas.letters(earned, stamp, 76, PAINTS["white"], CENTRE, True, overshoot(t))
        if paint == GOLD:
            draw_burst(canvas, stamp, _RANK, self._burst, GOLD)
        left = _RANK.x + 232
        canvas.letters("Skill", (left, _RANK.y + 40), 22, SOFT_INK)
        canvas.letters(figure(graded.skill), (left, _RANK.y + 100), 58)
        canvas.text("Perfect play is 100, random about 0.", (left - 2, _RANK.y + 156), 17, SOFT_INK)
        if marks := self.session.record.marks:
            canvas.text(f"No record: {', '.join(marks)}", (left - 2, _RANK.y + 180), 17, BAD)
        canvas.paragraph(
            diagnosis(graded), Box(_RANK.x + 12, _RANK.y + 200, _RANK.w - 24, 54), 21, INK, CENTRE
        )

    def _draw_standings(self, canvas: Canvas) -> None:
        top, unit = _TABLE.y + 16, currency(self.match.rules.terms)
        canvas.text("The same deal, and what each chose", (_TABLE.x, top), 17, SOFT_INK)
        columns = (_TABLE.right - 176, _TABLE.right - 92, _TABLE.right - 4)
        for x, heading in zip(columns, (f"{unit}s", "skill", "regret"), strict=True):
            canvas.text(heading, (x, top), 17, SOFT_INK, RIGHT)
        count = len(self._standings)
        rows = Box(_TABLE.x, top + 16, _TABLE.w, min(_TABLE.h - 32, 70 * count)).rows(count)
        for row, (key, name, match) in zip(rows, self._standings, strict=True):
            if match is self.match:
                canvas.box(row.grown(6, -1), pen=2)
            canvas.drawing(key, (row.x + 26, row.cy), min(46, row.h - 10))
            canvas.text(name, (row.x + 62, row.cy - 11), 18, PLAYERS[key], room=420)
            draw_moves(canvas, Box(row.x + 60, row.cy + 5, 426, 13), match)
            canvas.letters(short_amount(match.coins), (columns[0], row.cy), 24, INK, RIGHT, room=74)
            canvas.text(self._skills.get(key, "–"), (columns[1], row.cy), 20, INK, RIGHT)
            regret = match.expected_regret
            canvas.text(
                figure(regret, 2 if regret < 1000 else 0), (columns[2], row.cy), 20, INK, RIGHT, 82
            )
