"""Preview the deal that a class code names, or find codes that make a good lesson."""

import argparse
import secrets
from itertools import islice
from typing import Any

from ...classroom.deals import is_recommended, recommended
from ...engine.checks import whole
from ...engine.deal import tidy_code
from ...engine.errors import BanditError
from ...engine.experiments.deal_check import GAMES, DealCheck, Decision
from ...engine.match import Match
from ...engine.review import Review
from ...engine.rules import Rules
from ...modes.banners import banners
from ...modes.rivals import raced
from ...saves.home import Home, deal_mark
from ...saves.scenario import Scenario
from ...text.figures import ad_list, amount, currency, exact_percent, figure
from ...text.legible import plain
from .. import options
from ..rich_output import print_table, progress_bar
from ..terminal import print_json

_MOST_CODES, _MOST_DECISIONS = 20, 8


def configure(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group(required=True).add_argument
    either("code", nargs="?", metavar="WORD", help="the class code to preview")
    either("--find", action="store_true", help="suggest codes that are easy to say")
    parser.add_argument("--count", type=int, metavar="N", help="of codes to find (5)")
    parser.add_argument("--seed", type=int, metavar="N", help="find the same ones again")
    options.add_scenario(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    scenario = options.scenario_of(arguments)
    scenario.check_playable()
    if arguments.find:
        _find(scenario.rules, arguments)
    elif options.given(arguments, "count", "seed"):
        raise BanditError("--count and --seed go with --find")
    else:
        _preview(tidy_code(arguments.code), scenario, arguments)


def _find(rules: Rules, arguments: argparse.Namespace) -> None:
    count = whole("--count", 5 if arguments.count is None else arguments.count, 1, _MOST_CODES)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    found = []
    with progress_bar("Trying codes") as progress:
        for code, check in islice(recommended(rules, whole("--seed", seed, 0, 2**64)), count):
            found.append({"code": code, **_figures(check)})
            if progress:
                progress(len(found) / count)
    if not found:
        raise BanditError("no code passes all three checks under these rules: see deal WORD")
    if arguments.json:
        print_json({"codes": found})
        return
    headings = ["code", ">best play", ">biggest number", ">one key's skill", ">correlation"]
    rows = [
        [code, figure(best), figure(greedy), figure(one_key, 0), figure(correlation, 2)]
        for code, best, greedy, one_key, correlation in map(dict.values, found)
    ]
    print_table(headings, rows)
    unit = f"{currency(rules.terms)}s"
    print(f"\nThe first two figures are mean {unit}, and the last is of skill with {unit}.")
    if len(found) < count:
        print("No other code on the list passes under these rules.")
    print(f"To preview one: deal {found[0]['code']}{_same_rules(arguments)}")


def _preview(code: str, scenario: Scenario, arguments: argparse.Namespace) -> None:
    check, match = DealCheck(code, scenario.rules), Match(code, scenario.rules)
    games = {rival.style: game for rival, game in raced(code, match)}
    games |= {f"Only ad {ad + 1}": game for ad, game in enumerate(check.one_key)}
    home = Home()  # once the rates are seen, a game on this code is a repeat
    home.mark(deal_mark("started", code))
    home.mark(deal_mark("revealed", code))
    if arguments.json:
        print_json(
            {"code": code, "rates": match.rates.tolist()}
            | _figures(check)
            | {"recommended": is_recommended(code, check), "settled_by": check.settled_by}
            | {"bots": [{"name": name, **_game_json(game)} for name, game in games.items()]}
            | {"decisions": list(map(_decision_json, check.decisions()))}
        )
        return
    unit = f"{currency(scenario.rules.terms)}s"
    print(f"Deal {plain(code.upper())}\n")
    rates = [
        [
            ad + 1,
            banner.name,
            exact_percent(match.rates[ad]),
            "best" if ad in match.best_ads else "",
        ]
        for ad, banner in enumerate(banners(code, scenario))
    ]
    print_table([">ad", "name", ">rate", ""], rates)
    print()
    rows = [[name, amount(g.coins), figure(g.skill), _moves(g)] for name, g in games.items()]
    print("One game each, as your students will see them:\n")
    print_table(["player", f">{unit}", ">skill", "ads shown"], rows)
    _print_decisions(check)
    _print_checks(code, check, unit, _same_rules(arguments))


def _print_decisions(check: DealCheck) -> None:
    decisions = check.decisions()
    print(f"\nHalf of the best players have made their last switch by round {check.settled_by}.")
    if not decisions:
        print("Wherever best play leads, the biggest number is a best move.")
        return
    weightiest = sorted(decisions, key=lambda each: -each.cost * each.met_by)[:_MOST_DECISIONS]
    print("The real decisions, where the biggest number can be the wrong move:\n")
    rows = [
        [
            each.played + 1,
            " ".join(map("{}/{}".format, each.belief.clicks, each.belief.showings)),
            *(ad_list(each.biggest, "or"), ad_list(each.best, "or")),
            *(f"{each.cost:.3f}", f"{each.met_by:.0%}"),
        ]
        for each in sorted(weightiest, key=lambda each: each.played)
    ]
    print_table([">round", "clicks/showings", "biggest", "best", ">cost", ">players here"], rows)
    if len(decisions) > len(rows):
        print(f"… and {len(decisions) - len(rows):,} that matter less, which --json lists.")


def _print_checks(code: str, check: DealCheck, unit: str, same_rules: str) -> None:
    best, greedy, one_key, correlation = _figures(check).values()
    checks = [
        ("the biggest number loses", f"{figure(greedy)} {unit} to best play's {figure(best)}"),
        ("no single key scores well", f"skill {figure(one_key, 0)} at most"),
        ("good play is rewarded", f"skill and {unit} correlate at {figure(correlation, 2)}"),
    ]
    passed = check.biggest_number_loses, check.no_key_scores_well, check.rewards_good_play
    rows = [
        [name, "yes" if passes else "no", evidence]
        for (name, evidence), passes in zip(checks, passed, strict=True)
    ]
    print()
    print_table(["check", "passed", f"over {GAMES} games of each way to play"], rows)
    if is_recommended(code, check):
        print("\nThis deal suits a class.")
    else:
        luck = "The Coach does not beat Greedy in the race. " if all(passed) else ""
        print(f"\n{luck}For a deal that suits a class better: deal --find{same_rules}")
    print("You have seen its rates, so your own game on it here will count as a repeat.")


def _same_rules(arguments: argparse.Namespace) -> str:
    return plain(f' --scenario "{arguments.scenario}"') if arguments.scenario else ""


def _figures(check: DealCheck) -> dict[str, Any]:
    return {
        "best_coins": check.best_coins,
        "greedy_coins": check.greedy_coins,
        "one_key_skill": check.one_key_skill,
        "correlation": check.correlation,
    }


def _moves(game: Review) -> str:
    digits = "".join(str(ad + 1) for ad in game.ads)
    return " ".join(digits[at : at + 10] for at in range(0, len(digits), 10))


def _game_json(game: Review) -> dict[str, Any]:
    return {"coins": game.coins, "skill": game.skill, "ads": (game.ads + 1).tolist()}


def _decision_json(decision: Decision) -> dict[str, Any]:
    played, belief, biggest, best, cost, met_by = decision
    return {
        "round": played + 1,
        "clicks": belief.clicks.tolist(),
        "showings": belief.showings.tolist(),
        "biggest": [ad + 1 for ad in biggest],
        "best": [ad + 1 for ad in best],
        "cost": cost,
        "met_by": met_by,
    }
