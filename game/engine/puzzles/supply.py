"""Choosing the next puzzle. Best-move puzzles need the coach, so they are found ahead of time."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence

import numpy as np

from ..coach import Coach
from ..work import Work, finish
from .contracts import ADS, contract, is_about, positions
from .curve_puzzles import MAKERS, curve_puzzle
from .moves import EDGES, Level, MovePuzzle, as_opening, judge
from .puzzle import MOVE_THEMES, CurvePuzzle, Theme
from .rating import Ratings

Puzzle = CurvePuzzle | MovePuzzle
Shelf = tuple[Level, bool]  # and whether the biggest number is right

_SHELVES: list[Shelf] = [(Level.GREEDY, True), (Level.OPTIMIST, False)]
_SHELVES += [(level, right) for level in (Level.LOOKAHEAD, Level.COACH) for right in (False, True)]
_ENOUGH, _MOST = 2, 6  # puzzles on a shelf
_ROUNDS = 9, 20
_QUICK_ROUNDS = 6  # a contract that is solved within a frame, for when the shelves are empty
_POSITIONS = 300  # looked at in each contract
# Some shelves are slow to fill, so a theme may solve only so many contracts: at first, and then
# for each puzzle that it has given.
_FIRST_SEARCHES, _SEARCHES_A_PUZZLE = 20, 3
_REACH = 400  # how far from a rating the next puzzle may lie
_BIGGEST_RIGHT = 0.3  # how often to ask for that, at the levels that have both sorts
_SHUN_WIDEST = 0.8  # how often to keep a position that the widest curve fails, if there is one
_OTHER_SORT = 250  # what being the other sort counts as, in rating points
_EASIER, _SCATTER = 60, 130  # puzzles lie a little under the player's rating, give or take


def easiest(theme: Theme) -> float:
    return min((each.easiest for each in MAKERS if each.theme is theme), default=float(EDGES[0]))


class Supply:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._shelves: dict[Theme, dict[Shelf, deque[MovePuzzle]]] = defaultdict(
            lambda: {shelf: deque(maxlen=_MOST) for shelf in _SHELVES}
        )
        self._searches_left = dict.fromkeys(MOVE_THEMES, _FIRST_SEARCHES)
        self._latest: Theme | None = None

    def for_player(
        self, ratings: Ratings, theme: Theme | None, mix: Sequence[Theme] = tuple(Theme)
    ) -> Puzzle:
        """A puzzle that suits the player: of `theme`, or else from `mix`, the less tried first."""
        player = ratings.of(theme)
        scatter = _SCATTER * min(ratings.overall.tried / 4, 1)  # a new player's first is easy
        rating = player.value - _EASIER + scatter * self._rng.standard_normal()
        if theme:
            return self.puzzle(theme, rating)
        weights = {each: (1 + ratings.of(each).tried) ** -2.0 for each in mix}
        return self.puzzle(self.theme(weights, rating), rating)

    def theme(self, weights: Mapping[Theme, float], rating: float) -> Theme:
        """One that has puzzles as easy as `rating`, and not the latest if there is another."""
        reach = max(rating, min(map(easiest, weights)))
        themes = [theme for theme in weights if easiest(theme) <= reach]
        themes = [theme for theme in themes if theme is not self._latest] or themes
        chances = np.array([weights[theme] for theme in themes])
        return themes[int(self._rng.choice(len(themes), p=chances / chances.sum()))]

    def puzzle(self, theme: Theme, rating: float) -> Puzzle:
        """The nearest to `rating` that can be had at once."""
        self._latest = theme
        if theme not in MOVE_THEMES:
            return curve_puzzle(theme, rating, self._rng)
        shelves, left = self._shelves[theme], self._searches_left[theme]
        self._searches_left[theme] = min(left + _SEARCHES_A_PUZZLE, _FIRST_SEARCHES)
        while not any(shelves.values()):
            finish(self._search(theme, _QUICK_ROUNDS))
        biggest_is_right = self._rng.random() < _BIGGEST_RIGHT

        def distance(puzzle: MovePuzzle) -> float:
            other = puzzle.level >= Level.LOOKAHEAD and puzzle.biggest_is_right != biggest_is_right
            return abs(puzzle.rating - rating) + _OTHER_SORT * other

        puzzle = min((each for shelf in shelves.values() for each in shelf), key=distance)
        shelves[puzzle.level, puzzle.biggest_is_right].remove(puzzle)
        return puzzle

    def stocking(self, rating: float, themes: Sequence[Theme] = MOVE_THEMES) -> Work[None]:
        """Find puzzles of these themes for a player near `rating`, in short steps."""
        rating = float(np.clip(rating, EDGES[0], EDGES[-1]))
        wanted = [
            (level, right)
            for level, right in _SHELVES
            if EDGES[level] - _REACH < rating < EDGES[level + 1] + _REACH
        ]

        def is_short(theme: Theme) -> bool:
            return any(len(self._shelves[theme][shelf]) < _ENOUGH for shelf in wanted)

        while short := [
            each for each in themes if self._searches_left.get(each) and is_short(each)
        ]:
            theme = max(short, key=self._searches_left.__getitem__)
            yield from self._search(theme, int(self._rng.integers(*_ROUNDS)))
            self._searches_left[theme] -= 1

    def _search(self, theme: Theme, rounds: int) -> Work[None]:
        """Solve one contract. Its positions look alike, so it adds at most one to each shelf."""
        rules = contract(theme, rounds, self._rng)
        coach = Coach(rules)
        yield from coach.solving()
        beliefs = positions(rules, _POSITIONS, self._rng)
        prospects = coach.prospects(beliefs)
        yield None
        judged = judge(beliefs, prospects.values)
        fair = judged.clear & is_about(theme, beliefs)
        for (level, right), shelf in self._shelves[theme].items():
            yield None
            fits = fair & (judged.level == level) & (judged.biggest_is_right == right)
            if fits.any():
                rating = self._rng.uniform(EDGES[level], EDGES[level + 1])
                shunned = judged.widest_is_right * (self._rng.random() < _SHUN_WIDEST)
                distances = abs(judged.rating - rating) + EDGES[-1] * shunned
                row = int(np.where(fits, distances, np.inf).argmin())
                opening = as_opening(beliefs[row], range(ADS))
                shelf.append(MovePuzzle.of(opening, prospects.of(row), judged, row))
