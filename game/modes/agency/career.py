"""All of a player's runs: the tiers that they have opened, their bests, and what to continue."""

from ...engine.deal import tidy_code
from ...engine.errors import BanditError, RulesError
from ...engine.work import Work, finish
from ...saves.home import Home
from ...saves.run_record import FOLDER, RunFile, saved_runs
from ..mode import random_code
from .content import tiers
from .run import Run


class Career:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.runs: list[Run] = []  # newest first
        self._names: list[str] = []  # of their files, and of any that cannot be read

    def load(self) -> Work[None]:
        runs, names = [], self._home.saved_names(FOLDER)
        for record, file in saved_runs(self._home, names):
            try:
                runs.append(Run(self._home, record, file))
            except RulesError as error:
                self._home.notice(f"cannot read {self._home.path / FOLDER / file.name}: {error}")
            yield None
        self.runs, self._names = runs, names

    @property
    def top_tier(self) -> int:
        """The highest tier that is unlocked."""
        return max((run.opens for run in self.runs if run.won), default=1)

    @property
    def unfinished(self) -> Run | None:
        """The one played last, of those that are neither over nor given up."""
        going = [run for run in self.runs if not run.over and not run.record.given_up]
        latest = max(going, key=lambda run: run.record.saved, default=None)
        return latest and _furthest(going, latest.record.code, latest.record.tier)

    def best(self, tier: int) -> int | None:
        """The most coins in a first try that was won."""
        records = (run.record for run in self.runs if run.won and not run.record.repeat)
        return max((record.coins for record in records if record.tier == tier), default=None)

    def start(self, tier: int, code: str | None = None) -> Run:
        """Start a run, or continue the unfinished one with this code and tier."""
        if tier not in tiers():
            raise BanditError(f"the tiers are 1 to {max(tiers())}, so there is no tier {tier}")
        if tier > self.top_tier:
            raise BanditError(f"tier {tier} is locked: win a run at tier {self.top_tier} first")
        code = random_code() if code is None else tidy_code(code)
        if run := _furthest([run for run in self.runs if not run.over], code, tier):
            if run is not self.unfinished:  # from now on it is the one to continue
                run.record.given_up = False
                run.save()
            return run
        repeat = any(run.record.is_on(code, tier) for run in self.runs)
        return Run.start(self._home, tier, code, repeat, RunFile(self._home, known=self._names))


def reopened(stale: Run) -> Run:
    """The run as another window has left it, which may be over."""
    career, code, tier = Career(stale.home), stale.record.code, stale.record.tier
    finish(career.load())
    tries = [run for run in career.runs if run.record.is_on(code, tier)]
    run = max(tries, key=lambda run: run.file.name == stale.file.name, default=None)
    if run is None:
        return Run.start(stale.home, tier, code, repeat=True)
    if run.record.given_up:
        run.record.given_up = False
        run.save()
    return run


def _furthest(runs: list[Run], code: str, tier: int) -> Run | None:
    """The most advanced run with this code and tier. Up to 1.6.0, each window saved a copy."""
    copies = (run for run in runs if run.record.is_on(code, tier))
    return max(copies, key=lambda run: (run.record.stop, not run.record.repeat), default=None)
