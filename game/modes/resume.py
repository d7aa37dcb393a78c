"""Finding a game to continue."""

from ..engine.errors import BanditError
from ..engine.work import Work, finish
from ..saves.home import Home
from ..saves.record import Record
from .campaign import Lesson
from .mode import Daily, Mode
from .session import Session

RECENT_GAMES = 10


def resume_or_start(home: Home, mode: Mode) -> Session:
    """Going back to a deal that was left unfinished picks it up, and so is no repeat."""
    session = finish(unfinished_game(home, mode.code))
    return (
        session if session and session.mode.scenario == mode.scenario else Session.start(home, mode)
    )


def unfinished_game(home: Home, code: str | None = None) -> Work[Session | None]:
    """The newest unfinished game among the last few. Damaged files on the way are named."""
    found = None
    for name in home.game_names()[:RECENT_GAMES]:
        yield None
        opened = home.open_game(name)
        if opened and not found and not opened[0].finished and code in (None, opened[0].code):
            try:
                found = Session(home, _mode_of(opened[0]), *opened)
            except (BanditError, ValueError) as error:
                home.notice(f"cannot read {home.path / 'games' / name}: {error}")
    return found


def _mode_of(record: Record) -> Mode:
    if record.mode == Lesson.key:
        return Lesson.of(record)
    if record.mode == Daily.key:
        return Daily.named(record.code)
    return Mode(record.scenario, record.code)
