"""Go straight into a game, in a window or in the terminal."""

import argparse
import re
from pathlib import Path

from ...engine.errors import BanditError
from ...lab.policy_file import load_policy
from ...modes.campaign.level import Level
from ...modes.campaign.level_file import levels, read_level
from ...modes.classic import ClassGame, Classic
from ...modes.mode import Mode
from ...modes.resume import resume_or_start
from ...modes.rivals import guest
from ...modes.screens import Screen
from ...modes.session import Session
from ...saves.home import Home
from .. import options
from ..launch import open_window
from ..text_game import TextGame


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--code", metavar="WORD", help="any word: it names one deal for everyone")
    parser.add_argument("--text", action="store_true", help="play in the terminal, a key a line")
    parser.add_argument(
        "--level", metavar="N|FILE.toml", help="jump to a campaign level, or play your own"
    )
    parser.add_argument("--rival", type=Path, metavar="FILE.py", help="race your own policy")
    options.add_scenario(parser)


def run(arguments: argparse.Namespace) -> None:
    home = Home()
    if arguments.level is not None:
        if arguments.text or options.given(arguments, "code", "rival", "scenario"):
            raise BanditError("a level has its own rules and needs the window: use --level alone")
        open_window(home, Screen.PREDICTION(_level(arguments.level)))
    else:
        mode = _mode(arguments)
        session = (
            Session.start(home, mode) if arguments.code is None else resume_or_start(home, mode)
        )
        if arguments.text:
            TextGame(session).run()
        else:
            open_window(home, session.to_play())


def _level(name: str) -> Level:
    if not re.fullmatch(r"\s*[-+]?\d{1,9}\s*", name):
        return read_level(Path(name))
    if int(name) not in levels():
        raise BanditError(f"--level takes a file, or one of {', '.join(map(str, levels()))}")
    return levels()[int(name)]


def _mode(arguments: argparse.Namespace) -> Mode:
    scenario = options.scenario_of(arguments)
    guests = []
    if arguments.rival:
        policy = load_policy(arguments.rival, scenario.rules)
        guests.append(guest(arguments.rival.stem, policy.live_player))
    return (Classic if arguments.code is None else ClassGame)(scenario, arguments.code, guests)
