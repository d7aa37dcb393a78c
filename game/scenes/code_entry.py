"""Typing a class code on the title screen."""

from ..engine.deal import MAX_CODE_LENGTH
from ..modes.classic import ClassGame, Classic
from ..modes.mode import Mode
from ..modes.resume import resume_or_start
from ..modes.screens import Screen, Transition
from ..saves.scenario import Scenario
from ..text.figures import counted
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.theme import INK, SOFT_INK
from ..ui.widgets import Keyboard, draw_heading
from .base import Context, Scene

_FIELD = Box(300, 170, 840, 130)


class CodeEntryScene(Scene):
    overlay = typing = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.keyboard = Keyboard(Box(140, 410, 1000, 220), MAX_CODE_LENGTH, str.isprintable)
        self._in_play = context.in_play
        self._classic = False

    def controls(self) -> list[Control]:
        controls = [*self.keyboard.controls(), Control("enter", self._play, "play this deal")]
        if self._in_play:
            other = "switch back" if self._classic else "plain Classic instead"
            controls.append(Control("tab", self._switch_rules, other))
        return [*controls, Control("esc", Screen.BACK, "back")]

    def type(self, text: str) -> None:
        self.keyboard.type(text)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Class code", "One word, one deal, for everyone")
        canvas.drawing("board", (200, _FIELD.cy), 130)
        canvas.box(_FIELD, shadow=6)
        words = self.keyboard.text.upper() + "_"
        canvas.text(words, _FIELD.centre, 64, INK, CENTRE, _FIELD.w - 40)
        note = "Type the word that your instructor gave, or make one up and share it."
        if self._in_play:
            canvas.text(note, (640, 336), 22, SOFT_INK, CENTRE)
            canvas.text(self._about_the_rules(), (640, 374), 24, INK, CENTRE, _FIELD.w)
        else:
            canvas.text(note, (640, 354), 22, SOFT_INK, CENTRE)
        self.keyboard.draw(canvas)

    def _play(self) -> Transition | None:
        code = self.keyboard.text.strip()
        if not code:
            return None
        mode = ClassGame(self._like.scenario, code, self._like.guests)
        return resume_or_start(self.home, mode, any_rules=not self._in_play).to_play()

    @property
    def _like(self) -> Mode:
        return Classic() if self._classic or not self._in_play else self._in_play

    def _about_the_rules(self) -> str:
        scenario = self._like.scenario
        name = "Classic" if scenario == Scenario() else "Your scenario"
        guests = "".join(f", against {guest.style}" for guest in self._like.guests)
        size = f"{scenario.rules.ads} ads, {counted(scenario.rules.rounds, 'round')}"
        return f"{name}: {size}{guests}"

    def _switch_rules(self) -> None:
        self._classic = not self._classic
