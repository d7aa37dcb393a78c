"""Describe any position: a homework key, or a real campaign's clicks and showings."""

import argparse
import sys

import numpy as np

from ...engine.advice import Advice, advice_within, advise, opening_advice
from ...engine.arrays import Floats
from ...engine.beta import Beta
from ...engine.coach import best_moves
from ...engine.errors import BanditError
from ...engine.policies import leaders
from ...engine.rules import CLASSIC, CLASSIC_WORLD, Rules
from ...text.figures import ad_list, amount, counted, currency
from .. import options
from ..rich_output import print_table
from ..terminal import print_json, with_nulls


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_position(parser, "add each ad's lookahead score and exact value")
    options.add_beliefs(parser, " (--prior if given, and otherwise 2,2)")
    options.add_scenario(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    advice, rules = _advice(arguments)
    if arguments.json:
        figures = {key: each for key, each in vars(advice).items() if isinstance(each, np.ndarray)}
        columns = {key: with_nulls(each) for key, each in figures.items()}
        ads = zip(*columns.values(), strict=True)
        print_json({"ads": [dict(zip(columns, ad, strict=True)) for ad in ads]})
        if advice.why_no_value:
            print(_about_no_values(advice), file=sys.stderr)
        return
    headings = [">ad", ">seen", "posterior", ">mean", ">variance", ">90% interval", ">P(best)"]
    if rules.terms.pay:
        headings.append(">pay")
    headings += [f">{name}" for name in _scores(advice)]
    counts = arguments.counts or rules.start
    print_table(headings, [_row(advice, rules, ad, *count) for ad, count in enumerate(counts)])
    if advice.lookahead is None:
        return
    unit = currency(rules.terms)
    if advice.value is None:
        print(f"\n{_about_no_values(advice)}")
    else:
        print(
            f"\nWith {counted(advice.rounds_left or 0, 'round')} left, "
            f"show {ad_list(best_moves(advice.value), 'or')}. "
            f"A value is the {unit}s to expect from showing that ad\nand playing perfectly after. "
            + _about_priors(arguments)
        )
    print(
        f"\nLookahead, a rule of thumb, picks {ad_list(leaders(advice.lookahead), 'or')}. "
        f"Its score is the {unit}s to expect from showing\nthat ad once and then going by the "
        "posterior means, with no more learning."
    )


def _scores(advice: Advice) -> dict[str, Floats]:
    named = {"lookahead": advice.lookahead, "value": advice.value}
    return {name: scores for name, scores in named.items() if scores is not None}


def _about_no_values(advice: Advice) -> str:
    return f"No exact values: {advice.why_no_value}."


def _advice(arguments: argparse.Namespace) -> tuple[Advice, Rules]:
    beliefs = options.given(arguments, "prior", "world")
    if not arguments.scenario:
        if not arguments.counts:
            raise BanditError("give each ad's CLICKS/SHOWINGS, such as 3/5 0/1, or --scenario")
        return advise(arguments.counts, arguments.rounds_left, **beliefs), CLASSIC
    if arguments.rounds_left is not None:
        raise BanditError("a scenario has its own rounds, so leave out --rounds-left")
    rules = options.scenario_of(arguments).rules.but(**beliefs)
    counts = arguments.counts
    return advice_within(rules, counts) if counts else opening_advice(rules), rules


def _about_priors(arguments: argparse.Namespace) -> str:
    if arguments.scenario:
        return "Values follow the scenario."
    if arguments.world:
        return f"Values start from the world, {Beta(*arguments.world)}."
    if arguments.prior:
        return "Values start from your prior."
    return f"Values start from Classic's world, {CLASSIC_WORLD}."


def _row(advice: Advice, rules: Rules, ad: int, clicks: int, showings: int) -> list[object]:
    low, high = advice.interval[ad]
    return [
        ad + 1,
        f"{clicks}/{showings}",
        Beta(advice.alpha[ad], advice.beta[ad]),
        f"{advice.mean[ad]:#.4g}",
        f"{advice.variance[ad]:#.3g}",
        f"{low:#.4g}–{high:#.4g}",
        f"{advice.p_best[ad]:.4f}",
        *([amount(rules.terms.pays[ad])] if rules.terms.pay else []),
        *(_value(scores[ad]) for scores in _scores(advice).values()),
    ]


def _value(value: float) -> str:
    return f"{value:.4f}" if np.isfinite(value) else "closed"
