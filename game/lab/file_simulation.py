"""A simulation that also takes policy files. It is apart, so that the game starts without it."""

from collections.abc import Callable

from .entrants import Entrant
from .runner.pool import Job, play_files
from .runner.protocol import PolicyFile, Report
from .simulation import Simulation, Tallies


class FileSimulation(Simulation):
    """A file that fails ends alone, and its result is the error."""

    echo: Callable[[str], None] | None = None  # hears what files print

    def _tallies(self, entrants: dict[str, Entrant], report: Report) -> Tallies:
        jobs = (
            Job(name, player, rules, self._parts())
            for name, (player, rules) in entrants.items()
            if isinstance(player, PolicyFile)
        )
        yield from play_files(jobs, self.is_coached, self._workers, report, self.echo)
        others = {
            n: each for n, each in entrants.items() if not isinstance(each.player, PolicyFile)
        }
        yield from super()._tallies(others, report)
