"""Past games: skill over time, personal bests and the costliest habit.

Grading thousands of records takes seconds, so each game's summary is kept in a cache. The cache
is never the only copy of anything: a summary that is missing, stale or damaged is made again.
"""

import json
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..engine.coach import coach_for
from ..engine.errors import TooBigToSolveError
from ..engine.reasons import Reason
from ..engine.rules import Rules
from ..engine.work import Work
from ..saves.files import FileError
from ..saves.home import Home
from ..saves.record import Record
from .catalogue import mode_of
from .mode import Listing
from .session import review_records

RECENT = 20
_CACHE = "cache/history-4.json"
_GRADED_AT_ONCE = 32


class Summary(NamedTuple):
    name: str
    stamp: str  # the file's size and time when it was summarised
    finished: bool
    started: str
    label: str
    code: str  # of a deal whose result could be handed in, or a contract's title
    marks: str
    ranked: bool
    clicks: int
    skill: float | None
    costs: list[float]  # by Reason

    @property
    def counts(self) -> bool:
        """Whether it counts towards bests and trends: an unaided first try in a ranked mode."""
        return self.ranked and not self.marks and self.skill is not None

    @property
    def is_whole(self) -> bool:
        kinds = [str, str, bool, str, str, str, str, bool, int, type(self.skill), list]
        costs = [float] * len(Reason) if isinstance(self.skill, float) else []
        graded = self.skill is None or bool(costs)
        return graded and list(map(type, self)) == kinds and list(map(type, self.costs)) == costs


class History:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._summaries: dict[str, Summary] = {}
        self.loaded = False
        self.games: list[Summary] = []  # finished, newest first
        self.counted: list[Summary] = []

    def load(self) -> Work[None]:
        cached = self._read_cache()
        waiting: defaultdict[Rules, list[tuple[Summary, Record]]] = defaultdict(list)
        stale = False
        for at, name in enumerate(self._home.game_names()):
            stamp = str(self._home.stamp(name))
            if name in cached and cached[name].stamp == stamp:
                self._summaries[name] = cached[name]
                if at % 200 == 0:
                    yield None
                continue
            if opened := self._home.open_game(name):
                stale, record = True, opened[0]
                listing = mode_of(record).listing(record)
                self._summaries[name] = summary = _ungraded(name, stamp, record, listing)
                if record.finished and listing.graded:
                    alike = waiting[record.rules]
                    alike.append((summary, record))
                    if len(alike) == _GRADED_AT_ONCE:
                        yield from self._grade(waiting.pop(record.rules))
            yield None
        for alike in waiting.values():
            yield from self._grade(alike)
        self.refresh()
        self.loaded = True
        if stale:
            yield None
            self._home.write(_CACHE, json.dumps(list(self._summaries.values())).encode())

    def refresh(self) -> None:
        """Bring the lists up to date with what is loaded so far."""
        self.games = [summary for summary in self._summaries.values() if summary.finished]
        self.counted = [summary for summary in self.games if summary.counts]

    @property
    def skills(self) -> list[float]:
        """The skill of each game that counts, oldest first."""
        return [game.skill for game in reversed(self.counted) if game.skill is not None]

    @property
    def most_clicks(self) -> int:
        return max(game.clicks for game in self.counted)

    @property
    def costliest(self) -> tuple[Reason, float] | None:
        """What cost most in recent games, and its cost in clicks a game."""
        if not self.counted:
            return None
        costs = np.mean([game.costs for game in self.counted[:RECENT]], axis=0)
        return (Reason(int(costs.argmax())), float(costs.max())) if costs.max() > 0 else None

    def _grade(self, alike: list[tuple[Summary, Record]]) -> Work[None]:
        records = [record for _, record in alike]
        with suppress(TooBigToSolveError):
            yield from coach_for(records[0].rules).solving()
            for (summary, _), review in zip(alike, review_records(records), strict=True):
                costs = review.cost_by_reason.round(4).tolist()
                self._summaries[summary.name] = summary._replace(skill=review.skill, costs=costs)

    def _read_cache(self) -> dict[str, Summary]:
        try:
            summaries = [Summary(*row) for row in self._home.read(_CACHE) or []]
            return {summary.name: summary for summary in summaries if summary.is_whole}
        except (FileError, TypeError):
            return {}


def _ungraded(name: str, stamp: str, record: Record, listing: Listing) -> Summary:
    clicks = sum(move.click for move in record.moves)
    started, marks = f"{record.started:%Y-%m-%d %H:%M}", ", ".join(record.marks)
    label, code, _, ranked = listing
    ended = mode_of(record).has_ended(record)
    return Summary(name, stamp, ended, started, label, code, marks, ranked, clicks, None, [])
