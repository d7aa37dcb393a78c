"""What a student's code can remember between calls: everything that its names lead to."""

import inspect
import io
import pickle
import random
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

Generator = random.Random | np.random.Generator | np.random.RandomState

_NOT_OWN = Path(sysconfig.get_path("stdlib")).resolve(), Path(__file__).resolve().parents[1]


def is_own(namespace: Mapping[str, Any]) -> bool:
    """Whether a module is the student's, and not part of Python, a library or this game."""
    if namespace.get("__spec__") is None:  # run as a script or in a notebook, not imported
        return True
    if file := namespace.get("__file__"):
        return file.endswith(".py") and _is_own_path(file)
    return any(map(_is_own_path, namespace.get("__path__", ())))


@cache
def _is_own_path(name: str) -> bool:
    path = Path(name).resolve()
    installed = "site-packages" in path.parts or "dist-packages" in path.parts
    # A package may be installed anywhere on the path, and then has its metadata beside it.
    roots = (root for root in path.parents[1:] if root in map(Path, sys.path))
    installed = installed or any(any(root.glob("*.dist-info")) for root in roots)
    return not installed and not any(map(path.is_relative_to, _NOT_OWN))


def globals_used(function: FunctionType) -> dict[str, Any]:
    def names(code: CodeType) -> Iterator[str]:
        yield from code.co_names
        for constant in code.co_consts:
            yield from names(constant) if isinstance(constant, CodeType) else ()

    namespace = function.__globals__
    return {name: namespace[name] for name in names(function.__code__) if name in namespace}


class State:
    """A picture of all that `roots` lead to. Two pictures differ if anything in it has changed.

    Random generators and memos in `functools.cache` are left out: they carry nothing between games.
    """

    def __init__(self, roots: object) -> None:
        self.generators: list[Generator] = []
        self.functions: list[FunctionType] = []
        self.constants: list[object] = []  # modules, open files and the like
        self.is_plain = True  # only functions and data: no class, module or cache of their own
        self.is_hidden = False  # some of it cannot be seen, as inside an iterator
        picture = io.BytesIO()
        try:
            _Camera(picture, self).dump(roots)
        except Exception:  # pickling runs the student's own methods, and can nest too deeply
            self.is_hidden, self.is_plain = True, False
        self.picture = picture.getvalue()

    def may_differ_from(self, other: "State") -> bool:
        return self.is_hidden or other.is_hidden or self.picture != other.picture


class _Camera(pickle.Pickler):
    """Pickles functions, classes and modules by what they hold, where pickle would name them."""

    def __init__(self, file: io.BytesIO, state: State) -> None:
        super().__init__(file, protocol=4)
        self._state = state

    def reducer_override(self, thing: Any) -> Any:
        if thing is object:
            return NotImplemented
        if not isinstance(thing, Generator | FunctionType | ModuleType | type | Iterator):
            with suppress(TypeError, pickle.PicklingError):
                recipe = thing.__reduce_ex__(4)
                if not isinstance(recipe, str):
                    return recipe
        return object, (), self._contents(thing)

    def _contents(self, thing: Any) -> object:
        state = self._state
        if isinstance(thing, Generator):
            state.generators.append(thing)
            return None
        if isinstance(thing, FunctionType):
            return self._function_contents(thing)
        if isinstance(thing, Iterator) and not isinstance(thing, io.IOBase):
            state.is_hidden = True
            return None
        state.constants.append(thing)
        if isinstance(thing, ModuleType | type):
            home = thing if isinstance(thing, ModuleType) else sys.modules.get(thing.__module__)
            if home and not is_own(vars(home)):
                return thing.__name__
            state.is_plain = False
            # Python keeps its own books under double underscores, and they change by themselves.
            held = [(n, v) for n, v in vars(thing).items() if n[:2] != "__" or callable(v)]
            return held, getattr(thing, "__bases__", None)
        wrapped = getattr(thing, "__wrapped__", None)
        if isinstance(wrapped, FunctionType) and is_own(wrapped.__globals__):
            state.is_plain = False
            # A draw that is remembered would be shared by every game.
            state.is_hidden |= hasattr(thing, "cache_info") and _draws(wrapped)
            return wrapped, vars(thing), _only_answer(thing, wrapped)
        return getattr(thing, "__name__", None)

    def _function_contents(self, function: FunctionType) -> object:
        own = is_own(function.__globals__)
        if not own and not hasattr(function, "__wrapped__"):  # a library's decorator leads on
            return function.__qualname__
        self._state.functions.append(function)
        cells = []
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # not yet filled
                cells.append(cell.cell_contents)
        defaults = function.__defaults__, function.__kwdefaults__
        used = own and globals_used(function)
        return function.__qualname__, defaults, vars(function), cells, used


def _draws(function: FunctionType) -> bool:
    used = (getattr(each, "__self__", each) for each in globals_used(function).values())
    return "random" in function.__code__.co_names or any(isinstance(u, Generator) for u in used)


def _only_answer(cached: Any, function: FunctionType) -> list[object]:
    """A cached function of no arguments is a variable in disguise, and not a memo."""
    has_answered = hasattr(cached, "cache_info") and cached.cache_info().currsize
    return [cached()] if has_answered and not inspect.signature(function).parameters else []
