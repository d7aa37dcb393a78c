"""Scripted players of whole Agency runs, quick enough to play thousands."""

from functools import lru_cache

import numpy as np

from game.engine.agency.perks import Effect, as_signed
from game.engine.agency.standing import score_moves
from game.engine.arrays import per_game, pick
from game.engine.belief import Belief
from game.engine.coach import Coach
from game.engine.deal import shuffled
from game.engine.lineup import named_policy
from game.engine.match import Match
from game.engine.work import finish
from game.modes.agency.career import Career
from game.modes.agency.content import Stop
from game.modes.agency.contract import Contract
from game.modes.agency.run import BOTS, Run
from game.saves.home import Home
from game.saves.run_record import Settled

_races = {}


class NoDisk(Home):
    def write(self, name, data):
        return False


@lru_cache(maxsize=150)
def coach_of(rules):
    return Coach(rules)


def policy_of(player, rules):
    coach = coach_of(rules)
    if player == "perfect":
        return coach.policy
    if player == "widest":
        return lambda belief, *_: belief.priced(belief.deviation)
    if player == "one in ten":
        return lambda belief, left, rng: np.where(
            per_game(rng.random(belief.batch_shape) < 0.1),
            rng.random(belief.clicks.shape),
            coach.values(belief),
        )
    return named_policy(player, rules)


def hinted(policy, rules, powers):
    """Any hints go on the first moves, which matter most."""
    after = rules.rounds - powers.get(Effect.HINTS, 0)
    coached = coach_of(rules).policy
    return lambda belief, left, rng: (coached if left > after else policy)(belief, left, rng)


def shares_and_gains(rules, ads, clicks):
    coach = coach_of(rules)
    costs = pick(coach.costs(Belief.before_each(rules, ads, clicks)), ads.ravel())
    return (costs / coach.random_cost).reshape(ads.shape), rules.terms.coins(ads, clicks)


def new_run(seed, tier):
    return Run.start(NoDisk(), tier, f"seed {seed}")


def any_client(run):
    return shuffled(run.record.code, f"choice {run.record.stop}", run.offers)[0]


def shop_sensibly(run):
    """Whatever guards trust comes first. Failing that, the best bargain that it can afford."""

    def appeal(ware):
        guards = {Effect.FORGIVENESS: 20, Effect.HINTS: 10}.get(ware.perk.effect, 0)
        return guards + ware.perk.price * run.contracts_left / ware.price

    affordable = [ware for ware in run.wares if ware.price <= run.record.coins]
    best = max(affordable, key=appeal, default=None)
    run.buy(best) if best and appeal(best) >= 1 else run.move_on()


def hire_the_best(run):
    race = _races.setdefault(run.job.title, run.race())
    finish(race.running())
    if not run.record.bot:
        run.hire(max(BOTS, key=lambda bot: race.clicks(bot.key)))
    run.collect(race)


def settle_as(run, offer, standing):
    run.settle(Settled(offer.kind.key, "", 0, 0, 0, 0, 0, {}), standing)


def play_run(player, seed, tier, shop=shop_sensibly):
    """By the run's own rules, but grading each contract in one go."""
    run, rng = new_run(seed, tier), np.random.default_rng(seed)
    while not run.over:
        if run.stop is Stop.SHOP:
            shop(run)
        elif run.stop is Stop.RETAINER:
            hire_the_best(run)
        else:
            offer = any_client(run)
            rules = as_signed(offer.rules, run.powers, offer.code)
            match, policy = (
                Match(offer.code, rules),
                hinted(policy_of(player, rules), rules, run.powers),
            )
            while not match.over:
                match.show(match.ask(policy, rng))
            shares, gains = shares_and_gains(rules, np.array(match.ads), np.array(match.outcomes))
            move_results = score_moves(run.standing, run.powers, shares.tolist(), gains.tolist())
            settle_as(run, offer, move_results[-1].after)
    return run


def career_of(home):
    career = Career(home)
    finish(career.load())
    return career


def opened(run):
    contract = Contract(run)
    finish(contract.prepare())
    return contract


def step(run, player, rng):
    """One stop, or one move of a contract, as the game itself makes it."""
    if run.stop is Stop.SHOP:
        shop_sensibly(run)
    elif run.stop is Stop.RETAINER:
        hire_the_best(run)
    elif not run.record.signed:
        run.sign(any_client(run))
    elif not (contract := opened(run)).over:
        match = contract.match
        policy = hinted(policy_of(player, match.rules), match.rules, run.powers)
        contract.show(match.ask(policy, rng), 0)


def played_to(home, until, player="perfect", code="otter", tier=1):
    """A saved run, played until `until(run)` holds or it is over."""
    run, rng = career_of(home).start(tier, code), np.random.default_rng(0)
    while not run.over and not until(run):
        step(run, player, rng)
    return run
