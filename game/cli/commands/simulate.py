"""Compare policies, yours included, over many games on the same deals."""

import argparse
import math
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ...engine.beta import Beta
from ...engine.errors import BanditError
from ...engine.lineup import LINEUP
from ...engine.rules import Rules
from ...lab.custom import KEEP_NOTHING, MAX_STATE_BYTES, CustomPolicy
from ...lab.policy_file import load_policy
from ...lab.simulation import DEFAULT_GAMES, Outcome, check_size, simulate
from ...text.figures import counted, currency
from .. import options
from ..export_formats.outputs import (
    Output,
    add_force,
    check_outputs,
    csv_output,
    write_csv,
    write_output,
)
from ..export_formats.regret_table import REGRET_COLUMNS, regret_rows
from ..rich_output import print_table, progress_bar
from ..terminal import complain, print_json

PLOT_FORMATS = ("png", "svg", "pdf")
_PLOT_MAKER = "ad-bandit simulate --plot"
_SLOW_STATE = 50_000  # bytes
_DEFAULT_WORKERS = min(os.cpu_count() or 1, 4)  # more threads mostly wait for each other


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--policy",
        action="append",
        metavar="NAME",
        help=f"repeatable: {', '.join(LINEUP)}, or FILE.py; a parameter follows a colon, "
        "as in epsilon-greedy:0.05 (all the named ones)",
    )
    add("--games", type=int, default=DEFAULT_GAMES, metavar="N", help="(%(default)s)")
    add("--rounds", type=int, metavar="N", help="(30)")
    add("--ads", type=int, metavar="N", help="2 to 6 (3)")
    add("--rates", type=options.numbers, metavar="R,R,...", help="fix the rates")
    options.add_beliefs(parser, ", and that deals the rates (2,2; with fixed rates, the prior)")
    options.add_scenario(parser)
    add("--seed", type=int, default=0, metavar="N", help="(%(default)s)")
    add("--workers", type=int, default=_DEFAULT_WORKERS, metavar="N", help="threads (%(default)s)")
    add("--no-coach", action="store_true", help="skip the luck-free estimate")
    options.add_json(parser)
    add("--csv", type=Path, metavar="FILE", help="write expected regret by round")
    add("--plot", type=Path, metavar="FILE", help="draw regret and its spread: PNG, SVG or PDF")
    add_force(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = _rules(arguments)
    check_size(rules, arguments.games)
    specs = list(dict.fromkeys(arguments.policy or []))
    files = {spec: Path(spec) for spec in specs if spec.lower().endswith(".py")}
    outputs = [
        csv_output(arguments.csv, "a table of regret by round", REGRET_COLUMNS),
        Output(arguments.plot, "a plot from simulate", lambda data: _PLOT_MAKER.encode() in data),
    ]
    check_outputs(outputs, [arguments.scenario, *files.values()], arguments.force)
    if arguments.plot:
        plot_format = arguments.plot.suffix[1:].lower()
        if plot_format not in PLOT_FORMATS:
            raise BanditError(f"--plot needs a name that ends in .{', .'.join(PLOT_FORMATS)}")
        # Only a plot needs matplotlib, and its absence must not waste a run.
        from ..export_formats.regret_plot import regret_figure  # noqa: PLC0415

    namesakes = len({path.name for path in files.values()}) < len(files)
    policies: list[str | CustomPolicy] = [
        load_policy(files[spec], rules, spec if namesakes else "") if spec in files else spec
        for spec in specs
    ]
    for policy in policies:
        if isinstance(policy, CustomPolicy) and _SLOW_STATE < policy.state_bytes <= MAX_STATE_BYTES:
            complain(f"{policy.name} is loaded again for each game; for speed, {KEEP_NOTHING}")
    with progress_bar("Simulating") as progress, redirect_stdout(sys.stderr):
        results = simulate(
            policies or None,
            rules,
            arguments.games,
            seed=arguments.seed,
            workers=arguments.workers,
            coach=not arguments.no_coach,
            progress=progress,
        )
    outcomes = list(results.values())
    if arguments.csv:  # before printing, which ends early if its reader does
        write_csv(arguments.csv, regret_rows(outcomes))
    if arguments.plot:
        picture = regret_figure(
            outcomes,
            _setting(rules, arguments.games),
            currency(rules.terms),
            plot_format,
            _PLOT_MAKER,
        )
        write_output(arguments.plot, picture)
    if arguments.json:
        setting = {"games": arguments.games, "seed": arguments.seed, "rules": rules.arguments()}
        print_json(setting | {"policies": [_figures(outcome) for outcome in outcomes]})
    else:
        _print(outcomes, _setting(rules, arguments.games), currency(rules.terms))


def _rules(arguments: argparse.Namespace) -> Rules:
    """The scenario's rules, with any options on top."""
    changes = options.given(arguments, "ads", "rounds", "rates", "world", "prior")
    if not arguments.scenario:
        return Rules(**changes)
    return options.scenario_of(arguments).rules.but(**changes)


def _setting(rules: Rules, games: int) -> str:
    world = rules.world if isinstance(rules.world, Beta) else "a world for each ad"
    rates = f"rates from {world}"
    if rules.rates:
        rates = f"rates {', '.join(map(str, rules.rates))}"
        rates += f", coached from {world}" if rules.world else ""
    rates += "".join(f", with {twist}" for twist in rules.terms.twists)
    return f"{counted(games, 'game')} of {counted(rules.rounds, 'round')}, {rules.ads} ads, {rates}"


def _figures(outcome: Outcome) -> dict[str, Any]:
    """One game has no standard error, and JSON has no NaN."""
    return {
        key: None if isinstance(value, float) and math.isnan(value) else value
        for key, value in vars(outcome).items()
        if isinstance(value, str | int | float | tuple | None)
    }


def _print(outcomes: list[Outcome], setting: str, unit: str) -> None:
    headings = ["policy", f">{unit}s", ">regret", ">median", ">95th", ">on best"]
    legend = (
        "\nMeans ± one standard error. Regret is expected regret: its mean, median and 95th"
        "\npercentile. On best: games whose last move showed the best ad."
    )
    if outcomes[0].luck_free_coins is not None:
        headings.append(">luck-free")
        legend += f"\nLuck-free: par − mean cost of mistakes, a sharper estimate of {unit}s."
    print(f"{setting}\n")
    print_table(headings, [_row(each) for each in sorted(outcomes, key=lambda each: each.regret)])
    print(legend)


def _row(outcome: Outcome) -> list[str]:
    row = [
        outcome.name,
        _with_error(outcome.coins, outcome.coins_se, 2),
        _with_error(outcome.regret, outcome.regret_se, 2),
        f"{outcome.regret_median:.2f}",
        f"{outcome.regret_p95:.2f}",
        f"{outcome.ends_on_best:.0%}",
    ]
    if outcome.luck_free_coins is not None and outcome.luck_free_se is not None:
        row.append(_with_error(outcome.luck_free_coins, outcome.luck_free_se, 3))
    return row


def _with_error(value: float, error: float, decimals: int) -> str:
    return f"{value:.{decimals}f}" + ("" if math.isnan(error) else f"±{error:.{decimals}f}")
