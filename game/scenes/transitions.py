"""Where a scene can ask to go. `wiring` turns each into a scene."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..classroom.grading import Classroom
    from ..engine.match import Match
    from ..engine.review import Review
    from ..modes.levels import Level
    from ..modes.session import Session
    from ..saves.progress import Score
    from ..saves.record import Record


class Transition:
    pass


class Overlay(Transition):
    """Opens on top of the current scene, which `Back` returns to as it was."""


class Back(Transition):
    """Leaves the current scene; from the last one, quits."""


class ToTitle(Transition):
    pass


@dataclass(frozen=True)
class ToMenu(Transition):
    """Back to wherever this kind of game is chosen."""

    session: Session


@dataclass(frozen=True)
class ToPlay(Transition):
    session: Session


@dataclass(frozen=True)
class ToReveal(Transition):
    session: Session


@dataclass(frozen=True)
class ToVerdict(Overlay):
    session: Session


@dataclass(frozen=True)
class ToHelp(Overlay):
    match: Match
    keys: tuple[str, ...]  # those that this game has


@dataclass(frozen=True)
class ToReview(Overlay):
    record: Record
    review: Review


class ToLongRun(Overlay):
    pass


class ToCodeEntry(Overlay):
    pass


class ToCampaign(Transition):
    pass


@dataclass(frozen=True)
class ToLevel(Transition):
    level: Level


class ToRush(Transition):
    pass


@dataclass(frozen=True)
class ToScores(Transition):
    score: Score


class ToHistory(Transition):
    pass


@dataclass(frozen=True)
class ToClassDebrief(Transition):
    classroom: Classroom
