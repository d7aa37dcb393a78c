"""What the reveal and the verdict share: where to go next, and the line to copy."""

from functools import partial

from ..modes.screens import Screen
from ..modes.session import Session
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..views.share_bar import COPY_KEYS, SHARE_BAR, ShareBar
from .base import Context, Scene, game_control, new_game_control
from .help import SCORES


class AfterGame(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.match = session.match
        self.work = session.prepare()
        self.share_bar = ShareBar(self.speaker)

    def onward_controls(self) -> list[Control]:
        session, review = self.session, self.session.review
        controls = [new_game_control(session.record, session.again, "play again")]
        if review:
            controls.append(game_control("r", partial(Screen.REVIEW, session.record, review)))
        controls.append(Control("l", Screen.LONG_RUN, "long run"))
        explain = partial(Screen.HELP, self.match, ["n"], SCORES)
        controls.append(Control("h", explain, "explain"))
        if share := session.share:
            controls.append(Control(COPY_KEYS, partial(self.share_bar.copy, share), area=SHARE_BAR))
        return controls

    def draw_share(self, canvas: Canvas) -> None:
        if share := self.session.share:
            self.share_bar.draw(canvas, share)
        elif self.session.record.branch:
            canvas.text("A branch is practice: it sets no record.", (SHARE_BAR.x, SHARE_BAR.cy))
