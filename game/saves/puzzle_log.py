"""The player's puzzle ratings and answers, in numbered pages.

Each page holds the ratings as they stood after its last answer, so only the newest is needed to
play on. It is read again before every answer, so that two windows add to one rating.
"""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from ..engine.puzzles.puzzle import Theme
from ..engine.puzzles.rating import UNRATED, Rating, Ratings
from .files import FileError
from .home import Home

FORMAT = 1
PAGE_LENGTH = 50  # answers
_FOLDER = "puzzles"
_PAGE_NAME = re.compile(r"[0-9]{8}\.json")
_CHARTED_PAGES = 7
_HIGHEST = 10_000


class Answered(NamedTuple):
    time: str
    theme: str
    puzzle: int  # its rating
    right: bool
    rating: int  # the player's, afterwards


class _Page(NamedTuple):
    number: int
    ratings: Ratings
    answers: list[Answered]


class PuzzleLog:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._page = _Page(0, UNRATED, [])
        self._catch_up()

    @property
    def ratings(self) -> Ratings:
        return self._page.ratings

    def add(self, theme: Theme, puzzle: float, right: bool) -> int:
        """Rate and save an answer. Returns how far the rating moved, as it is shown."""
        newest = self._catch_up()
        number, before, answers = self._page
        if not 0 < len(answers) < PAGE_LENGTH or number < newest:  # never over a damaged page
            number, answers = max(number, newest) + 1, []
        after = before.after(theme, puzzle, right)
        now, rating = datetime.now().astimezone(), round(after.overall.value)
        answer = Answered(now.isoformat("T", "seconds"), theme.value, round(puzzle), right, rating)
        self._page = _Page(number, after, [*answers, answer])
        self._home.write(_path(number), _to_json(self._page))
        return rating - round(before.overall.value)

    def recent_ratings(self) -> list[int]:
        """The rating after each of the last few hundred answers, oldest first."""
        older = self._pages([n for n in self._numbers() if n < self._page.number])
        pages = [self._page, *islice(older, _CHARTED_PAGES - 1)]
        return [answer.rating for page in reversed(pages) for answer in page.answers]

    def _catch_up(self) -> int:
        """Take up the newest readable page, unless this window is ahead of it, unable to save.

        Returns the highest number that a page has.
        """
        numbers = self._numbers()
        saved = next(self._pages(numbers), None)
        if saved and saved.ratings.overall.tried >= self.ratings.overall.tried:
            self._page = saved
        elif self._page.number in numbers[:1] and not (saved and saved.number == numbers[0]):
            self._page = self._page._replace(answers=[])  # its file was damaged meanwhile
        return max(numbers, default=0)

    def _numbers(self) -> list[int]:
        """Newest first."""
        names = filter(_PAGE_NAME.fullmatch, self._home.saved_names(_FOLDER))
        return [int(name.removesuffix(".json")) for name in names]

    def _pages(self, numbers: list[int]) -> Iterator[_Page]:
        """Those that can be read."""
        for number in numbers:
            try:
                yield _from_json(number, self._home.read(_path(number)))
            except FileError as error:
                self._home.notice(error)
            except (AttributeError, KeyError, TypeError, ValueError):
                path = self._home.path / _path(number)
                self._home.notice(f"cannot read {path}: it is not a page of puzzle answers")


def _path(number: int) -> str:
    return f"{_FOLDER}/{number:08}.json"


def _to_json(page: _Page) -> bytes:
    fields = {
        "format": FORMAT,
        "rating": page.ratings.overall._asdict(),
        "themes": {theme.value: each._asdict() for theme, each in page.ratings.themes.items()},
        "answers": [answer._asdict() for answer in page.answers],
    }
    return json.dumps(fields).encode()


def _from_json(number: int, fields: Any) -> _Page:
    answers = [Answered(**answer) for answer in fields["answers"]]
    if fields["format"] != FORMAT or not all(0 <= each.rating < _HIGHEST for each in answers):
        raise ValueError
    themes = {Theme(name): _rating(each) for name, each in fields["themes"].items()}
    return _Page(number, Ratings(_rating(fields["rating"]), themes), answers)


def _rating(fields: Any) -> Rating:
    value, deviation, tried, right = rating = Rating(*(fields[name] for name in Rating._fields))
    counts = type(tried) is type(right) is int and 0 <= right <= tried < 10**9
    if not (counts and 0 <= value < _HIGHEST and 1 <= deviation < _HIGHEST):
        raise ValueError
    return rating
