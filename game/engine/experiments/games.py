"""Games with all their chance drawn beforehand, so that any one can be played alone, or again.

A student's policy plays these, and its moves are scored afterwards.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints, is_highest, one_hot
from ..belief import Belief
from ..coach import Coach
from ..deal import Deal, Tape
from ..match import take_turn
from ..policies import break_ties
from ..rules import Rules
from ..work import finish
from .batch import Batch, Chunk, chunks_of
from .tally import Tally

Moves = NDArray[np.int8]  # shaped (games, rounds)
Scorer = Callable[[Belief, int, int], Floats]  # from a batch, the rounds played and a seed

_PARTS_WANTED, _LEAST_GAMES, _LEAST_MOVES = 16, 50, 15_000
_MOST_TIE_DRAWS = 6_000_000


@dataclass(frozen=True, eq=False)
class Games:
    rules: Rules
    deals: Deal
    tie_draws: Floats  # shaped (games, rounds, ads)
    seeds: list[int]  # for each game's own draws

    @classmethod
    def of(cls, rules: Rules, chunk: Chunk, deals: Deal | None = None) -> "Games":
        games = chunk.games_played
        draws = chunk.players_generator().random((rules.rounds, rules.ads, len(games)))
        seeds = np.random.SeedSequence([chunk.number, chunk.seed]).generate_state(games.stop, "u8")
        deals = deals or chunk.deals(rules)
        return cls(rules, deals, draws.transpose(2, 0, 1), seeds[games.start :].tolist())

    def __len__(self) -> int:
        return len(self.seeds)

    def first_round(self) -> "Games":
        """The same games, each stopped after one move."""
        return replace(self, tie_draws=self.tie_draws[:, :1])

    def alone(self, game: int) -> "SingleGame":
        return SingleGame(self.rules, self.deals[game], self.tie_draws[game])

    def together(self, scorer: Scorer) -> Iterator[tuple[Belief, Ints]]:
        """Each round's belief and moves, with all the games played at once."""
        rules = self.rules
        belief, tape = Belief.opening(rules, len(self)), Tape(self.deals, rules.visitors)
        for played in range(rules.rounds):
            scores = scorer(belief, played, self.seeds[0] + played)
            ads = _best_open_ads(rules, scores, played, self.tie_draws[:, played])
            yield belief, ads
            belief = take_turn(rules, tape, belief, ads).after


class SingleGame:
    """Quicker than a `Match`: it checks no move, and changes its belief in place."""

    def __init__(self, rules: Rules, deal: Deal, tie_draws: Floats) -> None:
        self.belief, self.rounds = Belief.opening(rules), len(tie_draws)
        self._rules, self._tape, self._tie_draws = rules, Tape(deal, rules.visitors), tie_draws
        self._times_scored = 0

    def best(self, scores: list[float], played: int) -> int:
        """The open ad with the highest score."""
        draws, self._times_scored = self._times_scored, self._times_scored + 1
        if not self._rules.terms.open and scores.count(highest := max(scores)) == 1:
            return scores.index(highest)
        return int(_best_open_ads(self._rules, np.array(scores), played, self._tie_draws[draws]))

    def show(self, ad: int) -> int:
        clicks = int(self._tape.clicks(np.array(ad), self.belief.showings))
        self.belief.clicks[ad] += clicks
        self.belief.showings[ad] += self._rules.visitors
        return clicks


def _best_open_ads(rules: Rules, scores: Floats, played: int, tie_draws: Floats) -> Ints:
    return break_ties(is_highest(rules.terms.among_open(scores, played)), tie_draws)


def parts_of(rules: Rules, games: int, seed: int) -> list[Chunk]:
    """The built-in policies' chunks, cut up to share among cores and to hold in memory."""
    chunks, parts = chunks_of(rules, games, seed), []
    least = max(_LEAST_GAMES, _LEAST_MOVES // rules.rounds)
    for chunk in chunks:
        for_cores = min(-(-_PARTS_WANTED // len(chunks)), chunk.games // least)
        for_memory = -(-chunk.games * rules.rounds * rules.ads // _MOST_TIE_DRAWS)
        parts += chunk.cut(min(max(for_cores, for_memory), chunk.games))
    return parts


def tally_of(rules: Rules, chunk: Chunk, moves: Moves, coach: Coach | None) -> Tally:
    def replayed(belief: Belief, rounds_left: int, rng: np.random.Generator) -> Floats:
        return one_hot(moves[:, -rounds_left].astype(np.int64), rules.ads)

    batch = Batch(rules, replayed, chunk, coach)
    finish(batch.rounds)
    return batch.tally
