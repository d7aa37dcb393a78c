"""Tuning a bot for one horizon after another. Every try plays the same many games, so that luck
has no part in the stars."""

from ...engine.experiments.trial import Trial
from ...engine.rules import CLASSIC, Rules
from ...text.figures import counted
from ..bots import Bot, Entrant, entered, field
from ..rivals import GREEDY, THOMPSON
from .goals import Job

TRIES = 3
_LEEWAY = 1.05  # over the regret of a job's reference bot


class Workshop:
    def __init__(self, jobs: list[Job]) -> None:
        self.jobs = jobs
        self.results: list[bool] = []  # of the jobs that have been left behind
        self._last_bots: list[Bot] = []
        self._begin()

    @property
    def job(self) -> Job:
        return self.jobs[len(self.results)]

    @property
    def rules(self) -> Rules:
        return CLASSIC.but(rounds=self.job.visitors)

    @property
    def trials(self) -> list[Trial]:
        """Everything that must have run before this job can be judged."""
        entrants = self._reference, *self.rivals, *(entrant for _, entrant in self.tries)
        return [entrant.trial for entrant in entrants]

    @property
    def ready(self) -> bool:
        return all(trial.over for trial in self.trials)

    @property
    def target(self) -> float | None:
        trial = self._reference.trial
        return round(_LEEWAY * trial.regret, 2) if trial.over else None

    def meets_target(self, entrant: Entrant) -> bool:
        """Whether a finished trial meets the target, with its regret rounded as on screen."""
        target = self.target
        return (
            target is not None and entrant.trial.over and round(entrant.trial.regret, 2) <= target
        )

    @property
    def passed(self) -> bool:
        return any(self.meets_target(entrant) for _, entrant in self.tries)

    @property
    def job_over(self) -> bool:
        return self.ready and (self.passed or len(self.tries) == TRIES)

    @property
    def is_last_job(self) -> bool:
        return len(self.results) == len(self.jobs) - 1

    @property
    def score(self) -> int:
        return sum(self.results) + self.passed

    def race(self, bot: Bot) -> None:
        """Race a bot. Racing the same bot again does not use up a try."""
        if bot not in dict(self.tries):
            self.tries.append((bot, entered(bot, self.rules)))

    def next_job(self) -> None:
        self.results.append(self.passed)
        self._last_bots += [bot for bot, _ in self.tries[-1:]]
        self._begin()

    def advice(self) -> str:
        visitors = counted(self.job.visitors, "visitor")
        if not self.tries:
            return (
                f"Tune your bot for games of {visitors}, then race it. Optimism adds that many "
                "standard deviations to each ad's mean, and ε is the chance of a random ad."
            )
        if not self.ready:
            return "Every bot plays the same deals, so luck evens out."
        bot, best = self.tries[-1][0], self.job.optimism
        if self.passed and self.is_last_job:
            # For a failed job, quote its reference bot and not the player's.
            earlier = zip(self.results, self._last_bots, self.jobs, strict=False)
            good = [(own if passed else job).optimism for passed, own, job in earlier]
            path = " → ".join(f"{optimism:g}" for optimism in (*good, bot.optimism))
            return (
                f"The right optimism went {path}: a longer game repays more exploring. A tuned "
                "bot can beat Thompson, whose merit is to do well in long games with no tuning."
            )
        if self.passed:
            return (
                f"That is about as well as this bot can do with {visitors}. Will the same dials "
                "suit another length?"
            )
        fault = f"Too bold: {visitors} are too few to repay that much exploring."
        if bot.epsilon:
            fault = "ε explores blindly, even ads that are known to be poor. Let optimism do it."
        elif bot.optimism < best:
            fault = f"Too timid: over {visitors}, it too often sticks with a weaker ad."
        return f"{fault} An optimism near {best:g} does it." if self.job_over else fault

    def _begin(self) -> None:
        self.tries: list[tuple[Bot, Entrant]] = []
        self.rivals = field((GREEDY, THOMPSON), self.rules)
        self._reference = entered(Bot(self.job.optimism), self.rules)
