"""Go straight into a game, in a window or in the terminal."""

import argparse
from pathlib import Path

from ..engine.checks import whole
from ..engine.errors import BanditError
from ..lab.policy_file import load_policy
from ..modes.levels import levels
from ..modes.mode import ClassGame, Mode
from ..modes.resume import resume_or_start
from ..modes.rivals import guest
from ..modes.session import Session
from ..saves.home import Home
from ..scenes import transitions as to
from . import options
from .launch import open_window
from .text_game import TextGame


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--code", metavar="WORD", help="any word: it names one deal for everyone")
    parser.add_argument("--text", action="store_true", help="play in the terminal, a key a line")
    parser.add_argument("--level", type=int, metavar="N", help="jump to a campaign level")
    parser.add_argument("--rival", type=Path, metavar="FILE.py", help="race your own policy")
    options.add_scenario(parser)


def run(arguments: argparse.Namespace) -> None:
    home = Home()
    if arguments.level is not None:
        if arguments.text or options.given(arguments, "code", "rival", "scenario"):
            raise BanditError("a level has its own rules and needs the window: use --level alone")
        level = levels()[whole("--level", arguments.level, 1, len(levels())) - 1]
        open_window(home, to.ToLevel(level))
    else:
        mode = _mode(arguments)
        session = (
            Session.start(home, mode) if arguments.code is None else resume_or_start(home, mode)
        )
        if arguments.text:
            TextGame(session).run()
        else:
            open_window(home, to.ToPlay(session))


def _mode(arguments: argparse.Namespace) -> Mode:
    scenario = options.scenario_of(arguments)
    guests = []
    if arguments.rival:
        policy = load_policy(arguments.rival, scenario.rules)
        guests.append(guest(arguments.rival.stem, policy.live_player))
    return (Mode if arguments.code is None else ClassGame)(scenario, arguments.code, guests)
