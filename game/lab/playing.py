"""Calling one load of a student's policy: for one game, or for a round of a whole batch."""

import inspect
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import numpy as np

from ..engine.arrays import Floats
from ..engine.belief import Belief
from ..engine.experiments.games import Games
from ..engine.rules import Rules
from .answers import answer_of_one, scores_of
from .arguments import TO_CHOOSE, TO_SET_UP, TO_UPDATE, Call, Situation
from .candidates import is_agent
from .faults import ACTIVITY, students_code
from .loading import Load, name_of
from .seeding import generators_in, reseed


class Played(NamedTuple):
    ads: list[int]
    checksum: int  # of all its answers, if they were watched


class Caller:
    """Works out how to call each of a policy's functions when it first meets it."""

    def __init__(self, file: str, rules: Rules) -> None:
        self._file, self._rules = file, rules
        self._calls: dict[str, Call] = {}

    @property
    def words(self) -> str:
        """What was played, and how it was called."""
        return "; ".join(call.words for call in self._calls.values())

    def play(self, load: Load, games: Games, number: int, watch: bool = False) -> Played:
        game, terms, crowd = games.alone(number), self._rules.terms, self._rules.visitors
        belief = game.belief[np.newaxis] if load.batch else game.belief
        now, ads, checksum = Situation(self._rules, belief, games.seeds[number]), [], 0
        with students_code(self._file, self._doubt):
            function, name, update = self._set_up(load, now)
            choose = self._call(function, name, TO_CHOOSE, now)
            tell = self._call(update, "update", TO_UPDATE, now) if update else None
            for now.played in range(game.rounds):
                answer = choose(function, now)
                if load.batch:
                    answer = scores_of(answer, 1, terms.is_open[now.played], choose.who)[0]
                answer = answer_of_one(answer, terms, now.played, choose.who)
                now.arm = answer if isinstance(answer, int) else game.best(answer, now.played)
                ads.append(now.arm)
                if watch:  # in single precision, as a memo may change the last digit
                    checksum = hash((checksum, np.array(answer, np.float32).tobytes()))
                clicks = game.show(now.arm)
                if tell and now.played < game.rounds - 1:
                    for visitor in range(crowd):  # a crowd's clicks are spread evenly through it
                        now.reward = (visitor + 1) * clicks // crowd - visitor * clicks // crowd
                        tell(update, now)
                ACTIVITY.moves += 1
        return Played(ads, checksum)

    def score_batch(self, load: Load, belief: Belief, played: int, seed: int) -> Floats:
        now, games = Situation(self._rules, belief, seed, played), len(belief.clicks)
        reseed(seed, load.generators)
        with students_code(self._file, self._doubt):
            call = self._call(load.policy, name_of(load.policy), TO_CHOOSE, now)
            answer = call(load.policy, now)
        ACTIVITY.moves += games
        return scores_of(answer, games, self._rules.terms.is_open[played], call.who)

    def _doubt(self) -> str:
        names = ", ".join(name for call in self._calls.values() for name in sorted(call.unsure))
        return names and f"the game filled in {names}, so rename any that is your own setting"

    def _set_up(self, load: Load, now: Situation) -> tuple[Callable[..., Any], str, Any]:
        """The function that chooses, its name, and any that hears the result."""
        policy, name = load.policy, name_of(load.policy)
        reseed(now.seed + 1, load.generators)
        if not is_agent(policy):
            return policy, name, None
        if is_a_class := isinstance(policy, type):
            policy = self._call(policy, name, TO_SET_UP, now)(policy, now)
        for each in ("initialize", "reset"):
            if inspect.ismethod(method := getattr(policy, each, None)):
                self._call(method, each, TO_SET_UP, now)(method, now)
        reseed(now.seed + 2, load.generators + generators_in([policy]))
        return policy.select_arm, ("" if is_a_class else f"{name}.") + "select_arm", policy.update

    def _call(self, function: Any, name: str, offered: Collection[str], now: Situation) -> Call:
        if name not in self._calls:
            code = getattr(inspect.unwrap(function), "__code__", None)
            at = f", line {code.co_firstlineno}" if code and code.co_filename == self._file else ""
            self._calls[name] = Call(function, name, self._file + at, offered, now)
        return self._calls[name]
