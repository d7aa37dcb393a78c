"""What the window and the text mode say about a run."""

from collections import Counter

from ...engine.agency.perks import Effect
from ...engine.agency.retainer import Race
from ...engine.agency.standing import CLOSE, multiplier
from ...engine.reasons import Reason
from ...text.figures import ad_list, counted, figure
from ...text.futures import summary
from ...text.reasons import why
from ..mode import Share
from ..session import Hint
from .content import Kind, Perk, Twist, tiers, trust_for_a_boss, twists
from .contract import Contract
from .run import BOTS, RETAINER_FEE, Run, contracts_in_a_run

ABOUT_TRUST = (
    "Each move is graded on what you could see. A poor one costs trust, even if it clicks, "
    "and bad luck never does. At zero trust you are fired."
)
BEFORE_LEAVING = "Press N again to give up this run and start another."
ABOUT_DRAWS = "Thompson ignores the queue and the clock, so following it can cost trust."
ABOUT_WORTH = (
    "Perks that change the rules: the coins that each added to par, and its cost per contract"
)
_POOR_SKILL = 75
BOT_WAYS = {
    "greedy": "Always shows the biggest number.",
    "optimist": "Adds one standard deviation to each number.",
    "thompson": "Draws from each curve, so never writes an ad off.",
}


def how_it_works() -> list[tuple[str, str]]:
    basics = (
        "A poor move costs trust, and luck never does. Every five good moves in a row raise "
        f"your streak bonus, until one costs more than {CLOSE}."
    )
    return [("Trust", basics), *((twist.name, twist.lesson) for twist in twists().values())]


def first_prompt(contract: Contract) -> str:
    keys = ad_list(contract.match.open_ads, "or").removeprefix("ad ")
    twist = contract.kind.twists[-1]
    if len(contract.kind.twists) > 1:
        return f"Press {keys} to show an ad. Read the whole queue before you choose."
    return f"Press {keys} to show an ad. {twist.lesson}"


def about_hint(hint: Hint) -> str:
    words = f"The coach would show {ad_list(hint.best, 'or')}."
    return f"{words} {summary(hint.futures)}" if hint.futures else words


def about_wrapping_up(contract: Contract, key: str) -> str:
    match = contract.match
    return (
        f"Nothing is left to decide: whoever clicks, ad {match.ads[-1] + 1} stays the best move. "
        f"{key} shows it to the last {match.rounds_left} visitors."
    )


def perks_gain(run: Run, perk: Perk, gain: float) -> str:
    """What a perk adds, at the player's present streak bonus. An audit's gain is approximate."""
    bonus = multiplier(run.standing.streak, run.powers)
    verb = "about" if perk.effect is Effect.AUDIT else "adds"
    return f"{verb} {figure(gain * bonus, 0)}{f' at ×{bonus}' if bonus > 1 else ''}"


def perks_cost(run: Run, perk: Perk) -> str:
    return f"cost {run.record.paid.get(perk.key, 0)}"


def about_perks(run: Run, worth: dict[Perk, float]) -> str:
    gains = (
        f"{p.name}, {perks_gain(run, p, gain)}, {perks_cost(run, p)}" for p, gain in worth.items()
    )
    return f"{ABOUT_WORTH}: {'; '.join(gains)}."


def about_luck(contract: Contract) -> str:
    """A contract's coins as par, mistakes and luck. Luck absorbs the rounding, so they add up."""
    review, match = contract.review, contract.match
    assert review
    par, cost = round(review.par), round(review.cost)
    luck = round(review.coins) - par + cost
    split = f"gave away {cost} and luck {'added' if luck >= 0 else 'took'} {abs(luck)}"
    favourite = int(match.showings.argmax())
    if favourite in match.best_ads and review.skill < _POOR_SKILL:
        return (
            f"Ad {favourite + 1} did turn out best, but trust judges each bet on what you knew "
            f"then. Against the coach's average of {par} coins, your choices {split}."
        )
    return (
        f"Par, the coach's average, is {par} coins. Your choices {split}, which made "
        f"{review.coins:.0f} before your streak bonus."
    )


def pay_slip(contract: Contract) -> list[tuple[str, int]]:
    """The lines of a completed contract's pay slip."""
    opening, last, run = contract.opening, contract.standing, contract.run
    slip = [("Coins from clicks", last.coins - opening.coins), ("Fee", contract.kind.fee)]
    slip.append(("Trust", last.trust - opening.trust))
    if contract.kind.boss:
        slip.append(("Trust for a boss", run.record.trust - last.trust))
    return slip


def about_move(contract: Contract) -> str:
    """The latest move, and why it cost trust if it did."""
    review, result, match = contract.review, contract.move_results[-1], contract.match
    assert review
    move, ad = len(contract.move_results) - 1, match.ads[-1] + 1
    if result.drain:
        bonus = multiplier(contract.standing_before.streak, contract.run.powers)
        aside = f", with {result.forgiven} more forgiven" if result.forgiven else ""
        if result.multiplier < bonus:
            aside = f", and over {CLOSE} cuts your bonus to ×{result.multiplier}"
        return f"Trust −{result.drain}{aside}. {why(review, move)}"
    if result.forgiven:
        return f"Forgiven, this once. {why(review, move)}"
    if review.reasons[move] == Reason.BEST_EXPLORING:
        praise = f"Good test: ad {ad} was not the biggest number, but worth finding out about."
    elif review.reasons[move] == Reason.BEST:
        praise = f"Ad {ad} was a best move."
    else:
        praise = f"Ad {ad} was so close to the best move that it costs nothing."
    if not match.outcomes[-1]:
        return f"{praise} It missed, but luck never costs trust."
    if not result.coins:
        return f"{praise} It clicked, and testers pay nothing."
    return f"{praise} It clicked: {_sum(contract)}."


def _sum(contract: Contract) -> str:
    result, match = contract.move_results[-1], contract.match
    terms = match.rules.terms
    factors = [f"{terms.pays[match.ads[-1]]:g}"]
    if (worth := terms.worths[match.played - 1]) != 1:
        factors.append(f"{worth:g} for the visitor")
    if result.multiplier > 1:
        factors.append(f"{result.multiplier} for your streak")
    total = counted(result.coins, "coin")
    return f"{' × '.join(factors)} = {total}" if len(factors) > 1 else total


def remark(contract: Contract) -> str:
    """What the client says of the latest move, if anything."""
    client, moves = contract.kind.client, len(contract.move_results)
    result = contract.move_results[-1]
    if result.drain:
        return client.furious[moves % len(client.furious)]
    return client.pleased[moves % len(client.pleased)] if result.coins else ""


def about_shop(run: Run) -> str:
    lasts = (
        "your last contract"
        if run.contracts_left == 1
        else f"all {run.contracts_left} contracts to come"
    )
    return f"Buy one, and it lasts for {lasts}. Your final coins are your score, so make it pay."


def about_boss(kind: Kind) -> str:
    reward = f"{kind.fee} coins, and up to {trust_for_a_boss()} trust back"
    return f"A boss combines twists that you have met. Last to the end for {reward}."


def about_next_tier(run: Run) -> str:
    opened, skipped = tiers()[run.opens].name, run.opens - run.record.tier - 1
    if skipped < 0:
        return "There is no higher tier. Take a bow."
    return (
        f"Too easy? Skip a tier: {opened} is open."
        if skipped
        else f"The next tier is open: {opened}."
    )


def about_job(visitors: int) -> str:
    return (
        f"Leave a bot in charge of {counted(visitors, 'visitor')}. You are paid for its average "
        f"result: {RETAINER_FEE} coins for knowing the best ad, down to 0 for random picks."
    )


def average_clicks(race: Race, bot: str) -> str:
    """To three figures at most, which is about what the simulation can tell."""
    clicks = race.clicks(bot)
    return figure(clicks) if clicks < 100 else figure(float(f"{clicks:.3g}"), 0)


def about_race(race: Race) -> str:
    winner = max(BOTS, key=lambda bot: race.clicks(bot.key))
    visitors = counted(race.rules.rounds, "visitor")
    return {
        "greedy": f"{winner.name} wins: the proven ad is so far ahead that {visitors} are too few "
        "for tests to pay back.",
        "optimist": f"{winner.name} wins: {visitors} repay some testing, but not Tombola's endless "
        "curiosity.",
        "thompson": f"{winner.name} wins: over {visitors}, the others lose most by writing off an "
        "ad that might be the best.",
    }[winner.key]


def done_well(run: Run) -> list[str]:
    """Up to three true sentences of praise for a run."""
    contracts = run.record.contracts
    clean, moves = sum(c.clean_moves for c in contracts), sum(c.moves for c in contracts)
    tests = sum(contract.good_tests for contract in contracts)
    streak = max(contract.longest_streak for contract in contracts)
    coins = sum(contract.coins for contract in contracts)
    praise = {
        f"{clean} of your {counted(moves, 'move')} cost no trust.": clean,
        f"You rightly passed over the biggest number {counted(tests, 'time')}.": tests,
        f"Your longest streak was {streak}.": streak > 1,
        f"You saw {counted(run.contracts_done, 'contract')} through.": run.contracts_done,
        f"Your clicks earned {counted(coins, 'coin')}.": coins,
        "You gave it a go.": True,
    }
    return [words for words, holds in praise.items() if holds][:3]


def costliest_twist(run: Run) -> tuple[Twist, int] | None:
    """The twist, and the trust that it cost."""
    lost = sum((Counter(contract.trust_lost) for contract in run.record.contracts), Counter())
    return next(((twists()[key], n) for key, n in lost.most_common() if key in twists()), None)


def share(run: Run) -> Share:
    """A run's result as a line to share. It names no client or ad."""
    record = run.record
    result = f"won with {record.trust} trust left"
    if not run.won:
        result = f"fired in contract {len(record.contracts)} of {contracts_in_a_run()}"
    repeat = " (repeat)" if record.repeat else ""
    coins = counted(record.coins, "coin")
    return Share(
        "Share", f"Ad Bandit Agency {record.code}, tier {record.tier}: {result}, {coins}{repeat}"
    )
