"""Many games of a student's policy. Each is what it would be on a load of its own.

Where loading is slow, or a memo is, games share a load. That is only a speed-up, and is checked by
playing some games both ways on the same draws, before the run and after each part of it.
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
from .faults import ACTIVITY
from .loading import FileLoader, Load, NotebookLoader
from .playing import Caller, Played
from .seeding import next_draws, reseed, seedable

Report = Callable[[int], None]  # hears the moves made so far
Sharing = Callable[[Load], Load]  # what each game is given of a shared load

_FRESH_GAMES, _IF_IT_DRAWS = 3, 12  # draws made as it loads can agree by chance
_CHECKED_MOVES, _BATCH_TRIED = 1000, 100
_QUICK = 0.001  # seconds a game; less than this is not worth sharing for


class SharingFailed(Exception):
    """Games that shared a load may have affected each other, so all must be played again."""


class Player:
    def __init__(
        self, loader: FileLoader | NotebookLoader, rules: Rules, may_share: bool = True
    ) -> None:
        self._loader, self._rules, self._may_share = loader, rules, may_share
        self.caller = Caller(loader.file, rules)
        self._shared: Callable[[], Load] | None = None
        self._checks: Games | None = None
        self._together, self._modules = False, len(sys.modules) + 1

    def play(self, chunk: Chunk, report: Report) -> Moves:
        games = Games.of(self._rules, chunk)
        moves = np.empty((len(games), self._rules.rounds), np.int8)
        with seedable():
            if self._checks is None:
                self._choose_a_way(chunk.seed, min(len(games), _BATCH_TRIED))
            ACTIVITY.restart()
            if self._together:
                rounds = games.together(self._new_scorer(games.seeds[0]))
                for played, (_, moves[:, played]) in enumerate(rounds):
                    report(played * len(games))
                return moves
            for number in range(len(games)):
                moves[number] = self._play(games, number).ads
                report(number * self._rules.rounds)
            if self._shared and self._checks:  # backwards, so that each follows another game
                numbers = reversed(range(len(self._checks)))
                if self._checked(self._shared, numbers)[0][::-1] != self._expected:
                    raise SharingFailed
        return moves

    def play_deal(self, deal: Deal, seed: int, whole: bool) -> list[int]:
        """Its moves in one game, or only the first."""
        with seedable():
            games = Games.of(self._rules, Chunk(1, seed), deal.repeated(1))
            return self.play_afresh(games if whole else games.first_round(), 0).ads

    def _play(self, games: Games, number: int) -> Played:
        if not self._shared:
            return self.play_afresh(games, number)
        with suppress(PolicyError):
            return self.caller.play(self._shared(), games, number)
        self.play_afresh(games, number)  # which raises the error if it is the policy's own
        raise SharingFailed

    def play_afresh(self, games: Games, number: int, watch: bool = False) -> Played:
        """A library's first import may use up draws, so a game with one is played again."""
        while True:
            played = self.caller.play(self._load(games.seeds[number]), games, number, watch)
            if len(sys.modules) <= self._modules:
                return played
            self._modules = len(sys.modules)

    def _load(self, seed: int) -> Load:
        self._loader.unload()
        reseed(seed)
        ACTIVITY.sharing, began = False, time.perf_counter()
        load = self._loader.load()
        self._last_load = load.batch, time.perf_counter() - began, next_draws()
        ACTIVITY.loads += 1
        return load

    def _load_to_share(self, seed: int) -> Load:
        ACTIVITY.restart()
        return self._load(seed)

    def _new_scorer(self, seed: int) -> Scorer:
        return partial(self.caller.score_batch, self._load_to_share(seed))

    def _choose_a_way(self, seed: int, batch_size: int) -> None:
        count = _IF_IT_DRAWS + 1 + _CHECKED_MOVES // self._rules.rounds
        self._checks = Games.of(self._rules, Chunk(count, seed))
        fresh, seconds = self._checked(None, range(_FRESH_GAMES))
        is_batch, load_seconds, draws_after_loading = self._last_load
        reseed(self._checks.seeds[_FRESH_GAMES - 1])
        if next_draws() != draws_after_loading:
            fresh += self._checked(None, range(_FRESH_GAMES, _IF_IT_DRAWS))[0]
        if is_batch:
            tried = Games.of(self._rules, Chunk(max(batch_size, _IF_IT_DRAWS), seed))
            with suppress(PolicyError):  # playing each game alone will show if the fault is real
                self._together = keeps_games_apart(self._new_scorer, tried, len(fresh))
        if self._may_share and not self._together:
            tables = [partial(Load.copy, share_tables=True)] if load_seconds > _QUICK else []
            ways: list[Sharing] = [*tables, lambda whole: whole]
            self._try_sharing(ways, fresh, seconds, range(len(fresh), count), seed)

    def _try_sharing(
        self, ways: list[Sharing], fresh: list[Played], seconds: float, others: range, seed: int
    ) -> None:
        """Of the ways that answer as `fresh` did, take the first with nearly the best speed."""
        speeds: dict[Sharing | None, float] = {None: seconds}
        for sharing in ways:
            if min(speeds.values()) > _QUICK:
                shared = partial(sharing, self._load_to_share(seed))
                played, seconds = self._checked(shared, [*range(len(fresh)), 0])
                speeds[sharing] = seconds if played == [*fresh, fresh[0]] else np.inf
        good_enough = 1.5 * min(speeds.values()) + _QUICK
        if chosen := next(way for way in speeds if speeds[way] <= good_enough):
            shared = shared if chosen is sharing else partial(chosen, self._load_to_share(seed))
            self._expected = fresh + self._checked(shared, others)[0]
            self._shared, ACTIVITY.sharing = partial(chosen, self._load_to_share(seed)), True

    def _checked(
        self, shared: Callable[[], Load] | None, numbers: Iterable[int]
    ) -> tuple[list[Played], float]:
        """Some of the games that are played both ways, and the seconds that the quickest took."""
        assert self._checks
        played, seconds = [], []
        for number in numbers:
            ACTIVITY.restart()  # our checks must not use up the time of the policy's own games
            began, ACTIVITY.sharing = time.perf_counter(), bool(shared)
            if shared:
                with suppress(Exception):  # it cannot be copied, or another game left it broken
                    played.append(self.caller.play(shared(), self._checks, number, watch=True))
            else:
                played.append(self.play_afresh(self._checks, number, watch=True))
            seconds.append(time.perf_counter() - began)
        return played, min(seconds)
