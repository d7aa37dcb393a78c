"""A first Classic game: play, with a tip a move. Tips take no keys, and bring in the terms."""

from ..modes.first_steps import knows_the_terms
from ..modes.session import Session
from ..text import tips
from ..text.known import Known
from ..text.tips import Target, Tip
from ..ui.canvas import Canvas
from ..ui.geometry import Box, Point
from ..ui.motion import hop
from ..ui.theme import CAPTION, FOOTER, GOLD
from ..views.agency.pieces import draw_speech
from ..views.cards import card_boxes
from ..views.scoreboard import draw_race
from .base import Context
from .play import PlayScene

_WIDTH, _HEIGHT, _TEXT = 680, 62, 20
_STRIP = 96  # the room that the chart gives up to a tip


class FirstGameScene(PlayScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._tips = tips.tips(knows_the_terms(self.home))
        self._take_tip()

    @property
    def _tip(self) -> Tip | None:
        played = self.match.played
        return self._tips[played] if played < len(self._tips) else None

    @property
    def _shown_tip(self) -> Tip | None:
        """Details and the coach's hint need the room."""
        return None if self._advice or self.hinted else self._tip

    def _take_tip(self) -> None:
        self.board.known = self._tip.known if self._tip else Known.EVERYTHING
        self._arrival = self.clock.timer(0.7)

    def _after_move(self, seconds: float = 0.9) -> None:
        self._take_tip()
        super()._after_move(seconds)

    def _draw_chart(self, canvas: Canvas, chart: Box) -> None:
        if not (tip := self._shown_tip):
            super()._draw_chart(canvas, chart)
            return
        below = _under_strip(chart)
        super()._draw_chart(canvas, below)
        x, y = self._place_of(tip.target, below)
        left = min(max(x - _WIDTH / 2, chart.x + 4), CAPTION.right - _WIDTH - 8)
        self._say(canvas, Box(left, chart.y + 18, _WIDTH, _HEIGHT), tip.words(self.match), (x, y))
        if tip.target is Target.CARDS and not self.session.draws:
            x, y = self.board.densities.place_of(below, 0, 0.62)
            self._say(canvas, Box(x - 390, y - 84, 560, _HEIGHT - 6), tips.CHART, (x, y - 5))

    def _place_of(self, target: Target, below: Box) -> Point:
        """Where a tip's tail ends."""
        ad = self.match.ads[-1] if self.match.played else 1
        card = card_boxes(self.match.rules.ads, self._row)[ad]
        high = 0.6 if self.match.played and self.match.outcomes[-1] else 0.22
        on_curve = self.board.densities.place_of(below, ad, high)
        return {
            Target.CARDS: (card.x + 70, card.bottom + 8),
            Target.FIGURE: (card.right - 60, card.bottom + 6),
            Target.CHIP: (card.cx, card.bottom + 18),
            Target.CURVE: (on_curve[0], on_curve[1] - 6),
            Target.AXES: (below.x + 70, below.y + 6),
            Target.RIVALS: (below.right + 110, below.y + 20),
        }[target]

    def _say(self, canvas: Canvas, box: Box, words: str, at: Point) -> None:
        bounce = 5 * hop(self._arrival.progress)
        draw_speech(canvas, box.moved(0, bounce), words, at, _TEXT, GOLD)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._points_at_s:
            box = Box(CAPTION.x, CAPTION.y + 2, 800, 46)
            self._say(canvas, box, tips.SAMPLE, (FOOTER.x + 14, FOOTER.y + 2))

    @property
    def _points_at_s(self) -> bool:
        return not (self.match.played or self.session.draws or self._message)

    def _draw_side_panel(self, canvas: Canvas, box: Box) -> None:
        players = self.session.players
        if self._tip and self._tip.target is not Target.RIVALS:  # which names their styles
            names = ["You", *(racer.rival.name for racer in self.session.racers)]
            players = [
                p._replace(name=n, short_name=n) for p, n in zip(players, names, strict=True)
            ]
        draw_race(
            canvas, _under_strip(box) if self._shown_tip else box, players, self._moved.progress
        )

    def _caption(self) -> tuple[str, str]:
        if self._points_at_s:
            return "", ""
        if self.session.draws and not self._message:
            return tips.plain_draw(self._winners), "thompson"
        if self._message or not self._tip or self._tip.target is Target.RIVALS:
            return super()._caption()
        return tips.plain_move(self.match), "bandit"


def _under_strip(box: Box) -> Box:
    return box._replace(y=box.y + _STRIP, h=box.h - _STRIP)
