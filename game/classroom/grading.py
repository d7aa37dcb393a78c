"""A class's games, replayed from their result codes and graded."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..engine.arrays import Floats, one_hot
from ..engine.coach import is_best
from ..engine.deal import tidy_code
from ..engine.errors import TooBigToSolveError
from ..engine.match import Match, replay_batch
from ..engine.regret import regret_by_round
from ..engine.review import Review, review_many
from ..modes.result_code import Result, ResultCodeError, decode
from ..modes.rivals import Rival, raced
from ..saves.scenario import Scenario
from .entries import Entry, Progress, Sender
from .errors import GradingError, Remedy
from .identity.person import Person, merged
from .identity.spellings import spelling


class Problem(NamedTuple):
    row: int
    person: Person
    reason: str


@dataclass(frozen=True)
class Game:
    entry: Entry
    result: Result
    clicks: int
    coins: float
    regret: float
    review: Review | None

    @property
    def marks(self) -> list[str]:
        return [mark for mark in ("assisted", "repeat") if getattr(self.result, mark)]


@dataclass
class Student:
    game: Game  # the first attempt, which is the one that counts
    later: list[Game]
    flags: list[str] = field(default_factory=list)
    rank: int = 0

    @property
    def name(self) -> str:
        return self.game.entry.person.name

    @property
    def review(self) -> Review | None:
        return self.game.review

    @property
    def standing(self) -> tuple[bool, float]:
        """A sort key: unmarked games first, then by cost or, with no coach, expected regret."""
        game = self.game
        return bool(game.marks), round(game.review.cost if game.review else game.regret, 8)


class Respondent(NamedTuple):
    """Anyone who answered the form, however often and however well."""

    person: Person
    student: Student | None  # if any of their rows is valid
    problems: list[Problem]
    sender: Sender

    @property
    def row(self) -> int:
        return self.student.game.entry.row if self.student else self.problems[0].row


class Mistake(NamedTuple):
    """One wrong move from one position, and how many students made it."""

    review: Review
    move: int
    students: int


class Classroom:
    def __init__(self, senders: list[Sender], code: str, scenario: Scenario) -> None:
        """Each sender's earliest attempt comes first."""
        self.code = tidy_code(code)
        self.scenario = scenario
        self.match = Match(code, scenario.rules)
        self.why_no_coach = ""
        results, problems = {}, {}
        self.entries = sorted(entry for sender in senders for entry in sender.entries)
        for entry in self.entries:
            try:
                if entry.fault:
                    raise ResultCodeError(entry.fault)
                results[entry] = decode(entry.code, code, scenario.rules)
            except ResultCodeError as error:
                problems[entry] = Problem(entry.row, entry.person, str(error))
        self.problems = list(problems.values())
        games = self._replayed(results) if results else {}
        self.respondents = []
        for sender in senders:
            rows = sender.entries
            attempts = [games[entry] for entry in rows if entry in games]
            flags = [sender.twin.words] if sender.twin else []
            self.respondents.append(
                Respondent(
                    merged([entry.person for entry in rows]),
                    Student(attempts[0], attempts[1:], flags) if attempts else None,
                    [problems[entry] for entry in rows if entry in problems],
                    sender,
                )
            )
        students = [each.student for each in self.respondents if each.student]
        _flag(students)
        self.students = _ranked(students)

    @property
    def split(self) -> Floats:
        """The share of the class on each ad, shaped `(rounds, ads)`."""
        choices = np.array([student.game.result.ads for student in self.students])
        shares: Floats = one_hot(choices, self.match.rules.ads).mean(axis=0)
        return shares

    def rivals(self) -> list[tuple[Rival, Review]]:
        """The same rivals that every student raced."""
        return [] if self.why_no_coach else raced(self.code, self.match)

    def check_has_games(self) -> None:
        if not self.students and any(
            e.fits and e.progress is Progress.UNDER_WAY for e in self.entries
        ):
            raise GradingError("every attempt with a result code is still in progress")
        if not self.students:
            raise GradingError(
                f"no row has a valid result code for {self.code!r}", remedy=Remedy.CHECK_CLASS_CODE
            )

    def common_mistake(self) -> Mistake | None:
        """The shared wrong move that cost the class most, or the costliest if none is shared."""
        made: defaultdict[bytes, list[tuple[Review, int]]] = defaultdict(list)
        for game in filter(None, (student.review for student in self.students)):
            seen = np.column_stack([game.beliefs.clicks, game.beliefs.showings, game.ads])
            for move in np.flatnonzero(~is_best(game.costs)):
                made[seen[move].tobytes()].append((game, int(move)))
        mistakes = [Mistake(*cases[0], len(cases)) for cases in made.values()]
        return max(
            mistakes,
            key=lambda m: (m.students > 1, m.students * m.review.costs[m.move]),
            default=None,
        )

    def _replayed(self, results: dict[Entry, Result]) -> dict[Entry, Game]:
        rules, deal = self.match.rules, self.match.deal
        ads = np.array([result.ads for result in results.values()])
        clicks = replay_batch(rules, deal, ads)
        regrets = regret_by_round(rules, deal.rates, ads)[:, -1].tolist()
        coins = rules.terms.coins(ads, clicks).sum(axis=1).tolist()
        reviews: list[Review | None] = [None] * len(ads)
        try:
            reviews[:] = review_many(rules, ads, clicks)
        except TooBigToSolveError as error:
            self.why_no_coach = str(error)
        return {
            entry: Game(entry, result, int(clicks[at].sum()), coins[at], regrets[at], reviews[at])
            for at, (entry, result) in enumerate(results.items())
        }


def _flag(students: list[Student]) -> None:
    same_moves: defaultdict[tuple[int, ...], list[Student]] = defaultdict(list)
    for student in students:
        student.flags += student.game.marks
        if not student.name:
            student.flags.append("no name")
        for entry in (game.entry for game in student.later):
            renamed = spelling(entry.person.name) != spelling(student.name)
            alias = f" as {entry.person.name}" if renamed else ""
            student.flags.append(f"later attempt in row {entry.row}{alias}")
        same_moves[student.game.result.ads].append(student)
    for group in same_moves.values():
        for student in group if len(group) > 1 else []:
            other = group[student is group[0]]
            more = f" and {len(group) - 2} more" if len(group) > 2 else ""
            student.flags.append(f"identical game to row {other.game.entry.row}{more}")


def _ranked(students: list[Student]) -> list[Student]:
    """Best first; equal scores share a rank."""
    ranked = sorted(students, key=lambda student: student.standing)
    ranks: dict[tuple[bool, float], int] = {}
    for place, student in enumerate(ranked, 1):
        student.rank = ranks.setdefault(student.standing, place)
    return ranked
