"""The verdict: how much of the score was skill, how much was luck, and whose style it was."""

from ..engine.experiments.long_run import trade_off_trials
from ..engine.experiments.trial import running
from ..engine.match import Match
from ..engine.review import Review, review
from ..engine.style import Style
from ..engine.work import Work
from ..modes.screens import Screen
from ..modes.session import Player, Session
from ..text import styles
from ..text.figures import currency, figure, short_amount
from ..text.narration import THINKING
from ..text.verdict import diagnosis, rank
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import ease_out, shake
from ..ui.theme import BAD, FAINT, GOLD, INK, PAINTS, SOFT_INK
from ..views.charts.bars import draw_likeness, draw_trade
from ..views.charts.skill_and_luck import draw_sum
from ..views.faces import draw_burst
from ..views.palette import PLAYERS
from ..views.scoreboard import draw_moves
from .after_game import AfterGame
from .base import Context

_RANK, _SUM = Box(28, 22, 560, 262), Box(612, 22, 640, 262)
_TABLE, _STYLE = Box(28, 304, 670, 304), Box(730, 306, 522, 296)
_COUNT, _SLAM = 1.1, 0.16  # seconds


class VerdictScene(AfterGame):
    overlay = shows_work = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._standings: list[Player] = []
        self._scores: dict[str, str] = {}
        self._likeness = session.likeness
        self._trade = trade_off_trials(self._likeness.style)
        self.work = self._prepare()
        self._count = self.clock.timer(_COUNT)
        self._stamp = self.clock.timer(_SLAM, _COUNT)
        self._jolt = self.clock.timer(0.4, _COUNT + _SLAM)
        self._burst = self.clock.timer(1.0, _COUNT + _SLAM)
        self._bars = [self.clock.timer(0.35, 0.3 + 0.3 * step) for step in range(4)]
        self._stamp_heard = False

    def controls(self) -> list[Control]:
        return [*self.onward_controls(), Control("esc left", Screen.BACK, "true rates")]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._stamp.done and self.session.review and not self._stamp_heard:
            self._stamp_heard = True
            self.speaker.play("stamp")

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
        self._draw_style(canvas)
        self.draw_share(canvas)

    def _prepare(self) -> Work[None]:
        yield from self.session.prepare()
        self._standings = sorted(self.session.players, key=lambda player: -player.match.coins)
        self._scores = {each.key: self._score(each.match) for each in self._standings}
        yield from running(self._trade)

    def _score(self, match: Match) -> str:
        """A match's skill or, without a coach, its expected regret."""
        return figure(review(match).skill if self.session.coach else match.expected_regret)

    def _draw_rank(self, canvas: Canvas, graded: Review) -> None:
        """The skill counts up, and then the rank is stamped beside it."""
        box = _RANK.moved(0, 5 * shake(self._jolt.progress))
        canvas.box(box, shadow=6)
        self._draw_stamp(canvas, (box.x + 116, box.y + 106), rank(graded.skill))
        left = box.x + 232
        canvas.letters("Skill", (left, box.y + 40), 22, SOFT_INK)
        counted = graded.skill * ease_out(self._count.progress)
        canvas.letters(figure(counted), (left, box.y + 100), 58)
        canvas.text("The coach scores 100, random play 0.", (left - 2, box.y + 156), 17, SOFT_INK)
        if marks := self.session.record.marks:
            canvas.text(f"No record: {', '.join(marks)}", (left - 2, box.y + 180), 17, BAD)
        if self._stamp.done:
            room = Box(box.x + 12, box.y + 200, box.w - 24, 54)
            canvas.paragraph(diagnosis(graded), room, 21, INK, CENTRE)

    def _draw_stamp(self, canvas: Canvas, at: tuple[float, float], earned: str) -> None:
        t = self._stamp.progress
        paint = GOLD if earned[0] in "SA" else PAINTS["sky" if earned in "BC" else "pink"]
        if t == 1:
            canvas.disc(at, 88, paint, pen=5)
        else:
            canvas.disc(at, 88, PAINTS["white"], FAINT, 5)
            canvas.letters("?", at, 60, FAINT, CENTRE)
        if t > 0:
            canvas.letters(earned, at, 76, PAINTS["white"], CENTRE, True, 2.4 - 1.4 * t * t)
        if paint == GOLD:
            around = Box(at[0] - 110, at[1] - 104, 210, 200)
            draw_burst(canvas, at, around, self._burst, GOLD)

    def _draw_standings(self, canvas: Canvas) -> None:
        top, unit = _TABLE.y + 16, currency(self.match.rules.terms)
        canvas.text("The same deal, and what each chose", (_TABLE.x, top), 17, SOFT_INK)
        columns = (_TABLE.right - 84, _TABLE.right - 6)
        headings = f"{unit}s", "skill" if self.session.coach else "regret"
        for x, heading in zip(columns, headings, strict=True):
            canvas.text(heading, (x, top), 17, SOFT_INK, RIGHT)
        count = len(self._standings)
        rows = Box(_TABLE.x, top + 16, _TABLE.w, min(_TABLE.h - 32, 70 * count)).rows(count)
        for row, (key, name, _, match) in zip(rows, self._standings, strict=True):
            if match is self.match:
                canvas.box(row.grown(6, -1), pen=2)
            canvas.drawing(key, (row.x + 26, row.cy), min(46, row.h - 10))
            canvas.text(name, (row.x + 62, row.cy - 11), 18, PLAYERS[key], room=420)
            draw_moves(canvas, Box(row.x + 60, row.cy + 5, 426, 13), match)
            canvas.letters(short_amount(match.coins), (columns[0], row.cy), 24, INK, RIGHT, room=84)
            score = self._scores[key] if self._count.done else ""
            canvas.text(score, (columns[1], row.cy), 20, INK, RIGHT, 74)

    def _draw_style(self, canvas: Canvas) -> None:
        box, likeness, trade = _STYLE, self._likeness, self._trade
        canvas.box(box, shadow=6)
        face = trade[0].policy if trade else "flame" if likeness.style else "you"
        canvas.drawing(face, (box.x + 40, box.y + 40), 52)
        canvas.text(styles.headline(likeness), (box.x + 78, box.y + 22), 24)
        room = Box(box.x + 78, box.y + 36, box.w - 90, 42)
        canvas.paragraph(styles.evidence(likeness), room, 16, SOFT_INK, down=0.2)
        picture = Box(box.x + 18, box.y + 78, box.w - 36, 160)
        if trade:
            draw_trade(canvas, picture, trade)
            words = styles.about_trade(*trade) if all(each.over for each in trade) else ""
        else:
            draw_likeness(canvas, picture, likeness)
            words = (
                styles.ABOUT_CHASING if likeness.style is Style.CHASER else styles.ABOUT_NO_STYLE
            )
        canvas.paragraph(words, Box(picture.x, picture.bottom + 2, picture.w, 52), 19)
