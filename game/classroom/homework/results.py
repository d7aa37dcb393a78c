"""Playing every submission and the built-in policies on the same deals, and ranking them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import PolicyDeclinedError, PolicyError
from ...engine.experiments.ranking import Score, shared_ranks
from ...engine.regret import expected_ideal
from ...lab.entrants import Entrant, entrants_of
from ...lab.file_simulation import FileSimulation
from ...lab.loading import Limits, PolicyFile
from ...text.experiments import with_error
from ..identity.person import Person
from ..upload.points import HandIn
from .submissions import Submission

YARDSTICK = "thompson"


class Graded(NamedTuple):
    rank: int
    submission: Submission
    score: Score
    beats_thompson: bool


class Results(NamedTuple):
    students: list[Graded]  # best first
    problems: list[Submission]
    landmarks: dict[str, Score]  # the built-in policies, best first
    is_luck_free: bool

    def skill(self, score: Score) -> float:
        """From 0 for Random's score to 1 for the best built-in policy's."""
        return score.share_between(self.landmarks["random"], max(self.landmarks.values()))


def grade_all(
    submissions: Sequence[Submission],
    simulation: FileSimulation,
    limits: Limits,
    progress: Callable[[float], None] | None = None,
) -> Results:
    rules = simulation.rules
    built_in = entrants_of(None, rules)
    playable = {str(at): each for at, each in enumerate(submissions) if each.copy}
    files = {
        key: Entrant(PolicyFile(Path(each.copy.name), limits, each.copy.parent), rules)
        for key, each in playable.items()
        if each.copy
    }
    problems, scores = [each for each in submissions if not each.copy], {}
    ideal = expected_ideal(rules)
    for key, result in simulation.results(files | built_in, progress):
        if isinstance(result, PolicyError):
            failed = not isinstance(result, PolicyDeclinedError)
            problems.append(playable[key]._replace(problem=str(result), failed=failed))
            continue
        if result.played:
            playable[key] = playable[key]._replace(played=result.played)
        if result.luck_free_coins is not None and result.luck_free_se is not None:
            scores[key] = Score(result.luck_free_coins, result.luck_free_se)
        else:
            scores[key] = Score(ideal - result.regret, result.regret_se)

    def best_first(keys: Sequence[str]) -> list[str]:
        return sorted((key for key in keys if key in scores), key=lambda key: -scores[key].value)

    played = best_first(list(playable))
    students = [
        Graded(rank, playable[key], scores[key], scores[key].beats(scores[YARDSTICK]))
        for key, rank in zip(played, shared_ranks([scores[key] for key in played]), strict=True)
    ]
    landmarks = {name: scores[name] for name in best_first(list(built_in))}
    problems.sort(key=lambda each: (each.name, each.id))
    return Results(students, problems, landmarks, simulation.coach is not None)


def hand_ins(results: Results, by_skill: bool, unit: str) -> list[HandIn]:
    """For an upload. Only a file that fails by itself gets 0."""

    def worth(score: Score) -> tuple[float, str]:
        ours, theirs = with_error(*score, 3), with_error(*results.landmarks[YARDSTICK], 3)
        words = f"your policy scores {ours} {unit}s a game, and Thompson sampling {theirs}"
        return results.skill(score) if by_skill else 1, words

    played = [(each, *worth(score)) for _, each, score, _ in results.students]
    problems = [(each, 0 if each.failed else None, each.problem) for each in results.problems]
    return [
        HandIn(Person(each.name, each.id), found, each.file, share, words, not each.problem)
        for each, share, words in (*played, *problems)
        for found in each.found
    ]
