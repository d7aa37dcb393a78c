"""An Agency run in whole sentences. Every choice is a number."""

from functools import partial

from ..engine.agency.perks import with_perks
from ..engine.agency.standing import multiplier
from ..engine.belief import Belief
from ..engine.errors import BanditError
from ..engine.work import finish
from ..modes.agency import lines
from ..modes.agency.career import reopened
from ..modes.agency.content import Stop
from ..modes.agency.contract import Contract, costliest_review
from ..modes.agency.draws import Offer, Ware
from ..modes.agency.run import BOTS, RETAINER_FEE, Run, contracts_in_a_run
from ..modes.rivals import Rival
from ..text.figures import counted, figure
from ..text.terms import about_queue, ad_kind, ad_summary, position, why_closed
from .spoken import say_details, say_futures, say_review, say_sample, say_steps, say_true_rates
from .text_loop import Keys, TextLoop


class TextAgency(TextLoop):
    def __init__(self, run: Run) -> None:
        super().__init__(run.home)
        self._run = run
        self._contract: Contract | None = None

    def begin(self) -> None:
        run = self._run
        print(f"Ad Bandit Agency. Run {run.record.code}, tier {run.record.tier}: {run.tier.name}.")
        print(lines.ABOUT_TRUST)
        print("Keys, one a line: a number chooses; H helps; N starts a new run; Q quits.")
        self._arrive()

    def catch_up(self) -> None:
        self._run = reopened(self._run)
        self._arrive()

    def prompt(self) -> str:
        run = self._run
        if contract := self._contract:
            match, hint = contract.match, ", C asks the coach" if contract.can_hint else ""
            turn = f"Visitor {match.played + 1} of {match.rules.rounds}"
            ask = f"{turn}. Which ad? S draws a sample, D gives details{hint}."
            offer = [lines.about_wrapping_up(contract, "W")] if contract.can_wrap_up else []
            return "\n".join([*position(match.belief), *offer, f"{self._status()} {ask}"])
        if run.stop is None:
            return "R reviews your costliest contract; N starts a new run; Q quits."
        asks = {
            Stop.BOSS: "1 starts.",
            Stop.SHOP: "Which perk? 0 buys none.",
            Stop.RETAINER: "Which bot?",
        }
        return f"{self._status()} {asks.get(run.stop, 'Which client?')}"

    def keys(self) -> Keys:
        run = self._run
        keys: Keys = {"n": self._again, "h": partial(say_steps, lines.how_it_works())}
        if contract := self._contract:
            choices = [partial(self._show, contract, ad) for ad in range(contract.match.rules.ads)]
            keys["s"] = partial(say_sample, contract.session)
            keys["d"] = partial(say_details, contract.match)
            if contract.can_hint:
                keys["c"] = partial(self._hint, contract)
            if contract.can_wrap_up:
                keys["w"] = partial(self._wrap_up, contract)
        elif run.stop is None:
            choices, keys["r"] = [], self._review
        elif run.stop is Stop.SHOP:
            choices, keys["0"] = [partial(self._buy, ware) for ware in run.wares], self._leave_shop
        elif run.stop is Stop.RETAINER:
            choices = [partial(self._hire, bot) for bot in BOTS]
        else:
            choices = [partial(self._sign, offer) for offer in run.offers]
        return keys | {str(key): choice for key, choice in enumerate(choices, 1)}

    def unknown(self) -> None:
        print("That key does nothing here.")

    def _status(self) -> str:
        trust, coins, streak = (self._contract or self._run).standing
        bonus = multiplier(streak, self._run.powers)
        return f"Trust {trust}, {counted(coins, 'coin')}, streak {streak}, bonus ×{bonus}."

    def _arrive(self) -> None:
        """Describe the stop that the run has come to."""
        run, self._contract = self._run, None
        if run.stop is None:
            self._say_ending()
        elif run.record.signed:
            self._open_contract()
        elif run.stop is Stop.SHOP:
            print(f"The shop. {lines.about_shop(run)}")
            for key, (perk, price) in enumerate(run.wares, 1):
                print(f"{key}: {perk.name}, {counted(price, 'coin')}. {perk.words}")
        elif run.stop is Stop.RETAINER:
            self._say_job()
        else:
            print(f"Act {run.act}, contract {len(run.served) + 1} of {contracts_in_a_run()}.")
            for key, offer in enumerate(run.offers, 1):
                self._say_offer(key, offer)

    def _say_offer(self, key: int, offer: Offer) -> None:
        kind, rules = offer.kind, with_perks(offer.rules, self._run.powers)
        if kind.boss:
            print(lines.about_boss(kind))
        twists = ", ".join(twist.name for twist in kind.twists)
        print(f"{key}: {kind.title}, for {kind.client.name}. “{kind.pitch}”")
        print(f"   {twists}. {about_queue(rules.terms)}. Fee {kind.fee}.")
        print(f"   {_ads(Belief.opening(rules))}")

    def _sign(self, offer: Offer) -> None:
        self._run.sign(offer)
        self._arrive()

    def _open_contract(self) -> None:
        self._contract = contract = Contract(self._run)
        finish(contract.prepare())
        print(f"{contract.kind.title}, for {contract.kind.client.name}.")
        for twist in contract.new_twists:
            print(f"New twist: {twist.name}. {twist.lesson}")
        self.lap()
        if contract.over:
            self._settle(contract)

    def _hint(self, contract: Contract) -> None:
        hint = contract.hint()
        print(lines.about_hint(hint))
        say_futures(hint.futures)

    def _show(self, contract: Contract, ad: int) -> None:
        if ad not in contract.match.open_ads:
            print(why_closed(contract.match.rules.terms, ad, contract.match.played))
            return
        result = contract.show(ad, self.lap())
        print(lines.about_move(contract))
        if contract.review and not result.clean:
            say_futures(contract.review.choice(-1).futures)
            print(
                f"It clicked: {counted(result.coins, 'coin')}."
                if contract.match.outcomes[-1]
                else "It missed."
            )
        if result.drain:
            print(f"{contract.kind.client.name}: “{lines.remark(contract)}”")
        if contract.over:
            self._settle(contract)

    def _wrap_up(self, contract: Contract) -> None:
        while not contract.over:
            self._show(contract, contract.match.ads[-1])

    def _settle(self, contract: Contract) -> None:
        if contract.review and not contract.standing.fired:
            print(f"Contract done, with skill {figure(contract.review.skill, 0)}.")
            say_true_rates(contract.session)
            print(
                ". ".join(f"{label} {change:+,}" for label, change in lines.pay_slip(contract))
                + "."
            )
            print(lines.about_luck(contract))
            if worth := finish(contract.perks_worth()):
                print(lines.about_perks(self._run, worth))
        self._arrive()

    def _buy(self, ware: Ware) -> None:
        try:
            self._run.buy(ware)
        except BanditError as error:
            print(f"Not yet: {error}.")
            return
        print(f"You bought {ware.perk.name}.")
        self._arrive()

    def _leave_shop(self) -> None:
        self._run.move_on()
        self._arrive()

    def _say_job(self) -> None:
        job = self._run.job
        print(f"A retainer for {job.client.name}: {job.title}. {lines.about_job(job.rules.rounds)}")
        print(_ads(Belief.opening(job.rules)))
        for key, bot in enumerate(BOTS, 1):
            print(f"{key}: {bot.name}, {bot.style}. {lines.BOT_WAYS[bot.key]}")
        if self._run.record.bot:
            self._race()

    def _hire(self, bot: Rival) -> None:
        self._run.hire(bot)
        self._race()

    def _race(self) -> None:
        race = self._run.race()
        pay = self._run.collect(race)
        for bot in BOTS:
            clicks, worth = lines.average_clicks(race, bot.key), race.pay(bot.key, RETAINER_FEE)
            print(f"{bot.name} averages {clicks} clicks, which pays {worth}.")
        print(f"{lines.about_race(race)} You are paid {counted(pay, 'coin')}.")
        self._arrive()

    def _say_ending(self) -> None:
        run = self._run
        client = run.served[-1].client
        won = f"You made it! {lines.about_next_tier(run)}"
        print(won if run.won else f"You are fired. {client.name}: “{client.parting}”")
        print(f"What you did well: {' '.join(lines.done_well(run))}")
        if costliest := lines.costliest_twist(run):
            twist, lost = costliest
            print(f"What cost you most: {twist.name}, {lost} trust. {twist.lesson}")
        print(": ".join(lines.share(run)))

    def _review(self) -> None:
        if reviewed := finish(costliest_review(self._run)):
            say_review(reviewed[1])

    def _again(self) -> None:
        if not self._run.over and self.last_key != "n":
            print(lines.BEFORE_LEAVING)
            return
        self._run = self._run.another()
        self.begin()


def _ads(belief: Belief) -> str:
    priors = enumerate(belief.public_rules.priors)
    return "; ".join(f"{ad_kind(prior)} {ad_summary(belief, ad)}" for ad, prior in priors) + "."
