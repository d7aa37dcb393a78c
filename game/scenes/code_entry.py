"""Typing a class code: to play its deal, or to grade a form's export that was dropped."""

from pathlib import Path

from ..engine.deal import MAX_CODE_LENGTH, tidy_code
from ..engine.errors import BanditError
from ..modes.classic import ClassGame, Classic
from ..modes.mode import Mode
from ..modes.opening import read_dropped, to_screen
from ..modes.resume import resume_or_start
from ..modes.screens import Screen, Transition
from ..saves.scenario import Scenario
from ..text.figures import counted
from ..ui import clipboard
from ..ui.canvas import CENTRE, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.theme import INK, SOFT_INK
from ..ui.widgets import Keyboard, draw_heading
from ..views.faces import draw_caption
from .base import Context, Scene

_FIELD = Box(300, 124, 840, 130)
_DROPPING = (
    "Given a scenario or a level? Drop the file on this window. Instructors: drop your form's "
    "export here to grade the class, and get the debrief and a gradebook."
)


class CodeEntryScene(Scene):
    overlay = typing = True

    def __init__(self, context: Context, export: Path | None = None) -> None:
        super().__init__(context)
        self.keyboard = Keyboard(Box(140, 366, 1000, 220), MAX_CODE_LENGTH, str.isprintable)
        self._context = context
        self._export = export
        self._classic = False

    def controls(self) -> list[Control]:
        label = "grade the class" if self._export else "play this deal"
        controls = [*self.keyboard.controls(), Control("enter", self._enter, label)]
        controls.append(Control("paste", self._paste, "paste"))
        if self._context.in_play:
            other = "switch back" if self._classic else "plain Classic instead"
            controls.append(Control("tab", self._switch_rules, other))
        return [*controls, Control("esc", Screen.BACK, "back")]

    def type(self, text: str) -> None:
        self.keyboard.type(text)

    def take_file(self, path: Path) -> Transition | None:
        content = read_dropped(path)
        if isinstance(content, Scenario):
            self._context.in_play, self._classic = Classic(content), False
        elif isinstance(content, Path):
            self._export = content
        else:
            return to_screen(self.home, content)
        self.speaker.play("flip")
        return None

    def draw(self, canvas: Canvas) -> None:
        if self._export:
            draw_heading(canvas, "Grade a class", self._export.name)
            note = "Type the class code that everyone played."
            draw_caption(canvas, "If the class played a scenario, drop that file here too.")
        else:
            draw_heading(canvas, "Class code", "One word, one deal, for everyone")
            note = "Type the word that your instructor gave, or make one up and share it."
            draw_caption(canvas, _DROPPING)
        canvas.drawing("sheet" if self._export else "board", (200, _FIELD.cy), 130)
        canvas.box(_FIELD, shadow=6)
        words = self.keyboard.text.upper() + "_"
        canvas.text(words, _FIELD.centre, 64, INK, CENTRE, _FIELD.w - 40)
        if self._context.in_play:
            canvas.text(note, (640, 292), 22, SOFT_INK, CENTRE)
            canvas.text(self._about_the_rules(), (640, 330), 24, INK, CENTRE, _FIELD.w)
        else:
            canvas.text(note, (640, 310), 22, SOFT_INK, CENTRE)
        self.keyboard.draw(canvas)

    def _enter(self) -> Transition | None:
        code = self.keyboard.text.strip()
        if not code:
            return None
        if self._export:
            return Screen.CLASS_RESULTS(self._export, tidy_code(code), self._like.scenario)
        mode = ClassGame(self._like.scenario, code, self._like.guests)
        return resume_or_start(self.home, mode, any_rules=not self._context.in_play).to_play()

    def _paste(self) -> None:
        """Replace the typed code with the clipboard's. One that is too long is refused, not cut."""
        text = clipboard.pasted().strip("\u200b\ufeff").strip()
        if not (0 < len(text) <= MAX_CODE_LENGTH and text.isprintable()):
            raise BanditError("the clipboard holds no class code: copy just the word")
        self.keyboard.text = text

    @property
    def _like(self) -> Mode:
        in_play = self._context.in_play
        return Classic() if self._classic or not in_play else in_play

    def _about_the_rules(self) -> str:
        scenario = self._like.scenario
        name = "Classic" if scenario == Scenario() else "Your scenario"
        guests = "".join(f", against {guest.style}" for guest in self._like.guests)
        size = f"{scenario.rules.ads} ads, {counted(scenario.rules.rounds, 'round')}"
        return f"{name}: {size}{guests}"

    def _switch_rules(self) -> None:
        self._classic = not self._classic
