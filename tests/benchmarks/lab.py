"""Thompson in Classic beside other tools, and the simulator's scaling. Needs the `bench` extra."""

import inspect
import random
import statistics
import tempfile
import textwrap
import time
from pathlib import Path

from tests.benchmarks.report import Report, child
from tests.homework import THOMPSON

ROUNDS = 30


def scaling(report):
    """First, while this process is small: a child's peak memory starts from its parent's."""

    def run(games, rounds, *options):
        return child("main.py", "simulate", "--games", games, "--rounds", rounds, *options)[1:]

    report.note("simulate with no options", child("main.py", "simulate")[1], "s")
    for games, rounds in ((1_000_000, 30), (10_000, 10_000)):
        seconds, peak = run(games, rounds)
        name = f"all policies, {games:,} games of {rounds:,} ({seconds:.0f} s)"
        report.at_most(name, peak, 300, "MB")
    small, large = (run(n, 30, "--policy", "thompson", "--no-coach") for n in (10**6, 10**7))
    report.at_most("ten times the games: time", large[0] / small[0], 12, "×")
    report.at_most("ten times the games: memory", large[1] / small[1], 1.1, "×")


def deals(games):
    return ([random.betavariate(2, 2) for _ in range(3)] for _ in range(games))


def plain_python(games, rounds=ROUNDS):
    for rates in deals(games):
        curves = [[1, 1] for _ in rates]
        for _ in range(rounds):
            draws = [random.betavariate(*curve) for curve in curves]
            ad = draws.index(max(draws))
            curves[ad][random.random() >= rates[ad]] += 1


def other_shapes(report):
    """Few long games, and Thompson as a student writes it, each in turns with the plain loop."""
    from game import Rules, simulate

    def in_python(policy):
        return lambda games, rounds: simulate(policy, Rules(rounds=rounds), games, coach=False)

    def as_a_file(source):
        def play(games, rounds):
            with tempfile.TemporaryDirectory() as folder:
                (path := Path(folder, "mine.py")).write_text(source)
                options = "--policy", path, "--games", games, "--rounds", rounds, "--workers", 2
                child("main.py", "simulate", *options)

        return play

    def one_game(alpha, beta):
        return [random.betavariate(a, b) for a, b in zip(alpha, beta, strict=True)]

    source = f"import random\n{textwrap.dedent(inspect.getsource(one_game))}policy = one_game"
    for name, play, games, rounds in (
        ("built in", in_python("thompson"), 1, 100_000),
        ("built in", in_python("thompson"), 100, 10_000),
        ("a notebook's function", in_python(one_game), 5000, ROUNDS),
        ("a file, as a command", as_a_file(source), 20_000, ROUNDS),
        ("a batch file, as a command", as_a_file(f"batch = True\n{THOMPSON}"), 200_000, ROUNDS),
    ):
        plain_games = min(games, 150_000 // rounds)
        ours, plain = [], []
        for _ in range(5):
            ours.append(rounds_a_second(play, games, rounds))
            plain.append(rounds_a_second(plain_python, plain_games, rounds))
        rate = statistics.median(ours)
        what = f"{name}, {games:,} × {rounds:,} ({rate / statistics.median(plain):.2f}× the loop)"
        report.note(what, rate / 1000, "thousand rounds a second")


def rounds_a_second(play, games, rounds):
    began = time.perf_counter()
    play(games, rounds)
    return games * rounds / (time.perf_counter() - began)


def contenders():
    """Each plays `games` games, and is listed with how many it plays in a run."""
    import numpy as np
    from bayesianbandits import Agent, Arm, DirichletClassifier, ThompsonSampling
    from mabwiser.mab import MAB, LearningPolicy

    from game import simulate
    from game.engine.deal import Deal
    from game.engine.match import play_batch
    from game.engine.policies import thompson
    from game.engine.rules import CLASSIC

    def mabwiser(games):
        for rates in deals(games):
            bandit = MAB([0, 1, 2], LearningPolicy.ThompsonSampling())
            bandit.fit([], [])
            for _ in range(ROUNDS):
                ad = bandit.predict()
                bandit.partial_fit([ad], [int(random.random() < rates[ad])])

    def bayesianbandits(games):
        for rates in deals(games):
            arms = [
                Arm(ad, lambda shares: shares[..., 1], DirichletClassifier({0: 1.0, 1: 1.0}))
                for ad in range(3)
            ]
            agent = Agent(arms, ThompsonSampling())
            for _ in range(ROUNDS):
                (ad,) = agent.pull()
                agent.update(np.array([int(random.random() < rates[ad])]))

    rng = np.random.default_rng(0)
    turns = play_batch(CLASSIC, Deal.batch(CLASSIC, 10_000, rng), thompson, rng)
    shapes = [(turn.before.alpha.copy(), turn.before.beta.copy()) for turn in turns]

    def bare_draws(games):
        for alpha, beta in shapes * (games // 10_000):
            rng.beta(alpha, beta)

    def ours(**options):
        return lambda games: simulate("thompson", games=games, **options)

    return {
        "bayesianbandits": (bayesianbandits, 20),
        "MABWiser": (mabwiser, 150),
        "a plain Python loop": (plain_python, 2000),
        "bare Generator.beta, on the same posteriors": (bare_draws, 200_000),
        "Ad Bandit, one worker": (ours(coach=False), 200_000),
        "Ad Bandit, two workers": (ours(coach=False, workers=2), 400_000),
        "Ad Bandit, two workers, with the luck-free estimate": (ours(workers=2), 100_000),
    }


def main():
    report = Report()
    scaling(report)
    field = contenders()
    rates = {name: [] for name in field}
    for _ in range(7):
        for name, (play, games) in field.items():
            began = time.perf_counter()
            play(games)
            rates[name].append(games * ROUNDS / (time.perf_counter() - began))
    medians = {name: statistics.median(each) for name, each in rates.items()}
    for name, rate in medians.items():
        report.note(name, rate / 1000, "thousand rounds a second")
    _, mabwiser, _, bare, one, two, _ = medians.values()
    report.at_least("two workers against MABWiser", two / mabwiser, 800, "×")
    report.at_least("one worker against the bare draws", 100 * one / bare, 70, "%")
    report.at_least("each of two workers against the bare draws", 50 * two / bare, 70, "%")
    other_shapes(report)
    report.finish()


if __name__ == "__main__":
    main()
