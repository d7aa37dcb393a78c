"""Campaign stars and Rush high scores."""

import json
from dataclasses import asdict, dataclass, field

from .files import FileError
from .home import Home, new_name

MAX_STARS = 3
TABLE_SIZE = 8


def stars(home: Home, level: int) -> int | None:
    """The most stars won on a level, or None if it was never finished."""
    won = (n for n in range(MAX_STARS, -1, -1) if home.is_marked(f"stars/level-{level}-{n}"))
    return next(won, None)


def award_stars(home: Home, level: int, won: int) -> None:
    home.mark(f"stars/level-{level}-{won}")


@dataclass(frozen=True)
class Score:
    points: int
    answered: int
    timed: bool
    initials: str = "???"
    name: str = field(default_factory=new_name)


def save_score(home: Home, score: Score) -> None:
    fields = asdict(score)
    home.write(f"rush/{fields.pop('name')}", json.dumps({"format": 1, **fields}).encode())


def high_scores(home: Home, timed: bool, including: Score | None = None) -> list[Score]:
    """The table, best first; a tie goes to the earlier run."""
    names = home.saved_names("rush")
    scores = {score.name: score for name in names if (score := _read_score(home, name))}
    if including:
        scores[including.name] = including
    table = (score for score in scores.values() if score.timed == timed)
    return sorted(table, key=lambda score: (-score.points, score.name))[:TABLE_SIZE]


def score_to_beat(home: Home, timed: bool) -> int:
    table = high_scores(home, timed)
    return table[-1].points if len(table) == TABLE_SIZE else 0


def _read_score(home: Home, name: str) -> Score | None:
    try:
        match home.read(f"rush/{name}"):
            case {
                "format": 1,
                "points": int(points),
                "answered": int(answered),
                "timed": bool(timed),
                "initials": str(initials),
            } if initials.isprintable() and 0 <= answered <= points < 10**12:
                return Score(points, answered, timed, initials[:3], name)
        home.notice(f"cannot read {home.path / 'rush' / name}: it is not a high score")
    except FileError as error:
        home.notice(error)
    return None
