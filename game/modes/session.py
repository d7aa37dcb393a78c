"""One game as a person plays it: the match, its record, its rivals and its coach.

The window and the text mode both drive this, so they cannot disagree.
"""

from typing import NamedTuple

import numpy as np

from ..engine.coach import Coach, best_moves, coach_for
from ..engine.deal import Deal, stream
from ..engine.errors import PolicyError, TooBigToSolveError
from ..engine.futures import TwoFutures, explain_move
from ..engine.match import Match
from ..engine.review import Review, review_many
from ..engine.style import Likeness, likeness
from ..engine.work import Work
from ..saves.home import Home, SavedFile, deal_mark
from ..saves.record import MAX_DRAWS_A_ROUND, Move, Record
from ..text import narration
from .banners import banners
from .mode import Mode, Share
from .rivals import COACH, Racer, Rival
from .screens import Transition


class Player(NamedTuple):
    key: str  # names a face and a colour
    name: str
    short_name: str
    match: Match


class Hint(NamedTuple):
    best: list[int]
    futures: TwoFutures | None  # why, unless every move is best or the game hides its curves


class Session:
    def __init__(
        self, home: Home, mode: Mode, record: Record, file: SavedFile | None = None
    ) -> None:
        self.home = home
        self.mode = mode
        self.record = record
        self.match = record.replay()
        self.aids = record.scenario.aids
        self.banners = banners(record.code, record.scenario)
        self.draws: list[list[float]] = []
        self.earlier: Record | None = None  # the first finished game on this code
        self.left_unfinished = False  # whether a first try on it, under other rules, is waiting
        self._opened_at = self.match.played
        self.coach: Coach | None = None
        self.why_no_coach = ""
        try:
            self.coach = coach_for(record.rules)
        except TooBigToSolveError as error:
            self.why_no_coach = str(error)
        rivals = [r for r in (*mode.rivals, *mode.guests) if self.coach or r is not COACH]
        self.racers = [Racer(rival, record.code, self.match) for rival in rivals]
        self.file = file or SavedFile(home, "games")
        self._review: Review | None = None
        self._times_drawn = 0

    @classmethod
    def start(cls, home: Home, mode: Mode) -> "Session":
        record = new_record(mode)
        record.repeat = home.is_marked(deal_mark("started", record.code))
        return cls(home, mode, record)

    def again(self) -> "Session":
        return Session.start(self.home, self.mode.again())

    def reopened(self) -> "Session":
        """The game as another window has left it, once a save has raised `StaleError`."""
        opened = self.home.open_game(self.file.name)
        if not opened:
            return self.again()
        if opened[0].finished:
            self.mode.finish(self.home, opened[0])
        return Session(self.home, self.mode, *opened)

    def prepare(self) -> Work[None]:
        """Solve the coach and play the rivals' games. It can be abandoned and started again."""
        for racer in self.racers:
            if racer.rival is not COACH and not racer.rival.own:
                yield from racer.playing()
        if self.coach:
            yield from self.coach.solving()
        for racer in sorted(self.racers, key=lambda racer: bool(racer.rival.own)):
            try:  # a guest comes last, since it may be slow or stuck
                yield from racer.playing()
            except PolicyError as error:
                self.home.notice(error)
                self.racers.remove(racer)

    def show(self, ad: int, ms: int) -> None:
        self._play(ad, ms)
        self.save()

    def hand_over(self, bot: Rival, rounds: int) -> None:
        """Let a bot make up to `rounds` moves."""
        policy = bot.policy(self.match.rules)
        rng = stream(self.record.code, f"bot {self.match.played}")
        for _ in range(min(rounds, self.match.rounds_left)):
            self._play(self.match.ask(policy, rng), 0, bot.key)
        self.save()

    def draw(self) -> list[float]:
        """A Thompson sample. A round's first draw stays the same if the game is continued later."""
        rng = stream(self.record.code, f"draw {self.match.played} {self._times_drawn}")
        samples: list[float] = self.match.belief.sample(rng).round(6).tolist()
        self._times_drawn += 1
        self.draws[MAX_DRAWS_A_ROUND - 1 :] = []  # a record keeps the first ones and the latest
        self.draws.append(samples)
        return samples

    def hint(self) -> Hint:
        """The coach's best moves. Asking marks the game as assisted."""
        if self.coach is None:
            raise TooBigToSolveError(self.why_no_coach)
        prospects = self.coach.prospects(self.match.belief)
        best = best_moves(prospects.values)
        both = explain_move(self.match.belief, prospects, best[0]) if self.aids.curves else None
        self.record.assisted = True
        self.save()
        return Hint(best, both)

    @property
    def review(self) -> Review | None:
        """The game's review, or None until the game is over and the coach is ready."""
        if not self._review and self.match.over and self.coach and self.coach.ready:
            self._review = review_records([self.record])[0]
        return self._review

    @property
    def likeness(self) -> Likeness:
        moves = self.match.ads, self.match.outcomes, self.record.first_draws
        return likeness(self.match.rules, *map(np.array, moves))

    @property
    def share(self) -> Share | None:
        return self.mode.share(self.record, self.review)

    @property
    def opening_note(self) -> str:
        """What a player must know before their first move, or their first since coming back."""
        if self.match.played > self._opened_at or self.record.branch:
            return ""
        return narration.on_opening(self.match.played, self.record.repeat, self.left_unfinished)

    @property
    def earlier_result(self) -> Share | None:
        """The result of an earlier game on this code, which is shown until the next move."""
        waiting = self.match.played == self._opened_at
        return self.mode.earlier_result(self.earlier) if self.earlier and waiting else None

    @property
    def players(self) -> list[Player]:
        """The person first, then the rivals."""
        bots = [Player(r.rival.key, r.rival.label, r.rival.style, r.match) for r in self.racers]
        return [Player("you", "You", "You", self.match), *bots]

    def to_play(self) -> Transition:
        return self.mode.play_screen(self)

    def _play(self, ad: int, ms: int, bot: str = "") -> None:
        self.record.moves.append(Move(ad, self.match.show(ad), self.draws, ms, bot))
        self.draws, self._times_drawn = [], 0

    def save(self) -> None:
        """Save the game, as a repeat if its deal was already started or revealed in any window."""
        record, home = self.record, self.home
        reached = [] if self.file.name else [deal_mark("started", record.code)]
        if self.match.over:
            reached.append(deal_mark("revealed", record.code))
        record.repeat |= not record.branch and any(map(home.is_marked, reached))
        self.file.save(record.to_json())
        for mark in reached:
            home.mark(mark)
        if self.match.over:
            self.mode.finish(home, record)


def new_record(mode: Mode) -> Record:
    mode.scenario.check_playable()
    rates = tuple(Deal.named(mode.code, mode.scenario.rules).rates.tolist())
    return Record(mode.code, mode.scenario, rates, mode.key, lesson=mode.saved())


def review_records(records: list[Record]) -> list[Review]:
    """Grade games that share their rules and their length, from what their players saw."""
    moves = np.array([[(move.ad, move.click) for move in record.moves] for record in records])
    drawn = np.array([record.first_draws for record in records])
    return review_many(records[0].rules, moves[..., 0], moves[..., 1], drawn)
