"""What scenes with dials share, and the two dials of a bot."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from ..modes.bots import EPSILON_STOPS, OPTIMISM_STOPS, Bot
from ..ui.controls import Control
from ..ui.dials import Dial, Dials
from ..ui.geometry import Box
from ..views.palette import PLAYERS
from .base import Scene


class DialScene(Scene):
    shows_work = True
    dials: Dials

    @property
    def typing(self) -> bool:
        return self.dials.typed is not None

    def type(self, text: str) -> None:
        self.dials.type(text)

    def controls(self) -> list[Control]:
        return self.dials.controls() + ([] if self.typing else self.other_controls())

    @abstractmethod
    def other_controls(self) -> list[Control]: ...


def bot_dials(bot: Bot, tune: Callable[[Bot], None], boxes: Sequence[Box]) -> list[Dial]:
    def optimism(value: float) -> None:
        tune(bot.tuned(optimism=value))

    def epsilon(value: float) -> None:
        tune(bot.tuned(epsilon=value))

    colour = PLAYERS["guest"]
    return [
        Dial("Optimism", bot.optimism, OPTIMISM_STOPS, optimism, boxes[0], colour),
        Dial("Random picks, ε", bot.epsilon, EPSILON_STOPS, epsilon, boxes[1], colour),
    ]
