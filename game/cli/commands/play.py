"""Go straight into a game, in a window or in the terminal."""

import argparse
import re
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

from ...engine.errors import BanditError
from ...engine.work import finish
from ...lab.loading import PolicyFile
from ...lab.runner.live import LiveFile
from ...modes import first_steps
from ...modes.agency.career import Career
from ...modes.agency.run import DAILY_TIER, Run
from ...modes.campaign.level import Level
from ...modes.campaign.level_file import levels, read_level
from ...modes.classic import ClassGame, Classic
from ...modes.daily import daily_code
from ...modes.mode import Mode
from ...modes.resume import resume_or_start
from ...modes.rivals import guest
from ...modes.session import Session
from ...saves.home import Home
from ...saves.installation import NOT_IN_THE_APP, is_the_app
from .. import lab_options, options
from ..launch import open_window
from ..text_agency import TextAgency
from ..text_game import TextGame


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--code", metavar="WORD", help="any word: it names one deal for everyone")
    parser.add_argument("--text", action="store_true", help="play in the terminal, a key a line")
    parser.add_argument(
        "--level", metavar="N|FILE.toml", help="jump to a campaign level, or play your own"
    )
    parser.add_argument("--rival", type=Path, metavar="FILE.py", help="race your own policy")
    lab_options.add_limits(parser)
    options.add_scenario(parser)
    parser.add_argument(
        "--agency", action="store_true", help="continue or start an Agency run; --code names one"
    )
    parser.add_argument(
        "--tier", type=int, metavar="N", help="start a run at this tier, once it is open"
    )
    parser.add_argument("--daily", action="store_true", help="play today's Agency run")


def run(arguments: argparse.Namespace) -> None:
    home = Home()
    if arguments.agency:
        agency_run = _agency_run(home, arguments)
        if arguments.text:
            TextAgency(agency_run).run()
        else:
            open_window(home, agency_run.to_screen())
    elif arguments.daily or arguments.tier is not None:
        raise BanditError("--tier and --daily go with --agency")
    elif arguments.level is not None:
        if arguments.text or options.given(arguments, "code", "rival", "scenario"):
            raise BanditError("a level has its own rules and needs the window: use --level alone")
        open_window(home, _level(arguments.level).to_start())
    else:
        with ExitStack() as children:
            _play(home, _mode(arguments, children), arguments)


def _play(home: Home, mode: Mode, arguments: argparse.Namespace) -> None:
    session = Session.start(home, mode) if arguments.code is None else resume_or_start(home, mode)
    if arguments.text:
        TextGame(session).run()
    else:
        open_window(home, session.to_play() if arguments.code else first_steps.to_play(session))


def _agency_run(home: Home, arguments: argparse.Namespace) -> Run:
    """A code alone means tier 1, so that it names the same run for everyone."""
    if others := options.given(arguments, "level", "rival", "scenario"):
        raise BanditError(f"an Agency run has its own rules, so leave out --{next(iter(others))}")
    career, tier, code = Career(home), arguments.tier, arguments.code
    finish(career.load())
    if arguments.daily:
        if tier is not None or code is not None:
            raise BanditError("the daily run has its own code and tier: use --daily alone")
        return career.start(DAILY_TIER, daily_code(date.today()))
    if tier is not None or code is not None:
        return career.start(1 if tier is None else tier, code)
    return career.unfinished or career.start(career.top_tier)


def _level(name: str) -> Level:
    if not re.fullmatch(r"\s*[-+]?\d{1,9}\s*", name):
        return read_level(Path(name))
    if int(name) not in levels():
        raise BanditError(f"--level takes a file, or one of {', '.join(map(str, levels()))}")
    return levels()[int(name)]


def _mode(arguments: argparse.Namespace, children: ExitStack) -> Mode:
    scenario = options.scenario_of(arguments)
    scenario.check_playable()
    guests = []
    if arguments.rival and is_the_app():  # it lacks most of the modules that a file may import
        raise BanditError(NOT_IN_THE_APP)
    if arguments.rival:
        file = PolicyFile(arguments.rival, lab_options.limits_of(arguments))
        live = children.enter_context(closing(LiveFile(file, scenario.rules, lab_options.echo)))
        live.check()
        guests.append(guest(arguments.rival.stem, live.moves))
    return (Classic if arguments.code is None else ClassGame)(scenario, arguments.code, guests)
