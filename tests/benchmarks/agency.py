"""Agency's balance: who wins, whether one rule of thumb is enough, and the solves' speed."""

import sys
import time
from functools import partial
from itertools import product
from multiprocessing import Pool

import numpy as np

from game.engine.agency.perks import Effect, as_signed
from game.engine.arrays import is_highest, pick
from game.engine.coach import Coach
from game.engine.deal import Deal
from game.engine.match import play_batch
from game.modes.agency.content import kinds, perks
from game.modes.agency.draws import contract_rules
from tests.agency_players import any_client, coach_of, new_run, play_run, policy_of, settle_as
from tests.benchmarks.report import Report

HOPES = (0.25, 0.5, 0.625, 0.75, 0.875, 1, 1.25, 1.5, 2)
OPTIMISTS = [f"optimist:{hope}" for hope in HOPES]
# The least and the most of its runs, in percent, that each may win at tier 1 and at tier 5.
TARGETS = {
    **dict.fromkeys(("random", "greedy", "widest"), ((0, 10), (0, 1))),
    "thompson": ((0, 30), (0, 1)),
    "best optimist": ((60, 100), (0, 20)),
    "lookahead": ((60, 100), (0, 100)),
    "one in ten": ((70, 100), (0, 100)),
    "perfect": ((100, 100), (100, 100)),
}
PLAYERS = [*(player for player in TARGETS if player != "best optimist"), *OPTIMISTS]


def wins(tier, seed):
    return [play_run(player, seed, tier).won for player in PLAYERS]


def contracts_of(tier, seed):
    run = new_run(seed, tier)
    while not run.over:
        if run.stop.is_contract:
            offer = any_client(run)
            yield offer.rules
            settle_as(run, offer, run.standing)
        else:
            run.move_on()


def contract_figures(contracts, seed):
    """For each contract: every optimist's skill, and perfect play's moves that are not Greedy's."""
    rng, rows = np.random.default_rng(seed), []
    for rules in contracts:
        coach, deal = coach_of(rules), Deal.batch(rules, 50, rng)
        row = []
        for player in OPTIMISTS:
            turns = play_batch(rules, deal, policy_of(player, rules), rng)
            cost = sum(pick(coach.costs(turn.before), turn.ad).mean() for turn in turns)
            row.append(100 * (1 - cost / coach.random_cost))
        differing = 0
        for played, turn in enumerate(play_batch(rules, deal, coach.policy, rng)):
            means = rules.terms.among_open(turn.before.priced(turn.before.mean), played)
            differing += 1 - pick(is_highest(means), turn.ad).mean()
        rows.append([*row, differing])
    return rows


def run_figures(tier, seed):
    return contract_figures(contracts_of(tier, seed), seed)


def kind_figures(key, subtle):
    variants = (contract_rules(kinds()[key], str(code), subtle) for code in range(20))
    return np.mean(contract_figures(variants, 0), axis=0)


def slowest_solve():
    """Seconds for the whole and for the longest step, with the perks that lengthen a contract."""
    longer = (Effect.FOCUS_GROUP, Effect.OVERTIME, Effect.HEADLINER, Effect.AUDIT)
    powers = {perk.effect: perk.amount for perk in perks().values() if perk.effect in longer}
    solves, longest_step = [], 0
    for kind in kinds().values():
        for subtle in (False, True):
            began = last = time.perf_counter()
            for _ in Coach(as_signed(contract_rules(kind, "x", subtle), powers, "x")).solving():
                longest_step = max(longest_step, time.perf_counter() - last)
                last = time.perf_counter()
            solves.append(time.perf_counter() - began)
    return max(solves), longest_step


def main():
    report, runs = Report(), int((sys.argv[1:] or [500])[0])
    seconds, step = slowest_solve()
    report.at_most("Slowest solve", seconds, 0.3, "s")
    report.at_most("Its longest step", 1000 * step, 8, "ms")
    with Pool() as pool:
        by_kind = pool.starmap(kind_figures, product(kinds(), (False, True)))
        report.at_least(
            "Perfect moves that are not Greedy's, in the kind with fewest",
            min(row[-1] for row in by_kind),
            2,
        )
        for column, tier in enumerate((1, 5)):
            figures = np.concatenate(pool.map(partial(run_figures, tier), range(runs // 5)))
            *skills, differing = figures.mean(axis=0)
            name = f"Tier {tier}: skill of {OPTIMISTS[np.argmax(skills)]}, the best"
            report.at_most(name, max(skills), 88) if tier == 5 else report.note(name, max(skills))
            report.at_least(f"Tier {tier}: perfect moves that are not Greedy's", differing, 2)
            shares = 100 * np.mean(pool.map(partial(wins, tier), range(runs), 5), axis=0)
            won = dict(zip(PLAYERS, shares, strict=True))
            won["best optimist"] = won[best := max(OPTIMISTS, key=won.get)]
            for player, limits in TARGETS.items():
                name = f"Tier {tier}: {player}{f' ({best})' * (player == 'best optimist')} wins"
                least, most = limits[column]
                judge, limit = (report.at_least, least) if least else (report.at_most, most)
                judge(name, won[player], limit, "%")
    report.finish()


if __name__ == "__main__":
    main()
