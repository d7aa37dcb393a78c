"""A dropped export, graded: how many games count, the problem rows and where the gradebook is."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from ...classroom.gradebook import gradebook_csv
from ...classroom.grading import Classroom
from ...engine.coach import coach_for
from ...engine.errors import BanditError, TooBigToSolveError
from ...engine.work import Work
from ...modes.opening import read_dropped, to_screen
from ...modes.screens import Screen, Transition
from ...saves.scenario import Scenario
from ...text.figures import counted, sentence
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.theme import GOLD
from ...ui.widgets import draw_heading, draw_ticket
from ...views import grading_panels
from ...views.faces import draw_caption
from ..base import Context, Scene
from .files import in_a_thread, saved_beside
from .remedies import window_message

_DEBRIEF, _UPLOAD = grading_panels.LEFT._replace(y=436, h=160).rows(2, 18)


class ClassResultsScene(Scene):
    overlay = True

    def __init__(self, context: Context, export: Path, code: str, scenario: Scenario) -> None:
        super().__init__(context)
        self._code, self._scenario = code, scenario
        self._export, self._trouble = export, ""
        self.classroom: Classroom | None = None
        self.work = self._grade(export)

    def controls(self) -> list[Control]:
        back = Control("esc", Screen.BACK, "back")
        if not (classroom := self.classroom):
            return [back]
        debrief = partial(Screen.CLASS_DEBRIEF, classroom)
        controls = [
            Control("enter space right", debrief, area=_DEBRIEF),
            Control("u", partial(Screen.UPLOAD, classroom), area=_UPLOAD),
        ]
        return [*controls, *self._list.controls(), back]

    def take_file(self, path: Path) -> Transition | None:
        """Grade a newer export with the same code, or retry a failed one with a scenario."""
        content = read_dropped(path)
        if isinstance(content, Scenario) and not self.classroom:
            self._scenario, path = content, self._export
        elif not isinstance(content, Path):
            return to_screen(self.home, content)
        self._trouble, self.work = "", self._grade(path)
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Class results", f"{self._code.upper()} · {self._export.name}")
        if not self.classroom:
            grading_panels.draw_waiting(canvas, self._trouble)
            if self._trouble and self._scenario != Scenario():
                draw_caption(canvas, "That was under your scenario. For Classic: Esc, then Tab.")
            return
        games = len(self.classroom.students)
        label = "game graded" if games == 1 else "games graded"
        grading_panels.draw_count(canvas, games, label, self._arrival.progress)
        grading_panels.draw_saved(canvas, "Gradebook", self._saved)
        draw_ticket(canvas, _DEBRIEF, "enter", "Debrief", "chart", GOLD)
        draw_ticket(canvas, _UPLOAD, "u", "Upload", "sheet")
        self._list.draw(canvas, "No row has a problem.")
        draw_caption(
            canvas,
            "The debrief is for the projector, and Upload is for your course site. "
            + (self._guess or "Latecomers? Drop a newer export."),
        )

    def _grade(self, export: Path) -> Work[None]:
        with suppress(TooBigToSolveError):  # not in the thread: other scenes share the coach
            yield from coach_for(self._scenario.rules).solving()
        try:
            graded = yield from in_a_thread(partial(self._graded, export))
        except BanditError as error:
            self._trouble = window_message(error)
            if self.classroom:  # the earlier results stay on screen
                self.home.notices.append(f"For a site's gradebook, press U first. {self._trouble}")
            return
        self._export, (self.classroom, self._saved, self._guess) = export, graded
        self._list = _problem_rows(self.classroom)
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


def _problem_rows(classroom: Classroom) -> grading_panels.Findings:
    """The rows with problems, starting with students who have no game that counts."""
    named, nameless = [], []
    for who, student, problems, _ in sorted(
        classroom.respondents, key=lambda each: bool(each.student)
    ):
        mended = f" Their row {student.game.entry.row} counts." if student else ""
        for row, _, why in problems:
            nameless.append((f"Row {row}", sentence(why) + mended))
            named.append((f"Row {row}", f"{grading_panels.name_of(who)}: {why}.{mended}"))
    return grading_panels.Findings(f"{counted(len(named), 'row')} with a problem", named, nameless)
