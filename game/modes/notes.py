"""The sentences that the window and the text mode share."""

from typing import NamedTuple

from ..engine.match import Match
from ..saves.record import Record
from .mode import Share, result_of
from .result_code import same_deal
from .rivals import Rival
from .session import Session


class Standing(NamedTuple):
    rival: Rival | None  # None is the player
    match: Match


def on_opening(session: Session) -> str:
    """What a player must know before their first move, or their first since coming back."""
    record, match = session.record, session.match
    if match.played > session.opened_at or record.branch:
        return ""
    if session.left_unfinished and not match.played:
        return (
            "This game counts as a repeat. To continue your first one, open it with its own rules."
        )
    lines = [f"Continuing your game at round {match.played + 1}."] if match.played else []
    if record.repeat:
        lines.append("You have played this code before, so this game counts as a repeat.")
    return " ".join(lines)


def earlier_result(session: Session) -> Share | None:
    """The result code that a student who types the class code again has come back for."""
    earlier, record = session.earlier, session.record
    share = result_of(earlier) if earlier and record.is_class_game else None
    if not (earlier and share) or session.match.played > session.opened_at:
        return None
    same = same_deal(record.code, record.rules, earlier.rules)
    return Share("Your earlier result code" if same else "Earlier, under other rules", share.text)


def before_new_game(record: Record) -> str:
    """Why N wants a second press, if it does."""
    if not record.is_class_game:
        return ""
    kept = "for your result code" if record.finished else "to continue it"
    return (
        "Press N again to leave this class game for a random deal. "
        f"You can open its code again {kept}."
    )


def standings(session: Session) -> list[Standing]:
    """The player and every rival that has finished, most clicks first."""
    field = [Standing(None, session.match)]
    field += [Standing(r.rival, r.match) for r in session.racers if r.match.over]
    return sorted(field, key=lambda standing: -standing.match.clicks)
