"""Many games of many policies, on the same deals.

Games are cut into chunks that depend only on their number. Each chunk has its own seed and the
totals are added in order, so the number of workers cannot change a result.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Event
from typing import Any

from ..engine.checks import quoted, whole
from ..engine.coach import Coach, coach_for
from ..engine.errors import PolicyError, RulesError, TooBigToSolveError
from ..engine.experiments.batch import Batch, chunks_of
from ..engine.experiments.games import parts_of, tally_of
from ..engine.experiments.outcome import Outcome, outcome
from ..engine.experiments.tally import Tally
from ..engine.rules import CLASSIC, Rules, checked_rules
from ..engine.work import finish
from .entrants import Entrant, entrants_of
from .loading import NotebookLoader
from .player import Player, Report, SharingFailed

Tallies = Iterator[tuple[str, Tally | PolicyError]]

DEFAULT_GAMES = 20_000
MAX_GAMES = 100_000_000
MAX_TOTAL_ROUNDS = 10**10
MAX_WORKERS = 64
_MOST_THREADS = 4  # more mostly wait for each other


def simulate(
    policies: Any = None,
    rules: Rules = CLASSIC,
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    workers: int = 1,
    coach: bool = True,
    progress: Callable[[float], None] | None = None,
) -> dict[str, Outcome]:
    """Play each policy (a name, a function, a class or a Contender) on the same `games` deals.

    With no policies, plays every built-in one that the rules allow. `coach` adds the luck-free
    estimate where there is one. `progress` hears the share done, several times a second.
    """
    if isinstance(rules, int):
        raise RulesError(f"simulate's second argument is the rules: write games={quoted(rules)}")
    simulation = Simulation(rules, games, seed, workers, coach)
    entrants, outcomes = entrants_of(policies, rules), {}
    for name, result in simulation.results(entrants, progress):
        if isinstance(result, PolicyError):
            raise result
        outcomes[name] = result
    return {name: outcomes[name] for name in entrants}


class Simulation:
    def __init__(self, rules: Rules, games: int, seed: int, workers: int, coach: bool) -> None:
        self.rules = checked_rules(rules)
        self.games = whole("games", games, 1, MAX_GAMES)
        if games * rules.rounds * rules.visitors > MAX_TOTAL_ROUNDS:
            raise RulesError(f"games × rounds may be at most {MAX_TOTAL_ROUNDS:,}")
        self.seed = whole("seed", seed, 0, 2**64 - 1)
        self._workers = whole("workers", workers, 1, MAX_WORKERS)
        self._played: dict[str, str] = {}  # how each student's policy was called
        self.coach: Coach | None = None
        if coach and rules.rates is None:
            with suppress(TooBigToSolveError):
                self.coach = coach_for(rules)

    def arguments(self) -> dict[str, Any]:
        """What it takes to meet the same deals again."""
        return {"games": self.games, "seed": self.seed, "rules": self.rules.arguments()}

    def results(
        self,
        entrants: dict[str, Entrant],
        progress: Callable[[float], None] | None = None,
    ) -> Iterator[tuple[str, Outcome | PolicyError]]:
        """Each one as it ends."""
        ended = 0

        def report(moves_in_hand: int) -> None:
            if progress:
                progress((ended + moves_in_hand / (self.games * self.rules.rounds)) / len(entrants))

        for name, result in self._tallies(entrants, report):
            ended += 1
            if isinstance(result, Tally):
                yield name, outcome(name, result, self.coach, self._played.get(name))
            else:
                yield name, result
        report(0)

    def _tallies(self, entrants: dict[str, Entrant], report: Report) -> Tallies:
        for name, (loader, rules) in entrants.items():
            if isinstance(loader, NotebookLoader):
                try:
                    yield name, self._play_here(name, Player(loader, rules, True), report)
                except SharingFailed:  # so again, with no sharing
                    yield name, self._play_here(name, Player(loader, rules, False), report)
        built_in = {name: each for name, each in entrants.items() if callable(each.player)}
        yield from self._play_on_threads(built_in, report)

    def _play_here(self, name: str, player: Player, report: Report) -> Tally:
        """Only on this thread can Ctrl-C reach a notebook's function that is slow or stuck."""
        tally = Tally(self.rules)

        def report_all(moves: int) -> None:
            report(tally.games * self.rules.rounds + moves)

        for part in parts_of(self.rules, self.games, self.seed):
            tally.merge(tally_of(self.rules, part, player.play(part, report_all), self.coach))
        self._played[name] = player.caller.words
        return tally

    def _play_on_threads(
        self, entrants: dict[str, Entrant], report: Report
    ) -> Iterator[tuple[str, Tally]]:
        players = (getattr(each.player, "__self__", None) for each in entrants.values())
        for coach in (self.coach, *players):
            if isinstance(coach, Coach):
                finish(coach.solving())  # before the threads share it
        tallies = {name: Tally(self.rules) for name in entrants}
        jobs = (
            (name, Batch(rules, player, chunk, self.coach))
            for chunk in chunks_of(self.rules, self.games, self.seed)
            for name, (player, rules) in entrants.items()
            if callable(player)
        )

        def report_all(moves: int) -> None:
            report(sum(tally.games for tally in tallies.values()) * self.rules.rounds + moves)

        for name, batch in _run_in_order(jobs, min(self._workers, _MOST_THREADS), report_all):
            tallies[name].merge(batch.tally)
        yield from tallies.items()


def _run_in_order(
    jobs: Iterator[tuple[str, Batch]], workers: int, report: Callable[[int], None]
) -> Iterator[tuple[str, Batch]]:
    """Run batches a few at a time. An error or Ctrl-C stops them all within a round."""
    stop = Event()
    running: deque[tuple[str, Batch, Future[None]]] = deque()

    def run(batch: Batch) -> None:
        for _ in batch.rounds:
            if stop.is_set():
                return

    with ThreadPoolExecutor(workers) as pool:
        try:
            while True:
                while len(running) < 2 * workers and (job := next(jobs, None)):
                    running.append((*job, pool.submit(run, job[1])))
                report(sum(batch.moves for _, batch, _ in running))
                if not running:
                    return
                name, batch, future = running[0]
                if wait([future], timeout=0.1).done:
                    future.result()
                    running.popleft()
                    yield name, batch
        finally:
            stop.set()
