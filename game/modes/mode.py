"""A mode tells a session what to play and the scenes what to add. This one is Classic."""

import secrets
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine.deal import tidy_code
from ..saves.record import Record
from ..saves.scenario import Scenario
from ..text.verdict import rank
from .result_code import ALPHABET, encode
from .rivals import GREEDY, PERFECT, THOMPSON, Rival

if TYPE_CHECKING:
    from .session import Session


class Share(NamedTuple):
    """A line that the reveal offers to copy."""

    label: str
    text: str


def result_of(record: Record) -> Share | None:
    """None for a game that is unfinished, a branch or a level."""
    if not (record.finished and record.can_be_handed_in):
        return None
    ads = [move.ad for move in record.moves]
    return Share(
        "Result code", encode(record.code, record.rules, ads, record.assisted, record.repeat)
    )


def random_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(8)).lower()


class Mode:
    key = "classic"
    bots: Sequence[Rival] = ()  # those who can take over from the player
    piles = False  # whether draws can be heaped up
    zooms = False  # whether the axis follows the curves
    shows_details = False

    def __init__(
        self,
        scenario: Scenario | None = None,
        code: str | None = None,
        guests: Sequence[Rival] = (),
    ) -> None:
        self.scenario = scenario or Scenario()
        self.code = random_code() if code is None else tidy_code(code)
        self.guests = guests

    @property
    def rivals(self) -> Sequence[Rival]:
        return (GREEDY, THOMPSON, PERFECT) if self.scenario.aids.rivals else ()

    @property
    def title(self) -> str:
        return f"Deal {self.code.upper()}"

    def again(self) -> "Mode":
        """What N starts."""
        return Mode(self.scenario, guests=self.guests)

    def caption(self, session: "Session") -> str:
        """Guidance to show during play."""
        return ""

    def lesson(self) -> dict[str, Any]:
        """What the record must keep so that the game can be continued."""
        return {}

    def finish(self, session: "Session") -> None:
        """Called once, after the last move."""

    def share(self, session: "Session") -> Share | None:
        return result_of(session.record)


class ClassGame(Mode):
    """A deal that the player named."""

    def lesson(self) -> dict[str, Any]:
        return {"class": True}


class Daily(Mode):
    key = "daily"
    _PREFIX = "daily "

    def __init__(self, day: date) -> None:
        super().__init__(code=f"{self._PREFIX}{day}")

    @classmethod
    def named(cls, code: str) -> "Daily":
        return cls(date.fromisoformat(code.removeprefix(cls._PREFIX)))

    @property
    def title(self) -> str:
        return self.code.capitalize()

    def share(self, session: "Session") -> Share | None:
        """Skill and rank only: clicks or choices would give the deal away."""
        review = session.review
        if review is None:
            return None
        marks = "".join(f" ({mark})" for mark in session.record.marks)
        return Share(
            "Share",
            f"Ad Bandit {self.code}: rank {rank(review.skill)}, skill {review.skill:z.1f}, "
            f"best move {review.grades.count('best')} of {len(review.ads)} times{marks}",
        )
