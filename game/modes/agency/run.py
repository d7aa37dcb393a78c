"""One run, from stop to stop. The window and the text mode both drive this."""

from contextlib import suppress
from functools import cache

from ...engine.agency.perks import Effect
from ...engine.agency.retainer import Race
from ...engine.agency.standing import Standing
from ...engine.deal import inner_code
from ...engine.errors import BanditError, RulesError
from ...engine.work import finish
from ...saves.home import Home, SavedFile, StaleError, new_name
from ...saves.run_record import FOLDER, RunFile, RunRecord, Settled, Signed
from ...text.figures import counted
from ..mode import random_code
from ..rivals import GREEDY, OPTIMIST, RIVALS, THOMPSON, Rival
from ..screens import Screen, Transition
from . import draws
from .content import (
    Job,
    Kind,
    Stop,
    Twist,
    kinds,
    opening_coins,
    perks,
    route,
    tiers,
    trust_for_a_boss,
)
from .draws import Offer, Ware

BOTS = (GREEDY, OPTIMIST, THOMPSON)
RETAINER_FEE = 200
DAILY_TIER = 1
_EASY_WIN = 0.8  # of a tier's trust, still held at the end


class Run:
    def __init__(self, home: Home, record: RunRecord, file: RunFile | None = None) -> None:
        self.home = home
        self.record = record
        self.file = file or RunFile(home, known=home.saved_names(FOLDER))
        self.game_file: SavedFile | None = None  # of the contract that this window has open
        try:
            self.tier = tiers()[record.tier]
            self.perks = [perks()[key] for key in record.perks]
            self.served = [kinds()[done.kind] for done in record.contracts]
            in_hand = kinds()[record.signed.kind] if record.signed else None
            in_charge = RIVALS[record.bot] if record.bot else None
        except KeyError as error:
            raise RulesError(f"this version has no {error}") from error
        fits = len(self.served) == sum(stop.is_contract for stop in route()[: record.stop])
        if not fits or (in_hand and self.over) or in_charge not in (None, *BOTS):
            raise RulesError("it does not follow a run's route")

    @classmethod
    def start(
        cls, home: Home, tier: int, code: str, repeat: bool = False, file: RunFile | None = None
    ) -> "Run":
        record = RunRecord(code, tier, tiers()[tier].trust, repeat, coins=opening_coins())
        return cls(home, record, file)

    def give_up(self) -> None:
        """Stop offering to continue this run, unless another window has played on in it.

        Its code still opens it.
        """
        if self.file.name and not self.over and not (self.game_file and self.game_file.changed):
            self.record.given_up = True
            with suppress(StaleError):
                self.save()

    def another(self) -> "Run":
        self.give_up()
        return Run.start(self.home, self.record.tier, random_code())

    # Where it stands

    @property
    def standing(self) -> Standing:
        return Standing(self.record.trust, self.record.coins, self.record.streak)

    @property
    def powers(self) -> dict[Effect, float]:
        return {perk.effect: perk.amount for perk in self.perks}

    @property
    def over(self) -> bool:
        return self.standing.fired or self.record.stop >= len(route())

    @property
    def won(self) -> bool:
        return self.over and not self.standing.fired

    @property
    def opens(self) -> int:
        """The highest tier that winning this run unlocks. An easy win skips a tier."""
        easy = self.record.trust >= _EASY_WIN * self.tier.trust
        return min(self.record.tier + 1 + easy, max(tiers()))

    @property
    def stop(self) -> Stop | None:
        return None if self.over else route()[self.record.stop]

    @property
    def act(self) -> int:
        """The act that the run is in, or that it ended in."""
        behind = self.served[:-1] if self.over else self.served
        return 1 + sum(bool(kind.boss) for kind in behind)

    @property
    def contracts_done(self) -> int:
        return len(self.served) - self.standing.fired

    @property
    def contracts_left(self) -> int:
        return contracts_in_a_run() - len(self.served)

    def new_twists(self, kind: Kind) -> list[Twist]:
        return [twist for twist in kind.twists if all(twist not in k.twists for k in self.served)]

    def to_screen(self) -> Transition:
        if self.stop is None:
            return Screen.RUN_END(self)
        if self.record.signed:
            return Screen.CONTRACT(self)
        screens = {
            Stop.SHOP: Screen.SHOP,
            Stop.RETAINER: Screen.RETAINER,
            Stop.BOSS: Screen.BRIEFING,
        }
        return screens.get(self.stop, Screen.CLIENTS)(self)

    # Contracts

    @property
    def offers(self) -> list[Offer]:
        boss = self.act if self.stop is Stop.BOSS else 0
        return draws.offers(self._code_here, self.tier, self.served, boss)

    def sign(self, offer: Offer) -> None:
        self.record.signed = Signed(offer.kind.key, offer.code, offer.rules.arguments(), new_name())
        self.save()

    def settle(self, contract: Settled, standing: Standing) -> None:
        """End the contract in hand. A client who has not fired you pays the fee."""
        record, kind = self.record, kinds()[contract.kind]
        record.trust, record.coins, record.streak = standing
        if not standing.fired:
            record.coins += kind.fee
            if kind.boss:
                record.trust = min(record.trust + trust_for_a_boss(), self.tier.trust)
        record.contracts.append(contract)
        record.signed = None
        self.served.append(kind)
        self.move_on()

    # The shop

    @property
    def wares(self) -> list[Ware]:
        return draws.stock(self._code_here, self.record.perks, self.contracts_left)

    def buy(self, ware: Ware) -> None:
        """Buy a perk and leave the shop, which sells only one a visit."""
        if ware.price > self.record.coins:
            short = ware.price - self.record.coins
            raise BanditError(f"you need {counted(short, 'more coin')} for {ware.perk.name}")
        self.record.coins -= ware.price
        self.record.perks.append(ware.perk.key)
        self.record.paid[ware.perk.key] = round(ware.price / self.contracts_left)
        self.perks.append(ware.perk)
        self.move_on()

    # Retainers

    @property
    def job(self) -> Job:
        number = route()[: self.record.stop].count(Stop.RETAINER)
        return draws.job(inner_code(self.record.code, "retainers"), number)

    def race(self) -> Race:
        return Race(self.job.rules, [bot.key for bot in BOTS])

    def hire(self, bot: Rival) -> None:
        """Choose the retainer's bot. It is saved before the race, so quitting cannot change it."""
        self.record.bot = bot.key
        self.save()

    def collect(self, race: Race) -> int:
        finish(race.running())
        pay = race.pay(self.record.bot, RETAINER_FEE)
        self.record.coins += pay
        self.record.bot = ""
        self.move_on()
        return pay

    def move_on(self) -> None:
        self.record.stop += 1
        self.save()

    def save(self) -> None:
        """Raises `StaleError` if another window has played on. Then use `career.reopened`."""
        self.file.save(self.record)

    @property
    def _code_here(self) -> str:
        return inner_code(self.record.code, f"tier {self.record.tier} stop {self.record.stop}")


@cache
def contracts_in_a_run() -> int:
    return sum(stop.is_contract for stop in route())
