"""Points for a course site, whose gradebook is dropped on the window."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...classroom.errors import Option, Remedy
from ...classroom.gradebook import GRADEBOOK_COLUMNS
from ...classroom.grading import Classroom
from ...classroom.upload.points import Upload, awarded, checked_points, class_heading, from_class
from ...classroom.upload.report import findings, outcome, tally
from ...classroom.upload.site_gradebook import Site, SiteGradebook, read_site_gradebook
from ...classroom.upload.steps import import_steps
from ...classroom.upload.target import existing_columns, target_in
from ...classroom.upload.upload_file import upload_csv
from ...engine.errors import BanditError
from ...engine.work import Work
from ...modes.screens import Screen
from ...saves.files import FileError
from ...text.figures import counted
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.dials import Dial, Dials
from ...ui.geometry import Box
from ...ui.theme import BAD, SOFT_INK
from ...ui.widgets import draw_heading
from ...views import grading_panels
from ...views.faces import draw_caption
from ...views.question import Question
from ..base import Context
from ..tuning import DialScene
from .files import in_a_thread, saved_beside
from .remedies import QUESTIONS, question_for, window_message

_POINTS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 50, 100)
_USUAL_POINTS = 10
_WAYS = ("a valid code", "skill")
_DIALS = grading_panels.LEFT._replace(h=210)


class _Choices(NamedTuple):
    heading: str
    points: float | None = None  # until they are set, the column's own maximum if it has one
    by_skill: bool = False
    regrade: bool = False


class UploadScene(DialScene):
    overlay = True
    shows_work = False

    def __init__(self, context: Context, classroom: Classroom) -> None:
        super().__init__(context)
        self._classroom = classroom
        self._choices = _Choices(class_heading(classroom.code))
        self.dials = Dials(self._dials)
        self._start_again()

    def controls(self) -> list[Control]:
        if self.work:  # the points are settled
            return self.other_controls()
        if self._question:
            return [*self._question.controls(), Control("esc", self._stop_asking, "back")]
        if not (upload := self.upload):
            return super().controls()
        controls = [*self._list.controls(), Control("n", self._start_again, "other points")]
        if columns := existing_columns(upload.book):
            controls.append(Control("c", partial(self._ask_for_a_column, columns), "other column"))
        if upload.spared:
            warning = (
                f"Press R again to change {counted(upload.spared, 'grade')} that the site has."
            )
            controls.append(Control("r", self._regrade, "regrade", warning=warning))
        return [*controls, *self.other_controls()]

    def other_controls(self) -> list[Control]:
        return [Control("esc", Screen.BACK, "back")]

    def take_file(self, path: Path) -> None:
        self.dials.use_typed()
        self._path = path
        self._use_column(class_heading(self._classroom.code))

    def draw(self, canvas: Canvas) -> None:
        points = self.upload.out_of if self.upload else self._choices.points or _USUAL_POINTS
        about = f"{self._classroom.code.upper()} · out of {points:g} points"
        draw_heading(canvas, "Grades for your site", about)
        if self._question:
            self._question.draw(canvas)
            draw_caption(canvas, "A grade that the column has already is kept, unless you regrade.")
        elif self.upload:
            self._draw_done(canvas, self.upload)
        else:
            self._draw_asking(canvas)

    def _draw_asking(self, canvas: Canvas) -> None:
        canvas.box(_DIALS, shadow=6)
        self.dials.draw(canvas)
        earner = "Skill 100" if self._choices.by_skill else "Any valid result code"
        words = f"{earner} gets them all, and a bad code 0. Anyone absent or in doubt is left out."
        canvas.paragraph(
            words, Box(_DIALS.x + 6, _DIALS.bottom + 24, _DIALS.w - 12, 110), 22, down=0
        )
        canvas.drawing("optimal", (_DIALS.cx, 526), 140)
        zone = grading_panels.RIGHT
        prompt = "Reading…" if self.work else "Drop its CSV here"
        grading_panels.draw_drop_zone(canvas, zone, prompt)
        below = Box(zone.x + 30, zone.bottom - 150, zone.w - 60, 130)
        hint = "Canvas, Moodle and Brightspace have it under Grades, then Export."
        colour = BAD if self._trouble else SOFT_INK
        canvas.paragraph(self._trouble or hint, below, 22, colour, CENTRE)
        draw_caption(
            canvas,
            "Set the points, then export the gradebook from your course site and drop it here. "
            "You get a file with only these grades, to import there.",
        )

    def _draw_done(self, canvas: Canvas, upload: Upload) -> None:
        count = len(upload.grades)
        label = f"{'grade' if count == 1 else 'grades'} {outcome(upload)}"
        grading_panels.draw_count(canvas, count, label, self._arrival.progress)
        what = "Points" if upload.book.site is Site.UNKNOWN else "File to import"
        grading_panels.draw_saved(canvas, what, self._saved)
        canvas.drawing("handshake", (grading_panels.LEFT.cx, 520), 150)
        self._list.draw(canvas, "Everyone has a grade.")
        hidden = " Off the projector, press W to see who is missing or in doubt."
        draw_caption(
            canvas,
            f"Every other grade on your site stays as it is.{hidden * self._list.hides_names}",
        )

    def _dials(self) -> list[Dial]:
        first, second = _DIALS.grown(-22, -30).rows(2, 40)
        _, points, by_skill, _ = self._choices
        dials = [Dial("Points", points or _USUAL_POINTS, _POINTS, self._set_points, first)]
        if not self._classroom.why_no_coach:
            dials.append(Dial("For", by_skill, (0, 1), self._set_way, second, names=_WAYS))
        return dials

    def _set_points(self, points: float) -> None:
        self._choices = self._choices._replace(points=checked_points("points", points))

    def _set_way(self, way: float) -> None:
        self._choices = self._choices._replace(by_skill=bool(way))

    def _start_again(self) -> None:
        self.upload: Upload | None = None
        self._question: Question | None = None
        self._trouble = ""

    def _stop_asking(self) -> None:
        self._question = None

    def _ask_for_a_column(self, columns: list[Option]) -> None:
        usual = class_heading(self._classroom.code)
        options = [Option(usual, usual), *(each for each in columns if usual not in each.value)]
        why = "The game's own, or one that your gradebook has."
        words, held = QUESTIONS[Remedy.CHOOSE_HEADING], self._choices.heading
        self._question = Question(words, why, options, self._use_column, held)

    def _use_column(self, heading: str) -> None:
        self._fill_in_with(self._choices._replace(heading=heading, regrade=False))

    def _regrade(self) -> None:
        self._fill_in_with(self._choices._replace(regrade=True))

    def _fill_in_with(self, choices: _Choices) -> None:
        self._start_again()
        self._choices, self.work = choices, self._fill_in(self._path, choices)

    def _fill_in(self, path: Path, choices: _Choices) -> Work[None]:
        try:
            self.upload, self._saved = yield from in_a_thread(partial(self._filled, path, choices))
        except BanditError as error:
            self._trouble = window_message(error)
            self._question = question_for(error, lambda _, heading: self._use_column(heading))
            return
        named = findings(self.upload, partial(grading_panels.name_of, in_full=True))
        steps = [(f"Step {n}", each) for n, each in enumerate(import_steps(self.upload), 1)]
        self._list = grading_panels.Findings(tally(self.upload), named, steps)
        self._arrival = self.clock.timer(0.8)
        self.speaker.play("flip")

    def _filled(self, path: Path, choices: _Choices) -> tuple[Upload, Path]:
        from ...classroom.course_sites.attempts import gathered  # noqa: PLC0415 (the teach extra)

        book, before = read_site_gradebook(path), self._classroom
        if book.site is Site.UNKNOWN and self._is_of_this_class(book):
            raise FileError(path, " is not from your course site's gradebook; export that")
        target = target_in(book, choices.heading)
        points = checked_points("Points", choices.points or target.maximum or _USUAL_POINTS, target)
        # The gradebook settles which rows are one student's.
        after = Classroom(gathered(before.entries, book.class_list), before.code, before.scenario)
        upload = awarded(book, target, from_class(after, choices.by_skill), points, choices.regrade)
        ending = f"{before.code} {'points' if book.site is Site.UNKNOWN else 'upload'}"
        return upload, saved_beside(path, ending, upload_csv(upload), self.home)

    def _is_of_this_class(self, book: SiteGradebook) -> bool:
        """Whether it is the form's export, or the gradebook that the game wrote."""
        codes = {student.game.entry.code for student in self._classroom.students}
        return tuple(book.header) == GRADEBOOK_COLUMNS or not all(map(codes.isdisjoint, book.rows))
