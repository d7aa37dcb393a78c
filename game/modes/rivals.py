"""The bots that play the player's deal."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.deal import stream
from ..engine.lineup import named_policy
from ..engine.match import Match
from ..engine.policies import Policy
from ..engine.rules import Rules

NO_PEEKING = "can't see rates"


@dataclass(frozen=True)
class Rival:
    name: str
    style: str
    key: str  # names its face, its random stream and, unless `own` is given, its policy
    own: Callable[[], Policy] | None = None  # makes a policy afresh for each game

    @property
    def label(self) -> str:
        return f"{self.name} · {NO_PEEKING if self is COACH else self.style}"

    def policy(self, rules: Rules) -> Policy:
        return self.own() if self.own else named_policy(self.key, rules)


GREEDY = Rival("Gobbles", "Greedy", "greedy")
THOMPSON = Rival("Tombola", "Thompson", "thompson")
COACH = Rival("Coach", "Coach", "optimal")
AB_TEST = Rival("Splitz", "A/B test", "ab-test")
OPTIMIST = Rival("Sunny", "Optimist", "optimist")
RIVALS = {rival.key: rival for rival in (GREEDY, THOMPSON, COACH, AB_TEST, OPTIMIST)}


def usual_rivals(rules: Rules) -> tuple[Rival, ...]:
    """The Optimist joins where twists let it shine."""
    return (GREEDY, THOMPSON, OPTIMIST, COACH) if rules.twisted else (GREEDY, THOMPSON, COACH)


def guest(name: str, new_policy: Callable[[], Policy]) -> Rival:
    return Rival("Guest", name, "guest", new_policy)


class Racer:
    """A rival's own match on the player's deal."""

    def __init__(self, rival: Rival, code: str, player: Match) -> None:
        self.rival = rival
        self.match = Match(player.deal, player.rules)
        self._policy = rival.policy(player.rules)
        self._rng = stream(code, f"rival {rival.key}")

    def move(self) -> None:
        self.match.show(self.match.ask(self._policy, self._rng))
