"""Whether any perk is the best buy too often.

A perk's gain is the final score to expect with it, less that without it, over the run's remaining
contracts. The player is perfect but for one move in ten, and buys the best buy if it pays.
"""

import sys
from collections import Counter
from copy import deepcopy
from multiprocessing import Pool

import numpy as np

from game.engine.agency.perks import Effect, audit_findings, with_perks
from game.engine.agency.standing import score_moves
from game.engine.deal import Deal
from game.engine.match import play_batch
from game.modes.agency.content import perks
from game.modes.agency.run import Run
from tests.agency_players import (
    any_client,
    hinted,
    play_run,
    policy_of,
    settle_as,
    shares_and_gains,
)
from tests.benchmarks.report import Report

PLAYER, FUTURES = "one in ten", 160


def games_of(rules, powers, rng):
    rules = with_perks(rules, powers)
    findings, games = audit_findings(rules) if Effect.AUDIT in powers else [rules], []
    for each in findings:
        deal = Deal.batch(each, FUTURES // len(findings), rng)
        turns = list(play_batch(each, deal, hinted(policy_of(PLAYER, each), each, powers), rng))
        ads, clicks = (np.array([getattr(t, name) for t in turns]).T for name in ("ad", "clicks"))
        games += zip(*(rows.tolist() for rows in shares_and_gains(each, ads, clicks)), strict=True)
    return [games[at] for at in rng.permutation(FUTURES)]


def expected_score(run, powers):
    """Without retainers or more shopping, which are the same whatever is bought now."""
    futures = [Run(run.home, deepcopy(run.record)) for _ in range(FUTURES)]
    while going := [(at, future) for at, future in enumerate(futures) if not future.over]:
        first = going[0][1]
        if not first.stop.is_contract:
            for _, future in going:
                future.record.stop += 1
            continue
        offer = any_client(first)
        games = games_of(offer.rules, powers, np.random.default_rng(first.record.stop))
        for at, future in going:
            settle_as(future, offer, score_moves(future.standing, powers, *games[at])[-1].after)
    return np.mean([future.record.coins for future in futures])


def shops_of(tier, seed):
    """For each shop of one run: each perk's gain and price, and the contracts left."""
    shops = []

    def shop(run):
        without = expected_score(run, run.powers)
        gains = {
            ware: expected_score(run, run.powers | {ware.perk.effect: ware.perk.amount}) - without
            for ware in run.wares
        }
        shops.append([(w.perk.key, gain, w.price, run.contracts_left) for w, gain in gains.items()])
        best = max(gains, key=lambda ware: gains[ware] - ware.price)
        run.buy(best) if best.price <= min(gains[best], run.record.coins) else run.move_on()

    play_run(PLAYER, seed, tier, shop)
    return shops


def main():
    report, runs = Report(), int((sys.argv[1:] or [200])[0])
    with Pool() as pool:
        by_run = pool.starmap(shops_of, [(1 + seed % 5, seed) for seed in range(runs)], 1)
    shops = [shop for run in by_run for shop in run]
    offered = Counter(key for shop in shops for key, *_ in shop)
    best = Counter(max(shop, key=lambda ware: ware[1] - ware[2])[0] for shop in shops)
    for key, perk in perks().items():
        name = f"{perk.name}: the best buy, of {offered[key]} shops that offer it"
        report.at_most(name, 100 * best[key] / offered[key], 50, "%")
    report.finish()


if __name__ == "__main__":
    main()
