"""Rank a class's own policies. Each file runs with all your permissions: this is no sandbox."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from ...classroom.homework.results import Graded, Results, grade_all, hand_ins
from ...classroom.homework.submissions import is_one_file, read_submissions
from ...classroom.upload.report import upload_json
from ...engine.checks import whole
from ...engine.experiments.ranking import ERRORS_APART
from ...lab.file_simulation import FileSimulation
from ...lab.runner.watchdog import MOVES_IN_A_LIMIT
from ...lab.simulation import MAX_GAMES
from ...saves.outputs import check_outputs, csv_output, plot_output, write_csv
from ...text.experiments import setting, with_error
from ...text.figures import counted, currency
from ...text.legible import plain
from .. import lab_options, options, uploading
from ..export_formats.ranking import RANKING_COLUMNS, ranking_json, ranking_rows
from ..rich_output import print_table, progress_bar
from ..terminal import print_json

_GAMES = 1000
_FEWEST_GAMES = 10  # to estimate an error from


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("download", type=Path, metavar="FOLDER_ZIP_OR_FILE", help="a site's download, or FILE.py")
    options.add_scenario(parser)
    lab_options.add_games(parser, _GAMES)
    lab_options.add_limits(parser, f", and for each {MOVES_IN_A_LIMIT:,} moves")
    lab_options.add_outputs(parser, "a gradebook", "the ranking")
    uploading.add_options(parser)


@lab_options.clean_up_when_killed()
def run(arguments: argparse.Namespace) -> None:
    rules = options.scenario_of(arguments).rules
    games = whole("games", arguments.games, _FEWEST_GAMES, MAX_GAMES)
    simulation = FileSimulation(rules, games, arguments.seed, arguments.workers, coach=True)
    if is_one_file(arguments.download):
        simulation.echo = lab_options.echo
    limits = lab_options.limits_of(arguments)._replace(paced=True)
    request = uploading.requested(arguments, "Ad Bandit policy")
    gradebook = csv_output(arguments.csv, "a gradebook from grade", RANKING_COLUMNS)
    outputs = [request.output if request else gradebook, plot_output(arguments.plot, "grade")]
    inputs = [arguments.scenario, arguments.gradebook]
    check_outputs(outputs, [arguments.download, *inputs], arguments.force)
    if arguments.plot:  # only a plot needs matplotlib, and its absence must not waste a run
        from ..export_formats import plotting, ranking_plot  # noqa: PLC0415

    ours = filter(None, (*inputs, arguments.csv, arguments.plot))
    book = request.book if request else None
    with TemporaryDirectory(prefix="ad-bandit-", ignore_cleanup_errors=True) as scratch:
        submissions = read_submissions(arguments.download, Path(scratch), ours, book)
        with progress_bar(f"Grading {counted(len(submissions), 'submission')}") as progress:
            results = grade_all(submissions, simulation, limits, progress)

    title, unit = setting(rules, games), currency(rules.terms)
    # Files are written first, since a closed pipe can stop the printing.
    upload = request.write(hand_ins(results, arguments.by_skill, unit)) if request else None
    if arguments.csv and not request:
        write_csv(arguments.csv, ranking_rows(results), for_excel=True)
    if arguments.plot:
        figure = ranking_plot.ranking_figure(results, title, unit)
        plotting.write_plot(figure, arguments.plot, "grade")
    if arguments.json:
        print_json(simulation.arguments() | ranking_json(results) | upload_json(upload))
    elif is_one_file(arguments.download) and results.problems:
        print(plain(f"Not scored: {results.problems[0].problem}"))
    else:
        _print(results, title, unit)
        if upload:
            uploading.print_report(upload)


def _print(results: Results, title: str, unit: str) -> None:
    rows = [(each.score, _row(each)) for each in results.students]
    for name, score in results.landmarks.items():
        rows.append((score, ["", f"-- {name} --", with_error(*score, 3), "", "built in"]))
    rows.sort(key=lambda row: -row[0].value)
    print(f"{title}\n")
    print_table([">rank", "name", ">score", "beats Thompson", "played"], [row for _, row in rows])
    method = "par − mean cost of mistakes"
    if not results.is_luck_free:
        method = "what knowing the rates would earn − mean expected regret"
    print(
        f"\nScore: {unit}s a game ({method}), ± one standard error.\nIt takes a lead of "
        f"{ERRORS_APART} standard errors to beat someone. Within a rank, nobody beats anybody.\n"
    )
    for each in results.problems:
        print(plain(f"{each.label}: {each.problem}"))
    graded = counted(len(results.students), "submission")
    print(f"{graded} graded, {len(results.problems):,} with a problem.")


def _row(student: Graded) -> list[object]:
    rank, submission, score, beats = student
    return [
        rank,
        submission.label,
        with_error(*score, 3),
        "yes" if beats else "no",
        f"{submission.file}: {submission.played}",
    ]
