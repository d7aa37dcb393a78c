"""Playing a policy's source as a file, in the real runner."""

from functools import partial

from game import simulate
from game.engine.errors import PolicyError
from game.engine.experiments.batch import Chunk
from game.engine.experiments.games import Games
from game.lab.entrants import Entrant
from game.lab.file_simulation import FileSimulation
from game.lab.loading import Limits, PolicyFile
from game.lab.runner.child import Child
from game.lab.seeding import seedable


def played_file(path, rules, games, seed=0, echo=None, limits=None):
    simulation = FileSimulation(rules, games, seed, workers=1, coach=True)
    simulation.echo = echo
    ((_, result),) = simulation.results({"": Entrant(PolicyFile(path, limits or Limits()), rules)})
    if isinstance(result, PolicyError):
        raise result
    return result


def figures(outcome):
    """Enough that a single different move shows."""
    return outcome.clicks, outcome.shares_by_round.tolist()


def figures_of(policy, rules, games):
    (outcome,) = simulate([policy], rules, games, coach=False).values()
    return figures(outcome)


def moves_in_a_run(path, rules, games):
    return _in_a_new_process(path, rules, partial(_all_games, games))


def moves_in_a_process_each(path, rules, games):
    tasks = (partial(_one_game, rules, games, number) for number in range(games))
    return [_in_a_new_process(path, rules, task) for task in tasks]


def _in_a_new_process(path, rules, task):
    child = Child(PolicyFile(path), rules, None)
    try:
        child.begin(task)
        while child.busy:
            child.poll(1)
        return child.result
    finally:
        child.close()


def _all_games(games, player, report):
    return player.play(Chunk(games), report).tolist()


def _one_game(rules, games, number, player, report):
    with seedable():
        return player.play_afresh(Games.of(rules, Chunk(games)), number).ads
