"""Pictures of a student's data. Two differ if the data does, and one can be made into a copy."""

import io
import pickle
import random
import zlib
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, NoReturn

import numpy as np

Generator = random.Random | np.random.Generator | np.random.RandomState
_NOT_DATA = Generator | FunctionType | ModuleType | type | Enum
UNCHANGING = str | bytes | int | float | range | np.generic | None
_SETTLED = tuple, np.dtype, FunctionType, UNCHANGING
_PROTOCOL = 5  # the first that reads an array where it lies


class Fingerprint(NamedTuple):
    size: int
    checksum: int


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

    def fingerprint(self, data: object) -> Fingerprint:
        """Of its picture, which is never held whole."""
        summing = _Summing()
        _Pickler(summing, self).dump(data)
        return Fingerprint(summing.size, summing.checksum)

    def parts(self, data: object) -> dict[int, object]:
        """Everything in it that could change, by identity. The array behind a view maps to None."""
        pickler = _Pickler(_Summing(), self)
        pickler.dump(data)
        met = [thing for _, thing in pickler.memo.copy().values()]
        parts = {
            id(each): each
            for each in met
            if not (isinstance(each, _SETTLED) or id(each) in self.numbers)
        }
        views = (each for each in met if isinstance(each, np.ndarray) and each.base is not None)
        return {id(view.base): None for view in views} | parts

    def picture(self, data: object) -> bytes:
        file = io.BytesIO()
        _Pickler(file, self).dump(data)
        return file.getvalue()

    def copy(self, picture: bytes) -> Any:
        return _Unpickler(picture, self).load()


class _Summing:
    size = checksum = 0

    def write(self, data: Any) -> None:
        raw = data.raw() if isinstance(data, pickle.PickleBuffer) else data
        self.size += len(raw)
        self.checksum = zlib.crc32(raw, self.checksum)


def _by_number(number: int) -> NoReturn:
    raise TypeError("only a Camera can copy its own pictures")


class _Pickler(pickle.Pickler):
    def __init__(self, file: "io.BytesIO | _Summing", camera: Camera) -> None:
        super().__init__(file, _PROTOCOL)
        self._camera = camera

    def reducer_override(self, thing: Any) -> Any:
        if thing is _by_number:
            return NotImplemented
        is_numbered = id(thing) in self._camera.numbers
        if not (is_numbered or isinstance(thing, _NOT_DATA) or type(thing) is object):
            with suppress(TypeError, pickle.PicklingError):
                recipe = thing.__reduce_ex__(_PROTOCOL)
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
