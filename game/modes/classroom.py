"""A class's games, replayed from their result codes and graded."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..engine.arrays import Floats, Ints
from ..engine.deal import tidy_code
from ..engine.errors import TooBigToSolveError
from ..engine.match import Match, replay_batch
from ..engine.review import GRADES, Review, review, review_many
from ..saves.scenario import Scenario
from .result_code import Result, ResultCodeError, decode
from .rivals import GREEDY, PERFECT, THOMPSON, Racer, Rival
from .roster import Entry


class Problem(NamedTuple):
    row: int
    name: str
    reason: str


@dataclass
class Student:
    row: int
    name: str
    email: str
    result: Result
    clicks: int
    regret: float
    review: Review | None
    flags: list[str] = field(default_factory=list)
    resubmitted: bool = False
    rank: int = 0

    @property
    def standing(self) -> float:
        """Lower is better: the cost of mistakes or, past the coach's limit, expected regret."""
        return round(self.review.cost if self.review else self.regret, 8)


class Mistake(NamedTuple):
    """One wrong move from one position, and how many students made it."""

    review: Review
    move: int
    students: int


class Classroom:
    def __init__(self, entries: list[Entry], code: str, scenario: Scenario) -> None:
        self.code = tidy_code(code)
        self.scenario = scenario
        self.match = Match(code, scenario.rules)
        self.problems: list[Problem] = []
        self.why_no_coach = ""
        decoded = []
        for entry in entries:
            try:
                decoded.append((entry, decode(entry.code, code, scenario.rules)))
            except ResultCodeError as error:
                self.problems.append(Problem(entry.row, entry.name, str(error)))
        students = self._replayed(decoded) if decoded else []
        _flag(students)
        self.students = _ranked(students)

    @property
    def first_tries(self) -> list[Student]:
        """One game a student, for the debrief."""
        return [student for student in self.students if not student.resubmitted]

    @property
    def choices(self) -> Ints:
        """Each student's ad in each round."""
        return np.array([student.result.ads for student in self.first_tries])

    @property
    def split(self) -> Floats:
        """The share of the class on each ad, shaped `(rounds, ads)`."""
        shares: Floats = (self.choices[..., None] == np.arange(self.match.rules.ads)).mean(axis=0)
        return shares

    def rivals(self) -> list[tuple[Rival, Review]]:
        """The same rivals that every student raced."""
        graded = []
        with suppress(TooBigToSolveError):
            for rival in (GREEDY, THOMPSON, PERFECT):
                racer = Racer(rival, self.code, self.match)
                while not racer.match.over:
                    racer.move()
                graded.append((rival, review(racer.match)))
        return graded

    def common_mistake(self) -> Mistake | None:
        """The shared wrong move that cost the class most, or the costliest if none is shared."""
        made: defaultdict[bytes, list[tuple[Review, int]]] = defaultdict(list)
        for game in filter(None, (student.review for student in self.first_tries)):
            seen = np.column_stack([game.beliefs.clicks, game.beliefs.showings, game.ads])
            for move in np.flatnonzero(game.costs >= GRADES["best"]):
                made[seen[move].tobytes()].append((game, int(move)))
        mistakes = [Mistake(*cases[0], len(cases)) for cases in made.values()]
        return max(
            mistakes,
            key=lambda m: (m.students > 1, m.students * m.review.costs[m.move]),
            default=None,
        )

    def _replayed(self, decoded: list[tuple[Entry, Result]]) -> list[Student]:
        rules, deal = self.match.rules, self.match.deal
        ads = np.array([result.ads for _, result in decoded])
        clicks = replay_batch(rules, deal, ads)
        regrets = (deal.gaps[ads].sum(axis=1) * rules.visitors).tolist()
        reviews: list[Review | None] = [None] * len(ads)
        try:
            reviews[:] = review_many(rules, ads, clicks)
        except TooBigToSolveError as error:
            self.why_no_coach = str(error)
        return [
            Student(
                entry.row,
                entry.name,
                entry.email,
                result,
                int(clicks[at].sum()),
                regrets[at],
                reviews[at],
            )
            for at, (entry, result) in enumerate(decoded)
        ]


def _flag(students: list[Student]) -> None:
    first_rows: dict[tuple[str, str], int] = {}
    same_moves: defaultdict[tuple[int, ...], list[Student]] = defaultdict(list)
    for student in students:
        student.flags += ["assisted"] * student.result.assisted + ["repeat"] * student.result.repeat
        person = student.name.casefold(), student.email.casefold()
        if not student.name:
            student.flags.append("no name")
        elif (first := first_rows.setdefault(person, student.row)) != student.row:
            student.resubmitted = True
            student.flags.append(f"second submission (first in row {first})")
        same_moves[student.result.ads].append(student)
    for group in same_moves.values():
        for student in group if len(group) > 1 else []:
            other = group[student is group[0]]
            more = f" and {len(group) - 2} more" if len(group) > 2 else ""
            student.flags.append(f"identical game to row {other.row}{more}")


def _ranked(students: list[Student]) -> list[Student]:
    """Best first; equal scores share a rank."""
    ranked = sorted(students, key=lambda student: student.standing)
    ranks: dict[float, int] = {}
    for place, student in enumerate(ranked, 1):
        student.rank = ranks.setdefault(student.standing, place)
    return ranked
