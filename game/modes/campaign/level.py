"""What a level is."""

from enum import Enum
from typing import Any, NamedTuple

from ...engine.rules import Rules
from ...saves.scenario import Scenario
from ..rivals import Rival
from ..screens import Screen, Transition
from .goals import Goal


class Picture(Enum):
    """What a debrief page draws. docs/levels.md describes each."""

    RATES = "rates"
    UPDATE = "update"
    CHANGE = "change"
    MISS = "miss"
    INTERVAL = "interval"
    AREAS = "areas"
    CHANCES = "chances"
    BURIED = "buried"
    OPENING = "opening"
    COSTLIEST = "costliest"
    SHOWINGS = "showings"
    DRAWS = "draws"
    HORIZON = "horizon"
    LONG_RUN = "long-run"
    WASTE = "waste"
    PRIORS = "priors"
    FUTURES = "futures"


class Page(NamedTuple):
    text: str
    picture: Picture = Picture.RATES
    posed: Rules | None = None  # whose opening is drawn, in place of the game's last position


class Prediction(NamedTuple):
    question: str
    answers: list[str]
    right: int  # from 1, like the keys
    because: Page


class Extras(NamedTuple):
    samples: bool = False
    piles: bool = False
    details: bool = False
    bots: bool = False
    zooms: bool = False
    shuffle: bool = False
    updates: bool = False
    priors: bool = False
    futures: bool = False
    rivals: tuple[Rival, ...] = ()


class Stage(NamedTuple):
    scenario: Scenario
    notes: dict[int, str]  # guidance, by the number of moves made
    debrief: list[Page]
    deals: list[Rules]  # one is picked for each game; the scenario has the first


class Level(NamedTuple):
    id: int | None  # None for an instructor's own, which is no part of the campaign
    title: str
    idea: str
    art: str
    prediction: Prediction
    goal: Goal
    stages: list[Stage]
    extras: Extras
    source: dict[str, Any]  # the table that it was read from
    walkthrough: Screen | None = None  # a guided scene, which leads on to the prediction
    ending: Screen | None = None  # one that follows the last debrief

    def to_start(self) -> Transition:
        return (self.walkthrough or Screen.PREDICTION)(self)

    @property
    def heading(self) -> str:
        return f"{self.id}. {self.title}" if self.id else self.title

    @property
    def menu_screen(self) -> Screen:
        return Screen.CAMPAIGN if self.id else Screen.TITLE
