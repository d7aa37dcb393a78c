"""The page of a question on curves: low cards over a chart, and a keypad or a range to drag."""

from ...engine.puzzles.puzzle import AdAnswer, Kind, NumberAnswer, Question, RangeAnswer
from ...modes.banners import Banner
from ...text.puzzles import tolerance
from ...text.questions import card_face, worded
from ...ui.canvas import CENTRE, Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import Clock, overshoot
from ...ui.theme import BAD, CAPTION, GOOD, INK, PAINTS, SMALL, SOFT_INK
from .. import cards
from ..cards import BAND, CARD_ROW, card_boxes, chart_below
from ..palette import ADS
from . import pictures
from .board import PuzzleBoard, Submit
from .keypad import Keypad
from .range_picker import RangePicker
from .regret_picture import draw_regret
from .tally import draw_tally

_ROW = CARD_ROW._replace(y=92, h=132)
_KEYPAD = Box(_ROW.right - 330, _ROW.y, 330, CAPTION.y - _ROW.y - 14)
_BESIDE_KEYPAD = _ROW._replace(w=_ROW.w - _KEYPAD.w - 24)
_RANGE_PANEL = _ROW._replace(x=_ROW.x + 416, w=_ROW.w - 416)
_RANGE_BUTTON = Box(_RANGE_PANEL.right - 190, _ROW.y + 32, 164, 68)


class CurveBoard(PuzzleBoard):
    def __init__(
        self, clock: Clock, question: Question, banners: list[Banner], submit: Submit
    ) -> None:
        answer, ads = question.answer, len(question.counts)
        super().__init__(clock, answer, banners, submit)
        self._question, self._wording = question, worded(question)
        self.prompt, self.note = self._wording.prompt, self._wording.note
        self.keypad = Keypad(_KEYPAD, answer, submit) if isinstance(answer, NumberAnswer) else None
        row = _BESIDE_KEYPAD if self.keypad else _ROW
        self._has_tally = question.kind in (Kind.MEAN, Kind.NEXT_MEAN)
        self._boxes = card_boxes(ads + self._has_tally if self.keypad else 3, row)
        self._chart = chart_below(row, row.w)
        self.plot = pictures.plot_of(question, self._chart)
        self.picker = None
        if isinstance(answer, RangeAnswer):
            self.picker = RangePicker(self.plot, _RANGE_BUTTON, submit)

    @property
    def typing(self) -> bool:
        return bool(self.keypad) and not self.answered

    def type(self, text: str) -> None:
        if self.keypad and not self.answered:
            self.keypad.type(text)

    def controls(self) -> list[Control]:
        if self.answered:
            return []
        entry = self.keypad or self.picker
        return entry.controls() if entry else self._choices(self._boxes, [])

    def _explain(self) -> str:
        return self._wording.why

    def _draw_puzzle(self, canvas: Canvas) -> None:
        question, t = self._question, max(self.shown.progress, 1e-3) if self.answered else 0
        if question.rates:
            draw_regret(canvas, self._chart, question, t)
        elif self.answered:
            pictures.draw_answer(canvas, self.plot, question, t)
        else:
            marked = self.picker.span if self.picker else None
            pictures.draw_question(canvas, self.plot, question, marked)
        for ad in range(len(question.counts)):
            self._draw_card(canvas, ad)
        if self._has_tally:
            draw_tally(canvas, self._boxes[1], question, t)
        if self.keypad and self.answered:
            number = self.reply if isinstance(self.reply, float) else None
            self.keypad.draw_result(canvas, number, overshoot(min(2 * t, 1)))
        elif self.keypad:
            self.keypad.draw(canvas)
        elif self.picker and isinstance(question.answer, RangeAnswer):
            self._draw_range(canvas, self.picker, question.answer)

    def _draw_card(self, canvas: Canvas, ad: int) -> None:
        box, (big, line) = self._boxes[ad], card_face(self._question, ad, self.answered)
        if isinstance(self._answer, AdAnswer) and canvas.hovered == box:
            box = box.moved(0, -4)
        self._draw_frame(canvas, box, ad)
        middle, top = box.cx, box.y + BAND
        if cards.is_roomy(box):
            canvas.drawing(self._banners[ad].key, (box.x + 50, top + 43), 64)
            middle += 36
        canvas.letters(big, (middle, top + (28 if line else 42)), 26, ADS[ad].text, CENTRE)
        canvas.text(line, (middle, top + 60), SMALL + 1, SOFT_INK, CENTRE)
        if self.answered:
            self._draw_marks(
                canvas, box, ad, self._wording.chips[ad] if self._wording.chips else ""
            )

    def _draw_range(self, canvas: Canvas, picker: RangePicker, answer: RangeAnswer) -> None:
        panel = _RANGE_PANEL
        canvas.box(panel, shadow=6)
        lines = "Drag across the chart, or use the arrow keys.", tolerance(answer)
        colour = SOFT_INK
        if not self.answered:
            picker.draw(canvas)
        else:
            colour, paint = (GOOD, PAINTS["green"]) if self.right else (BAD, PAINTS["pink"])
            said = "You marked nothing."
            if isinstance(self.reply, tuple):
                low, high = self.reply
                held = self._question.curves[0].probability(low, high)
                said = f"You marked {low:.0%} to {high:.0%}, which holds {held:.0%} of the area."
                picker.draw_ends(canvas, paint, paint)
            lines = f"The answer is shaded: {answer.low:.0%} to {answer.high:.0%}.", said
            mark, tint = ("tick", "green") if self.right else ("cross", "red")
            zoom = overshoot(min(2 * self.shown.progress, 1))
            canvas.drawing(mark, _RANGE_BUTTON.centre, 90, zoom, PAINTS[tint])
        canvas.text(lines[0], (panel.x + 26, panel.cy - 18), 24, INK)
        canvas.text(lines[1], (panel.x + 26, panel.cy + 20), 20, colour)
