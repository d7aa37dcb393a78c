"""Many games of many policies, on the same deals.

Games are cut into chunks that depend only on their number. Each chunk has its own seed and the
totals are added in order, so the number of workers cannot change a result.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import Any

import numpy as np

from .arrays import Floats, pick
from .coach import Coach, coach_for
from .custom import CustomPolicy
from .deal import Deal
from .errors import RulesError, TooBigToSolveError
from .lineup import LINEUP, named_policy
from .match import play_batch
from .policies import Policy
from .rules import CLASSIC, Rules, whole
from .tally import Spread, Tally
from .work import finish

DEFAULT_GAMES = 20_000
MAX_GAMES = 100_000_000
MAX_TOTAL_ROUNDS = 10**10
MAX_WORKERS = 64
_CHUNK_VISITORS = 16_384  # large enough to hide Python's overhead, small enough for the cache


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one policy did. Regret is expected regret, and `_se` is a standard error."""

    name: str
    games: int
    clicks: float
    clicks_se: float
    regret: float
    regret_se: float
    regret_median: float
    regret_p95: float
    ends_on_best: float
    luck_free_clicks: float | None
    luck_free_se: float | None
    regret_by_round: Floats
    regret_by_round_se: Floats
    spread: Spread


def simulate(
    policies: Iterable[str | Callable[..., Any]] | str | None = None,
    rules: Rules = CLASSIC,
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    workers: int = 1,
    coach: bool = True,
    progress: Callable[[float], None] | None = None,
) -> dict[str, Outcome]:
    """Play each policy, a name or a function, on the same `games` deals.

    With no policies, plays every built-in one that the rules allow. `coach` adds the luck-free
    estimate where there is one. `progress` hears the share done, several times a second.
    """
    check_size(rules, games)
    whole("seed", seed, 0, 2**64 - 1)
    whole("workers", workers, 1, MAX_WORKERS)
    entrants = _entrants([policies] if isinstance(policies, str) else policies, rules)
    grader = None
    with suppress(TooBigToSolveError):
        if coach and rules.rates is None:
            grader = coach_for(rules)
        if grader or any(name.strip().lower() == "optimal" for name in entrants):
            finish(coach_for(rules).solving())  # before the threads share it

    tallies = {name: Tally(rules) for name in entrants}
    jobs = (
        (name, Batch(rules, policy, size, seed, chunk, grader))
        for chunk, size in enumerate(_chunk_sizes(rules, games))
        for name, policy in entrants.items()
    )

    def report(rounds_in_hand: int) -> None:
        done = sum(tally.games for tally in tallies.values()) + rounds_in_hand / rules.rounds
        if progress:
            progress(done / (games * len(entrants)))

    for name, batch in _run_in_order(jobs, workers, report):
        tallies[name].merge(batch.tally)
    return {name: outcome(name, tally, grader) for name, tally in tallies.items()}


def check_size(rules: Rules, games: int) -> None:
    if whole("games", games, 1, MAX_GAMES) * rules.rounds * rules.visitors > MAX_TOTAL_ROUNDS:
        raise RulesError(f"games × rounds may be at most {MAX_TOTAL_ROUNDS:,}")


class Batch:
    """One policy on one chunk of deals, played a round at a time."""

    def __init__(
        self,
        rules: Rules,
        policy: Policy,
        games: int,
        seed: int,
        chunk: int = 0,
        coach: Coach | None = None,
    ) -> None:
        self.policy = policy
        self.games = games
        self.played = 0
        self.tally = Tally(rules)
        self.rounds = self._play(rules, policy, seed, chunk, coach)

    def _play(
        self, rules: Rules, policy: Policy, seed: int, chunk: int, coach: Coach | None
    ) -> Iterator[None]:
        dealer, player = np.random.Generator(np.random.SFC64([chunk, seed])).spawn(2)
        deal = Deal.batch(rules, self.games, dealer)
        gaps = deal.gaps * rules.visitors
        clicks, cost, self.regrets = np.zeros((3, self.games))
        for turn in play_batch(rules, deal, policy, player):
            gap = pick(gaps, turn.ad)
            self.regrets += gap
            clicks += turn.clicks
            if coach:
                cost += pick(coach.costs(turn.before), turn.ad)
            self.tally.regret.add(self.regrets, self.played)
            self.played += 1
            yield None
        self.tally.games = self.games
        self.tally.ended_on_best = int(np.count_nonzero(gap == 0))
        self.tally.clicks.add(clicks)
        self.tally.cost.add(cost)
        self.tally.spread.add(self.regrets)


def outcome(name: str, tally: Tally, coach: Coach | None = None) -> Outcome:
    games = tally.games
    by_round, by_round_se = tally.regret.total / games, tally.regret.standard_error(games)
    return Outcome(
        name=name,
        games=games,
        clicks=tally.clicks.total.item() / games,
        clicks_se=tally.clicks.standard_error(games).item(),
        regret=float(by_round[-1]),
        regret_se=float(by_round_se[-1]),
        regret_median=tally.spread.quantile(0.5),
        regret_p95=tally.spread.quantile(0.95),
        ends_on_best=tally.ended_on_best / games,
        luck_free_clicks=coach.par - tally.cost.total.item() / games if coach else None,
        luck_free_se=tally.cost.standard_error(games).item() if coach else None,
        regret_by_round=by_round,
        regret_by_round_se=by_round_se,
        spread=tally.spread,
    )


def _entrants(
    policies: Iterable[str | Callable[..., Any]] | None, rules: Rules
) -> dict[str, Policy]:
    entrants: dict[str, Policy] = {}
    if policies is None:
        for name in LINEUP:
            with suppress(TooBigToSolveError):
                entrants[name] = named_policy(name, rules)
        return entrants
    for entry in policies:
        if isinstance(entry, str):
            entrants[entry] = named_policy(entry, rules)
            continue
        custom = entry if isinstance(entry, CustomPolicy) else CustomPolicy(entry, rules)
        name = custom.name
        while name in entrants:
            name += "'"
        entrants[name] = custom
    if not entrants:
        raise RulesError("name at least one policy")
    return entrants


def _chunk_sizes(rules: Rules, games: int) -> Iterator[int]:
    """Near-equal chunks, and at least two, so that a second core always has work."""
    chunks = min(games, max(2, -(-games * rules.visitors // _CHUNK_VISITORS)))
    return (games // chunks + (chunk < games % chunks) for chunk in range(chunks))


def _run_in_order(
    jobs: Iterator[tuple[str, Batch]], workers: int, report: Callable[[int], None]
) -> Iterator[tuple[str, Batch]]:
    """Run batches a few at a time. An error or Ctrl-C stops them all within a round.

    A student's policy stays on this thread: only here can Ctrl-C reach it if it is slow or stuck.
    """
    stop = Event()
    running: deque[tuple[str, Batch, Future[None] | None]] = deque()

    def run(batch: Batch) -> None:
        for _ in batch.rounds:
            if stop.is_set():
                return

    def report_running() -> None:
        report(sum(batch.played * batch.games for _, batch, _ in running))

    with ThreadPoolExecutor(workers) as pool:
        try:
            while True:
                while len(running) < 2 * workers and (job := next(jobs, None)):
                    stays_here = isinstance(job[1].policy, CustomPolicy)
                    running.append((*job, None if stays_here else pool.submit(run, job[1])))
                report_running()
                if not running:
                    return
                name, batch, future = running[0]
                if future is None:
                    for _ in batch.rounds:
                        report_running()
                elif wait([future], timeout=0.1).done:
                    future.result()
                else:
                    continue
                running.popleft()
                yield name, batch
        finally:
            stop.set()
