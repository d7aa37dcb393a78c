"""Positions as they arise in play, each with the coach's prospects."""

from itertools import cycle

import numpy as np

from game import Rules
from game.engine.coach import coach_for
from game.engine.deal import Deal
from game.engine.lineup import named_policy
from game.engine.match import play_batch
from game.modes.agency.content import kinds
from game.modes.agency.draws import contract_rules
from tests.contracts import random_rules


def some_rules(rng):
    """Classic, Agency's contracts and random small games, in turn."""
    for kind in cycle(kinds().values()):
        yield contract_rules(kind, str(rng.integers(10**6)), subtle=bool(rng.integers(2)))
        yield random_rules(rng)
        yield random_rules(rng, every_twist=True)
        yield Rules(rounds=int(rng.choice([8, 30])))


def positions(seed, games=2):
    """Without end: a belief, its prospects, and the ad that a wayward player showed there."""
    rng = np.random.default_rng(seed)
    for rules in some_rules(rng):
        policy = named_policy("epsilon-greedy:0.5", rules)
        for turn in play_batch(rules, Deal.batch(rules, games, rng), policy, rng):
            prospects = coach_for(rules).prospects(turn.before)
            for game in range(games):
                yield turn.before[game], prospects.of(game), int(turn.ad[game])
