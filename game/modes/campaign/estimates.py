"""Level 8's questions: the rule of thumb one part at a time, practice, and its two limits.

Every answer and every figure comes from the engine.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...engine.belief import Belief
from ...engine.coach import best_moves, solving_opening
from ...engine.futures import TwoFutures, by_the_rule, explain_ad
from ...engine.rules import Rules
from ...engine.work import finish
from ...text.figures import amount, mean_sum, percent
from ...text.futures import Labels, Part

_SAFE, _TEST = 0, 1
_UNKNOWN = (1, 1)

# The rule's lines, and the part of the picture after which each is written down.
_FOR_ONE_TEST = {
    "Gives up: the gap, on this visitor": Part.GIVES_UP,
    "Wins: chance × new lead × later visitors": Part.WINS,
    "Test if it wins more than it gives up": Part.WINS,
}
RULE = [*_FOR_ONE_TEST, "Compare tests by wins − gives up"]


class View(NamedTuple):
    futures: TwoFutures
    up_to: Part = Part.WINS


class Estimate(NamedTuple):
    belief: Belief
    question: str
    answers: dict[str, str]  # by key
    right: str
    because: str
    before: View | None  # None for the curves
    after: View
    lines_known: tuple[int, int] = (3, 3)  # of the rule, before the answer and after it

    def rule_so_far(self, answered: bool) -> list[str]:
        return RULE[: self.lines_known[answered]]


Step = Callable[[], Estimate]


def _position(
    proven: int, curve: tuple[float, float], pay: int, rounds: int, **terms: Any
) -> Belief:
    """A proven ad, with that percentage of clicks at 10 coins, beside one in doubt."""
    worlds = [(10 * proven, 1000 - 10 * proven), curve]
    return Belief.opening(Rules(rounds=rounds, world=worlds, pay=[10, pay], **terms))


def _example() -> tuple[TwoFutures, Labels]:
    both = by_the_rule(_position(55, _UNKNOWN, 10, 12), _TEST, _SAFE)
    return both, Labels(both)


def _part(
    part: Part,
    question: str,
    answers: Sequence[str],
    right: str,
    because: str,
    both: TwoFutures | None = None,
) -> Estimate:
    """A question on one part of the picture: the worked example's, unless `both` is given."""
    both = both or _example()[0]
    keyed = dict(zip("abc", answers, strict=True))
    before = None if part is Part.GIVES_UP else View(both, Part(part - 1))
    key = "abc"[answers.index(right)]
    asked, told = (sum(at <= seen for at in _FOR_ONE_TEST.values()) for seen in (part - 1, part))
    after = View(both, part)
    return Estimate(both.belief, question, keyed, key, because, before, after, (asked, told))


def _gives_up() -> Estimate:
    both, _ = _example()
    safe, test = both.earns
    answers = [f"{coins:.1f} coins" for coins in (both.gap, test, safe + test)]
    return _part(
        Part.GIVES_UP,
        f"A click pays 10 coins. Ad 1 is proven, and earns {safe:.1f} a visitor. Ad 2 is unknown, "
        f"and earns {test:.1f} on average. What do you give up by testing ad 2 on one visitor?",
        answers,
        answers[0],
        f"Only the gap: {safe:.1f} − {test:.1f}, on this one visitor. Now for what the test wins. "
        "It has two futures: a click, and a miss.",
    )


def _chances() -> Estimate:
    both, labels = _example()
    chance, curve = labels.chance(both.futures[0]), both.belief.curves[_TEST]
    return _part(
        Part.CHANCES,
        "What is the chance of the first future, in which ad 2 gets a click?",
        ["10%", chance, percent(both.belief.mean[_SAFE])],
        chance,
        f"It is ad 2's mean, {mean_sum(curve)} = {chance}: the first number of its {curve}, "
        "over both added together. The miss has the rest.",
    )


def _jumps() -> Estimate:
    both, _ = _example()
    click, miss = both.futures
    now = both.earns[_TEST]
    answers = [f"{coins:.1f}" for coins in (1.02 * now, click.earns, 10)]
    return _part(
        Part.JUMPS,
        f"A click adds 1 to the first number, which makes it {click.curve}. Work out the new "
        f"mean, times 10 coins. Where would its {now:.1f} a visitor jump to?",
        answers,
        answers[1],
        f"{click.curve} has mean {mean_sum(click.curve)}. At 10 coins a click that is "
        f"{click.earns:.2f}. A miss makes it {miss.curve}, and {miss.earns:.2f}. "
        "The smaller a Beta's two numbers, the bigger the jump.",
    )


def _leads() -> Estimate:
    both, _ = _example()
    click, _ = both.futures
    answers = ["After a click", "After a miss", "After either"]
    return _part(
        Part.LEADS,
        "The blue post is ad 1, the ad to beat. In which future would you keep showing ad 2?",
        answers,
        answers[0 if click.swings else 1],
        f"After a click it leads by {click.swings[0].lead:.2f}. After a miss you go back to ad 1, "
        "and lose nothing more. A test only wins where it changes your choice.",
    )


def _later() -> Estimate:
    both, labels = _example()
    click, _ = both.futures
    ((_, lead, visitors),) = click.swings
    answers = [f"About {coins:.0f}" for coins in (lead, click.later / 2, click.later)]
    return _part(
        Part.LATER,
        f"That lead of {lead:.2f} comes again with every visitor after this one. "
        "How many coins does it add up to?",
        answers,
        answers[2],
        f"The gold band is the lead, and {amount(visitors)} visitors wait behind this one: "
        f"{labels.later(click)} coins.",
    )


def _wins() -> Estimate:
    both, labels = _example()
    click, _ = both.futures
    answers = [labels.total(coins) for coins in (both.gap, both.later, click.later)]
    return _part(
        Part.WINS,
        "But the click may not come. What does the test win on average?",
        [f"{coins} coins" for coins in answers],
        f"{answers[1]} coins",
        f"{labels.wins} = {answers[1]}, for giving up {answers[0]}. So test ad 2, though its "
        "number is smaller. That is the rule of thumb.",
    )


def _call(belief: Belief, question: str, because: str) -> Estimate:
    """Which ad to show, as the coach has it."""
    prospects = finish(solving_opening(belief.public_rules))
    both = explain_ad(belief, prospects, _TEST)
    assert both
    (best,) = best_moves(prospects.values)
    answers = {"1": "Show ad 1", "2": "Test ad 2"}
    return Estimate(belief, question, answers, str(best + 1), because, None, View(both))


def _limit(belief: Belief, question: str, because: str) -> Estimate:
    """A call that first draws what the rule says. `because` may name the coach's totals."""
    estimate = _call(belief, question, because)
    both = estimate.after.futures
    tested, untested = map(Labels(both).total, (both.later, both.others_later))
    return estimate._replace(
        because=because.format(tested=tested, untested=untested),
        before=View(by_the_rule(belief, _TEST, _SAFE)),
        lines_known=(4, 4),
    )


def _two_in_doubt() -> Belief:
    return Belief.opening(Rules(rounds=8, world=[_UNKNOWN, (2, 3)], pay=[10, 12]))


def _leader_in_doubt() -> Estimate:
    """The leader's own test, before it is weighed against the other ad's."""
    both = by_the_rule(_two_in_doubt(), _SAFE, _TEST)._replace(gap=0, others_later=0)
    labels, (_, miss) = Labels(both), both.futures
    answers = ["Nothing", *(f"{labels.total(coins)} coins" for coins in (both.later, miss.later))]
    estimate = _part(
        Part.WINS,
        "Now the leader is in doubt too, so showing it is also a test. A miss drops it to "
        f"{miss.earns:.2f}, and you switch to ad 2's {both.earns[_TEST]:.2f}. "
        "What does finding out win, on average?",
        answers,
        answers[1],
        f"Switching saves {miss.swings[0].lead:.2f} a visitor. So it is the same sum, with the "
        "miss as the future that changes your choice: "
        f"{labels.wins} = {labels.total(both.later)}. But ad 2 may be a better test still.",
        both,
    )
    return estimate._replace(lines_known=(3, 4))


def _better_test() -> Estimate:
    both = by_the_rule(_two_in_doubt(), _TEST, _SAFE)
    won, given_up, others = map(Labels(both).total, (both.later, both.gap, both.others_later))
    estimate = _call(
        both.belief,
        f"So ad 1 gives up nothing and wins {others}. Now work out what ad 2 gives up and wins. "
        "Which is the better move?",
        f"Ad 2 makes {won} − {given_up}, against ad 1's {others}. The picture counts that "
        f"{others}, in pink, as given up too. With more ads, do the sum for each.",
    )
    return estimate._replace(lines_known=(4, 4))


BUILD_UP: list[Step] = [
    _gives_up,
    _chances,
    _jumps,
    _leads,
    _later,
    _wins,
    partial(
        _call,
        _position(62, _UNKNOWN, 10, 4),
        "Your turn. The gap is bigger and the queue is short. "
        "Work out what a test gives up and what it wins, then choose.",
        "A click would give it a small lead, and few visitors are left to use it. "
        "A wide curve alone is no reason to test.",
    ),
    partial(
        _call,
        _position(55, (0.5, 2.5), 28, 10),
        "Ad 2 is unlikely to get a click, but each pays 28. A Beta can start from any numbers, "
        "even fractions. Work it out as before: a click still adds 1. Test?",
        "A click takes its mean from 0.5 / 3 to 1.5 / 4, and that × 28 is far ahead. "
        "A small chance of a big lead can pay.",
    ),
    partial(
        _call,
        _position(60, (4, 4), 10, 8),
        "Ad 2 has been tested a few times already. Is it worth one more?",
        "Even a click only takes it to 5/9, which is still behind. "
        "If neither future changes your choice, the rule gives the test nothing.",
    ),
    partial(
        _call,
        _position(60, _UNKNOWN, 10, 3, worth=[1, 1, 8]),
        "A visitor in a top hat pays many times over, and so counts as that many visitors. "
        "The queue is short. Test?",
        "Count the hats: 1 + 8 makes 9 visitors' worth still to come, and that pays for the test.",
    ),
    partial(
        _call,
        _position(60, _UNKNOWN, 10, 12, open=[(1, 12), (1, 3)]),
        "The same two ads and a long queue, but ad 2 leaves after three visitors. Test?",
        "Count only the visitors who come while the ad is still here. After this one, that is 2.",
    ),
    _leader_in_doubt,
    _better_test,
]

LIMITS: list[Step] = [
    partial(
        _limit,
        _position(55, _UNKNOWN, 10, 10, worth=[5, *[1] * 9]),
        "The rule has two limits. Here it says to test, on a visitor in a top hat. "
        "What would the coach do, who plays perfectly?",
        "Limit 1: the rule thinks it is now or never, but the test is cheaper on the next visitor. "
        "The coach counts all the coins to come: the two futures average {tested}, against "
        "{untested} after ad 1.",
    ),
    partial(
        _limit,
        _position(58, (3, 3), 10, 20),
        "One click leaves ad 2 just short, so the rule says that a test wins nothing. "
        "What would the coach do?",
        "Limit 2: the rule sees one showing ahead. Two clicks would put ad 2 in front. When one "
        "click nearly does it and the queue is this long, the coach tests anyway, by a whisker.",
    ),
]
