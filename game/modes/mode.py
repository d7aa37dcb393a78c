"""The interface of a mode, so that no other code has to test which mode it has."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from ..engine.deal import tidy_code
from ..engine.review import Review
from ..saves.home import Home
from ..saves.record import Record
from ..saves.scenario import Scenario
from .result_code import ALPHABET, encode
from .rivals import Rival
from .screens import Screen


class Share(NamedTuple):
    """A line that the player can copy."""

    label: str
    text: str


class Listing(NamedTuple):
    """How History treats a game."""

    label: str
    code: str = ""
    graded: bool = False  # whether it has a skill
    ranked: bool = False  # whether that skill can be a personal best


def random_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(8)).lower()


class Mode(ABC):
    key: ClassVar[str]  # its name in a record
    stands_alone = True  # whether Continue may open its games, outside anything larger
    play_screen = Screen.PLAY
    end_screen = Screen.REVEAL
    menu_screen = Screen.TITLE

    def __init__(
        self,
        scenario: Scenario | None = None,
        code: str | None = None,
        guests: Sequence[Rival] = (),
    ) -> None:
        self.scenario = scenario or Scenario()
        self.code = random_code() if code is None else tidy_code(code)
        self.guests = guests

    # About the game in hand

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def rivals(self) -> Sequence[Rival]: ...

    @abstractmethod
    def again(self) -> "Mode":
        """The mode for the new game that N starts."""

    def saved(self) -> dict[str, Any]:
        """What the record must keep so that the game can be continued."""
        return {}

    def finish(self, home: Home, record: Record) -> None:  # noqa: B027 (most have nothing to do)
        """Called once, after the last move."""

    def share(self, record: Record, review: Review | None) -> Share | None:
        return self.result(record)

    def earlier_result(self, earlier: Record) -> Share | None:
        """What to show a player who has finished a game on this code before."""
        return None

    # About any game that it saved

    @classmethod
    def saved_this(cls, record: Record) -> bool:
        return record.mode == cls.key

    @classmethod
    @abstractmethod
    def resumed(cls, record: Record) -> "Mode": ...

    @classmethod
    @abstractmethod
    def listing(cls, record: Record) -> Listing: ...

    @classmethod
    def has_ended(cls, record: Record) -> bool:
        return record.finished

    @classmethod
    def seeks_best_moves(cls, record: Record) -> bool:
        """Whether its player was meant to earn the most, so that a costly move was a mistake."""
        return cls.listing(record).graded

    @classmethod
    def can_hand_in(cls, record: Record) -> bool:
        """Whether the game has a result code once it is finished."""
        return False

    @classmethod
    def result(cls, record: Record) -> Share | None:
        if not (record.finished and cls.can_hand_in(record)):
            return None
        ads = [move.ad for move in record.moves]
        code = encode(record.code, record.rules, ads, record.assisted, record.repeat)
        return Share("Result code", code)

    @classmethod
    def before_leaving(cls, record: Record) -> str:
        """The warning that N shows before it leaves this game, or "" for none."""
        return ""
