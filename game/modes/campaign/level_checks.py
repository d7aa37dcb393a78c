"""Parts of a level file that are each valid, but cannot go together."""

from ...engine.coach import Coach
from ...engine.errors import RulesError, TooBigToSolveError
from ..rivals import COACH
from .facts import PLACEHOLDER
from .goals import MEASURES
from .level import Level, Picture, Stage

_COACHED = {Picture.OPENING, Picture.COSTLIEST, Picture.HORIZON, Picture.FUTURES}
# What still holds when ads have prices, visitors differ, or ads come and go.
_PICTURES_FOR_TWISTS = {Picture.RATES, Picture.INTERVAL, Picture.SHOWINGS, Picture.FUTURES}
_FACTS_OF_CLICKS = {"favourite", "most_hopeful", "best_rate", "best_chance", "buried", "opening"}
_EXTRAS_OF_CLICKS = ("piles", "bots", "zooms", "shuffle", "updates", "priors")


def check_combinations(level: Level) -> None:
    """Refuse now what would crash or mislead in the middle of a student's game."""
    extras, measure = level.extras, level.goal.measure
    for stage, rules in ((each, deal) for each in level.stages for deal in each.deals):
        pages = [*stage.debrief, level.prediction.because]
        facts = set(PLACEHOLDER.findall(" ".join(page.text for page in pages)))
        pictures = {page.picture for page in pages}
        # Notes that name an ad would mislead, unless the level is written for several deals.
        alike = len(set(rules.start)) == 1 or len(stage.deals) > 1
        shuffles = rules.rates and alike and len(set(rules.priors)) == 1
        coached = measure.needs_coach or facts & {"costliest", "opening"} or pictures & _COACHED
        if rules.terms.twists:
            _refuse_what_ignores_twists(level, stage, pictures)
        for faulty, fault in (
            (measure is MEASURES["first-draw"] and not extras.samples, "first-draw needs samples"),
            (len(level.stages) > 1 and not measure.points, "skill and waste take only one stage"),
            (extras.piles and (extras.bots or extras.zooms), "piles cannot go with bots or zooms"),
            (extras.shuffle and not shuffles, "shuffle needs rates, and ads that start alike"),
            (
                (extras.priors or Picture.PRIORS in pictures) and not rules.world,
                "priors needs a world",
            ),
            ("rival" in facts and not extras.rivals, "{rival} needs rivals under [extras]"),
        ):
            if faulty:
                raise RulesError(fault)
        try:
            if coached or extras.futures or COACH in extras.rivals:
                Coach(rules)
        except TooBigToSolveError as error:
            raise RulesError(f"its measure, debrief or rival needs a coach, but {error}") from error


def _refuse_what_ignores_twists(level: Level, stage: Stage, pictures: set[Picture]) -> None:
    pages = (page.text for page in stage.debrief)
    quoted = PLACEHOLDER.findall(" ".join([*stage.notes.values(), *pages]))
    unfit = [
        *(f"{{{fact}}}" for fact in quoted if fact in _FACTS_OF_CLICKS),
        *sorted(f"the picture {picture.value}" for picture in pictures - _PICTURES_FOR_TWISTS),
        *(extra for extra in _EXTRAS_OF_CLICKS if getattr(level.extras, extra)),
        *(name for name in ("waste", "tuning") if level.goal.measure is MEASURES[name]),
    ]
    if unfit:
        raise RulesError(f"{unfit[0]} cannot go with pay, worth or open")
