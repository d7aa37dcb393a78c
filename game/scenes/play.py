"""Play. A move is committed at once and the animation follows, so fast typing loses nothing."""

from functools import partial

from ..engine.advice import Advice, describe
from ..engine.reasons import draw_winners
from ..modes.mode import Share
from ..modes.screens import Screen, Transition
from ..modes.session import Hint, Session
from ..saves.scenario import Scenario
from ..text import narration
from ..text.terms import why_closed
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.geometry import Box, Point
from ..ui.motion import DONE
from ..views import cards
from ..views.board import Board
from ..views.cards import CARD_ROW, QUEUE, card_boxes, chart_below, draw_note
from ..views.faces import CHEER, draw_caption
from ..views.futures_panel import FuturesPanel
from ..views.queue import draw_queue, draw_shown, place_in_queue
from ..views.scoreboard import QUEUE_HEAD, draw_header, draw_race, draw_tallies
from ..views.share_bar import COPY_KEYS, SHARE_BAR, ShareBar
from .base import Context, Scene, game_control, new_game_control

_RACE_WIDTH = 226
_PAUSE_BEFORE_REVEAL = 1.2  # seconds to enjoy the last visitor before the reveal
_BLINK_EVERY, _BLINK = 4.0, 0.15


class PlayScene(Scene):
    always_has_side_panel = False

    def __init__(
        self, context: Context, session: Session, zooms: bool = False, details: bool = False
    ) -> None:
        """`details` opens with them showing, whatever the player's own setting."""
        super().__init__(context)
        self.session = session
        self.match = session.match
        self.work = session.prepare()
        record, mode = session.record, session.mode
        self.board = Board(self.clock, self.match, session.banners, zooms)
        self.futures = FuturesPanel(self.clock)
        self.hinted: list[int] = []
        self._hint_wanted = False
        self._message = ""
        self._opened_with_details = details
        self._advice: Advice | None = None
        self._moved = self._dropped = DONE
        self._last_move_at = 0.0
        self._blinking = False
        self._share_bar = ShareBar(self.speaker)
        self._refresh_details()
        if mode.can_hand_in(record) and (record.scenario != Scenario() or mode.guests):
            context.in_play = mode

    def controls(self) -> list[Control]:
        session = self.session
        controls = [] if self.match.over else self._move_controls()
        if share := self._earlier_result:
            controls.append(
                Control(COPY_KEYS, partial(self._share_bar.copy, share), area=SHARE_BAR)
            )
        controls += self.futures.controls()
        if session.aids.curves:
            controls.append(game_control("d", self._toggle_details))
        return [
            *controls,
            new_game_control(session.record, session.again),
            game_control("h", self._help),
            game_control("esc", session.mode.menu_screen),
        ]

    def _move_controls(self) -> list[Control]:
        boxes = enumerate(card_boxes(self.match.rules.ads, self._row))
        ads = [Control(str(ad + 1), partial(self._choose, ad), area=box) for ad, box in boxes]
        aids = {"s": self._sample, "c": self._ask_coach}
        keys = (key for key in self.session.aids.hotkeys if key in aids)
        return ads + [game_control(key, aids[key]) for key in keys]

    def advance(self, seconds: float) -> Transition | None:
        super().advance(seconds)
        self._give_hint_when_ready()
        blinking = not self.clock.calm and self.clock.now % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        self.changed |= blinking != self._blinking
        self._blinking = blinking
        return self._ending()

    def catch_up(self) -> Transition:
        return self.session.reopened().to_play()

    def _ending(self) -> Transition | None:
        if self.match.over and self.clock.now >= self._last_move_at + _PAUSE_BEFORE_REVEAL:
            return self.session.mode.end_screen(self.session)
        return None

    def draw(self, canvas: Canvas) -> None:
        session, match = self.session, self.match
        side_panel = self.always_has_side_panel or bool(session.racers)
        chart = chart_below(self._row, CARD_ROW.w - _RACE_WIDTH if side_panel else CARD_ROW.w)
        if note := self._note:
            chart = draw_note(canvas, chart, note)
        (self.futures.draw if self.futures.showing else self._draw_chart)(canvas, chart)
        queue_at = place_in_queue(QUEUE, match.rules.terms, match.played) or QUEUE_HEAD
        self.board.draw_visit(canvas, self._row, queue_at)
        self._draw_header(canvas)
        if match.rules.terms.twists:
            self._draw_queue(canvas)
        self.board.draw_cards(canvas, self._row, *self._chips(), self._advice)
        if side_panel:
            self._draw_side_panel(
                canvas, Box(chart.right + 14, chart.y + 2, _RACE_WIDTH - 12, chart.h - 4)
            )
        if share := self._earlier_result:
            self._share_bar.draw(canvas, share)
        else:
            draw_caption(canvas, *self._caption())

    def _draw_header(self, canvas: Canvas) -> None:
        title = " · ".join([*self.session.record.marks, self.session.mode.title])
        draw_header(canvas, self.match, title, self._moved.progress, self._blinking)

    def _draw_queue(self, canvas: Canvas) -> None:
        terms, played = self.match.rules.terms, self.match.played
        draw_queue(canvas, QUEUE, terms, played, self._draw_served, self._moved.progress)

    def _draw_side_panel(self, canvas: Canvas, box: Box) -> None:
        draw_race(canvas, box, self.session.players, self._moved.progress)

    def _draw_served(self, canvas: Canvas, move: int, at: Point) -> None:
        draw_shown(canvas, at, self.match.ads[move], self.match.outcomes[move] > 0)

    def _draw_chart(self, canvas: Canvas, chart: Box) -> None:
        session, densities = self.session, self.board.densities
        if session.aids.curves:
            intervals = self._advice.interval if self._advice else None
            densities.draw(canvas, chart, closed=self.match.belief.closed_ads, intervals=intervals)
            densities.draw_readout(canvas, chart)
        elif session.aids.samples:
            draw_tallies(canvas, chart._replace(h=chart.h - 100), self.match)
            densities.draw_axis(canvas, chart)
        else:
            draw_tallies(canvas, chart, self.match)
        if session.draws:
            samples = {ad: session.draws[-1][ad] for ad in self.match.open_ads}
            densities.draw_samples(canvas, chart, samples, self._winners, self._dropped.progress)

    @property
    def _winners(self) -> list[int]:
        return draw_winners(self.match.rules.terms, self.match.played, self.session.draws[-1])

    @property
    def _ms_since_last_move(self) -> int:
        return round(1000 * (self.clock.now - self._last_move_at))

    @property
    def _note(self) -> str:
        return self.session.opening_note

    @property
    def _earlier_result(self) -> Share | None:
        """An earlier result on this code, shown in the caption's place while that is empty."""
        return None if self._message or self.session.draws else self.session.earlier_result

    @property
    def _row(self) -> Box:
        row = cards.row_for(self.match.rules.terms)
        return row._replace(h=row.h + cards.DETAILS_HEIGHT) if self._advice else row

    def _chips(self) -> tuple[dict[int, str], list[int]]:
        """The label on each card, and the cards to highlight."""
        if self.hinted:
            return dict.fromkeys(self.hinted, "the coach's move"), self.hinted
        if self.session.draws:
            drawn = narration.drawn(self.match.rules.terms, self.session.draws[-1])
            return {ad: f"drew {drawn[ad]}" for ad in self.match.open_ads}, self._winners
        return {}, []

    def _caption(self) -> tuple[str, str]:
        """The words under the chart, and who says them."""
        if self._message:
            return self._message, "optimal"
        if self.session.draws:
            return narration.about_draws(self.match, self.session.draws), "thompson"
        return self._commentary()

    def _commentary(self) -> tuple[str, str]:
        if self.match.played:
            return narration.last_move(self.match), "bandit"
        return narration.first_prompt(self.match, self.session.aids.curves), "bandit"

    def _help(self) -> Transition:
        return Screen.HELP(self.match, [control.key for control in self.controls()])

    def _choose(self, ad: int) -> None:
        if ad in self.match.open_ads:
            self._show(ad)
        else:
            self._message = why_closed(self.match.rules.terms, ad, self.match.played)
            self.speaker.play("tap")

    def _show(self, ad: int) -> None:
        self.session.show(ad, self._ms_since_last_move)
        self._after_move()

    def _after_move(self, seconds: float = 0.9) -> None:
        self.changed = True
        self._last_move_at = self.clock.now
        self.hinted, self._hint_wanted, self._message = [], False, ""
        self.futures.offer(None)
        self._moved = self.clock.timer(seconds / 2)
        self.board.react(seconds)
        self._refresh_details()
        if seconds > 0.2:  # a bot at speed would only buzz
            streak = self.match.streak
            cheered = streak >= CHEER and self.match.rules.visitors == 1
            tune = "cheer" if cheered else "click" if streak else "miss"
            self.speaker.play(tune, max(streak - (CHEER if cheered else 1), 0))

    def _sample(self) -> None:
        self.session.draw()
        self.hinted, self._message = [], ""
        self.futures.offer(None)
        self._dropped = self.clock.timer(0.55)
        self.speaker.play("sample")

    def _ask_coach(self) -> None:
        if self.session.coach is None:
            self._message = f"No hint: {self.session.why_no_coach}."
            return
        self._hint_wanted, self._message = True, narration.THINKING
        self._give_hint_when_ready()

    def _give_hint_when_ready(self) -> None:
        if self._hint_wanted and self.session.coach and self.session.coach.ready:
            self._hint_wanted, self.changed = False, True
            hint = self.session.hint()
            self._give_hint(hint, narration.about_hint(*hint))

    def _give_hint(self, hint: Hint, words: str) -> None:
        self.hinted, self._message = hint.best, words
        self.futures.offer(hint.futures, show=True)
        self.speaker.play("tap")

    def _toggle_details(self) -> None:
        if not self._opened_with_details or self.settings["details"]:
            self.settings.toggle("details")
        self._opened_with_details = False
        self._refresh_details()

    def _refresh_details(self) -> None:
        wanted = self._opened_with_details or self.settings["details"]
        self._advice = describe(self.match.belief) if wanted and self.session.aids.curves else None
