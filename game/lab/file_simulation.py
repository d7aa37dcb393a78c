"""A simulation that also takes policy files. It is apart, so that the game starts without it."""

from ..engine.experiments.games import parts_of
from .entrants import Entrant
from .loading import PolicyFile
from .player import Report
from .runner.child import Echo
from .runner.pool import Job, play_files
from .simulation import Simulation, Tallies


class FileSimulation(Simulation):
    """A file that fails ends alone, and its result is the error."""

    echo: Echo | None = None

    def _tallies(self, entrants: dict[str, Entrant], report: Report) -> Tallies:
        parts = parts_of(self.rules, self.games, self.seed)
        jobs = (
            Job(name, player, rules, parts, self.coach)
            for name, (player, rules) in entrants.items()
            if isinstance(player, PolicyFile)
        )
        for job in play_files(jobs, self._workers, report, self.echo):
            self._played[job.name] = job.played
            yield job.name, job.error or job.tally
        yield from super()._tallies(entrants, report)
