"""Classic, or a scenario: on a random deal, on a class's deal, or as practice."""

from collections.abc import Sequence
from typing import Any

from ..engine.rules import CLASSIC
from ..saves.home import Home
from ..saves.record import Record
from .mode import Listing, Mode, Share
from .result_code import same_deal
from .rivals import Rival, usual_rivals
from .session import Session


class Classic(Mode):
    key = "classic"

    @property
    def title(self) -> str:
        return f"Deal {self.code.upper()}"

    @property
    def rivals(self) -> Sequence[Rival]:
        return usual_rivals(self.scenario.rules) if self.scenario.aids.rivals else ()

    def again(self) -> Mode:
        return Classic(self.scenario, guests=self.guests)

    @classmethod
    def resumed(cls, record: Record) -> Mode:
        return cls(record.scenario, record.code)

    @classmethod
    def listing(cls, record: Record) -> Listing:
        classic = record.rules == CLASSIC
        code = record.code if cls.can_hand_in(record) else ""
        return Listing("Classic" if classic else "Scenario", code, graded=True, ranked=classic)

    @classmethod
    def can_hand_in(cls, record: Record) -> bool:
        return not record.branch


class ClassGame(Classic):
    """A deal that the player named."""

    def saved(self) -> dict[str, Any]:
        return {"class": True}

    def earlier_result(self, earlier: Record) -> Share | None:
        result = self.result(earlier)
        same = same_deal(self.code, self.scenario.rules, earlier.rules)
        label = "Your earlier result code" if same else "Earlier, under other rules"
        return result and result._replace(label=label)

    @classmethod
    def saved_this(cls, record: Record) -> bool:
        return record.lesson.get("class") is True

    @classmethod
    def before_leaving(cls, record: Record) -> str:
        kept = "for your result code" if record.finished else "to continue it"
        return (
            "Press N again to leave this class game for a random deal. "
            f"You can open its code again {kept}."
        )


def branch(home: Home, record: Record, moves_kept: int) -> Session:
    """Practice from part-way through any game, in a record of its own."""
    mode, moves = Classic(record.scenario, record.code), record.moves[:moves_kept]
    practice = Record(record.code, record.scenario, record.rates, mode.key, moves, branch=True)
    practice.assisted, practice.repeat = record.assisted, record.repeat
    return Session(home, mode, practice)
