import re
from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import numpy as np

from game import Match, Rules, review
from game.engine.agency.perks import Effect, with_perks
from game.engine.deal import Deal
from game.engine.lineup import named_policy
from game.engine.match import play_batch
from game.engine.reasons import Reason
from game.engine.review import review_many
from game.modes.agency.content import kinds
from game.modes.agency.draws import contract_rules
from game.text.figures import exact_percent
from game.text.reasons import HABITS, why
from game.text.verdict import diagnosis, rank, rounded_sum
from tests.players import reviews


def test_the_sum_on_screen_is_rounded_and_luck_takes_the_difference():
    game = SimpleNamespace(par=18.8549, cost=0.1151, coins=20)
    assert rounded_sum(game) == (18.85, 1.27, 0.12)  # luck alone would round to 1.26


def test_ranks_are_steep_at_the_top():
    assert [rank(skill) for skill in (100, 98, 95, 75, 0, -80)] == [
        "S+",
        "S",
        "A",
        "C",
        "F",
        "F",
    ]


def test_every_explanation_is_true_of_its_position():
    seen = Counter()
    for policy in ("thompson", "epsilon-greedy:0.3", "greedy"):
        games, drawn = reviews(policy, 250, follow_draws=0.3)
        for game, marks in zip(games, drawn, strict=True):
            clicks, showings = [0] * 3, [0] * 3
            for move, (ad, click) in enumerate(zip(game.ads, game.outcomes, strict=True)):
                reason = Reason(game.reasons[move])
                seen[reason] += 1
                check_explanation(reason, game, move, clicks, showings, marks[move])
                clicks[ad] += int(click)
                showings[ad] += 1
    assert min(seen[reason] for reason in Reason if reason <= Reason.WEAKER_AD) >= 5


def about_the_move(words):
    """Without the remark on the rule of thumb, which may name a third ad."""
    return words.partition(" The rule of thumb")[0]


def check_explanation(reason, game, move, clicks, showings, drawn):
    ad, best, words = game.ads[move], game.values[move].argmax(), why(game, move)
    curve = [Fraction(c + 1, n + 2) for c, n in zip(clicks, showings, strict=True)]
    coach = [Fraction(c + 2, n + 4) for c, n in zip(clicks, showings, strict=True)]
    is_best = game.values[move][ad] >= game.values[move].max() - 1e-9
    assert is_best == (reason in (Reason.BEST, Reason.BEST_EXPLORING))
    assert {int(n) - 1 for n in re.findall(r"ad (\d)", about_the_move(words))} == {
        ad,
        ad if is_best else best,
    }
    for left in re.findall(r"(\d+) visitors? left", words):
        assert int(left) == 30 - move
    for named, c, n in re.findall(r"ad (\d) (?:\(|at )(\d+) of (\d+)", words):
        assert (int(c), int(n)) == (clicks[int(named) - 1], showings[int(named) - 1])
    assert "did not pay" not in words
    assert showings[ad] or "another look" not in words
    explored = showings[ad] < showings[best] and coach[ad] < coach[best]
    assert {
        Reason.BEST: coach[ad] == max(coach),
        Reason.BEST_EXPLORING: coach[ad] < max(coach),
        Reason.FOLLOWED_DRAW: drawn == ad and curve[ad] < curve[best],
        Reason.PRIORS_DISAGREE: curve[ad] >= curve[best] and coach[ad] < coach[best],
        Reason.LEFT_AFTER_MISS: move and (game.ads[move - 1], game.outcomes[move - 1]) == (best, 0),
        Reason.EXPLORED_TOO_LITTLE: showings[best] < showings[ad] and coach[ad] >= coach[best],
        Reason.EXPLORED_TOO_LATE: explored and move >= 15,
        Reason.EXPLORED_IN_VAIN: explored,
        Reason.WEAKER_AD: coach[ad] <= coach[best] and showings[ad] >= showings[best],
    }[reason], words


def test_it_says_so_when_the_two_priors_disagree():
    match = Match("x", Rules(rounds=1, start=[(1, 1), (9, 14), (0, 1)]))
    match.show(0)
    words = review(match).why(0)
    assert "priors disagree" in words
    assert re.findall(r"\d+%", words) == ["67%", "62%", "60%", "61%"]


def test_the_verdicts_line_names_this_games_costliest_kind_of_mistake():
    named = set()
    for policy in ("optimal", "greedy", "thompson", "random"):
        for game in reviews(policy, 60, follow_draws=0.3)[0]:
            totals = Counter()
            for reason, cost in zip(game.reasons, game.costs, strict=True):
                totals[reason] += cost
            worst, cost = totals.most_common(1)[0]
            habits = [habit for habit in HABITS.values() if habit in diagnosis(game)]
            obeyed = cost > 1e-9 and worst == Reason.FOLLOWED_DRAW
            assert ("Thompson's exploring" in diagnosis(game)) == obeyed
            assert habits == ([HABITS[worst]] if cost > 1e-9 and not obeyed else [])
            named.update(habits)
    assert len(named) >= 6


def test_a_player_who_never_explored_is_never_blamed_for_exploring():
    for deal in range(40):
        match = Match(f"deal {deal}")
        while not match.over:
            match.show(0)
        assert not re.search("too late|behind|draws|[Cc]urious", diagnosis(review(match)))


def test_a_light_prior_counts_as_less_known():
    match = Match("x", Rules(rates=[0.5] * 3, prior=[(50, 50), (1, 1.2), (1, 9)]))
    while not match.over:
        match.show(0)
    assert "explored too little" in review(match).why(0)


def test_every_reason_in_a_contract_is_true_of_its_position():
    seen, rng = Counter(), np.random.default_rng(0)
    for kind, powers in product(kinds().values(), ({}, {Effect.FOCUS_GROUP: 1})):
        rules = with_perks(contract_rules(kind, "x", subtle=bool(powers)), powers)
        deal, policy = Deal.batch(rules, 25, rng), named_policy("epsilon-greedy:0.5", rules)
        turns = list(play_batch(rules, deal, policy, rng))
        ads, clicks = (np.array([getattr(t, name) for t in turns]).T for name in ("ad", "clicks"))
        for game in review_many(rules, ads, clicks):
            for move in np.flatnonzero(game.costs > 1e-9):
                seen[Reason(game.reasons[move])] += 1
                check_contract_reason(game, move)
    assert set(seen) == set(HABITS) - {Reason.PRIORS_DISAGREE}


def check_contract_reason(game, move):
    terms, belief, words = game.rules.terms, game.beliefs[move], why(game, move)
    ad, best = game.ads[move], game.values[move].argmax()
    rates = belief.alpha / (belief.alpha + belief.beta)
    coins, (first, last) = rates * terms.pay, np.transpose(terms.windows)
    spread = np.sqrt(rates * (1 - rates) / (belief.alpha + belief.beta + 1)) * terms.pay
    assert {int(n) - 1 for n in re.findall(r"[Aa]d (\d)", about_the_move(words))} == {ad, best}
    for named, figure in re.findall(r"ad (\d) (?:\(|at )([\d.]+) a visitor", words):
        assert abs(coins[int(named) - 1] - float(figure)) <= 0.0501
    for figure in re.findall(r"as high as (\d+\.\d)", words):
        assert abs(belief.curves[best].quantile(0.95) * terms.pay[best] - float(figure)) <= 0.0501
    for count, leaver in re.findall(r"(\d+) visitors? left(?: before ad (\d))?", words):
        explored = ad if coins[ad] < coins[best] else best
        assert int(count) == last[explored] - move, words
        assert leaver == (str(explored + 1) if last[explored] < terms.rounds else "")
    for now, later in re.findall(r"gives up ([\d.]+) coins to win back ([\d.]+) ", words):
        gap = abs(coins[ad] - coins[best]) * terms.worths[move]
        regained = gap + game.costs[move] * (-1 if coins[ad] < coins[best] else 1)
        assert np.allclose([float(now), float(later)], [gap, max(regained, 0)], atol=0.0501), words
    favourite = coins[(first <= move + 1) & (last > move)].max()
    tested = coins[ad] < coins[best] and spread[ad] > spread[best] and belief.alpha[ad] < 100
    safe = coins[ad] >= coins[best] and spread[ad] < spread[best]
    worth, ahead = terms.worths[move], terms.worths[move + 1 : last[best]].max(initial=0)
    leaves = last[ad] < last[best] and f"only {last[ad] - move} visitor" in words
    priced = f"pays {terms.pay[best]:g} for each, so it earns {coins[best]:.1f}"[:-1] in words
    assert {
        Reason.PRICE_OVERLOOKED: rates[ad] > rates[best] and coins[ad] < coins[best] and priced,
        Reason.SPENDER_WASTED: tested and worth > 1 and f"×{worth:g} " in words,
        Reason.UNREADY_FOR_SPENDER: safe and ahead > 1 == worth and f"×{ahead:g} " in words,
        Reason.TESTED_A_LEAVER: spread[ad] >= spread[best] and leaves,
        Reason.NO_SUCCESSOR: safe and leaves,
        Reason.TESTED_BEFORE_ARRIVAL: tested and (coins[first > move + 1] > coins[best]).any(),
        Reason.LEFT_AFTER_MISS: (game.ads[move - 1], game.outcomes[move - 1]) == (best, 0),
        Reason.EXPLORED_TOO_LITTLE: safe,
        Reason.EXPLORED_TOO_LATE: tested and coins[best] == favourite and move >= terms.rounds / 2,
        Reason.EXPLORED_IN_VAIN: tested and coins[best] == favourite,
        Reason.TESTED_THE_WEAKER_AD: tested and coins[best] < favourite,
        Reason.TESTED_THE_WRONG_AD: coins[ad] > coins[best],
        Reason.TESTER_WASTED: worth == 0,
        Reason.WEAKER_AD: coins[ad] <= coins[best],
    }[game.reasons[move]], words


def test_a_flop_is_not_written_with_an_exponent():
    assert list(map(exact_percent, (0, 1e-8, 2e-5, 0.375))) == ["0%", "<0.001%", "0.002%", "37.5%"]
