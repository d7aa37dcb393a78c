"""What the reveal and the verdict share: where to go next, and the line to copy."""

from ..modes.session import Session
from ..ui.canvas import Canvas
from ..ui.controls import Control, draw_cap
from ..ui.geometry import Box
from ..ui.layout import CAPTION
from ..ui.theme import BODY, GOLD, GOOD, SMALL, SOFT_INK
from ..ui.typeset import text_width, wrapped
from ..ui.window import copy_to_clipboard
from . import transitions as to
from .base import Context, Scene

_SHARE = CAPTION.grown(-2, -5)


class AfterGame(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.match = session.match
        self.work = session.prepare()
        self.copied: bool | None = None

    def onward_controls(self) -> list[Control]:
        session, review = self.session, self.session.review
        controls = [Control("n", lambda: to.ToPlay(session.again()), "play again")]
        if review:
            controls.append(Control("r", lambda: to.ToReview(session.record, review), "review"))
        controls.append(Control("l", to.ToLongRun, "the long run"))
        if session.mode.share(session):
            controls.append(Control("k", self._copy, area=_SHARE))
        return controls

    def draw_share(self, canvas: Canvas) -> None:
        share = self.session.mode.share(self.session)
        if share is None:
            if self.session.record.branch:
                canvas.text("A branch is practice: it sets no record.", (_SHARE.x, _SHARE.cy))
            return
        x = draw_cap(canvas, "k", (_SHARE.x, _SHARE.cy), GOLD) + 8
        action = {None: "copy", True: "copied", False: "no clipboard"}[self.copied]
        canvas.text(action, (x, _SHARE.cy), 17, GOOD if self.copied else SOFT_INK)
        x += max(text_width(action, 17), 60) + 14
        canvas.text(f"{share.label}:", (x, _SHARE.cy), BODY, SOFT_INK)
        x += text_width(f"{share.label}: ", BODY) + 4
        room = Box(x, _SHARE.y, _SHARE.right - x, _SHARE.h)
        size = next((s for s in (30, BODY) if text_width(share.text, s) <= room.w), SMALL)
        fits = len(wrapped(share.text, size, room.w)) <= 2
        canvas.paragraph(share.text if fits else "too long to show, so copy it", room, size)

    def _copy(self) -> None:
        if share := self.session.mode.share(self.session):
            self.copied = copy_to_clipboard(share.text)
            self.speaker.play("tap")
