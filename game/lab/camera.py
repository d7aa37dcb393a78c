"""Pictures of a student's data. Two differ if the data does, and one can be made into a copy."""

import io
import pickle
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any, NoReturn

import numpy as np

Generator = random.Random | np.random.Generator | np.random.RandomState
_NOT_DATA = Generator | FunctionType | ModuleType | type | Enum


class Camera:
    """Pickles data. Whatever is not data, such as a function or an open file, gets a number."""

    def __init__(self) -> None:
        self.numbered: list[Any] = []
        self.numbers: dict[int, int] = {}

    def number(self, thing: object) -> int:
        if id(thing) not in self.numbers:
            self.numbers[id(thing)] = len(self.numbered)
            self.numbered.append(thing)
        return self.numbers[id(thing)]

    def picture(self, data: object, meeting: Callable[[object], None] | None = None) -> bytes:
        """`meeting` hears of each object in it that is not one of Python's plain kinds."""
        file = io.BytesIO()
        _Pickler(file, self, meeting).dump(data)
        return file.getvalue()

    def copy(self, picture: bytes) -> Any:
        return _Unpickler(picture, self).load()


def _by_number(number: int) -> NoReturn:
    raise TypeError("only a Camera can copy its own pictures")


class _Pickler(pickle.Pickler):
    def __init__(
        self, file: io.BytesIO, camera: Camera, meeting: Callable[[object], None] | None
    ) -> None:
        super().__init__(file, protocol=4)
        self._camera, self._meeting = camera, meeting

    def reducer_override(self, thing: Any) -> Any:
        if thing is _by_number:
            return NotImplemented
        if self._meeting:
            self._meeting(thing)
        is_numbered = id(thing) in self._camera.numbers
        if not (is_numbered or isinstance(thing, _NOT_DATA) or type(thing) is object):
            with suppress(TypeError, pickle.PicklingError):
                recipe = thing.__reduce_ex__(4)
                if not isinstance(recipe, str):
                    return recipe
            if isinstance(thing, Iterator) and not isinstance(thing, io.IOBase):
                raise pickle.PicklingError("how far it has got cannot be seen")
        return _by_number, (self._camera.number(thing),)


class _Unpickler(pickle.Unpickler):
    def __init__(self, picture: bytes, camera: Camera) -> None:
        super().__init__(io.BytesIO(picture))
        self._camera = camera

    def find_class(self, module: str, name: str) -> Any:
        if name == _by_number.__name__:
            return self._camera.numbered.__getitem__
        return super().find_class(module, name)
