"""A line to hand in or pass on, and the key that copies it."""

from ..modes.mode import Share
from ..ui import clipboard
from ..ui.canvas import Canvas
from ..ui.controls import draw_cap
from ..ui.geometry import Box
from ..ui.sound import Speaker
from ..ui.theme import BODY, CAPTION, GOLD, GOOD, SMALL, SOFT_INK
from ..ui.typeset import CUT, fitted, text_width

SHARE_BAR = CAPTION.grown(-2, -5)
COPY_KEYS = "k copy"


class ShareBar:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.copied: bool | None = None
        self.latest: Share | None = None  # for a scene that shows the bar only after K

    def copy(self, share: Share) -> None:
        self.latest, self.copied = share, clipboard.copy(share.text)
        self._speaker.play("tap")

    def draw(self, canvas: Canvas, share: Share) -> None:
        box = SHARE_BAR
        x = draw_cap(canvas, "k", (box.x, box.cy), GOLD) + 8
        action = {None: "copy", True: "copied", False: "no clipboard"}[self.copied]
        canvas.text(action, (x, box.cy), 17, GOOD if self.copied else SOFT_INK)
        x += max(text_width(action, 17), 60) + 14
        x = canvas.text(f"{share.label}:", (x, box.cy), BODY, SOFT_INK) + text_width(" ", BODY) + 4
        room = Box(x, box.y, box.right - x, box.h)
        if fitted(share.text, 30, room.w, room.h)[1][-1].endswith(CUT):
            canvas.paragraph("too long to show, so copy it", room, SMALL)
        else:
            canvas.paragraph(share.text, room, 30)
