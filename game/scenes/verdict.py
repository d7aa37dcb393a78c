"""The verdict: how much of the score was skill, and how much was luck."""

from ..engine.review import Review, review
from ..engine.work import Work
from ..modes.notes import Standing, standings
from ..modes.session import Session
from ..text.figures import figure
from ..text.verdict import diagnosis, rank, rounded_sum
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.faces import draw_burst
from ..ui.geometry import Box
from ..ui.motion import ease_out, overshoot
from ..ui.plot import Plot
from ..ui.scoreboard import draw_moves
from ..ui.theme import BAD, GOLD, GOOD, INK, PAINTS, PLAYERS, SMALL, SOFT_INK
from ..ui.typeset import shortened
from . import transitions as to
from .after_game import AfterGame
from .base import Context

_RANK, _SUM = Box(28, 22, 560, 262), Box(612, 22, 640, 262)
_TABLE, _CHART = Box(28, 304, 740, 304), Box(836, 344, 388, 214)


class VerdictScene(AfterGame):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._standings: list[tuple[Standing, float | None]] = []
        self.work = self._rank_the_field()
        self._stamp = self.clock.timer(0.5)
        self._burst = self.clock.timer(1.0, 0.2)
        self._bars = [self.clock.timer(0.35, 0.3 + 0.3 * step) for step in range(4)]

    def controls(self) -> list[Control]:
        return [*self.onward_controls(), Control("esc left", to.Back, "true rates")]

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        if graded := session.review:
            self._draw_rank(canvas, graded)
            self._draw_sum(canvas, graded)
        else:
            box = _RANK._replace(w=_SUM.right - _RANK.x)
            canvas.box(box, shadow=6)
            canvas.drawing("optimal", (box.x + 130, box.cy), 150)
            words = (
                "The coach is thinking…" if session.coach else f"No grades: {session.why_no_coach}."
            )
            canvas.paragraph(words, Box(box.x + 250, box.y, box.w - 290, box.h), 28)
        if self._standings:
            self._draw_standings(canvas)
            self._draw_regrets(canvas)
        self.draw_share(canvas)

    def _rank_the_field(self) -> Work[None]:
        yield from self.session.prepare()
        field = standings(self.session)
        self._standings = [
            (s, review(s.match).skill if self.session.coach else None) for s in field
        ]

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
            diagnosis(graded), Box(_RANK.x + 12, _RANK.y + 202, _RANK.w - 24, 50), 21, INK, CENTRE
        )

    def _draw_sum(self, canvas: Canvas, graded: Review) -> None:
        """Each bar starts where the one above it ends."""
        par, luck, cost = rounded_sum(graded)
        steps = [
            ("Par", "perfect play's average", f"{par:.2f}", 0, par, PAINTS["sky"], INK),
            (
                "Luck",
                "the deal and the clicks",
                f"+{luck:.2f}" if luck > 0 else figure(luck, 2),
                par,
                par + luck,
                PAINTS["green" if luck >= 0 else "purple"],
                GOOD if luck >= 0 else PLAYERS["thompson"],
            ),
            (
                "Mistakes",
                "what your moves cost",
                figure(-cost, 2),
                par + luck,
                graded.clicks,
                PAINTS["red"],
                BAD,
            ),
            ("Your clicks", "", f"={graded.clicks}", 0, graded.clicks, GOLD, INK),
        ]
        canvas.box(_SUM, shadow=6)
        unit = 290 / max(par, par + luck, 1)
        for row, timer, (name, note, amount, start, end, paint, ink) in zip(
            _SUM.grown(-18, -12).rows(4), self._bars, steps, strict=True
        ):
            canvas.text(name, (row.x, row.cy - 10 * bool(note)), 22, ink)
            canvas.text(note, (row.x, row.cy + 14), SMALL, SOFT_INK)
            end = start + (end - start) * ease_out(timer.progress)
            bar = Box(
                row.x + 190 + unit * min(start, end), row.cy - 17, unit * abs(end - start), 34
            )
            if note:
                x = row.x + 190 + unit * end
                canvas.dashes((x, bar.y), (x, bar.bottom + row.h), SOFT_INK, 1.5)
            canvas.fill(bar.grown(1.5, 1.5), INK)
            canvas.fill(bar.grown(-0.5, -0.5) if bar.w > 1 else bar, paint)
            canvas.letters(amount, (row.right, row.cy), 22, ink, RIGHT)

    def _draw_standings(self, canvas: Canvas) -> None:
        top = _TABLE.y + 16
        canvas.text("The same deal, and what each chose", (_TABLE.x, top), 17, SOFT_INK)
        columns = (_TABLE.right - 176, _TABLE.right - 92, _TABLE.right - 4)
        for x, heading in zip(columns, ("clicks", "skill", "regret"), strict=True):
            canvas.text(heading, (x, top), 17, SOFT_INK, RIGHT)
        count = len(self._standings)
        rows = Box(_TABLE.x, top + 16, _TABLE.w, min(_TABLE.h - 32, 70 * count)).rows(count)
        for row, ((rival, match), skill) in zip(rows, self._standings, strict=True):
            key = rival.key if rival else "you"
            if not rival:
                canvas.box(row.grown(6, -1), pen=2)
            canvas.drawing(key, (row.x + 26, row.cy), min(46, row.h - 10))
            name = f"{rival.name} · {rival.style}" if rival else "You"
            canvas.text(shortened(name, 18, 420), (row.x + 62, row.cy - 11), 18, PLAYERS[key])
            draw_moves(canvas, Box(row.x + 60, row.cy + 5, 426, 13), match)
            canvas.letters(str(match.clicks), (columns[0], row.cy), 24, INK, RIGHT)
            canvas.text(
                "–" if skill is None else figure(skill), (columns[1], row.cy), 20, INK, RIGHT
            )
            canvas.text(figure(match.expected_regret, 2), (columns[2], row.cy), 20, INK, RIGHT)

    def _draw_regrets(self, canvas: Canvas) -> None:
        field = sorted((standing for standing, _ in self._standings), key=lambda s: s.rival is None)
        highest = max(1, *(standing.match.expected_regret for standing in field))
        plot = Plot(_CHART, (0, self.match.rules.rounds), (0, highest * 1.08))
        canvas.text("Expected regret, round by round", (_CHART.x - 30, _TABLE.y + 16), 17, SOFT_INK)
        plot.draw_up(canvas)
        plot.draw_across(canvas)
        canvas.text("round", (_CHART.cx, _CHART.bottom + 40), SMALL, SOFT_INK, CENTRE)
        # Thinner lines go on top, so that rivals who made the same moves all stay visible.
        for at, (rival, match) in enumerate(field):
            pen = 3 + 1.5 * (len(field) - 1 - at)
            plot.line(canvas, match.regret_by_round, PLAYERS[rival.key if rival else "you"], pen)
        ends: list[tuple[float, float]] = []
        for rival, match in reversed(field):
            x, y = plot.point(match.played, match.expected_regret)
            x += 14 - 24 * sum(abs(y - other) < 22 for _, other in ends)
            ends.append((x, y))
            canvas.drawing(rival.key if rival else "you", (x, min(y, _CHART.bottom - 12)), 26)
