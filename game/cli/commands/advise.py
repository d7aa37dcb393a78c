"""Describe any position: a homework key, or a real campaign's clicks and showings."""

import argparse
import re

from ...engine.advice import Advice, advise
from ...engine.beta import Beta
from ...engine.coach import best_moves
from ...engine.rules import CLASSIC_WORLD
from ...text.figures import ad_list, counted
from .. import options
from ..rich_output import print_table
from ..terminal import print_json

# Plain digits, or thousands set apart. A point could be a decimal one, so it is not taken.
_WHOLE = r"-?(?:\d{1,30}|[1-9]\d{0,2}(?:[,_'’\s]\d{3}){1,9})"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "counts", nargs="+", type=_count, metavar="CLICKS/SHOWINGS", help="one for each ad, as 3/5"
    )
    parser.add_argument("--rounds-left", type=int, metavar="N", help="add each ad's exact value")
    options.add_beliefs(parser, " (--prior if given, and otherwise 2,2)")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    beliefs = options.given(arguments, "prior", "world")
    advice = advise(arguments.counts, arguments.rounds_left, **beliefs)
    if arguments.json:
        columns = {key: each.tolist() for key, each in vars(advice).items() if each is not None}
        ads = zip(*columns.values(), strict=True)
        print_json({"ads": [dict(zip(columns, ad, strict=True)) for ad in ads]})
        return
    headings = [">ad", ">seen", "posterior", ">mean", ">variance", ">90% interval", ">P(best)"]
    if advice.value is not None:
        headings.append(">value")
    print_table(headings, [_row(advice, ad, *count) for ad, count in enumerate(arguments.counts)])
    if advice.value is not None:
        best = best_moves(advice.value)
        print(
            f"\nWith {counted(arguments.rounds_left, 'round')} left, show {ad_list(best, 'or')}. "
            "A value is the clicks to expect from showing that ad\nand playing perfectly after. "
            + _about_priors(arguments)
        )


def _about_priors(arguments: argparse.Namespace) -> str:
    if arguments.world:
        return f"Values start from the world, {Beta(*arguments.world)}."
    if arguments.prior:
        return "Values start from your prior."
    return f"Values start from Classic's world, {CLASSIC_WORLD}."


def _row(advice: Advice, ad: int, clicks: int, showings: int) -> list[object]:
    low, high = advice.interval[ad]
    return [
        ad + 1,
        f"{clicks}/{showings}",
        Beta(advice.alpha[ad], advice.beta[ad]),
        f"{advice.mean[ad]:#.4g}",
        f"{advice.variance[ad]:#.3g}",
        f"{low:#.4g}–{high:#.4g}",
        f"{advice.p_best[ad]:.4f}",
        *([] if advice.value is None else [f"{advice.value[ad]:.4f}"]),
    ]


def _count(text: str) -> tuple[int, int]:
    match = re.fullmatch(rf"\s*({_WHOLE})\s*/\s*({_WHOLE})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text.strip()!r} is not two whole numbers such as 3/5")
    if "-" in text:
        raise argparse.ArgumentTypeError(f"{text.strip()} has a negative count")
    clicks, showings = (int(re.sub(r"\D", "", each)) for each in match.groups())
    return clicks, showings
