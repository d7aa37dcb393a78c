"""The contract being played: a game whose every move is graded as soon as it is made."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from ...engine.agency.perks import Effect, as_signed, changes_rules, gain_in_par
from ...engine.agency.standing import MoveResult, Standing, score_moves
from ...engine.agency.wrap_up import stays_best
from ...engine.coach import coach_for
from ...engine.errors import BanditError, GameOverError, TooBigToSolveError
from ...engine.reasons import Reason
from ...engine.review import Review, share_of_random
from ...engine.rules import Rules
from ...engine.work import Work
from ...saves.home import SavedFile, new_name
from ...saves.record import Record
from ...saves.run_record import Settled
from ...saves.scenario import Scenario
from ..classic import Classic
from ..mode import Listing, Mode
from ..rivals import Rival
from ..session import Hint, Session, new_record, review_records
from .content import Perk, kinds
from .run import Run

_TWIST_OF = {
    Reason.PRICE_OVERLOOKED: "prices",
    Reason.SPENDER_WASTED: "spenders",
    Reason.UNREADY_FOR_SPENDER: "spenders",
    Reason.TESTED_A_LEAVER: "countdowns",
    Reason.NO_SUCCESSOR: "countdowns",
    Reason.TESTED_BEFORE_ARRIVAL: "countdowns",
}
_OTHERWISE = "unknowns"
_WORTH_WRAPPING_UP = 3  # visitors


class ContractGame(Mode):
    """A contract as History and `export` know it."""

    key = "agency"
    title = "Agency"
    stands_alone = False
    rivals: Sequence[Rival] = ()

    def again(self) -> Mode:
        return Classic(self.scenario)

    @classmethod
    def resumed(cls, record: Record) -> Mode:
        raise BanditError("a contract is continued through its run")

    @classmethod
    def before_leaving(cls, record: Record) -> str:
        return "Press it again to leave Agency for another game. A on the title leads back."

    @classmethod
    def has_ended(cls, record: Record) -> bool:
        return record.finished or (record.lesson.get("fired") is True and bool(record.moves))

    @classmethod
    def listing(cls, record: Record) -> Listing:
        kind = kinds().get(str(record.lesson.get("kind")))
        label = "Agency: fired" if record.lesson.get("fired") else "Agency"
        return Listing(label, kind.title if kind else "", graded=True)


class Contract:
    """Its moves are the only state. Trust and coins are worked out again from them."""

    def __init__(self, run: Run) -> None:
        signed = run.record.signed
        assert signed
        self.run = run
        self.kind = kinds()[signed.kind]
        self.number = len(run.served) + 1
        self.new_twists = run.new_twists(self.kind)
        self.opening = run.standing
        self.review: Review | None = None
        self.move_results: list[MoveResult] = []
        self.ready = False
        self.can_wrap_up = False  # by showing the latest ad to everyone left
        self._signed = signed
        self._powers = run.powers
        self._unperked = Rules(**signed.rules)
        continued = self._continued()
        self._was_saved = continued is not None
        self.session = continued or self._begun()
        self.match = self.session.match
        run.game_file = self.session.file
        self._coach = coach_for(self.match.rules)

    def prepare(self) -> Work[None]:
        """Solve the coach and grade any saved moves. No move can be made until this has ended."""
        yield from self._coach.solving()
        if not self.ready:
            self.ready = True
            self._grade()

    @property
    def standing(self) -> Standing:
        return self.move_results[-1].after if self.move_results else self.opening

    @property
    def standing_before(self) -> Standing:
        """The standing before the latest move."""
        return self.move_results[-2].after if len(self.move_results) > 1 else self.opening

    @property
    def over(self) -> bool:
        return self.ready and (self.match.over or self.standing.fired)

    @property
    def hints_left(self) -> int:
        return int(self._powers.get(Effect.HINTS, 0)) - len(self._hinted_rounds)

    @property
    def can_hint(self) -> bool:
        """Whether a hint is available. Asking twice in one round counts as one hint."""
        return self.hints_left > 0 or self.match.played in self._hinted_rounds

    def show(self, ad: int, ms: int) -> MoveResult:
        if self.over:
            raise GameOverError("the contract is over")
        self.session.show(ad, ms)
        self._grade()
        return self.move_results[-1]

    def hint(self) -> Hint:
        if not self.can_hint:
            raise BanditError("you have no hint left in this contract")
        self.session.record.lesson["hints"] = sorted({*self._hinted_rounds, self.match.played})
        hint = self.session.hint()
        self._follow_the_file()
        return hint

    def perks_worth(self) -> Work[dict[Perk, float]]:
        """What each perk that changes the rules added to this contract's par."""
        worth = {}
        for perk in self.run.perks:
            if changes_rules(perk.effect):
                worth[perk] = yield from gain_in_par(self._unperked, self._powers, perk.effect)
        return worth

    @property
    def _hinted_rounds(self) -> list[int]:
        rounds = self.session.record.lesson.get("hints")
        return (
            [each for each in rounds if isinstance(each, int)] if isinstance(rounds, list) else []
        )

    @property
    def _begun_mark(self) -> str:
        """It tells a game that was deleted from one that has not been saved yet."""
        return f"started/{self._signed.game.removesuffix('.json')}"

    def _continued(self) -> Session | None:
        """The contract's saved game, or None if it has none: the first move creates the file."""
        home, name = self.run.home, self._signed.game
        if not home.is_marked(f"games/{name}") and not home.is_marked(self._begun_mark):
            return None
        try:
            if opened := home.open_game(name):
                record, file = opened
                coach_for(record.rules)
                return Session(home, ContractGame(record.scenario, record.code), record, file)
        except BanditError as error:
            home.notice(f"cannot read {home.path / 'games' / name}: {error}")
        self._signed.game = new_name()  # the contract starts again, and any damaged file stays
        self.run.record.repeat = True
        self.run.save()
        return None

    def _begun(self) -> Session:
        home, run, code = self.run.home, self.run.record, self._signed.code
        mode = ContractGame(Scenario(as_signed(self._unperked, self._powers, code)), code)
        record = new_record(mode)
        record.repeat = run.repeat
        record.lesson = {
            "run": run.code,
            "tier": run.tier,
            "contract": self.number,
            "kind": self.kind.key,
        }
        return Session(home, mode, record, SavedFile(home, "games", self._signed.game))

    def _grade(self) -> None:
        if not self.match.played:
            return
        self.review = review_records([self.session.record])[0]
        shares = [share_of_random(cost, self._coach) for cost in self.review.costs]
        self.move_results = score_moves(
            self.opening, self._powers, shares, self.match.gains.tolist()
        )
        if self.standing.fired and not self.session.record.lesson.get("fired"):
            self.session.record.lesson["fired"] = True
            self.session.save()
        self.can_wrap_up = (
            not self.over
            and self.move_results[-1].clean
            and self.match.rounds_left >= _WORTH_WRAPPING_UP
            and stays_best(self._coach, self.match.belief, self.match.ads[-1])
        )
        self._follow_the_file()
        if self.over:
            self.run.settle(self._summary(self.review), self.standing)

    def _follow_the_file(self) -> None:
        """Mark the game as begun. If a file of it has been lost, the run becomes a repeat."""
        home, name = self.run.home, self.session.file.name
        begun_elsewhere = not self._was_saved and home.is_marked(self._begun_mark)
        if begun_elsewhere or self._signed.game != name:
            self._signed.game, self.run.record.repeat = name, True
            self.run.save()
        self._was_saved = True
        if not home.is_marked(self._begun_mark):
            home.mark(self._begun_mark)

    def _summary(self, review: Review) -> Settled:
        lost: Counter[str] = Counter()
        for result, reason in zip(self.move_results, review.reasons, strict=False):
            lost[_TWIST_OF.get(reason, _OTHERWISE)] += result.drain
        return Settled(
            kind=self.kind.key,
            game=self.session.file.name,
            moves=len(self.move_results),
            clean_moves=sum(each.clean for each in self.move_results),
            good_tests=review.reasons.tolist().count(Reason.BEST_EXPLORING),
            longest_streak=max(each.after.streak for each in self.move_results),
            coins=sum(each.coins for each in self.move_results),
            trust_lost=dict(+lost),
        )


def costliest_review(run: Run) -> Work[tuple[Record, Review] | None]:
    """The review of the contract that lost most trust, if its game can still be read."""
    worst = max(reversed(run.record.contracts), key=lambda done: sum(done.trust_lost.values()))
    opened = run.home.open_game(worst.game)
    if opened and opened[0].moves:
        with suppress(TooBigToSolveError):
            yield from coach_for(opened[0].rules).solving()
            return opened[0], review_records([opened[0]])[0]
    return None
