"""How often each way of playing a level earns three stars, over more games than the tests play."""

from tests.benchmarks.report import Report
from tests.modes.test_campaign import PLAYS, TUNERS, by_policy, top_star_share, tuned_share

GAMES = 300


def main():
    report = Report()
    for level in range(2, 9):
        if level in PLAYS:
            plays = (*PLAYS[level], by_policy("random"))
            shares = [100 * top_star_share(level, play, GAMES) for play in plays]
        else:
            shares = [100 * tuned_share(tuner, GAMES) for tuner in TUNERS]
        report.at_least(f"level {level}: the play that it teaches", shares[0], 80, "%")
        report.at_most("  the mistake that it warns of", shares[1], 20, "%")
        report.at_most("  random play", shares[2], 20, "%")
    report.finish()


if __name__ == "__main__":
    main()
