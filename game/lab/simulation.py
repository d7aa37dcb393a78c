"""Many games of many policies, on the same deals.

Games are cut into chunks that depend only on their number. Each chunk has its own seed and the
totals are added in order, so the number of workers cannot change a result.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import Any

import numpy as np

from ..engine.arrays import Floats
from ..engine.checks import quoted, whole
from ..engine.coach import Coach, coach_for
from ..engine.errors import RulesError, TooBigToSolveError
from ..engine.experiments.batch import Batch, chunk_sizes
from ..engine.experiments.tally import Spread, Tally
from ..engine.lineup import LINEUP, named_policy
from ..engine.policies import Policy
from ..engine.rules import CLASSIC, Rules, checked_rules
from ..engine.work import finish
from .custom import CustomPolicy, KeepsState, function_policy
from .seeding import seeded

Entry = str | Callable[..., Any] | CustomPolicy

DEFAULT_GAMES = 20_000
MAX_GAMES = 100_000_000
MAX_TOTAL_ROUNDS = 10**10
MAX_WORKERS = 64


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one policy did. Regret is expected regret, and `_se` is a standard error."""

    name: str
    games: int
    clicks: float
    clicks_se: float
    coins: float
    coins_se: float
    regret: float
    regret_se: float
    regret_median: float
    regret_p95: float
    ends_on_best: float
    shares: tuple[float, ...]  # of the showings: the best ad's first
    luck_free_clicks: float | None  # None where a click is not always one coin
    luck_free_coins: float | None
    luck_free_se: float | None
    regret_by_round: Floats
    regret_by_round_se: Floats
    spread: Spread


def simulate(
    policies: Iterable[Entry] | Entry | None = None,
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
    if isinstance(rules, int):
        raise RulesError(f"simulate's second argument is the rules: write games={quoted(rules)}")
    check_size(checked_rules(rules), games)
    whole("seed", seed, 0, 2**64 - 1)
    whole("workers", workers, 1, MAX_WORKERS)
    entrants = _entrants(policies, rules)
    built_in = {name: p for name, p in entrants.items() if not isinstance(p, CustomPolicy)}
    grader = None
    with suppress(TooBigToSolveError):
        if coach and rules.rates is None:
            grader = coach_for(rules)
        if grader or any(name.strip().lower() == "optimal" for name in built_in):
            finish(coach_for(rules).solving())  # before the threads share it

    tallies = {name: Tally(rules) for name in entrants}
    chunks = list(enumerate(chunk_sizes(rules, games)))

    def report(moves_in_hand: int) -> None:
        done = sum(tally.games for tally in tallies.values()) + moves_in_hand / rules.rounds
        if progress:
            progress(done / (games * len(entrants)))

    def play_here(name: str, custom: CustomPolicy) -> None:
        """Only on this thread can Ctrl-C reach a student's policy that is slow or stuck."""
        tallies[name] = Tally(rules)
        for chunk, size in chunks:
            with seeded(np.random.default_rng([chunk, seed])):
                batch = Batch(rules, custom.player(), size, seed, chunk, grader, custom.at_once)
                for _ in batch.rounds:
                    report(batch.moves)
            tallies[name].merge(batch.tally)

    for name, entrant in entrants.items():
        if isinstance(entrant, CustomPolicy):
            try:
                play_here(name, entrant)
            except KeepsState:  # from now on it gives each game a copy of its own
                play_here(name, entrant)
    jobs = (
        (name, Batch(rules, policy, size, seed, chunk, grader))
        for chunk, size in chunks
        for name, policy in built_in.items()
    )
    for name, batch in _run_in_order(jobs, workers, report):
        tallies[name].merge(batch.tally)
    return {name: outcome(name, tally, grader) for name, tally in tallies.items()}


def check_size(rules: Rules, games: int) -> None:
    if whole("games", games, 1, MAX_GAMES) * rules.rounds * rules.visitors > MAX_TOTAL_ROUNDS:
        raise RulesError(f"games × rounds may be at most {MAX_TOTAL_ROUNDS:,}")


def outcome(name: str, tally: Tally, coach: Coach | None = None) -> Outcome:
    games = tally.games
    by_round, by_round_se = tally.regret.total / games, tally.regret.standard_error(games)
    luck_free = coach.par - tally.cost.total.item() / games if coach else None
    return Outcome(
        name=name,
        games=games,
        clicks=tally.clicks.total.item() / games,
        clicks_se=tally.clicks.standard_error(games).item(),
        coins=tally.coins.total.item() / games,
        coins_se=tally.coins.standard_error(games).item(),
        regret=float(by_round[-1]),
        regret_se=float(by_round_se[-1]),
        regret_median=tally.spread.quantile(0.5),
        regret_p95=tally.spread.quantile(0.95),
        ends_on_best=tally.ended_on_best / games,
        shares=tuple(tally.shares.tolist()),
        luck_free_clicks=None if coach and coach.rules.terms.in_coins else luck_free,
        luck_free_coins=luck_free,
        luck_free_se=tally.cost.standard_error(games).item() if coach else None,
        regret_by_round=by_round,
        regret_by_round_se=by_round_se,
        spread=tally.spread,
    )


def _entrants(
    policies: Iterable[Entry] | Entry | None, rules: Rules
) -> dict[str, Policy | CustomPolicy]:
    """By name. A built-in policy keeps its name, and any namesake gains an apostrophe."""
    entrants: dict[str, Policy | CustomPolicy] = {}
    if policies is None:
        for name in LINEUP:
            with suppress(TooBigToSolveError):
                entrants[name] = named_policy(name, rules)
        return entrants
    if isinstance(policies, Mapping):
        raise RulesError("give the policies as a list; each is known by its own name")
    if isinstance(policies, str) or not isinstance(policies, Iterable):
        policies = [policies]
    entries = list(policies)
    for entry in entries:
        if isinstance(entry, str):
            entrants[entry] = named_policy(entry, rules)
            continue
        custom = entry if isinstance(entry, CustomPolicy) else function_policy(entry, rules)
        name = custom.name
        while name in entrants or name in entries:
            name += "'"
        entrants[name] = custom
    if not entrants:
        raise RulesError("name at least one policy")
    return entrants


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
