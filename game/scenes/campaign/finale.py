"""The campaign's finale: the stars, the cast, and the door to Agency."""

from ...modes.campaign.stars import total
from ...modes.rivals import RIVALS
from ...modes.screens import Screen
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import hop, overshoot
from ...ui.theme import GOLD, GRID, PAINTS, WIDTH
from ...ui.widgets import draw_ticket
from ...views.agency.pieces import draw_speech
from ...views.faces import draw_fountain
from ..base import Context, Scene

_SKY = Box(60, 96, 1160, 120)
_SPEECH, _DOOR = Box(250, 448, 560, 190), Box(850, 484, 396, 116)
_PRAISE = "You can read a posterior, and you know when exploring pays."
_NUDGE = "That was the last level, and the other stars will keep."
_PITCH = (
    "Clients are waiting: their ads pay different prices, and the biggest number can get you fired."
)


class FinaleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.won, self.most = total(self.home)
        self._lit = self.clock.timer(1.8)
        self._prize = self.clock.timer(0.6, 1.6)
        self._cheer = self.clock.timer(1.6, 1.8)
        self.speaker.play("fanfare")

    def controls(self) -> list[Control]:
        return [
            Control("a space enter", Screen.AGENCY, area=_DOOR),
            Control("esc", Screen.CAMPAIGN, "levels"),
        ]

    def draw(self, canvas: Canvas) -> None:
        complete, middle = self.won == self.most, WIDTH / 2
        words = "Every star!" if complete else f"{self.won} of {self.most} stars"
        canvas.letters(words, (middle, 56), 52, GOLD, CENTRE, outlined=True)
        for star, cell in enumerate(_SKY.columns(self.most)):
            across = (cell.cx - middle) / _SKY.w
            at, size = (cell.cx, _SKY.y + 44 + 360 * across**2), min(cell.w - 2, 54)
            canvas.drawing("star", at, size, tint=GRID)
            if star < self.won:
                t = min(max(self._lit.progress * (self.most + 3) - star, 0) / 4, 1)
                canvas.drawing("star", at, size, overshoot(t))
        t = self._cheer.progress
        draw_fountain(canvas, (middle, 210), 40 if complete else 12, t, PAINTS["pink"])
        prize = "trophy" if complete else "flag"
        canvas.drawing(prize, (middle + 60, 304), 220, overshoot(self._prize.progress))
        seats = [(-1) ** seat * (270 + 130 * (seat // 2)) for seat in range(len(RIVALS))]
        for seat, (key, across) in enumerate(zip(["you", *RIVALS], [-110, *seats], strict=True)):
            x = middle + across
            lift = 30 * hop((3 * t + 0.2 * seat) % 1)
            canvas.drawing(f"{key}+glee", (x, 360 - (lift if 0 < t < 1 else 0)), 104)
        canvas.drawing("bandit", (120, _SPEECH.cy + 6), 170)
        speech = f"{_PRAISE if complete else _NUDGE} {_PITCH}"
        draw_speech(canvas, _SPEECH, speech, (_SPEECH.x - 44, _SPEECH.cy + 34), 26)
        draw_ticket(canvas, _DOOR, "a", "Agency", "briefcase", PAINTS["green"])
