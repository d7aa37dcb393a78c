"""Many games of a student's policy. Each is what it would be on a load of its own.

Where loading is slow, or a memo is, games share a load or parts of one. That is only a speed-up,
and is checked by playing some games both ways on the same draws, before the run and after it.
"""

import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

import numpy as np

from ..engine.deal import Deal
from ..engine.errors import PolicyError
from ..engine.experiments.batch import Chunk
from ..engine.experiments.games import Games, Moves, Scorer
from ..engine.experiments.mixing import keeps_games_apart
from ..engine.rules import Rules
from .copying import Sharing, is_a_cache, is_a_table
from .faults import ACTIVITY
from .loading import FileLoader, Load, NotebookLoader
from .playing import Caller, Played
from .seeding import next_draws, reseed, seedable

Report = Callable[[int], None]  # hears the moves made so far

_FRESH_GAMES, _IF_IT_DRAWS = 3, 12  # draws made as it loads can agree by chance
_CHECKED_MOVES, _BATCH_TRIED = 600, 100
_QUICK = 0.001  # seconds a game; less than this is not worth sharing for
_WAYS_TO_SHARE: list[Sharing] = [
    is_a_table,  # which helps only a slow load
    lambda value: is_a_table(value) or is_a_cache(value) or isinstance(value, dict),
    lambda value: is_a_table(value) or is_a_cache(value),
    lambda value: True,
]


class SharingFailed(Exception):
    """Games that shared a load may have affected each other, so all must be played again."""


class Player:
    def __init__(self, loader: FileLoader | NotebookLoader, rules: Rules, may_share: bool) -> None:
        self._loader, self._rules, self._may_share = loader, rules, may_share
        self.caller = Caller(loader.file, rules)
        self._shared: Callable[[], Load] | None = None  # gives a game its share of the one load
        self._expected: list[Played | None] = []  # of the games that are played both ways
        self._together = False
        self._modules = len(sys.modules) + 1  # counting the file's own

    def play(self, chunk: Chunk, report: Report) -> Moves:
        games = Games.of(self._rules, chunk)
        moves = np.empty((len(games), self._rules.rounds), np.int8)
        with seedable():
            if not self._expected:
                self._choose_a_way(chunk.seed, min(len(games), _BATCH_TRIED))
            ACTIVITY.restart()
            if self._together:
                for played, (_, ads) in enumerate(games.together(self._scorer(games.seeds[0]))):
                    moves[:, played] = ads
                    report(played * len(games))
                return moves
            for number in range(len(games)):
                moves[number] = self._play(games, number).ads
                report(number * self._rules.rounds)
            backwards = reversed(range(len(self._checks)))  # so that each follows another game
            if self._shared and self._check(backwards)[0][::-1] != self._expected:
                raise SharingFailed
        return moves

    def play_deal(self, deal: Deal, seed: int, whole: bool) -> list[int]:
        """Its moves in one game, or only the first."""
        with seedable():
            games = Games.of(self._rules, Chunk(1, seed), deal.repeated(1))
            return self.play_afresh(games if whole else games.first_round(), 0).ads

    def play_afresh(self, games: Games, number: int, watch: bool = False) -> Played:
        """A library's first import may use up draws, so a game with one is played again."""
        while True:
            played = self.caller.play(self._load(games.seeds[number]), games, number, watch)
            if len(sys.modules) <= self._modules:
                return played
            self._modules = len(sys.modules)

    def _play(self, games: Games, number: int) -> Played:
        if not self._shared:
            return self.play_afresh(games, number)
        with suppress(Exception):
            return self.caller.play(self._shared(), games, number)
        self.play_afresh(games, number)  # which raises the error if it is the policy's own
        raise SharingFailed

    def _load(self, seed: int) -> Load:
        self._loader.unload()
        reseed(seed)
        self._shared, ACTIVITY.sharing, began = None, False, time.perf_counter()
        load = self._loader.load()
        self._about_last_load = load.batch, time.perf_counter() - began, next_draws()
        ACTIVITY.loads += 1
        return load

    def _scorer(self, seed: int) -> Scorer:
        ACTIVITY.restart()
        return partial(self.caller.score_batch, self._load(seed))

    def _share_a_new_load(self, way: Sharing) -> None:
        ACTIVITY.restart()
        self._shared, ACTIVITY.sharing = partial(self._load(0).copy, way), True

    def _choose_a_way(self, seed: int, batch_size: int) -> None:
        count = _IF_IT_DRAWS + 1 + _CHECKED_MOVES // self._rules.rounds
        self._checks = Games.of(self._rules, Chunk(count, seed))
        self._expected, seconds = self._check(range(_FRESH_GAMES))
        is_batch, load_seconds, draws_after_loading = self._about_last_load
        reseed(self._checks.seeds[_FRESH_GAMES - 1])
        if next_draws() != draws_after_loading:
            self._expected += self._check(range(_FRESH_GAMES, _IF_IT_DRAWS))[0]
        if is_batch:
            tried = Games.of(self._rules, Chunk(max(batch_size, _IF_IT_DRAWS), seed))
            with suppress(PolicyError):  # playing each game alone will show if the fault is real
                self._together = keeps_games_apart(self._scorer, tried, len(self._expected))
        if self._may_share and not self._together:
            self._try_sharing(_WAYS_TO_SHARE[0 if load_seconds > _QUICK else 1 :], seconds)

    def _try_sharing(self, ways: list[Sharing], best_seconds: float) -> None:
        """Take a way only if it answers as fresh loads did, and far quicker than those before."""
        fresh, chosen = self._expected, None
        for way in ways:
            if best_seconds > _QUICK:
                self._share_a_new_load(way)
                played, seconds = self._check([*range(len(fresh)), 0])
                if played == [*fresh, fresh[0]] and seconds < best_seconds / 1.5:
                    chosen, best_seconds = way, seconds
                    self._expected = fresh + self._check(range(len(fresh), len(self._checks)))[0]
        self._shared = None
        if chosen:  # on another load, so that the same games meet whatever other games leave
            self._share_a_new_load(chosen)

    def _check(self, numbers: Iterable[int]) -> tuple[list[Played | None], float]:
        """Play some of the checks' games. Also returns the seconds that the quickest took."""
        results, seconds = [], []
        for number in numbers:
            ACTIVITY.restart()  # our checks must not use up the time of the policy's own games
            began, played = time.perf_counter(), None
            if not self._shared:
                played = self.play_afresh(self._checks, number, watch=True)
            else:
                with suppress(Exception):  # it cannot be copied, or another game left it broken
                    played = self.caller.play(self._shared(), self._checks, number, watch=True)
            results.append(played)
            seconds.append(time.perf_counter() - began)
        return results, min(seconds)
