"""Glicko ratings, one answer at a time, against puzzles whose ratings are taken as exact."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from .puzzle import Theme

START, LOWEST = 600.0, 100.0
FIRST_DEVIATION, LEAST_DEVIATION = 350.0, 90.0
_THEME_DEVIATION = 250.0  # a theme's rating starts from the player's, so it is less in doubt
_Q = math.log(10) / 400
_ENOUGH_TO_JUDGE = 3  # answers


class Rating(NamedTuple):
    value: float = START
    deviation: float = FIRST_DEVIATION  # how unsure it is, and so how fast it moves
    tried: int = 0
    right: int = 0

    def chance_against(self, puzzle: float) -> float:
        return 1 / (1 + math.exp(_Q * (puzzle - self.value)))

    def after(self, puzzle: float, right: bool) -> "Rating":
        expected = self.chance_against(puzzle)
        variance = 1 / (self.deviation**-2 + _Q**2 * expected * (1 - expected))
        value = max(self.value + _Q * variance * (right - expected), LOWEST)
        deviation = max(math.sqrt(variance), LEAST_DEVIATION)
        return Rating(value, deviation, self.tried + 1, self.right + right)


class Ratings(NamedTuple):
    """A player's rating, and one for each theme that they have tried."""

    overall: Rating
    themes: Mapping[Theme, Rating]

    def of(self, theme: Theme | None) -> Rating:
        if theme is None:
            return self.overall
        deviation = max(self.overall.deviation, _THEME_DEVIATION)
        return self.themes.get(theme, Rating(self.overall.value, deviation))

    def after(self, theme: Theme, puzzle: float, right: bool) -> "Ratings":
        themes = {**self.themes, theme: self.of(theme).after(puzzle, right)}
        return Ratings(self.overall.after(puzzle, right), themes)

    @property
    def weakest(self) -> Theme | None:
        """The lowest-rated theme of those with a wrong answer, among the well tried if any are."""
        missed = {theme: each for theme, each in self.themes.items() if each.right < each.tried}
        return min(
            missed,
            key=lambda theme: (missed[theme].tried < _ENOUGH_TO_JUDGE, missed[theme].value),
            default=None,
        )


UNRATED = Ratings(Rating(), {})
