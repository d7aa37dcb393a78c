"""Help: how to play, Bayes' rule in this game's numbers, what the scores mean, and the keys."""

from collections.abc import Callable
from functools import partial

from ..engine.match import Match
from ..engine.update import Update
from ..modes.screens import Screen, Transition
from ..text.keys import KEYS
from ..text.narration import five_steps
from ..text.tips import how_to_play
from ..text.verdict import YARDSTICKS
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control, draw_cap
from ..ui.geometry import Box
from ..ui.theme import GOLD, INK, SOFT_INK
from ..ui.widgets import draw_heading
from ..views.charts import bayes
from ..views.how_to_play import draw_how_to_play
from .base import Context, Scene

PLAY, MATHS, SCORES, OWN = "How to play", "The maths", "The scores", "How it works"
_TO_LEARN = "New to this? Level 1 of Learn builds it up, one word at a time"
_EVERYWHERE = ("m", "v", "f11")
_SHEET, _KEYS = Box(28, 88, 850, 570), Box(908, 88, 346, 570)
_PICTURE = Box(_SHEET.x + 12, _SHEET.y + 46, _SHEET.w - 20, 240)
_STEPS = Box(_SHEET.x + 18, _PICTURE.bottom + 4, _SHEET.w - 34, 270)


class HelpScene(Scene):
    overlay = True

    def __init__(
        self,
        context: Context,
        match: Match,
        keys: list[str],
        first: str | list[tuple[str, str]] = PLAY,
        to_game: Callable[[], Transition] = Screen.BACK,
    ) -> None:
        """`first` is the page to open at, or a mode's own steps. A clicked key works `to_game`."""
        super().__init__(context)
        self._match, self._to_game = match, to_game
        self._ads = [key for key in keys if key.isdigit()]
        listed = (*keys, *_EVERYWHERE, "esc")
        self._keys = [key for key, about in KEYS.items() if about.help and key in listed]
        self._lists = {PLAY: how_to_play(match), MATHS: five_steps(match), SCORES: YARDSTICKS}
        if not isinstance(first, str):
            self._lists, first = {OWN: first, MATHS: five_steps(match)}, OWN
        self._page = first
        self._move = match.played  # one past the last stands for all of an ad's evidence
        self._rescaling = self.clock.timer(bayes.SECONDS)

    def controls(self) -> list[Control]:
        pages = list(self._lists)
        other = pages[(pages.index(self._page) + 1) % len(pages)]
        controls = [Control("tab", partial(self._turn_to, other), other.lower())]
        if self._match.played:
            controls.append(Control("left", partial(self._step, -1), "earlier update"))
            controls.append(Control("right", partial(self._step, 1), "later"))
        listed = (Control("", partial(self._work, key), area=box) for key, box in self._places)
        return [*controls, *listed, Control("esc h space enter", Screen.BACK, "back")]

    def draw(self, canvas: Canvas) -> None:
        note = _TO_LEARN if self._page == MATHS else "The keys below can be clicked"
        draw_heading(canvas, self._page, note)
        canvas.box(_SHEET, shadow=6)
        if self._page == MATHS:
            self._draw_update(canvas)
        if self._page == PLAY:
            draw_how_to_play(canvas, _SHEET.grown(-18, -6), self._lists[PLAY])
        else:
            self._draw_list(canvas, _STEPS if self._page == MATHS else _SHEET.grown(-18, -10))
        for key, box in self._places:
            draw_cap(canvas, key, (box.x, box.cy))
            if key in KEYS:
                canvas.paragraph(KEYS[key].help, Box(box.x + 56, box.y, box.w - 56, box.h), 18)
            elif key == self._ads[-1]:
                canvas.text("Show that ad.", (box.right + 10, box.cy), 18)

    @property
    def _places(self) -> list[tuple[str, Box]]:
        count = len(self._keys) + bool(self._ads)
        rows = _KEYS._replace(h=min(_KEYS.h, 76 * count)).rows(count)
        first = rows[0]
        ads = [(k, Box(first.x + 34 * at, first.cy - 16, 30, 32)) for at, k in enumerate(self._ads)]
        return [*ads, *zip(self._keys, rows[bool(self._ads) :], strict=True)]

    def _draw_update(self, canvas: Canvas) -> None:
        match = self._match
        ad = match.ads[min(self._move, match.played - 1)] if match.ads else 0
        if self._move < match.played:
            update, words = match.update(self._move), f"Round {self._move + 1}, ad {ad + 1}"
        elif match.belief.showings[ad]:
            update, words = match.belief.update(ad), f"All the evidence on ad {ad + 1}"
        else:
            update, words = Update(match.rules.priors[ad], 1, 0), f"If ad {ad + 1} gets a click"
        canvas.letters(words, (_SHEET.x + 20, _SHEET.y + 26), 18)
        canvas.text("click rate θ across", (_SHEET.right - 18, _SHEET.y + 26), 16, SOFT_INK, RIGHT)
        panels = bayes.Panels.across(_PICTURE)
        bayes.draw_bayes(canvas, panels, update, ad, self._rescaling.progress)

    def _draw_list(self, canvas: Canvas, box: Box) -> None:
        entries = self._lists[self._page]
        for at, (row, (name, words)) in enumerate(
            zip(box.rows(len(entries)), entries, strict=True)
        ):
            canvas.disc((row.x + 18, row.cy), 18, GOLD, pen=3)
            canvas.letters(str(at + 1), (row.x + 18, row.cy), 17, INK, CENTRE)
            canvas.paragraph(name, Box(row.x + 48, row.y, 126, row.h), 22)
            canvas.paragraph(words, Box(row.x + 180, row.y, row.w - 180, row.h), 20)

    def _work(self, key: str) -> Transition:
        if key == "esc":
            return Screen.BACK()
        return (Screen.STAY() if key in _EVERYWHERE else self._to_game()).then(key)

    def _turn_to(self, page: str) -> None:
        self._page, self._rescaling = page, self.clock.timer(bayes.SECONDS)

    def _step(self, step: int) -> None:
        self._move = (self._move + step) % (self._match.played + 1)
        self._turn_to(MATHS)
        self.speaker.play("tap")
