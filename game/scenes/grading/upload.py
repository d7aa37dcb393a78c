"""Points into a course site's own gradebook, which is dropped on the window."""

from functools import partial
from pathlib import Path

from ...classroom.gradebook import GRADEBOOK_COLUMNS
from ...classroom.grading import Classroom
from ...classroom.upload.points import Upload, awarded, checked_points, class_heading, from_class
from ...classroom.upload.report import findings, tally
from ...classroom.upload.site_gradebook import read_site_gradebook
from ...engine.errors import BanditError
from ...engine.work import Work
from ...modes.screens import Screen
from ...saves.files import FileError
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.dials import Dial, Dials
from ...ui.geometry import Box
from ...ui.theme import BAD, SOFT_INK
from ...ui.widgets import draw_heading
from ...views import grading_panels
from ...views.faces import draw_caption
from ..base import Context
from ..tuning import DialScene
from .files import in_a_thread, saved_beside
from .remedies import window_message

_POINTS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 50, 100)
_WAYS = ("a valid code", "skill")
_DIALS = grading_panels.LEFT._replace(h=210)


class UploadScene(DialScene):
    overlay = True
    shows_work = False

    def __init__(self, context: Context, classroom: Classroom) -> None:
        super().__init__(context)
        self._classroom = classroom
        self._points, self._by_skill = 10.0, False
        self.dials = Dials(self._dials)
        self._start_again()

    def controls(self) -> list[Control]:
        if self.work:  # the points are settled
            return self.other_controls()
        if not self.upload:
            return super().controls()
        again = Control("n", self._start_again, "other points")
        return [*self._list.controls(), again, *self.other_controls()]

    def other_controls(self) -> list[Control]:
        return [Control("esc", Screen.BACK, "back")]

    def take_file(self, path: Path) -> None:
        self.dials.use_typed()
        self._start_again()
        self.work = self._fill_in(path)

    def draw(self, canvas: Canvas) -> None:
        about = f"{self._classroom.code.upper()} · out of {self._points:g} points"
        draw_heading(canvas, "Grades to upload", about)
        if self.upload:
            self._draw_done(canvas, self.upload)
            return
        canvas.box(_DIALS, shadow=6)
        self.dials.draw(canvas)
        rule = (
            "Skill 100 gets them all" if self._by_skill else "Any valid result code gets them all"
        )
        words = f"{rule}, and a bad code gets 0. Whoever is absent or in doubt is left empty."
        canvas.paragraph(
            words, Box(_DIALS.x + 6, _DIALS.bottom + 24, _DIALS.w - 12, 110), 22, down=0
        )
        canvas.drawing("optimal", (_DIALS.cx, 526), 140)
        zone = grading_panels.RIGHT
        prompt = "Reading…" if self.work else "Drop its CSV here"
        grading_panels.draw_drop_zone(canvas, zone, prompt)
        below = Box(zone.x + 30, zone.bottom - 150, zone.w - 60, 130)
        hint = "Canvas and Moodle have it under Grades, then Export."
        colour = BAD if self._trouble else SOFT_INK
        canvas.paragraph(self._trouble or hint, below, 22, colour, CENTRE)
        draw_caption(
            canvas,
            "Set the points, then export the gradebook from your course site and drop it here. "
            "You get a copy with one new column, to import there.",
        )

    def _draw_done(self, canvas: Canvas, upload: Upload) -> None:
        label = "student graded" if len(upload.points) == 1 else "students graded"
        grading_panels.draw_count(canvas, len(upload.points), label, self._arrival.progress)
        grading_panels.draw_saved(canvas, "File to import", self._saved)
        canvas.drawing("handshake", (grading_panels.LEFT.cx, 520), 150)
        self._list.draw(canvas, "Everyone has a grade.")
        draw_caption(
            canvas, "Import that file on your course site. Empty grades are yours to fill in there."
        )

    def _dials(self) -> list[Dial]:
        first, second = _DIALS.grown(-22, -30).rows(2, 40)
        dials = [Dial("Points", self._points, _POINTS, self._set_points, first)]
        if not self._classroom.why_no_coach:
            dials.append(Dial("For", self._by_skill, (0, 1), self._set_way, second, names=_WAYS))
        return dials

    def _set_points(self, points: float) -> None:
        self._points = checked_points("points", points)

    def _set_way(self, way: float) -> None:
        self._by_skill = bool(way)

    def _start_again(self) -> None:
        self.upload: Upload | None = None
        self._trouble = ""

    def _fill_in(self, path: Path) -> Work[None]:
        try:
            filling = partial(self._filled, path, self._points, self._by_skill)
            self.upload, self._saved = yield from in_a_thread(filling)
        except BanditError as error:
            self._trouble = window_message(error)
            return
        label = partial(grading_panels.name_of, in_full=True)
        self._list = grading_panels.Findings(tally(self.upload), findings(self.upload, label), [])
        self._arrival = self.clock.timer(0.8)
        self.speaker.play("flip")

    def _filled(self, path: Path, points: float, by_skill: bool) -> tuple[Upload, Path]:
        site, heading = read_site_gradebook(path), class_heading(self._classroom.code)
        codes = {student.game.entry.code for student in self._classroom.students}
        if tuple(site.header) == GRADEBOOK_COLUMNS or not all(map(codes.isdisjoint, site.rows)):
            raise FileError(path, " is not from your course site's gradebook; export that")
        site.check_heading(heading)
        upload = awarded(site, from_class(self._classroom, by_skill), points)
        data = site.with_column(heading, points, upload.points)
        return upload, saved_beside(path, f"{self._classroom.code} upload", data, self.home)
