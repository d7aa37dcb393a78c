"""The campaign's tally of stars, and what follows a level."""

from ...saves.home import Home
from ...saves.progress import MAX_STARS, award_stars, stars
from ..screens import Screen, Transition
from .level import Level
from .level_file import levels


def total(home: Home) -> tuple[int, int]:
    """The stars won, and all that there are."""
    return sum(stars(home, level) or 0 for level in levels()), MAX_STARS * len(levels())


def award(home: Home, level: Level, score: float) -> bool:
    """Returns whether this won the campaign's last star. A level of one's own keeps none."""
    if not level.id:
        return False
    before, most = total(home)
    award_stars(home, level.id, level.goal.stars(score))
    return before < most == total(home)[0]


def following(level: Level) -> Level | None:
    here = level.id
    return next((each for at, each in levels().items() if at > here), None) if here else None


def screen_after(level: Level, won_last_star: bool) -> Transition:
    if not level.id:
        return level.menu_screen()
    after = following(level)
    return after.to_start() if after and not won_last_star else Screen.FINALE()
