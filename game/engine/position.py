"""A position that can be edited, and the coach's values for it at every horizon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .advice import chances_of_best, rules_from
from .arrays import Floats
from .belief import Belief
from .beta import Beta
from .checks import number, whole
from .coach import Prospects, best_moves, check_solvable, solving_opening
from .errors import TooBigToSolveError
from .rules import (
    FLAT,
    MAX_COUNT,
    MAX_ROUNDS,
    MAX_WEIGHT,
    MIN_WEIGHT,
    Count,
    Curves,
    PublicRules,
    Rules,
    check_drawable,
)
from .terms import Terms
from .update import Update
from .work import Work

EXAMPLE = ((3, 5), (0, 1), (0, 0))
_USUAL_LEFT = 24
_HORIZONS = {2: 50, 3: 30, 4: 16, 5: 12, 6: 10}  # by ads: all of these solve in about a second
_INSTANT = 8  # horizons up to this take a few milliseconds in all


@dataclass(frozen=True)
class Position:
    counts: tuple[Count, ...]
    priors: tuple[Beta, ...]
    worlds: tuple[Beta, ...] | None  # without one, the coach starts from the priors
    keeps_world: bool  # when a prior changes: true if it was named, or really deals the rates
    terms: Terms  # from now to the furthest horizon on offer
    rounds_left: int

    @classmethod
    def posed(
        cls,
        counts: Sequence[Sequence[int]] = EXAMPLE,
        rounds_left: int | None = None,
        prior: Curves | None = None,
        world: Curves | None = None,
    ) -> "Position":
        """A position from the same arguments as `advise` takes."""
        check_drawable(len(counts))
        if rounds_left is None:
            rounds_left = min(_USUAL_LEFT, _HORIZONS.get(len(counts), 1))
        rules = rules_from(counts, rounds_left, prior, world)
        worlds = None if world is None and prior is not None else rules.worlds
        return replace(cls.opening(rules), worlds=worlds, keeps_world=world is not None)

    @classmethod
    def opening(cls, rules: Rules) -> "Position":
        return cls.within(rules, Belief.opening(rules))

    @classmethod
    def within(cls, rules: Rules, belief: Belief) -> "Position":
        played = int(belief.played)
        left = rules.rounds - played
        furthest = left if rules.terms.has_schedule else max(left, _HORIZONS[rules.ads])
        counts = tuple(map(Count, belief.clicks.tolist(), belief.showings.tolist()))
        terms = rules.terms.stretch(played, furthest)
        return cls(counts, rules.priors, rules.worlds, True, terms, left)

    @property
    def coachs_priors(self) -> tuple[Beta, ...]:
        """What the coach starts from: the worlds, or else the player's priors.

        Classic's world, if nobody named it, is used only while the priors are Classic's flat ones.
        """
        applies = self.keeps_world or set(self.priors) == {FLAT}
        return self.worlds if self.worlds and applies else self.priors

    def public_rules(self, rounds: int) -> PublicRules:
        terms = self.terms.stretch(0, rounds)
        return PublicRules(self.coachs_priors, self.counts, rounds, 1, terms)

    @cached_property
    def belief(self) -> Belief:
        return Belief.coachs_opening(self.public_rules(self.rounds_left)).under(self.priors)

    @cached_property
    def p_best(self) -> Floats:
        return chances_of_best(self.belief)

    @cached_property
    def updates(self) -> list[Update]:
        return [self.belief.update(ad) for ad in range(len(self.counts))]

    def with_results(self, ad: int, clicks: float, misses: float) -> "Position":
        clicks = whole("clicks", clicks, 0, MAX_COUNT)
        count = Count(clicks, clicks + whole("misses", misses, 0, MAX_COUNT - clicks))
        return replace(self, counts=(*self.counts[:ad], count, *self.counts[ad + 1 :]))

    def with_prior(self, ad: int, alpha: float, beta: float) -> "Position":
        """Change one ad's prior, or every ad's if they all have the same one."""
        weights = (
            number(*each, MIN_WEIGHT, MAX_WEIGHT) for each in (("alpha", alpha), ("beta", beta))
        )
        prior, shared = Beta(*weights), len(set(self.priors)) == 1
        priors = tuple(prior if shared or k == ad else old for k, old in enumerate(self.priors))
        return replace(self, priors=priors)

    def with_rounds_left(self, rounds: float) -> "Position":
        """Change the rounds left: up to the end of any schedule, or else the coach's limit."""
        most = self.terms.rounds if self.terms.has_schedule else MAX_ROUNDS
        rounds = whole("visitors left", rounds, 1, most)
        if rounds > self.terms.rounds:
            check_solvable(self.public_rules(rounds))
        terms = self.terms.stretch(0, max(rounds, self.terms.rounds))
        return replace(self, terms=terms, rounds_left=rounds)


class Horizons:
    """The coach's prospects with 1, 2, … visitors left, or None where that is past its limit."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.furthest = position.terms.rounds
        self.prospects: dict[int, Prospects | None] = {}

    def is_for(self, position: Position) -> bool:
        ours = self._position.public_rules(self.furthest)
        return position.public_rules(position.terms.rounds) == ours

    def solving(self, wanted: int) -> Work[None]:
        """Solve every horizon: the shortest, then `wanted`, then the rest. It can be restarted."""
        horizons = range(1, self.furthest + 1)
        for rounds in (*horizons[:_INSTANT], wanted, *horizons[_INSTANT:]):
            if rounds not in self.prospects:
                try:
                    public_rules = self._position.public_rules(rounds)
                    self.prospects[rounds] = yield from solving_opening(public_rules)
                except TooBigToSolveError:
                    self.prospects[rounds] = None
                yield None

    def best(self, rounds: int) -> list[int]:
        """The best moves with `rounds` left, or none if that horizon is not solved."""
        prospects = self.prospects.get(rounds)
        return best_moves(prospects.values) if prospects else []

    @property
    def stretches(self) -> list[tuple[range, list[int]]]:
        """Runs of horizons that have the same best moves."""
        runs: list[tuple[range, list[int]]] = []
        for rounds in range(1, self.furthest + 1):
            best = self.best(rounds)
            start = runs.pop()[0].start if runs and runs[-1][1] == best else rounds
            runs.append((range(start, rounds + 1), best))
        return runs
