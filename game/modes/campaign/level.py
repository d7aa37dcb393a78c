"""What a level is."""

from typing import Any, NamedTuple

from ...saves.scenario import Scenario
from ..rivals import Rival
from ..screens import Screen
from .goals import Goal


class Prediction(NamedTuple):
    question: str
    answers: list[str]
    right: int  # from 1, like the keys
    because: str


class Extras(NamedTuple):
    samples: bool = False
    piles: bool = False
    details: bool = False
    bots: bool = False
    zooms: bool = False
    shuffle: bool = False
    rivals: tuple[Rival, ...] = ()


class Stage(NamedTuple):
    scenario: Scenario
    notes: dict[int, str]  # guidance, by the number of moves made
    debrief: list[str]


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

    @property
    def heading(self) -> str:
        return f"{self.id}. {self.title}" if self.id else self.title

    @property
    def menu_screen(self) -> Screen:
        return Screen.CAMPAIGN if self.id else Screen.TITLE
