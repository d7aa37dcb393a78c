"""Finding a game to continue, and what has been played on a code before."""

from copy import copy
from dataclasses import replace

from ..engine.errors import BanditError
from ..engine.work import Work, finish
from ..saves.home import Home, SavedFile
from ..saves.record import Record
from ..saves.scenario import Scenario
from .catalogue import mode_of
from .mode import Mode
from .result_code import same_deal
from .session import Session

RECENT_GAMES = 10

Saved = tuple[Record, SavedFile]


def resume_or_start(home: Home, mode: Mode, any_rules: bool = False) -> Session:
    """Going back to a deal that was left unfinished picks it up, and so is no repeat.

    `any_rules` is for a player who had no way to say which rules they meant.
    """
    games = finish(_games_on(home, mode.code))
    for record, file in sorted(games, key=lambda game: game[0].repeat):
        if not record.finished and (any_rules or _is_for(record, mode)):
            continuing = copy(mode)
            if mode.scenario == Scenario():  # no scenario was named, so the game keeps its own
                continuing.scenario = record.scenario
            record = replace(record, scenario=continuing.scenario, lesson=mode.saved())
            if session := _continued(home, (record, file), continuing):
                return _noting_earlier_games(session, games)
    return _noting_earlier_games(Session.start(home, mode), games)


def unfinished_game(home: Home) -> Work[Session | None]:
    """The newest unfinished game among the last few. Damaged files on the way are named."""
    found, seen = None, 0
    for name in home.game_names():
        yield None
        opened = home.open_game(name)
        if opened and not mode_of(opened[0]).stands_alone:
            continue
        if opened and not found and not opened[0].finished:
            found = _continued(home, opened)
        if (seen := seen + 1) == RECENT_GAMES:
            break
    if found and found.mode.can_hand_in(found.record):
        return _noting_earlier_games(found, (yield from _games_on(home, found.record.code)))
    return found


def _games_on(home: Home, code: str) -> Work[list[Saved]]:
    """The saved games on `code`, newest first, without branches and levels."""
    games = []
    for name in home.game_names():
        yield None
        opened = home.may_be_on(name, code) and home.open_game(name)
        if opened and opened[0].code == code and mode_of(opened[0]).can_hand_in(opened[0]):
            games.append(opened)
    return games


def _is_for(record: Record, mode: Mode) -> bool:
    return same_deal(mode.code, record.rules, mode.scenario.rules)


def _continued(home: Home, game: Saved, mode: Mode | None = None) -> Session | None:
    record, file = game
    try:
        return Session(home, mode or mode_of(record).resumed(record), record, file)
    except (BanditError, ValueError) as error:
        home.notice(f"cannot read {home.path / 'games' / file.name}: {error}")
        return None


def _noting_earlier_games(session: Session, games: list[Saved]) -> Session:
    """Mark the session as a repeat if there are other games on its code, and note their result."""
    others = [record for record, file in reversed(games) if file.name != session.file.name]
    if others and session.mode.can_hand_in(session.record):
        session.record.repeat = True
        session.left_unfinished = any(
            not r.finished and not r.repeat and not _is_for(r, session.mode) for r in others
        )
        finished = (record for record in others if record.finished)
        session.earlier = max(finished, key=lambda r: _is_for(r, session.mode), default=None)
    return session
