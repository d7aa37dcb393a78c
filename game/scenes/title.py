"""The title: the ways to play, a pointer at the one to try next, and a bot playing by itself."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from ..engine.errors import BanditError
from ..engine.match import Match
from ..engine.position import Position
from ..engine.work import Work
from ..modes import first_steps
from ..modes.agency.career import Career
from ..modes.banners import banners
from ..modes.classic import Classic
from ..modes.daily import Daily
from ..modes.mode import random_code
from ..modes.resume import resume_or_start, unfinished_game
from ..modes.rivals import THOMPSON, Racer
from ..modes.screens import Screen, Transition
from ..modes.session import Session
from ..saves.scenario import Aids, Scenario
from ..text.known import Known
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import DONE, fall
from ..ui.sprites import LETTER_GAP
from ..ui.theme import CARD, GOLD, PAINTS, SOFT_INK, Colour
from ..ui.typeset import letters_width
from ..views.board import Board
from ..views.charts.one_curve import draw_tag
from ..views.menu import draw_poster, draw_signpost, draw_stub, signpost_beside
from ..views.palette import ADS
from ..views.scoreboard import draw_tallies
from .base import Context, Scene
from .help import PLAY

RULES = (
    "Show ads to visitors, and win their clicks.",
    "But which ad is best? Only trying will tell.",
)
_LOGO = "AD BANDIT"
_BIG = dict(
    zip(
        (Screen.CAMPAIGN, Screen.PLAY, Screen.AGENCY),
        Box(30, 254, 410, 326).rows(3, 19),
        strict=True,
    )
)
_SMALL_ROW = Box(30, 612, 1218, 44)
_DEMO_CARDS, _DEMO_VISITORS = Box(640, 218, 608, 160), Box(634, 408, 614, 176)
_DEMO_HEAD_START = 9  # moves, so that it never opens empty
_DEMO_PACE = 1.0  # seconds a move


class Entry(NamedTuple):
    keys: str
    words: str
    icon: str
    run: Callable[[], Transition]
    box: Box
    about: str = ""
    fill: Colour = CARD


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unfinished: Session | None = None
        self.next_step: first_steps.NextStep | None = None
        self._beckoning = DONE
        self._career = Career(self.home)
        self.work = self._look_for_unfinished()
        self._drops = [self.clock.timer(0.6, 0.05 * at) for at in range(len(_LOGO))]
        self._next_move = 0.0
        self._start_demo()

    def controls(self) -> list[Control]:
        entries = self._big_entries() + self._small_entries()
        areas = {entry.keys: entry.box for entry in entries}
        controls = [Control(entry.keys, entry.run, area=entry.box) for entry in entries]
        if self.next_step:
            box = _BIG[self.next_step.screen]
            run = next(entry.run for entry in entries if entry.box == box)
            controls.append(Control("", run, area=signpost_beside(box)))
        return [
            *controls,
            # These keys have no button of their own.
            Control("c", Screen.CAMPAIGN, area=areas["l"]),
            Control("r", Screen.RUSH, area=areas["p"]),
            Control("paste", lambda: Screen.CODE_ENTRY().then("paste"), area=areas["k"]),
            Control("h", self._help, "how to play"),
            Control("q", Screen.BACK, "quit"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.clock.now >= self._next_move:
            self.changed, self._beckoning = True, self.clock.timer(_DEMO_PACE)
            if self._demo.match.over:
                self._start_demo()
            else:
                self._demo.move()
                self._board.react()
                self._next_move = self.clock.now + _DEMO_PACE

    def draw(self, canvas: Canvas) -> None:
        self._draw_logo(canvas)
        self._draw_menu(canvas)
        words = "Watch a game: every smile is a click."
        canvas.text(words, (_DEMO_CARDS.cx, 192), 20, SOFT_INK, CENTRE)
        draw_tallies(canvas, _DEMO_VISITORS, self._demo.match)
        self._board.draw_cards(canvas, _DEMO_CARDS)

    def _draw_logo(self, canvas: Canvas) -> None:
        canvas.drawing("bandit", (176, 88), 146)
        x = 286.0
        paints = (GOLD, GOLD, GOLD, ADS[0].tint, ADS[1].tint, ADS[2].tint)
        for at, (letter, drop) in enumerate(zip(_LOGO, self._drops, strict=True)):
            y = 84 + 5 * (-1) ** at - 20 * (1 - fall(drop.progress))
            canvas.letters(letter, (x, y), 98, paints[at if at < 3 else 3 + at % 3], outlined=True)
            x += letters_width(letter, 98) + (LETTER_GAP + 1) * 9.8

    def _draw_menu(self, canvas: Canvas) -> None:
        for row, line in enumerate(RULES):
            canvas.text(line, (32, 188 + 32 * row), 24)
        for entry in self._big_entries():
            draw_poster(
                canvas, entry.box, entry.keys[0], entry.words, entry.about, entry.icon, entry.fill
            )
        for entry in self._small_entries():
            draw_stub(canvas, entry.box, entry.keys[0], entry.words, entry.icon)
        if self._career.unfinished:
            box = _BIG[Screen.AGENCY]
            draw_tag(canvas, "run in progress", (box.cx, box.bottom + 4), box.grown(0, 30), CARD)
        if self.next_step:
            draw_signpost(
                canvas, _BIG[self.next_step.screen], self.next_step.words, self._beckoning.progress
            )

    def _big_entries(self) -> list[Entry]:
        learn, classic, agency = _BIG.values()
        return [
            Entry("l", "Learn", "flag", self._learn, learn, "Step by step, from nothing", GOLD),
            Entry(
                "n enter space",
                "Classic",
                "head+hair-1+happy",
                self._classic,
                classic,
                "3 ads, 30 visitors",
                PAINTS["sky"],
            ),
            Entry(
                "a",
                "Agency",
                "briefcase",
                Screen.AGENCY,
                agency,
                "Please clients, or be fired",
                PAINTS["green"],
            ),
        ]

    def _small_entries(self) -> list[Entry]:
        entries: list[tuple[str, str, str, Callable[[], Transition]]] = [
            ("p", "Puzzles", "question", Screen.PUZZLES),
            ("s", "Sandbox", "sliders", self._sandbox),
            ("d", "Daily", "calendar", self._daily),
            ("y", "History", "chart", Screen.HISTORY),
            ("k", "Class code", "board", Screen.CODE_ENTRY),
        ]
        if self.unfinished:
            entries.append(
                ("u", "Continue", "right", partial(first_steps.to_play, self.unfinished))
            )
        boxes = _SMALL_ROW.columns(len(entries), 16)
        return [Entry(*entry, box) for entry, box in zip(entries, boxes, strict=True)]

    def _learn(self) -> Transition:
        return first_steps.to_learn(self.home)

    def _classic(self) -> Transition:
        return first_steps.to_play(Session.start(self.home, Classic()))

    def _sandbox(self) -> Transition:
        return Screen.SANDBOX(Position.posed())

    def _help(self) -> Transition:
        keys = ["1", "2", "3", *Aids().hotkeys, "n"]
        return Screen.HELP(self._demo.match, keys, PLAY, self._classic)

    def _daily(self) -> Transition:
        return resume_or_start(self.home, Daily(date.today())).to_play()

    def _look_for_unfinished(self) -> Work[None]:
        self.unfinished = yield from unfinished_game(self.home)
        self.changed = True
        yield from self._career.load()
        with suppress(BanditError):  # a broken level file is named when Learn is opened
            self.next_step = first_steps.next_step(
                self.home, any(run.won for run in self._career.runs)
            )

    def _start_demo(self) -> None:
        code = random_code()
        self._demo = Racer(THOMPSON, code, Match(code))
        for _ in range(_DEMO_HEAD_START):
            self._demo.move()
        self._board = Board(
            self.clock, self._demo.match, banners(code, Scenario()), known=Known.COUNTS
        )
        self._next_move = self.clock.now + _DEMO_PACE
