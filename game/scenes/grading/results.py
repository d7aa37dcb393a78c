"""A dropped export, graded: how many games count, the problem rows and where the gradebook is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...classroom.entries import Responses
from ...classroom.errors import Remedy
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
from ...views.question import Question
from ..base import Context, Scene
from .files import in_a_thread, saved_beside
from .remedies import QUESTIONS, question_for, window_message

_DEBRIEF, _UPLOAD = grading_panels.LEFT._replace(y=436, h=160).rows(2, 18)

Chosen = dict[Remedy, str]  # the instructor's answers


class ClassResultsScene(Scene):
    overlay = True

    def __init__(self, context: Context, export: Path, code: str, scenario: Scenario) -> None:
        super().__init__(context)
        self._code, self._scenario = code, scenario
        self._export, self._trouble = export, ""
        self._question: Question | None = None
        self._chosen: Chosen = {}
        self.classroom: Classroom | None = None
        self.work = self._grade(export, {})

    def controls(self) -> list[Control]:
        back = Control("esc", Screen.BACK, "back")
        if self._question:
            back = back._replace(run=self._stop_asking) if self.classroom else back
            return [*self._question.controls(), back]
        if not (classroom := self.classroom):
            return [back]
        debrief = partial(Screen.CLASS_DEBRIEF, classroom)
        controls = [
            Control("enter space right", debrief, area=_DEBRIEF),
            Control("u", partial(Screen.UPLOAD, classroom), area=_UPLOAD),
        ]
        if self._responses.columns and not self.work:
            controls.append(Control("c", self._ask_for_names, "other columns"))
        return [*controls, *self._list.controls(), back]

    def take_file(self, path: Path) -> Transition | None:
        """Grade a newer export with the same code, or retry a failed one with a scenario."""
        content = read_dropped(path)
        if isinstance(content, Scenario) and not self.classroom:
            self._scenario, path = content, self._export
        elif not isinstance(content, Path):
            return to_screen(self.home, content)
        self._start(path, {})
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Class results", f"{self._code.upper()} · {self._export.name}")
        if self._question:
            self._question.draw(canvas)
            draw_caption(
                canvas, "Choose with the arrows and Enter, or click. The file is not changed."
            )
            return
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
        code_page = self._responses.code_page
        guess = code_page and f"Check the names: they were read as {code_page}."
        draw_caption(
            canvas,
            "The debrief is for the projector, and Upload is for your course site. "
            + (guess or "Latecomers? Drop a newer export."),
        )

    def _ask_for_names(self) -> None:
        """Ask for the names' column and then the codes'. One that is left alone is not a choice."""
        chosen, read = dict(self._chosen), self._responses.read

        def ask(remedy: Remedy, held: str, then: Callable[[], None]) -> None:
            def answer(value: str) -> None:
                chosen.update({} if value == held else {remedy: value})
                then()

            why = "The one that was read is marked."
            self._question = Question(QUESTIONS[remedy], why, self._responses.columns, answer, held)

        start = partial(self._start, self._export, chosen)
        ask(
            Remedy.CHOOSE_NAME_COLUMN,
            read[0],
            partial(ask, Remedy.CHOOSE_CODE_COLUMN, read[1], start),
        )

    def _stop_asking(self) -> None:
        self._question = None

    def _start(self, export: Path, chosen: Chosen) -> None:
        self._trouble, self._question, self.work = "", None, self._grade(export, chosen)

    def _grade(self, export: Path, chosen: Chosen) -> Work[None]:
        with suppress(TooBigToSolveError):  # not in the thread: other scenes share the coach
            yield from coach_for(self._scenario.rules).solving()
        try:
            graded = yield from in_a_thread(partial(self._graded, export, chosen))
        except BanditError as error:
            self._trouble = window_message(error)
            self._question = question_for(error, lambda k, v: self._start(export, chosen | {k: v}))
            if self.classroom and not self._question:  # the earlier results stay on screen
                hint = "" if chosen else "For a site's gradebook, press U first. "
                self.home.notices.append(hint + self._trouble)
            return
        self._export, self._chosen = export, chosen
        self.classroom, self._saved, self._responses = graded
        self._list = _problem_rows(self.classroom)
        self._arrival = self.clock.timer(0.8)
        self.speaker.play("flip")

    def _graded(self, export: Path, chosen: Chosen) -> tuple[Classroom, Path, Responses]:
        from ...classroom.course_sites.attempts import gathered  # noqa: PLC0415 (the teach extra)
        from ...classroom.course_sites.roster import Roster  # noqa: PLC0415
        from ...classroom.course_sites.sheets import read_responses  # noqa: PLC0415

        columns = chosen.get(Remedy.CHOOSE_NAME_COLUMN), chosen.get(Remedy.CHOOSE_CODE_COLUMN)
        roster = Roster(self._code, self._scenario.rules, *columns)
        responses = read_responses(export, roster, None, chosen.get(Remedy.CHOOSE_SHEET))
        classroom = Classroom(gathered(responses.entries), self._code, self._scenario)
        classroom.check_has_games()
        gradebook = gradebook_csv(classroom, responses.delimiter == ";")
        saved = saved_beside(export, f"{self._code} grades", gradebook, self.home)
        return classroom, saved, responses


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
    for who, student, _, sender in classroom.respondents:
        if student and sender.twin:
            tag, words = f"Row {student.game.entry.row}", f"{sender.twin.words}, but counted apart"
            nameless.append((tag, sentence(words)))
            named.append((tag, f"{grading_panels.name_of(who)}: {words}."))
    return grading_panels.Findings(f"{counted(len(named), 'row')} to check", named, nameless)
