"""The end of a run: won or fired, what went well, and what cost most."""

from functools import partial

from ...engine.work import Work
from ...modes.agency import lines
from ...modes.agency.contract import costliest_review
from ...modes.agency.run import Run
from ...modes.screens import Screen, Transition
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import fall, hop, overshoot, shake
from ...ui.theme import BAD, GOLD, GOOD, INK, PAINTS, SOFT_INK
from ...views.agency.pieces import draw_speech, draw_stamp
from ...views.faces import draw_burst
from ...views.share_bar import COPY_KEYS, SHARE_BAR, ShareBar
from ..base import Context
from .stop import StopScene, ways_out

_STAGE = Box(26, 154, 620, 446)
_WELL, _COSTLY = Box(670, 154, 578, 204), Box(670, 378, 578, 222)


class RunEndScene(StopScene):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self.here -= 1
        self._share_bar = ShareBar(self.speaker)
        self._review: Transition | None = None
        self.work = self._prepare_review()
        self._arrival, self._stamp = self.clock.timer(0.7), self.clock.timer(0.5, 0.6)
        self._party = self.clock.timer(2.2, 0.5)
        self.speaker.play("fanfare" if run.won else "lose")

    def controls(self) -> list[Control]:
        controls = [
            Control(COPY_KEYS, partial(self._share_bar.copy, lines.share(self.run)), area=SHARE_BAR)
        ]
        if review := self._review:
            controls.append(Control("r", lambda: review, "review your costliest contract"))
        return [*controls, Control("a", Screen.AGENCY, "tiers"), *ways_out(self.run)]

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas, "You made it!" if self.run.won else "Clear your desk")
        if self.run.won:
            self._draw_win(canvas)
        else:
            self._draw_firing(canvas)
        self._draw_lessons(canvas)
        self._share_bar.draw(canvas, lines.share(self.run))

    def _draw_win(self, canvas: Canvas) -> None:
        run, stage = self.run, _STAGE
        canvas.box(stage, PAINTS["sky"], shadow=6)
        draw_burst(
            canvas, (stage.cx, stage.y + 110), stage._replace(h=320), self._party, PAINTS["pink"]
        )
        canvas.drawing("trophy", (stage.cx, stage.y + 112), 190, overshoot(self._arrival.progress))
        canvas.letters(
            f"{run.record.coins:,} coins", (stage.cx, stage.y + 258), 48, GOLD, CENTRE, True
        )
        canvas.text(lines.about_next_tier(run), (stage.cx, stage.y + 318), 24, INK, CENTRE)
        cells = Box(stage.x + 12, stage.y + 356, stage.w - 24, 76).columns(len(run.served))
        for at, (cell, kind) in enumerate(zip(cells, run.served, strict=True)):
            wave = hop(min(max(self._party.progress * 3 - at * 0.2, 0), 1))
            canvas.drawing(f"{kind.client.face}+pleased", (cell.cx, cell.cy - 20 * wave), 64)

    def _draw_firing(self, canvas: Canvas) -> None:
        client, stage = self.run.served[-1].client, _STAGE
        canvas.box(stage, PAINTS["pink"], shadow=6)
        x = stage.x + 130 + 10 * shake(self._arrival.progress)
        canvas.drawing(f"{client.face}+furious", (x, stage.y + 126), 210)
        speech = Box(stage.x + 274, stage.y + 40, 320, 150)
        draw_speech(canvas, speech, client.parting, (speech.x - 40, speech.cy + 40), 26)
        y = stage.y + 330 - 60 * (1 - fall(self._arrival.progress))
        canvas.drawing("carton", (stage.right - 120, y), 180)
        if self._stamp.progress:
            draw_stamp(
                canvas, "Fired!", (stage.x + 196, stage.y + 340), 56, BAD, self._stamp.progress
            )

    def _draw_lessons(self, canvas: Canvas) -> None:
        canvas.box(_WELL, shadow=5)
        canvas.letters("What you did well", (_WELL.x + 20, _WELL.y + 32), 20, GOOD)
        rows = Box(_WELL.x + 18, _WELL.y + 56, _WELL.w - 32, _WELL.h - 66).rows(3)
        for row, words in zip(rows, lines.done_well(self.run), strict=False):
            canvas.drawing("tick", (row.x + 14, row.cy), 26, tint=PAINTS["green"])
            canvas.paragraph(words, Box(row.x + 42, row.y, row.w - 42, row.h), 20)
        canvas.box(_COSTLY, shadow=5)
        canvas.letters("What cost you most", (_COSTLY.x + 20, _COSTLY.y + 32), 20, BAD)
        icon, heading, words = "optimal", "Nothing", "You never lost a point of trust."
        if costliest := lines.costliest_twist(self.run):
            twist, lost = costliest
            icon, heading, words = twist.icon, f"{twist.name}: {lost} trust", twist.lesson
        canvas.drawing(icon, (_COSTLY.x + 68, _COSTLY.y + 132), 100, tint=PAINTS["skin"])
        canvas.text(heading, (_COSTLY.x + 136, _COSTLY.y + 78), 26)
        canvas.paragraph(
            words, Box(_COSTLY.x + 136, _COSTLY.y + 100, _COSTLY.w - 152, 112), 20, SOFT_INK, down=0
        )

    def _prepare_review(self) -> Work[None]:
        if reviewed := (yield from costliest_review(self.run)):
            record, review = reviewed
            self._review = Screen.REVIEW(record, review, review.costliest)
