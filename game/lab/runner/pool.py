"""Sharing files' chunks among children. Totals are added in order, whoever played them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.connection import wait

from ...engine.errors import PolicyError
from ...engine.experiments.batch import Chunk
from ...engine.experiments.tally import Tally
from ...engine.rules import Rules
from ..custom import CustomPolicy
from .child import Child
from .protocol import PolicyFile, Report

_MOST_CHILDREN = 60  # Windows can wait for no more at once
_PATIENCE = 0.1


class Job:
    """One file's games."""

    def __init__(self, name: str, file: PolicyFile, rules: Rules, chunks: Sequence[Chunk]) -> None:
        self.name, self.file, self.rules = name, file, rules
        self.waiting = deque(enumerate(chunks))
        self.playing: dict[Child, int] = {}
        self.tally = Tally(rules)
        self._merged = 0
        self._early: dict[int, Tally] = {}

    @property
    def moves(self) -> int:
        games = self.tally.games + sum(tally.games for tally in self._early.values())
        return games * self.rules.rounds + sum(child.moves for child in self.playing)

    def hand_to(self, child: Child, graded: bool) -> None:
        self.playing[child], chunk = self.waiting.popleft()
        child.begin(partial(_play, chunk, graded))

    def collect(self, graded: bool) -> None:
        for child in list(self.playing):
            child.poll()
            if child.busy:
                continue
            self._early[self.playing[child]] = child.result
            if self.waiting:
                self.hand_to(child, graded)
            else:
                del self.playing[child]
                child.close()
        while self._merged in self._early:
            self.tally.merge(self._early.pop(self._merged))
            self._merged += 1

    def stop(self) -> None:
        while self.playing:
            self.playing.popitem()[0].close()


def play_files(
    jobs: Iterator[Job],
    graded: bool,
    workers: int,
    report: Report,
    echo: Callable[[str], None] | None = None,
) -> Iterator[tuple[str, Tally | PolicyError]]:
    """Each file's name and result, as it ends. `report` hears the moves of those under way."""
    running: list[Job] = []
    try:
        while True:
            while sum(len(job.playing) for job in running) < min(workers, _MOST_CHILDREN):
                # A file gets a second child only when no other file is left to begin.
                if job := next(jobs, None):
                    running.append(job)
                elif not (job := next((each for each in running if each.waiting), None)):
                    break
                job.hand_to(Child(job.file, job.rules, None if job.playing else echo), graded)
            if not running:
                return
            wait([child.pipe for job in running for child in job.playing], _PATIENCE)
            for job in list(running):
                result: Tally | PolicyError = job.tally
                try:
                    job.collect(graded)
                except PolicyError as error:
                    job.stop()
                    result = error
                if not job.playing:
                    running.remove(job)
                    yield job.name, result
            report(sum(job.moves for job in running))
    finally:
        for job in running:
            job.stop()


def _play(chunk: Chunk, graded: bool, policy: CustomPolicy, report: Report) -> Tally:
    return policy.play_chunk(chunk, graded, report)
