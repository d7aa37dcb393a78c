"""The two futures in a chart's place. W switches between them and the curves."""

from ..engine.futures import TwoFutures
from ..text.keys import KEYS
from ..ui.canvas import Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.motion import DONE, Clock
from .charts import futures


class FuturesPanel:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._both: TwoFutures | None = None
        self._when = ""
        self._wanted = False
        self._drawn = DONE

    @property
    def showing(self) -> TwoFutures | None:
        return self._both if self._wanted else None

    def offer(self, both: TwoFutures | None, show: bool | None = None, when: str = "") -> None:
        """Without `show`, it stays open or shut, and does not animate."""
        self._both, self._when = both, when
        if show is not None:
            self._set(show)

    def close(self) -> None:
        self._set(False)

    def controls(self) -> list[Control]:
        label = "curves" if self._wanted else KEYS["w"].label
        return [Control("w", lambda: self._set(not self._wanted), label)] if self._both else []

    def draw(self, canvas: Canvas, box: Box) -> None:
        if both := self.showing:
            futures.draw_futures(canvas, box, both, self._drawn.progress, when=self._when)

    def _set(self, wanted: bool) -> None:
        self._wanted = wanted
        self._drawn = self._clock.timer(futures.SECONDS) if self.showing else DONE
