"""A bot with two settings, optimism and ε, and the rivals that it races."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.beta import Beta
from ..engine.checks import number
from ..engine.experiments.trial import Trial, shared_trial
from ..engine.lineup import EPSILON, HOPE
from ..engine.rules import CLASSIC, CLASSIC_WORLD, FLAT, Rules
from .rivals import COACH, Rival

GAMES = 2000
MOST_VISITORS = 1000
OPTIMISM_STOPS = [quarter / 4 for quarter in range(17)]
EPSILON_STOPS = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1]
WORLDS = {
    "Classic": CLASSIC_WORLD,
    "Anything": FLAT,
    "Close call": Beta(20, 20),
    "Rare clicks": Beta(1, 9),
}


class Bot(NamedTuple):
    """With both dials at 0 it is Greedy."""

    optimism: float = 0
    epsilon: float = 0

    def tuned(self, optimism: float | None = None, epsilon: float | None = None) -> "Bot":
        return Bot(
            self.optimism if optimism is None else number("optimism", optimism, 0, HOPE.most),
            self.epsilon if epsilon is None else number("epsilon", epsilon, 0, EPSILON.most),
        )

    @property
    def policy(self) -> str:
        """The bot's policy, named as `simulate` takes it."""
        return f"optimist:{self.optimism:.12g}:{self.epsilon:.12g}"


class Entrant(NamedTuple):
    key: str  # names a face and a colour
    name: str
    trial: Trial


def entered(bot: Bot, rules: Rules) -> Entrant:
    return Entrant("guest", "Your bot", shared_trial(rules, bot.policy, GAMES))


def field(rivals: Sequence[Rival], rules: Rules) -> list[Entrant]:
    """The rivals' entries in a race. The coach enters only short ones, which it solves quickly."""
    racing = (each for each in rivals if each is not COACH or rules.rounds <= CLASSIC.rounds)
    return [Entrant(each.key, each.style, shared_trial(rules, each.key, GAMES)) for each in racing]
