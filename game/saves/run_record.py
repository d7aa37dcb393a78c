"""The record of an Agency run. Each contract's moves are in a game record of their own."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from ..engine.checks import instance, whole
from ..engine.deal import inner_code, tidy_code
from ..engine.errors import RulesError
from ..engine.rules import Rules
from .files import FileError, parse_json, read_bytes
from .home import Home, SavedFile, StaleError, deal_mark
from .record import MAX_RECORD_BYTES

FORMAT = 1
FOLDER = "runs"
_MOST = 10**9


@dataclass
class Signed:
    """A contract that has begun. It keeps its rules, so that it outlives a change to the assets."""

    kind: str
    code: str
    rules: dict[str, Any]  # before any perk
    game: str  # its file in games/


@dataclass
class Settled:
    """A contract that has ended."""

    kind: str
    game: str
    moves: int
    clean_moves: int  # those that cost no trust
    good_tests: int  # best moves that were not the biggest number
    longest_streak: int
    coins: int
    trust_lost: dict[str, int]  # by twist


@dataclass
class RunRecord:
    code: str
    tier: int
    trust: int
    repeat: bool = False
    stop: int = 0  # how many stops of the route are behind it
    coins: int = 0  # like trust and the streak, as they were when the last stop ended
    streak: int = 0
    perks: list[str] = field(default_factory=list)
    paid: dict[str, int] = field(default_factory=dict)  # each perk's price a contract
    contracts: list[Settled] = field(default_factory=list)
    signed: Signed | None = None
    bot: str = ""  # the one left in charge of a retainer, until it is paid
    given_up: bool = False
    saved: str = ""  # when it was last saved, in ISO 8601

    def is_on(self, code: str, tier: int) -> bool:
        return (self.code, self.tier) == (code, tier)

    def to_json(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}).encode()


class RunFile:
    """Where one window saves one run. It refuses a window that has missed some of the run.

    A new run has no file until its first choice, and another window may begin the same code
    before then. `known` is the runs that had been saved when this window opened it.
    """

    def __init__(
        self, home: Home, file: SavedFile | None = None, known: Iterable[str] = ()
    ) -> None:
        self._home = home
        self._file = file or SavedFile(home, FOLDER)
        self._known = set(known)

    @property
    def name(self) -> str:
        return self._file.name

    def save(self, record: RunRecord) -> None:
        """A run that needs a new file is a repeat if its code and tier were ever begun."""
        begun = deal_mark("started", inner_code(record.code, f"tier {record.tier}"))
        if not self.name and self._begun_elsewhere(record):
            raise StaleError
        record.repeat |= self._file.changed if self.name else self._home.is_marked(begun)
        record.saved = datetime.now(UTC).isoformat(timespec="microseconds")
        self._file.save(record.to_json())
        if not self._home.is_marked(begun):
            self._home.mark(begun)

    def _begun_elsewhere(self, record: RunRecord) -> bool:
        since = saved_runs(self._home, set(self._home.saved_names(FOLDER)) - self._known)
        return any(other.is_on(record.code, record.tier) for other, _ in since)


def saved_runs(home: Home, names: Iterable[str]) -> Iterator[tuple[RunRecord, RunFile]]:
    """The named runs. Those that cannot be read are named in a notice, and left as they are."""
    for name in names:
        path = home.path / FOLDER / name
        try:
            data = read_bytes(path, MAX_RECORD_BYTES)
            file = RunFile(home, SavedFile(home, FOLDER, name, data))
            yield _record(parse_json(data, path)), file
        except FileError as error:
            home.notice(error)
        except RulesError as error:
            home.notice(f"cannot read {path}: {error}")
        except (TypeError, KeyError, AttributeError):
            home.notice(f"cannot read {path}: it is not an Agency run")


def _record(fields: dict[str, Any]) -> RunRecord:
    if (found := fields.pop("format")) != FORMAT:
        raise RulesError(f"it has format {found!r}, and this version reads {FORMAT}")
    run = RunRecord(**fields)
    run.code = tidy_code(run.code)
    run.contracts = [Settled(**each) for each in fields["contracts"]]
    run.signed = Signed(**fields["signed"]) if run.signed is not None else None
    numbers, names = (
        [run.tier, run.trust, run.stop, run.coins, run.streak],
        [run.bot, run.saved, *run.perks],
    )
    numbers += run.paid.values()
    for done in run.contracts:
        numbers += [done.moves, done.clean_moves, done.good_tests, done.longest_streak, done.coins]
        numbers += done.trust_lost.values()
        names += [done.kind, done.game]
    if run.signed:
        Rules(**run.signed.rules)
        names += [run.signed.kind, tidy_code(run.signed.code), run.signed.game]
    instance("perks", run.perks, list, "a list")
    for switch in (run.repeat, run.given_up):
        instance("each switch", switch, bool, "true or false")
    for each in numbers:
        whole("each number", each, 0, _MOST)
    if not all(instance("each name", name, str, "text").isprintable() for name in names):
        raise TypeError
    if any("/" in name or "\\" in name for name in names):
        raise RulesError("a game's name in it is a path")
    return run
