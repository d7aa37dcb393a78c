"""Pictures that are kept until their memory is needed."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from .theme import HEIGHT, WIDTH

_OVERHEAD = 150  # what an entry costs beyond its picture, in pixels


class PictureCache:
    _screenful = WIDTH * HEIGHT

    @classmethod
    def fit_to(cls, window: tuple[int, int]) -> None:
        """Scale every cache's limit to the window, since pictures grow with it."""
        cls._screenful = max(math.prod(window), WIDTH * HEIGHT)

    def __init__(self, screenfuls: float) -> None:
        self._pictures: OrderedDict[Hashable, tuple[pygame.Surface, int]] = OrderedDict()
        self._screenfuls = screenfuls
        self._pixels = 0

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if found := self._pictures.get(key):
            self._pictures.move_to_end(key)
            return found[0]
        picture = make()
        size = math.prod(picture.get_size()) + _OVERHEAD
        self._pictures[key] = picture, size
        self._pixels += size
        while self._pixels > self._screenfuls * self._screenful and len(self._pictures) > 1:
            self._pixels -= self._pictures.popitem(last=False)[1][1]
        return picture


# Apart, so that a stream of cheap pictures never pushes out those that are slow to ink.
SPRITES = PictureCache(2)
PANELS = PictureCache(4)
PASSING = PictureCache(1.5)
BACKDROP = PictureCache(0.2)
