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
from ...text.figures import amount, percent
from ...text.futures import Labels, Part

_SAFE, _TEST = 0, 1
_UNKNOWN = (1, 1)

# The rule's lines, and the part of the picture after which each is written down.
RULE = {
    "Gives up: the gap, on this visitor": Part.GIVES_UP,
    "Wins: chance × new lead × visitors left": Part.WINS,
    "Test if it wins more than it gives up": Part.WINS,
}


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
    builds_the_rule: bool = False

    def rule_so_far(self, answered: bool) -> list[str]:
        reached = self.after.up_to - (not answered and self.builds_the_rule)
        return [line for line, part in RULE.items() if part <= reached]


Step = Callable[[], Estimate]


def _position(proven: int, curve: tuple[int, int], pay: int, rounds: int, **terms: Any) -> Belief:
    """A proven ad, with that percentage of clicks at 10 coins, beside one in doubt."""
    worlds = [(10 * proven, 1000 - 10 * proven), curve]
    return Belief.opening(Rules(rounds=rounds, world=worlds, pay=[10, pay], **terms))


def _example() -> tuple[TwoFutures, Labels]:
    both = by_the_rule(_position(55, _UNKNOWN, 10, 12), _TEST, _SAFE)
    return both, Labels(both)


def _part(part: Part, question: str, answers: Sequence[str], right: str, because: str) -> Estimate:
    both, _ = _example()
    keyed = dict(zip("abc", answers, strict=True))
    before = None if part is Part.GIVES_UP else View(both, Part(part - 1))
    key = "abc"[answers.index(right)]
    return Estimate(both.belief, question, keyed, key, because, before, View(both, part), True)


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
    chance = labels.chance(both.futures[0])
    return _part(
        Part.CHANCES,
        "What is the chance of the first future, in which ad 2 gets a click?",
        ["10%", chance, percent(both.belief.mean[_SAFE])],
        chance,
        f"It is ad 2's mean, the {chance} on its card. The miss has the rest.",
    )


def _jumps() -> Estimate:
    both, _ = _example()
    click, miss = both.futures
    now, (alpha, beta) = both.earns[_TEST], click.curve
    answers = [f"{coins:.1f}" for coins in (1.02 * now, click.earns, 10)]
    return _part(
        Part.JUMPS,
        f"A click adds 1 to the first number of its {both.belief.curves[_TEST]}. "
        f"Where would its {now:.1f} a visitor jump to?",
        answers,
        answers[1],
        f"{click.curve} has mean {alpha:g} / ({alpha:g} + {beta:g}). At 10 coins a click that is "
        f"{click.earns:.2f}. A miss makes it {miss.curve}, and {miss.earns:.2f}. "
        "The smaller those two numbers, the bigger the jump.",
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
        f"That lead of {lead:.2f} comes again with every visitor who is left. "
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
        "number is smaller. That is the whole rule of thumb.",
    )


def _call(belief: Belief, question: str, because: str, with_the_rule: bool = False) -> Estimate:
    """Which ad to show, as the coach has it. `with_the_rule` first draws what the rule says."""
    prospects = finish(solving_opening(belief.public_rules))
    both = explain_ad(belief, prospects, _TEST)
    assert both
    (best,) = best_moves(prospects.values)
    before = View(by_the_rule(belief, _TEST, _SAFE)) if with_the_rule else None
    answers = {"1": "Show ad 1", "2": "Test ad 2"}
    return Estimate(belief, question, answers, str(best + 1), because, before, View(both))


def _two_in_doubt() -> Belief:
    return Belief.opening(Rules(rounds=8, world=[_UNKNOWN, (2, 3)], pay=[10, 12]))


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
        "Your turn. The gap is bigger and the queue is short. Work out both bars, then choose.",
        "A click would give it a small lead, and few visitors are left to use it. "
        "A wide curve alone is no reason to test.",
    ),
    partial(
        _call,
        _position(55, (1, 5), 28, 10),
        "Ad 2 seldom gets a click, but each pays 28. Where would one click take it?",
        "A click takes its mean from 1/6 to 2/7, and 2/7 × 28 is far ahead. "
        "A small chance of a big lead can pay.",
    ),
    partial(
        _call,
        _position(60, (4, 4), 10, 8),
        "Ad 2 has been tested a few times already. Is it worth one more?",
        "Even a click only takes it to 5/9, which is still behind. "
        "If neither future changes your choice, the test wins nothing.",
    ),
    partial(
        _call,
        _position(60, _UNKNOWN, 10, 3, worth=[1, 1, 8]),
        "A visitor in a top hat pays many times over, and so counts as that many visitors. "
        "Only three are waiting. Test?",
        "Count the hats: 1 + 8 makes 9 visitors' worth still to come, and that pays for the test.",
    ),
    partial(
        _call,
        _position(60, _UNKNOWN, 10, 12, open=[(1, 12), (1, 3)]),
        "The same two ads and a long queue, but ad 2 leaves after three visitors. Test?",
        "Count only the visitors who come while the ad is still here. After this one, that is 2.",
    ),
    partial(
        _call,
        _two_in_doubt(),
        "Now both are in doubt, so showing ad 1 is a test too: a miss could lose it the lead. "
        "Which is the better move?",
        "Testing ad 2 also gives up what ad 1's test would win. When both are in doubt, work out "
        "each one's wins, and add what it earns now.",
    ),
]

LIMITS: list[Step] = [
    partial(
        _call,
        _position(55, _UNKNOWN, 10, 10, worth=[5, *[1] * 9]),
        "The rule has two limits. Here it says to test, on a visitor in a top hat. "
        "Look at the rest of the queue. What would the coach do?",
        "Limit 1: the rule thinks it is now or never. The same test costs a fifth as much on the "
        "next visitor, so cash in on the hat and test after it. The coach's figures count that.",
        True,
    ),
    partial(
        _call,
        _position(58, (3, 3), 10, 20),
        "One click leaves ad 2 just short, so the rule says that a test wins nothing. "
        "But the queue is long. What would the coach do?",
        "Limit 2: the rule sees one showing ahead. Two clicks would put ad 2 in front. When one "
        "click nearly does it and the queue is long, the coach tests anyway.",
        True,
    ),
]
