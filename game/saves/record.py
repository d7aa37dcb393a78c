"""The record of one game: what happened, and nothing that a replay can work out."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.deal import Deal, tidy_code
from ..engine.errors import RulesError
from ..engine.match import Match
from ..engine.reasons import first_drawn
from ..engine.rules import Rules, checked_rates
from .files import FileError, parse_json, read_bytes
from .scenario import Aids, Scenario

FORMAT = 1
MAX_RECORD_BYTES = 5_000_000
MAX_DRAWS_A_ROUND = 50
MARKS = ("assisted", "repeat", "branch")


@dataclass
class Move:
    ad: int  # from 0 here, from 1 in the file
    click: int
    samples: list[list[float]]
    ms: int
    bot: str = ""

    @cached_property
    def json(self) -> str:
        """The move as JSON. It is cached, because a game is written out again after every move."""
        fields = {"ad": self.ad + 1, "click": self.click, "samples": self.samples, "ms": self.ms}
        return json.dumps(fields | ({"bot": self.bot} if self.bot else {}))


@dataclass
class Record:
    code: str
    scenario: Scenario
    rates: tuple[float, ...]
    mode: str
    moves: list[Move] = field(default_factory=list)
    started: datetime = field(default_factory=lambda: datetime.now().astimezone())
    assisted: bool = False
    repeat: bool = False
    branch: bool = False
    lesson: dict[str, Any] = field(default_factory=dict)  # the mode's own

    @property
    def rules(self) -> Rules:
        return self.scenario.rules

    @property
    def finished(self) -> bool:
        return len(self.moves) == self.rules.rounds

    @property
    def marks(self) -> list[str]:
        """Why this game sets no personal best."""
        return [mark for mark in MARKS if getattr(self, mark)]

    @property
    def first_draws(self) -> list[int]:
        """The winner of each round's first Thompson draw."""
        moves = enumerate(self.moves)
        return [first_drawn(self.rules.terms, at, move.samples, move.ad) for at, move in moves]

    @property
    def coins(self) -> float:
        moves = np.array([(move.ad, move.click) for move in self.moves], dtype=np.int64)
        return float(self.rules.terms.coins(*moves.reshape(-1, 2).T).sum())

    def replay(self) -> Match:
        match = Match(Deal.named(self.code, self.rules, self.rates), self.rules)
        for move in self.moves:
            if match.show(move.ad) != move.click:
                raise RulesError(f"round {match.played} does not match the deal {self.code!r}")
        return match

    def to_json(self) -> bytes:
        fields = {
            "format": FORMAT,
            "code": self.code,
            "mode": self.mode,
            "started": self.started.isoformat(timespec="seconds"),
            **{mark: getattr(self, mark) for mark in MARKS},
            "rules": self.rules.arguments(),
            "names": self.scenario.names,
            "aids": self.scenario.aids._asdict(),
            "lesson": self.lesson,
            "rates": self.rates,
        }
        moves = ",\n".join(move.json for move in self.moves)
        return f'{json.dumps(fields)[:-1]}, "moves": [\n{moves}\n]}}\n'.encode()


def read_record(path: Path) -> Record:
    return parse_record(read_bytes(path, MAX_RECORD_BYTES), path)


def parse_record(data: bytes, path: Path) -> Record:
    fields = parse_json(data, path)
    try:
        return _record(fields)
    except KeyError as error:
        raise FileError(f"cannot read {path}: it has no {error}") from error
    except RulesError as error:
        raise FileError(f"cannot read {path}: {error}") from error
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise FileError(f"cannot read {path}: it is not an Ad Bandit game") from error


def _record(fields: dict[str, Any]) -> Record:
    if fields["format"] != FORMAT:
        raise RulesError(f"it has format {fields['format']!r}, and this version reads {FORMAT}")
    scenario = _scenario(json.dumps([fields["rules"], fields["names"], fields["aids"]]))
    rules = scenario.rules
    if len(fields["moves"]) > rules.rounds:
        raise RulesError(f"it has more moves than its {rules.rounds} rounds")
    moves = [_move(move, rules) for move in fields["moves"]]
    if (closed := rules.terms.first_closed([move.ad for move in moves])) is not None:
        raise RulesError(f"round {closed + 1} shows an ad that is closed")
    marks = {mark: fields[mark] for mark in MARKS}
    if not fields["mode"].isidentifier() or {type(state) for state in marks.values()} != {bool}:
        raise TypeError
    return Record(
        code=tidy_code(fields["code"]),
        scenario=scenario,
        rates=checked_rates(fields["rates"], rules.ads),
        moves=moves,
        mode=fields["mode"],
        started=datetime.fromisoformat(fields["started"]).astimezone(),
        lesson=dict(fields["lesson"]),
        **marks,
    )


@lru_cache(maxsize=64)
def _scenario(description: str) -> Scenario:
    """Cached, because thousands of records share a handful of scenarios."""
    rules, names, aids = json.loads(description)
    scenario = Scenario(Rules(**rules), tuple(names), Aids(**aids))
    scenario.check_playable()
    return scenario


def _move(fields: dict[str, Any], rules: Rules) -> Move:
    ad, click, samples, ms = fields["ad"], fields["click"], fields["samples"], fields["ms"]
    whole_numbers = type(ad) is type(click) is type(ms) is int
    if not (whole_numbers and 0 < ad <= rules.ads and 0 <= click <= rules.visitors and ms >= 0):
        raise RulesError(f"no game has a move with ad {ad!r}, click {click!r} and ms {ms!r}")
    for draw in samples:
        if len(draw) != rules.ads or not 0 <= min(draw) <= max(draw) <= 1:
            raise RulesError("a draw has one sample from 0 to 1 for each ad")
    return Move(ad - 1, click, samples, ms, str(fields.get("bot", "")))
