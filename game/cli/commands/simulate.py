"""Compare policies, yours included, over many games on the same deals."""

import argparse
import math
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...engine.errors import PolicyError
from ...engine.experiments.outcome import Outcome
from ...engine.lineup import LINEUP
from ...engine.rules import MAX_ADS, MIN_ADS, Rules
from ...lab.entrants import Contender, contender_from, entrants_of
from ...lab.file_simulation import FileSimulation
from ...lab.loading import MAX_FILE_BYTES, PolicyFile
from ...lab.simulation import DEFAULT_GAMES
from ...saves.files import read_bytes
from ...saves.outputs import check_outputs, csv_output, plot_output, write_csv
from ...text.experiments import setting, with_error
from ...text.figures import currency
from ...text.legible import plain
from .. import lab_options, options
from ..export_formats.regret_table import REGRET_COLUMNS, SHARE_COLUMNS, regret_rows
from ..rich_output import print_table, progress_bar
from ..terminal import complain, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--policy",
        action="append",
        metavar="NAME",
        help=f"repeatable: {', '.join(LINEUP)}, or FILE.py; a parameter follows a colon, as in "
        "epsilon-greedy:0.05, and a label and a prior of its own are written wary=thompson@1,9 "
        "(all the named ones)",
    )
    add("--rounds", type=int, metavar="N", help="(30)")
    add("--ads", type=int, metavar="N", help=f"{MIN_ADS} to {MAX_ADS} (3)")
    add("--rates", type=options.numbers, metavar="R,R,...", help="fix the rates")
    options.add_beliefs(parser, ", and that deals the rates (2,2; with fixed rates, the prior)")
    options.add_scenario(parser)
    lab_options.add_games(parser, DEFAULT_GAMES)
    lab_options.add_limits(parser)
    add("--no-coach", action="store_true", help="skip the luck-free estimate")
    lab_options.add_outputs(parser, "regret and each ad's share, by round", "regret and the shares")


@lab_options.clean_up_when_killed()
def run(arguments: argparse.Namespace) -> None:
    rules, games = _rules(arguments), arguments.games
    simulation = FileSimulation(
        rules, games, arguments.seed, arguments.workers, not arguments.no_coach
    )
    simulation.echo = lab_options.echo
    contenders = _contenders(arguments)
    entrants = entrants_of(contenders or None, rules)
    files = [each.policy.path for each in contenders if isinstance(each.policy, PolicyFile)]
    outputs = [
        csv_output(arguments.csv, "a table of regret by round", REGRET_COLUMNS, SHARE_COLUMNS),
        plot_output(arguments.plot, "simulate"),
    ]
    check_outputs(outputs, [arguments.scenario, *files], arguments.force)
    for path in files:
        read_bytes(path, MAX_FILE_BYTES)  # a mistyped name must not waste a run
    if arguments.plot:  # nor must the absence of matplotlib, which only a plot needs
        from ..export_formats import plotting, regret_plot  # noqa: PLC0415

    with progress_bar("Simulating") as progress:
        results = dict(simulation.results(entrants, progress))
    in_order = [results[name] for name in entrants]
    outcomes = [each for each in in_order if isinstance(each, Outcome)]
    failures = [each for each in in_order if isinstance(each, PolicyError)]
    if outcomes:
        if arguments.csv:  # first, since a closed pipe can stop the printing
            write_csv(arguments.csv, regret_rows(outcomes))
        if arguments.plot:
            figure = regret_plot.regret_figure(outcomes, setting(rules, games), rules)
            plotting.write_plot(figure, arguments.plot, "simulate")
        if arguments.json:
            print_json(
                simulation.arguments() | {"policies": [_figures(outcome) for outcome in outcomes]}
            )
        else:
            _print(outcomes, setting(rules, games), currency(rules.terms))
    for failure in failures[:-1]:
        complain(failure)
    if failures:
        raise failures[-1]


def _contenders(arguments: argparse.Namespace) -> list[Contender]:
    """A file goes by its own name, or by its path where two have the same one."""
    limits, specs = lab_options.limits_of(arguments), dict.fromkeys(arguments.policy or [])
    parsed = [_parsed(spec) for spec in specs]
    names = Counter(Path(each.policy).name for each in parsed if each.label is None)
    contenders = []
    for each in parsed:
        if _is_a_file(each.policy):
            path = Path(each.policy)
            usual = each.policy if names[path.name] > 1 else path.name
            label = usual if each.label is None else each.label
            each = replace(each, policy=PolicyFile(path, limits), label=label)
        contenders.append(each)
    return contenders


def _parsed(spec: str) -> Contender:
    """An existing file is taken whole, even if its name holds = or @."""
    with suppress(OSError):
        if _is_a_file(spec) and Path(spec).exists():
            return Contender(spec)
    return contender_from(spec)


def _is_a_file(spec: str) -> bool:
    return spec.lower().endswith(".py")


def _rules(arguments: argparse.Namespace) -> Rules:
    """The scenario's rules, with any options on top."""
    changes = options.given(arguments, "ads", "rounds", "rates", "world", "prior")
    if not arguments.scenario:
        return Rules(**changes)
    return options.scenario_of(arguments).rules.but(**changes)


def _figures(outcome: Outcome) -> dict[str, Any]:
    """Its plain fields. The standard error of a single game is NaN, which becomes null."""
    return {
        key: None if isinstance(value, float) and math.isnan(value) else value
        for key, value in vars(outcome).items()
        if isinstance(value, str | int | float | tuple | None)
    }


def _print(outcomes: list[Outcome], title: str, unit: str) -> None:
    headings = ["policy", f">{unit}s", ">regret", ">median", ">95th", ">on best"]
    legend = (
        "\nMeans ± one standard error. Regret is expected regret: its mean, median and 95th"
        "\npercentile. On best: games whose last move showed the best ad."
    )
    if outcomes[0].luck_free_coins is not None:
        headings.append(">luck-free")
        legend += f"\nLuck-free: par − mean cost of mistakes, a sharper estimate of {unit}s."
    print(f"{title}\n")
    print_table(headings, [_row(each) for each in sorted(outcomes, key=lambda each: each.regret)])
    print(legend)
    for each in outcomes:
        if each.played:
            print(plain(f"{each.name} was played as {each.played}."))


def _row(outcome: Outcome) -> list[str]:
    row = [
        outcome.name,
        with_error(outcome.coins, outcome.coins_se, 2),
        with_error(outcome.regret, outcome.regret_se, 2),
        f"{outcome.regret_median:.2f}",
        f"{outcome.regret_p95:.2f}",
        f"{outcome.ends_on_best:.0%}",
    ]
    if outcome.luck_free_coins is not None and outcome.luck_free_se is not None:
        row.append(with_error(outcome.luck_free_coins, outcome.luck_free_se, 3))
    return row
