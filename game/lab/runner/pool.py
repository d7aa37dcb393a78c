"""Sharing files' games among children. Results are taken in order, whoever played them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import wait

from ...engine.coach import Coach
from ...engine.errors import PolicyError
from ...engine.experiments.batch import Chunk
from ...engine.experiments.games import Moves, tally_of
from ...engine.experiments.tally import Tally
from ...engine.rules import Rules
from ..loading import PolicyFile
from ..player import Player, Report, SharingFailed
from .child import Child, Echo

_MOST_CHILDREN = 60  # Windows can wait for no more at once


@dataclass(eq=False)
class Job:
    """One file's games. It has ended when no part is waiting or playing."""

    name: str
    file: PolicyFile
    rules: Rules
    parts: Sequence[Chunk]
    coach: Coach | None
    played: str = ""
    error: PolicyError | None = None

    def start(self) -> None:
        self.playing: dict[Child, int] = {}
        self.waiting, self.tally, self._taken = deque(range(len(self.parts))), Tally(self.rules), 0
        self._results: dict[int, tuple[Moves, str] | PolicyError] = {}

    @property
    def moves(self) -> int:
        games = self.tally.games + sum(len(self.parts[at].games_played) for at in self._results)
        return games * self.rules.rounds + sum(child.moves for child in self.playing)

    def hand_to(self, child: Child) -> None:
        self.playing[child] = self.waiting.popleft()
        child.begin(partial(_play, self.parts[self.playing[child]]))

    def collect(self) -> None:
        for child, part in list(self.playing.items()):
            try:
                child.poll()
            except SharingFailed:
                self.stop()
                self.file = self.file._replace(may_share=False)
                return self.start()
            except PolicyError as error:  # an earlier part's would come first
                child.busy, child.result = False, error
                self.waiting.clear()
            if not child.busy:
                self._results[part] = child.result
                if self.waiting:
                    self.hand_to(child)
                else:
                    del self.playing[child]
                    child.close()
        while result := self._results.pop(self._taken, None):
            if isinstance(result, PolicyError):
                self.error = result
                return self.stop()
            self.tally.merge(tally_of(self.rules, self.parts[self._taken], result[0], self.coach))
            self.played, self._taken = result[1], self._taken + 1
        return None

    def stop(self) -> None:
        while self.playing:
            self.playing.popitem()[0].close()


def play_files(
    jobs: Iterator[Job], workers: int, report: Report, echo: Echo | None
) -> Iterator[Job]:
    """Each job as it ends. `report` hears the moves of those under way."""
    running: list[Job] = []
    try:
        while True:
            while sum(len(job.playing) for job in running) < min(workers, _MOST_CHILDREN):
                # A file gets a second child only when no other file is left to begin.
                if job := next(jobs, None):
                    job.start()
                    running.append(job)
                elif not (job := next((each for each in running if each.waiting), None)):
                    break
                job.hand_to(Child(job.file, job.rules, None if job.playing else echo))
            if not running:
                return
            wait([child.pipe for job in running for child in job.playing], timeout=0.1)
            for job in list(running):
                job.collect()
                if not (job.playing or job.waiting):
                    running.remove(job)
                    yield job
            report(sum(job.moves for job in running))
    finally:
        for job in running:
            job.stop()


def _play(part: Chunk, player: Player, report: Report) -> tuple[Moves, str]:
    return player.play(part, report), player.caller.words
