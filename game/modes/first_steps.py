"""What a newcomer has done so far, and what the title points at next."""

from collections.abc import Collection
from typing import NamedTuple

from ..saves.home import Home
from ..saves.progress import stars
from ..saves.record import Record
from .campaign.level_file import levels
from .catalogue import mode_of
from .screens import Screen, Transition
from .session import Session

NEWCOMERS_GAMES = 40  # whoever has saved more is no newcomer, whatever those games were
FIRST_LEVEL, RULE_LEVEL = 1, 8


class NextStep(NamedTuple):
    screen: Screen  # CAMPAIGN, PLAY or AGENCY
    words: str


def next_step(home: Home, won_a_run: bool) -> NextStep | None:
    """The first thing left undone: level 1, a Classic game, the other levels, an Agency run."""
    if not knows_the_terms(home):
        return NextStep(Screen.CAMPAIGN, "Start here")
    if not has_played_classic(home):
        return NextStep(Screen.PLAY, "Next: a game")
    if level := next((number for number in levels() if stars(home, number) is None), None):
        return NextStep(Screen.CAMPAIGN, f"Next: level {level}")
    return None if won_a_run else NextStep(Screen.AGENCY, "Next: a career")


def to_learn(home: Home) -> Transition:
    """Straight into level 1 until it has been finished, and then to the map."""
    if not knows_the_terms(home) and FIRST_LEVEL in levels():
        return levels()[FIRST_LEVEL].to_start()
    return Screen.CAMPAIGN()


def knows_the_terms(home: Home) -> bool:
    return stars(home, FIRST_LEVEL) is not None


def knows_the_rule(home: Home) -> bool:
    return stars(home, RULE_LEVEL) is not None


def has_played_classic(home: Home, besides: Collection[str] = ()) -> bool:
    """Whether a move has been made under Classic's rules, in any game but those named."""
    names = [name for name in home.game_names() if name not in besides]
    return len(names) > NEWCOMERS_GAMES or any(_is_classic(r) for _, r in home.records(names))


def to_play(session: Session) -> Transition:
    """The session's own screen, or the one with tips if this is a first Classic game."""
    if _is_classic(session.record) and not has_played_classic(session.home, [session.file.name]):
        return Screen.FIRST_GAME(session)
    return session.to_play()


def _is_classic(record: Record) -> bool:
    return mode_of(record).listing(record).ranked
