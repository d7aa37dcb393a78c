"""What the window and the text mode say about a run."""

from collections import Counter

from ...engine.agency.retainer import Race
from ...engine.reasons import Reason
from ...saves.run_record import Settled
from ...text.figures import counted
from ...text.reasons import why
from ..mode import Share
from .content import Twist, twists
from .contract import Contract
from .run import BOTS, RETAINER_FEE, Run, contracts_in_a_run

ABOUT_TRUST = (
    "Each move is graded on what you could see. A poor one costs trust, even if it clicks, "
    "and bad luck never does. At zero trust you are fired."
)
BOT_WAYS = {
    "greedy": "Always shows the biggest number.",
    "optimist": "Adds one standard deviation to each number.",
    "thompson": "Draws from each curve, so never writes an ad off.",
}


def about_move(contract: Contract) -> str:
    """The latest move, and why it cost trust if it did."""
    review, landing, match = contract.review, contract.landings[-1], contract.match
    assert review
    move, ad = len(contract.landings) - 1, match.ads[-1] + 1
    if landing.drain:
        return f"Trust −{landing.drain}. {why(review, move)}"
    if landing.forgiven:
        return f"Forgiven, this once. {why(review, move)}"
    if review.reasons[move] == Reason.BEST_EXPLORING:
        praise = f"Good test: ad {ad} was not the biggest number, but worth finding out about."
    elif review.reasons[move] == Reason.BEST:
        praise = f"Ad {ad} was a best move."
    else:
        praise = f"Ad {ad} was so close to the best move that it costs nothing."
    if not match.outcomes[-1]:
        return f"{praise} It missed, but luck never costs trust."
    if not landing.coins:
        return f"{praise} It clicked, and testers pay nothing."
    return f"{praise} It clicked: {_sum(contract)}."


def _sum(contract: Contract) -> str:
    landing, match = contract.landings[-1], contract.match
    terms = match.rules.terms
    factors = [f"{terms.pays[match.ads[-1]]:g}"]
    if (worth := terms.worths[match.played - 1]) != 1:
        factors.append(f"{worth:g} for the visitor")
    if landing.multiplier > 1:
        factors.append(f"{landing.multiplier} for your streak")
    total = counted(landing.coins, "coin")
    return f"{' × '.join(factors)} = {total}" if len(factors) > 1 else total


def remark(contract: Contract) -> str:
    """What the client says of the latest move, if anything."""
    client, landing, moves = contract.kind.client, contract.landings[-1], len(contract.landings)
    if landing.drain:
        return client.furious[moves % len(client.furious)]
    return client.pleased[moves % len(client.pleased)] if landing.coins else ""


def about_job(visitors: int) -> str:
    return (
        f"Leave a bot in charge of {counted(visitors, 'visitor')}. You are paid for its average "
        f"result: {RETAINER_FEE} coins for knowing the best ad, down to 0 for random picks."
    )


def about_race(race: Race) -> str:
    winner = max(BOTS, key=lambda bot: race.clicks(bot.key))
    visitors = counted(race.rules.rounds, "visitor")
    return {
        "greedy": f"{winner.name} wins: {visitors} leave too little time for a test to pay back.",
        "optimist": f"{winner.name} wins: {visitors} repay some testing, but not Tombola's endless "
        "curiosity.",
        "thompson": f"{winner.name} wins: over {visitors}, the others lose most by writing off a "
        "good ad after a bad start.",
    }[winner.key]


def done_well(run: Run) -> list[str]:
    contracts = run.record.contracts
    clean, moves = sum(c.clean_moves for c in contracts), sum(c.moves for c in contracts)
    lines = [f"{clean} of your {counted(moves, 'move')} cost no trust."]
    if tests := sum(contract.good_tests for contract in contracts):
        lines.append(f"You were right to pass over the biggest number {counted(tests, 'time')}.")
    if (streak := max(contract.longest_streak for contract in contracts)) > 1:
        lines.append(f"Your longest streak was {streak} moves.")
    return lines


def costliest_twist(run: Run) -> tuple[Twist, int] | None:
    """The twist, and the trust that it cost."""
    lost = sum((Counter(contract.trust_lost) for contract in run.record.contracts), Counter())
    return next(((twists()[key], n) for key, n in lost.most_common() if key in twists()), None)


def worst_contract(run: Run) -> Settled:
    """The one to review."""
    return max(reversed(run.record.contracts), key=lambda done: sum(done.trust_lost.values()))


def share(run: Run) -> Share:
    """Nothing in it gives away a client or an ad."""
    record = run.record
    result = f"won with {record.trust} trust left"
    if not run.won:
        result = f"fired in contract {len(record.contracts)} of {contracts_in_a_run()}"
    repeat = " (repeat)" if record.repeat else ""
    coins = counted(record.coins, "coin")
    return Share(
        "Share", f"Ad Bandit Agency {record.code}, tier {record.tier}: {result}, {coins}{repeat}"
    )
