"""Pictures that are kept until their memory is needed."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class PictureCache:
    def __init__(self, megabytes: int) -> None:
        self._pictures: OrderedDict[Hashable, tuple[pygame.Surface, int]] = OrderedDict()
        self._room = megabytes * 1_000_000

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if found := self._pictures.get(key):
            self._pictures.move_to_end(key)
            return found[0]
        picture = make()
        size = picture.get_pitch() * picture.get_height() + 600
        self._pictures[key] = picture, size
        self._room -= size
        while self._room < 0 and len(self._pictures) > 1:
            self._room += self._pictures.popitem(last=False)[1][1]
        return picture


# Apart, so that a stream of cheap pictures never pushes out those that are slow to ink.
SPRITES = PictureCache(8)
PANELS = PictureCache(16)
PASSING = PictureCache(5)
BACKDROP = PictureCache(1)
