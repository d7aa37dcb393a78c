"""Play. A move is committed at once and the animation follows, so fast typing loses nothing."""

from functools import partial

from ..engine.advice import Advice, describe
from ..engine.policies import leaders
from ..engine.work import Work
from ..modes.banners import banners
from ..modes.mode import Share
from ..modes.notes import earlier_result, on_opening
from ..modes.session import Session
from ..saves.scenario import Scenario
from ..text import narration
from ..text.figures import percent
from ..ui import cards
from ..ui.board import Board
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.layout import CAPTION, CARD_ROW, card_boxes, chart_below, chart_room
from ..ui.motion import DONE
from ..ui.scoreboard import draw_race, draw_tallies, header_tiles, rehearse_header
from ..ui.theme import GOLD, INK, WIDTH
from ..ui.tiles import Tile
from ..ui.widgets import caption_tile
from . import transitions as to
from .base import Context, Scene, new_game_control
from .play_aids import Autopilot, Piler
from .share_bar import SHARE_BAR, ShareBar

_RACE_WIDTH = 226
_NOTE_HEIGHT = 50
_LAST_LOOK = 1.0  # seconds to enjoy the last visitor before the reveal
_BLINK_EVERY, _BLINK = 4.0, 0.15


class PlayScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.match = session.match
        self.work = session.prepare()
        record = session.record
        ads = banners(record.code, record.scenario)
        self.board = Board(self.clock, self.match, ads, session.mode.zooms)
        self.autopilot = Autopilot(session)
        self.piler = Piler(session)
        self.hinted: list[int] = []
        self._hint_wanted = False
        self._message = ""
        self._level_details = session.mode.shows_details
        self._advice: Advice | None = None
        self._moved = self._dropped = DONE
        self._last_move_at = 0.0
        self._blinking = False
        self._share_bar = ShareBar(self.speaker)
        self._refresh_details()
        if record.can_be_handed_in and (record.scenario != Scenario() or session.mode.guests):
            context.in_play = session.mode

    def controls(self) -> list[Control]:
        session, aids = self.session, self.session.aids
        controls = []
        if not self.match.over:
            for ad, box in enumerate(card_boxes(self.match.rules.ads, self._row)):
                controls.append(Control(str(ad + 1), partial(self._show, ad), area=box))
            controls += [Control("s", self._sample, "sample")] * aids.samples
            controls += [Control("p", self._pile_up, "pile up draws")] * session.mode.piles
            controls += [Control("c", self._ask_coach, "coach's hint")] * aids.hints
            controls += self.autopilot.controls()
        if share := self._earlier_result:
            controls.append(Control("k", partial(self._share_bar.copy, share), area=SHARE_BAR))
        return [
            *controls,
            *[Control("d", self._toggle_details, "details")] * aids.curves,
            new_game_control(session.record, session.again, "new"),
            Control("h", self._help, "help"),
            Control("esc", partial(to.ToMenu, session), "menu"),
        ]

    def advance(self, seconds: float) -> to.Transition | None:
        super().advance(seconds)
        if moves := self.autopilot.moves_due(seconds):
            self.work = self._catch_up(moves)
        self.changed |= self.piler.advance(seconds, self.clock.calm)
        self._give_hint_when_ready()
        blinking = not self.clock.calm and self.clock.now % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        self.changed |= blinking != self._blinking
        self._blinking = blinking
        if self.match.over and self.clock.now >= self._last_move_at + _LAST_LOOK:
            return to.ToReveal(self.session)
        return None

    def tiles(self) -> list[Tile]:
        session, match, moved = self.session, self.match, self._moved
        chart = chart_below(self._row, CARD_ROW.w - _RACE_WIDTH * bool(session.racers))
        notes = []
        if note := on_opening(session):
            strip = Box(0, chart.y, WIDTH, _NOTE_HEIGHT)
            box = Box(CARD_ROW.x, chart.y + 3, CARD_ROW.w, _NOTE_HEIGHT - 12)
            notes.append(Tile(strip, note, partial(self._draw_note, box, note)))
            chart = chart._replace(y=strip.bottom, h=chart.h - strip.h)
        lanes = Box(chart.right + 4, chart.y, _RACE_WIDTH + 8, chart.h)
        title = " · ".join([*session.record.marks, session.mode.title])
        moment, pile = (match.played, moved.progress), self.piler.pile
        pins = session.draws and (*session.draws[-1], self._dropped.progress)
        look = self.board.densities.look, self._advice, pins or None, pile and pile.draws
        ready = tuple(racer.match.played >= match.played for racer in session.racers)
        return [
            Tile(
                chart_room(chart),
                look,
                partial(self._draw_chart, chart),
                urgent=self._dropped.progress == 0,
            ),
            *header_tiles(match, title, moved, self._blinking),
            *self.board.card_tiles(self._row, *self._chips(), self._advice),
            *notes,
            self._bottom_tile(),
            *[
                Tile(
                    lanes,
                    (moment, ready),
                    lambda canvas: draw_race(
                        canvas, lanes.grown(-10, -2), match, session.racers, moved
                    ),
                )
            ]
            * bool(session.racers),
        ]

    def _draw_chart(self, chart: Box, canvas: Canvas) -> None:
        session, densities = self.session, self.board.densities
        if not session.aids.curves:
            draw_tallies(canvas, chart._replace(h=chart.h - 100 * session.aids.samples), self.match)
            if session.aids.samples:
                densities.draw_axis(canvas, chart)
        elif self.piler.pile:
            densities.draw_pile(canvas, chart, self.piler.pile)
            densities.draw(canvas, chart, hatched=False)
        else:
            densities.draw(canvas, chart)
            if self._advice:
                densities.draw_intervals(canvas, chart, self._advice.interval)
        if session.draws and not self.piler.pile:
            densities.draw_samples(canvas, chart, session.draws[-1], self._dropped.progress)

    def _draw_note(self, box: Box, note: str, canvas: Canvas) -> None:
        canvas.box(box, GOLD, shadow=3)
        canvas.text(note, box.centre, 22, INK, CENTRE)

    @property
    def _earlier_result(self) -> Share | None:
        """It takes the caption's place until the caption has something to say."""
        return None if self._message or self.session.draws else earlier_result(self.session)

    def _bottom_tile(self) -> Tile:
        if share := self._earlier_result:
            return Tile(
                CAPTION, (share, self._share_bar.copied), partial(self._share_bar.draw, share=share)
            )
        return caption_tile(*self._caption())

    def rehearse(self, offstage: Canvas) -> Work[None]:
        yield from self.board.rehearse(offstage, self._row)
        yield from rehearse_header(offstage)

    @property
    def _row(self) -> Box:
        return CARD_ROW._replace(h=CARD_ROW.h + cards.DETAILS_HEIGHT * bool(self._advice))

    def _chips(self) -> tuple[dict[int, str], list[int]]:
        """What hangs on each card, and which cards are lit."""
        if self.hinted:
            return dict.fromkeys(self.hinted, "the coach's move"), self.hinted
        if pile := self.piler.pile:
            shares = (percent(wins / pile.draws) for wins in pile.wins)
            return {ad: f"wins {s} of {pile.draws:,} draws" for ad, s in enumerate(shares)}, []
        if self.session.draws:
            samples = self.session.draws[-1]
            chips = {ad: f"drew {p}" for ad, p in enumerate(narration.drawn_percents(samples))}
            return chips, leaders(samples)
        return {}, []

    def _caption(self) -> tuple[str, str]:
        """The words under the chart, and who says them."""
        session = self.session
        if self._message:
            return self._message, "optimal"
        if self.piler.pile:
            return narration.ABOUT_THE_PILE, "thompson"
        if session.draws:
            return narration.about_draws(session.draws), "thompson"
        if guidance := session.mode.caption(session):
            return guidance, self.autopilot.bot.key if self.autopilot.bot else "bandit"
        if self.match.played:
            return narration.last_move(self.match), "bandit"
        return narration.opening_advice(self.match.rules.ads, session.aids.curves), "bandit"

    def _help(self) -> to.Transition:
        return to.ToHelp(self.match, tuple(control.key for control in self.controls()))

    def _show(self, ad: int) -> None:
        self.autopilot.bot = None
        self.session.show(ad, round(1000 * (self.clock.now - self._last_move_at)))
        self._after_move()
        self.work = self._catch_up()

    def _after_move(self, seconds: float = 0.9) -> None:
        self.changed = True
        self._last_move_at = self.clock.now
        self.hinted, self._hint_wanted, self._message = [], False, ""
        self.piler.clear()
        self._moved = self.clock.timer(seconds / 2)
        self.board.react(seconds)
        if seconds > 0.2:  # a bot at speed would only buzz
            clicked = self.match.outcomes[-1] > 0
            self.speaker.play("click" if clicked else "miss", max(self.match.streak - 1, 0))

    def _catch_up(self, bot_moves: int = 0) -> Work[None]:
        """What can wait until the frame is on the screen."""
        if bot_moves and self.autopilot.bot:
            self.session.hand_over(self.autopilot.bot, bot_moves)
            self._after_move(self.autopilot.beat)
        self._refresh_details()
        self.changed = True
        yield from self.session.prepare()

    def _sample(self) -> None:
        self.session.draw()
        self.hinted, self._message = [], ""
        self.piler.clear()
        self._dropped = self.clock.timer(0.55)
        self.speaker.play("sample")

    def _pile_up(self) -> None:
        self.piler.pour()
        self.speaker.play("sample")

    def _ask_coach(self) -> None:
        if self.session.coach is None:
            self._message = f"No hint: {self.session.why_no_coach}."
            return
        self._hint_wanted, self._message = True, "The coach is thinking…"
        self._give_hint_when_ready()

    def _give_hint_when_ready(self) -> None:
        if self._hint_wanted and self.session.coach and self.session.coach.ready:
            self._hint_wanted, self.changed = False, True
            self.hinted = self.session.hint()
            self._message = narration.about_hint(self.hinted)
            self.speaker.play("tap")

    def _toggle_details(self) -> None:
        """A level that opens with details does not change the player's own setting."""
        if not self._level_details or self.settings["details"]:
            self.settings.toggle("details")
        self._level_details = False
        self._refresh_details()

    def _refresh_details(self) -> None:
        wanted = self.session.aids.curves and (self._level_details or self.settings["details"])
        self._advice = describe(self.match.belief) if wanted else None
