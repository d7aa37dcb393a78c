"""The campaign's levels, as they stand in `assets/levels/`."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ..engine.rules import Rules
from ..saves.assets import ASSETS, load_asset
from .goals import MEASURES, Measure


class Prediction(NamedTuple):
    question: str
    answers: list[str]
    right: int  # from 1, like the keys
    because: str


class Stage(NamedTuple):
    rules: Rules
    notes: dict[int, str]  # guidance, by the number of moves made


@dataclass(frozen=True)
class Level:
    number: int
    title: str
    idea: str
    art: str
    prediction: Prediction
    stages: list[Stage]
    goal: str
    measure: Measure
    thresholds: list[float]  # the scores that earn one, two and three stars
    out_of: int | None
    debrief: list[str]
    extras: dict[str, Any]

    @property
    def targets(self) -> dict[int, str]:
        """What each number of stars takes."""
        bound = "or fewer" if self.measure.lower_is_better else "or more"
        bound = f"of {self.out_of}" if self.out_of else bound
        most_stars = {threshold: won for won, threshold in enumerate(self.thresholds, 1)}
        return {won: f"{n:g} {bound}" for n, won in most_stars.items()}

    def stars(self, score: float) -> int:
        sign = -1 if self.measure.lower_is_better else 1
        shown = round(score, self.measure.decimals)
        return sum(sign * shown >= sign * threshold for threshold in self.thresholds)


@cache
def levels() -> list[Level]:
    names = sorted(path.name for path in (ASSETS / "levels").glob("*.toml"))
    return [_level(number, load_asset(f"levels/{name}")) for number, name in enumerate(names, 1)]


def _level(number: int, data: dict[str, Any]) -> Level:
    stages = [
        Stage(
            Rules(**data["rules"], rounds=stage["rounds"]),
            {int(moves): text for moves, text in stage["notes"].items()},
        )
        for stage in data["stages"]
    ]
    return Level(
        number=number,
        title=data["title"],
        idea=data["idea"],
        art=data["art"],
        prediction=Prediction(**data["prediction"]),
        stages=stages,
        goal=data["goal"]["text"],
        measure=MEASURES[data["goal"]["measure"]],
        thresholds=data["goal"]["stars"],
        out_of=data["goal"].get("out_of"),
        debrief=data["debrief"],
        extras=data.get("extras", {}),
    )
