"""How often each way of playing a level earns three stars, over more games than the tests play."""

from tests.benchmarks.report import Report
from tests.modes.test_campaign import PLAYS, by_policy, top_star_share

GAMES = 300


def main():
    report = Report()
    for level, (taught, mistake) in PLAYS.items():
        plays = (taught, mistake, by_policy("random"))
        shares = [100 * top_star_share(level, play, GAMES) for play in plays]
        report.at_least(f"level {level}: the play that it teaches", shares[0], 80, "%")
        report.at_most("  the mistake that it warns of", shares[1], 20, "%")
        report.at_most("  random play", shares[2], 20, "%")
    report.finish()


if __name__ == "__main__":
    main()
