"""A dropped export, graded: how many games count, the problem rows and where the gradebook is."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from ...classroom.gradebook import gradebook_csv
from ...classroom.grading import Classroom, Respondent
from ...engine.coach import coach_for
from ...engine.errors import BanditError, TooBigToSolveError
from ...engine.work import Work
from ...modes.opening import identified, to_screen
from ...modes.screens import Screen, Transition
from ...saves.scenario import Scenario
from ...text.figures import counted, sentence
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.theme import GOLD
from ...ui.widgets import draw_heading, draw_ticket
from ...views import paperwork
from ...views.faces import draw_caption
from ..base import Context, Scene
from .files import for_the_window, off_the_frame, saved_beside

_DEBRIEF, _UPLOAD = paperwork.LEFT._replace(y=436, h=160).rows(2, 18)


class ClassResultsScene(Scene):
    """It may be on the projector, so names stay hidden until they are asked for."""

    overlay = True

    def __init__(self, context: Context, export: Path, code: str, scenario: Scenario) -> None:
        super().__init__(context)
        self._code, self._scenario = code, scenario
        self._read(export)

    def controls(self) -> list[Control]:
        back = Control("esc", Screen.BACK, "back")
        if not (classroom := self.classroom):
            return [back]
        debrief = partial(Screen.CLASS_DEBRIEF, classroom)
        controls = [
            Control("enter space right", debrief, area=_DEBRIEF),
            Control("u", partial(Screen.UPLOAD, classroom, self._export), area=_UPLOAD),
        ]
        if classroom.problems:
            controls.append(
                Control("w", self._toggle_names, "hide names" if self._named else "who?")
            )
        return [*controls, *self._list.controls(), back]

    def take_file(self, path: Path) -> Transition | None:
        """Another export is the same class's, with its latecomers."""
        if not isinstance(content := identified(path), Path):
            return to_screen(self.home, content)
        self._read(path)
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Class results", f"{self._code.upper()} · {self._export.name}")
        if not self.classroom:
            paperwork.draw_waiting(canvas, self._trouble)
            return
        games = len(self.classroom.students)
        label = "game graded" if games == 1 else "games graded"
        paperwork.draw_count(canvas, games, label, self._arrival.progress)
        paperwork.draw_saved(canvas, "Gradebook", self._saved)
        draw_ticket(canvas, _DEBRIEF, "enter", "Debrief", "chart", GOLD)
        draw_ticket(canvas, _UPLOAD, "u", "Upload", "sheet")
        self._list.draw(canvas, "No row has a problem.")
        draw_caption(
            canvas,
            "The debrief is for the projector, and Upload is for your course site. "
            + (self._guess or "Latecomers? Drop a newer export."),
        )

    def _read(self, export: Path) -> None:
        self._export, self._trouble, self._named = export, "", False
        self.classroom: Classroom | None = None
        self.work = self._grade()

    def _grade(self) -> Work[None]:
        with suppress(TooBigToSolveError):  # here, since other scenes share this work
            yield from coach_for(self._scenario.rules).solving()
        try:
            self.classroom, self._saved, self._guess = yield from off_the_frame(
                partial(self._graded, self._export)
            )
        except BanditError as error:
            self._trouble = for_the_window(error, self._export)
            return
        self._list_problems()
        self._arrival = self.clock.timer(0.8)
        self.speaker.play("flip")

    def _graded(self, export: Path) -> tuple[Classroom, Path, str]:
        from ...classroom.course_sites.roster import Roster  # noqa: PLC0415 (the teach extra)
        from ...classroom.course_sites.sheets import read_responses  # noqa: PLC0415

        responses = read_responses(export, Roster(self._code, self._scenario.rules), None, None)
        classroom = Classroom(responses.students, self._code, self._scenario)
        classroom.check_has_games()
        gradebook = gradebook_csv(classroom, responses.delimiter == ";")
        saved = saved_beside(export, f"{self._code} grades", gradebook, self.home)
        guess = responses.code_page and f"Check the names: they were read as {responses.code_page}."
        return classroom, saved, guess

    def _list_problems(self, page: int = 0) -> None:
        assert self.classroom
        lines = []
        for who, student, problems in sorted(self.classroom.respondents, key=_has_a_game):
            name = f"{paperwork.name_of(who)}: " if self._named else ""
            mended = f" Their row {student.game.entry.row} counts." if student else ""
            lines += [(f"Row {row}", name + sentence(why) + mended) for row, _, why in problems]
        heading = f"{counted(len(lines), 'row')} with a problem"
        self._list = paperwork.Findings(heading, lines, page)

    def _toggle_names(self) -> None:
        self._named = not self._named
        self._list_problems(self._list.page)


def _has_a_game(respondent: Respondent) -> bool:
    return respondent.student is not None
