"""The title: the rules, the ways to play, and a bot playing by itself."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from ..engine.match import Match
from ..engine.work import Work
from ..modes.banners import banners
from ..modes.mode import Daily, Mode, random_code
from ..modes.resume import resume_or_start, unfinished_game
from ..modes.rivals import THOMPSON, Racer
from ..modes.session import Session
from ..saves.scenario import Scenario
from ..ui.board import Board
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import fall
from ..ui.scoreboard import draw_moves
from ..ui.sprites import LETTER_GAP
from ..ui.theme import ADS, CARD, GOLD, PAINTS, SMALL, SOFT_INK
from ..ui.tiles import Tile
from ..ui.typeset import letters_width
from ..ui.widgets import draw_ticket
from . import transitions as to
from .base import Context, Scene

RULES = (
    "Three ads. Each has a hidden click rate.",
    "Pick an ad for each of 30 visitors: 1, 2 or 3.",
    "Learn from the curves, and win the most clicks.",
)
_LOGO = "AD BANDIT"
_TOP, _MENU = Box(0, 0, 1280, 174), Box(0, 174, 598, 496)
_DEMO_LABEL, _DEMO_CHART = Box(598, 174, 682, 40), Box(602, 420, 658, 246)
_DEMO_CARDS = Box(610, 224, 638, 176)
_DEMO_PACE = 1.0  # seconds a move


class Entry(NamedTuple):
    keys: str
    words: str
    icon: str
    run: Callable[[], to.Transition]
    box: Box


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unfinished: Session | None = None
        self.work = self._look_for_unfinished()
        self._drops = [self.clock.timer(0.6, 0.05 * at) for at in range(len(_LOGO))]
        self._next_move = 0.0
        self._start_demo()

    def controls(self) -> list[Control]:
        entries = [Control(entry.keys, entry.run, area=entry.box) for entry in self._entries()]
        return [
            *entries,
            Control("h", lambda: to.ToHelp(self._demo.match, ("s", "d", "c")), "how it works"),
            Control("q", to.Back, "quit"),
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

    def tiles(self) -> list[Tile]:
        played = self._demo.match, self._demo.match.played
        return [
            Tile(_TOP, tuple(drop.progress for drop in self._drops), self._draw_logo),
            Tile(_MENU, self.unfinished, self._draw_menu),
            Tile(_DEMO_LABEL, played, self._draw_demo_label),
            *self._board.card_tiles(_DEMO_CARDS),
            self._board.densities.tile(_DEMO_CHART),
        ]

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
        for at, entry in enumerate(self._entries()):
            fill = GOLD if at == 0 else PAINTS["sky"] if entry.keys == "u" else CARD
            draw_ticket(canvas, entry.box, entry.keys[0], entry.words, entry.icon, fill)

    def rehearse(self, offstage: Canvas) -> Work[None]:
        return self._board.rehearse(offstage, _DEMO_CARDS)

    def _entries(self) -> list[Entry]:
        rows = Box(30, 404, 546, 250).rows(3, 20)
        cells = [cell._replace(h=68) for row in rows for cell in row.columns(2, 20)]
        listed: list[tuple[str, str, str, Callable[[], to.Transition]]] = [
            ("c", "Campaign", "flag", to.ToCampaign),
            ("r", "Rush", "flame", to.ToRush),
            (
                "d",
                "Daily",
                "calendar",
                lambda: to.ToPlay(resume_or_start(self.home, Daily(date.today()))),
            ),
            ("y", "History", "chart", to.ToHistory),
            ("k", "Class code", "board", to.ToCodeEntry),
        ]
        if session := self.unfinished:
            listed.append(("u", "Continue", "right", lambda: to.ToPlay(session)))
        else:
            cells[4] = cells[4]._replace(w=546)
        classic = Box(30, 296, 546, 88)
        return [
            Entry(
                "n enter space",
                "Play Classic",
                "head+hair-1+happy",
                self._play_classic,
                classic,
            ),
            *(Entry(*entry, cell) for entry, cell in zip(listed, cells, strict=False)),
        ]

    def _play_classic(self) -> to.Transition:
        return to.ToPlay(Session.start(self.home, Mode()))

    def _look_for_unfinished(self) -> Work[None]:
        self.unfinished = yield from unfinished_game(self.home)

    def _start_demo(self) -> None:
        code = random_code()
        self._demo = Racer(THOMPSON, code, Match(code))
        self._board = Board(self.clock, self._demo.match, banners(code, Scenario()))
        self._next_move = self.clock.now + _DEMO_PACE

    def _draw_demo_label(self, canvas: Canvas) -> None:
        label = _DEMO_LABEL
        canvas.drawing(THOMPSON.key, (label.x + 30, label.cy), 32)
        canvas.text(f"Demo: {THOMPSON.name} plays", (label.x + 56, label.cy), SMALL, SOFT_INK)
        draw_moves(canvas, Box(_DEMO_CARDS.right - 400, label.cy - 6, 400, 13), self._demo.match)
