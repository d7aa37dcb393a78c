"""The title: the rules, the ways to play, and a bot playing by itself."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ..engine.match import Match
from ..engine.position import Position
from ..engine.work import Work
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
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import fall
from ..ui.sprites import LETTER_GAP
from ..ui.theme import CARD, GOLD, PAINTS, SMALL, SOFT_INK
from ..ui.typeset import letters_width
from ..ui.widgets import draw_ticket
from ..views.board import Board
from ..views.palette import ADS
from ..views.scoreboard import draw_moves
from .base import Context, Scene
from .help import MATHS

RULES = (
    "Three ads. Each has a hidden click rate.",
    "Pick one for each of 30 visitors, to win clicks.",
    "You are graded on your choices, not your luck.",
)
_LOGO = "AD BANDIT"
_DEMO_CARDS, _DEMO_CHART = Box(610, 224, 638, 176), Box(602, 420, 658, 246)
_FILLS = {"n": GOLD, "a": PAINTS["green"], "u": PAINTS["sky"]}
_DEMO_PACE = 1.0  # seconds a move


class Entry(NamedTuple):
    keys: str
    words: str
    icon: str
    run: Callable[[], Transition]
    box: Box


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unfinished: Session | None = None
        self._career = Career(self.home)
        self.work = self._look_for_unfinished()
        self._drops = [self.clock.timer(0.6, 0.05 * at) for at in range(len(_LOGO))]
        self._next_move = 0.0
        self._start_demo()

    def controls(self) -> list[Control]:
        entries = [Control(entry.keys, entry.run, area=entry.box) for entry in self._entries()]
        class_code = next(entry.area for entry in entries if entry.key == "k")
        return [
            *entries,
            Control("paste", lambda: Screen.CODE_ENTRY().then("paste"), area=class_code),
            Control("h", self._help, "how it works"),
            Control("q", Screen.BACK, "quit"),
        ]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.clock.now >= self._next_move:
            self.changed = True
            if self._demo.match.over:
                self._start_demo()
            else:
                self._demo.move()
                self._board.react()
                self._next_move = self.clock.now + _DEMO_PACE

    def draw(self, canvas: Canvas) -> None:
        self._draw_logo(canvas)
        self._draw_menu(canvas)
        canvas.drawing(THOMPSON.key, (628, 194), 32)
        canvas.text(f"Demo: {THOMPSON.name} plays", (654, 194), SMALL, SOFT_INK)
        draw_moves(canvas, Box(_DEMO_CARDS.right - 400, 188, 400, 13), self._demo.match)
        self._board.densities.draw(canvas, _DEMO_CHART)
        self._board.densities.draw_readout(canvas, _DEMO_CHART)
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
            canvas.text(line, (32, 196 + 33 * row), 23)
        for entry in self._entries():
            fill = _FILLS.get(entry.keys[0], CARD)
            draw_ticket(canvas, entry.box, entry.keys[0], entry.words, entry.icon, fill)
            if entry.keys == "a" and self._career.unfinished:
                tag = Box(entry.box.cx - 78, entry.box.bottom - 17, 156, 26)
                canvas.cap(tag, CARD)
                canvas.text("run in progress", tag.centre, 17, align=CENTRE)

    def _entries(self) -> list[Entry]:
        rows = Box(30, 404, 546, 250).rows(*((4, 14) if self.unfinished else (3, 22)))
        cells = [cell for row in rows for cell in row.columns(2, 20)]
        classic, agency = Box(30, 296, 546, 88).columns(2, 20)
        entries = [
            Entry("n enter space", "Classic", "head+hair-1+happy", self._classic, classic),
            Entry("a", "Agency", "briefcase", Screen.AGENCY, agency),
            Entry("c", "Campaign", "flag", Screen.CAMPAIGN, cells[0]),
            Entry("s", "Sandbox", "sliders", self._sandbox, cells[1]),
            Entry("r", "Rush", "flame", Screen.RUSH, cells[2]),
            Entry("d", "Daily", "calendar", self._daily, cells[3]),
            Entry("y", "History", "chart", Screen.HISTORY, cells[4]),
            Entry("k", "Class code", "board", Screen.CODE_ENTRY, cells[5]),
        ]
        if self.unfinished:
            entries.append(Entry("u", "Continue", "right", self.unfinished.to_play, rows[3]))
        return entries

    def _classic(self) -> Transition:
        return Session.start(self.home, Classic()).to_play()

    def _sandbox(self) -> Transition:
        return Screen.SANDBOX(Position.posed())

    def _help(self) -> Transition:
        keys = ["1", "2", "3", *Aids().hotkeys, "n"]
        return Screen.HELP(self._demo.match, keys, MATHS, self._classic)

    def _daily(self) -> Transition:
        return resume_or_start(self.home, Daily(date.today())).to_play()

    def _look_for_unfinished(self) -> Work[None]:
        self.unfinished = yield from unfinished_game(self.home)
        self.changed = True
        yield from self._career.load()

    def _start_demo(self) -> None:
        code = random_code()
        self._demo = Racer(THOMPSON, code, Match(code))
        self._board = Board(self.clock, self._demo.match, banners(code, Scenario()))
        self._next_move = self.clock.now + _DEMO_PACE
