"""The bots that play the player's deal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..engine.deal import Deal, stream
from ..engine.lineup import named_policy
from ..engine.match import Match
from ..engine.policies import Policy
from ..engine.review import Review, review
from ..engine.rules import Rules
from ..engine.work import SharedWork, Work, finish

OwnMoves = Callable[[Deal, int], Work[list[int]]]  # a whole game, from its deal and a seed
NO_PEEKING = "can't see rates"


@dataclass(frozen=True)
class Rival:
    name: str
    style: str
    key: str  # names its face, its random stream and, unless `own` is given, its policy
    own: OwnMoves | None = None

    @property
    def label(self) -> str:
        return f"{self.name} · {NO_PEEKING if self is COACH else self.style}"

    def policy(self, rules: Rules) -> Policy:
        return named_policy(self.key, rules)


GREEDY = Rival("Gobbles", "Greedy", "greedy")
THOMPSON = Rival("Tombola", "Thompson", "thompson")
COACH = Rival("Coach", "Coach", "optimal")
AB_TEST = Rival("Splitz", "A/B test", "ab-test")
OPTIMIST = Rival("Sunny", "Optimist", "optimist")
LOOKAHEAD = Rival("Scout", "Lookahead", "lookahead")
RIVALS = {rival.key: rival for rival in (GREEDY, THOMPSON, COACH, AB_TEST, OPTIMIST, LOOKAHEAD)}


def usual_rivals(rules: Rules) -> tuple[Rival, ...]:
    """Lookahead joins where twists set it apart from Greedy."""
    return (GREEDY, THOMPSON, LOOKAHEAD, COACH) if rules.twisted else (GREEDY, THOMPSON, COACH)


def guest(name: str, moves: OwnMoves) -> Rival:
    return Rival("Guest", name, "guest", moves)


class Racer:
    """A rival's own match on the player's deal."""

    def __init__(self, rival: Rival, code: str, player: Match) -> None:
        self.rival = rival
        self.match = Match(player.deal, player.rules)
        self._rng = stream(code, f"rival {rival.key}")
        self.playing = SharedWork(self._play()).steps

    def move(self) -> None:
        self.match.show(self.match.ask(self._policy, self._rng))

    @cached_property
    def _policy(self) -> Policy:
        return self.rival.policy(self.match.rules)

    def _play(self) -> Work[None]:
        if self.rival.own:
            for ad in (yield from self.rival.own(self.match.deal, int(self._rng.integers(2**32)))):
                self.match.show(ad)
        while not self.match.over:
            self.move()
            yield None


def raced(code: str, player: Match) -> list[tuple[Rival, Review]]:
    """The usual rivals' games on a deal, as everyone who plays it sees them."""
    racers = [Racer(rival, code, player) for rival in usual_rivals(player.rules)]
    for racer in racers:
        finish(racer.playing())
    return [(racer.rival, review(racer.match)) for racer in racers]
