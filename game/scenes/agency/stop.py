"""What the scenes of a run share: the status strip, and the ways out."""

from ...modes.agency.career import reopened
from ...modes.agency.lines import BEFORE_LEAVING
from ...modes.agency.run import Run, contracts_in_a_run
from ...modes.screens import Screen, Transition
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.geometry import Box
from ...ui.motion import DONE
from ...views.agency.status import draw_route, draw_status, draw_title
from ..base import Context, Scene, game_control

_ROUTE = Box(24, 88, 1232, 50)


def ways_out(run: Run) -> list[Control]:
    warning = "" if run.over else BEFORE_LEAVING
    again = Control("n", lambda: run.another().to_screen(), "new run", warning=warning)
    return [again, game_control("esc", Screen.TITLE)]


class StopScene(Scene):
    """A stop between contracts. It goes on showing that stop after the run has left it."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.run = run
        self.here = run.record.stop
        self.before = run.standing
        self.paid = DONE

    def catch_up(self) -> Transition:
        return reopened(self.run).to_screen()

    def draw_top(self, canvas: Canvas, title: str) -> None:
        run = self.run
        done = f"{run.contracts_done} of {contracts_in_a_run()} contracts done"
        draw_title(canvas, title, f"Act {run.act} · {done} · {run.tier.name}")
        draw_status(canvas, run, run.standing, self.before, self.paid)
        draw_route(canvas, _ROUTE, run, self.here)
