"""A copy of a policy with all that it uses. `deepcopy` would share its functions and classes."""

import builtins
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from functools import cached_property, lru_cache
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from ..engine.coach import Coach
from .own_code import is_own, is_own_class
from .seeding import Generator

Sharing = Callable[[object], bool]  # says which values are not copied
_UNCHANGING = int | float | str | bytes | range | np.generic | Enum | Coach | None
_TABLE_ENTRIES = 100


class _Module:
    """Unlike a real module, it can take over the variables of functions that are copied already."""


class Copier:
    """Whatever is met twice is copied once. Raises TypeError for what cannot be copied."""

    def __init__(self, shares: Sharing = lambda value: False) -> None:
        self.generators: list[Generator] = []
        self._shares = shares
        self._copies: dict[int, tuple[Any, Any]] = {}  # each original is kept, so its id is too
        # A module of the student's that is imported during play is copied too.
        self._builtins = vars(builtins) | {"__import__": lambda *a: self.copy(__import__(*a))}

    def copy(self, old: Any) -> Any:
        if id(old) in self._copies:
            return self._copies[id(old)][1]
        if isinstance(old, _UNCHANGING) or self._shares(old):
            return old
        match old:
            case FunctionType():
                layers = old, getattr(old, "__wrapped__", None)  # a library may have decorated it
                own = any(is_own(f.__globals__) for f in layers if isinstance(f, FunctionType))
                return self._function(old) if own else old
            case type():
                return self._class(old) if is_own_class(old) and not issubclass(old, Enum) else old
            case ModuleType():
                return self._module(old) if is_own(vars(old)) else old
            case staticmethod() | classmethod():
                return type(old)(self.copy(old.__func__))
            case property():
                return property(self.copy(old.fget), self.copy(old.fset))
            case cached_property():
                (new := cached_property(self.copy(old.func))).attrname = old.attrname
                return new
            case np.ndarray(base=np.ndarray() as base) if _is_a_plain_view(old):
                numbers, at = self.copy(base).ravel("K"), old.ctypes.data - base.ctypes.data
                return np.ndarray(old.shape, old.dtype, numbers, at, old.strides)  # still a view
        if isinstance(old, Generator):
            self.generators.append(self._keep(old, deepcopy(old)))
            return self.generators[-1]
        if is_a_cache(old):
            function = self.copy(old.__wrapped__)  # which, if it calls itself, leads back here
            empty = (old, lru_cache(**old.cache_parameters())(function))
            return self._copies.setdefault(id(old), empty)[1]
        return tuple(map(self.copy, old)) if type(old) is tuple else self._object(old)

    def _keep(self, old: Any, new: Any) -> Any:
        self._copies[id(old)] = old, new
        return new

    def _function(self, old: FunctionType) -> FunctionType:
        variables, namespace = old.__globals__, self._namespace(old.__globals__)
        old_cells = old.__closure__ or ()
        cells = tuple(self._copies.setdefault(id(c), (c, CellType()))[1] for c in old_cells)
        new: FunctionType = self._keep(old, FunctionType(old.__code__, namespace, closure=cells))
        new.__name__, new.__defaults__ = old.__name__, self.copy(old.__defaults__)
        new.__kwdefaults__ = {n: self.copy(v) for n, v in (old.__kwdefaults__ or {}).items()}
        new.__dict__ = {name: self.copy(each) for name, each in vars(old).items()}
        for cell, old_cell in zip(cells, old_cells, strict=True):
            with suppress(ValueError):  # it is not filled yet
                cell.cell_contents = self.copy(old_cell.cell_contents)
        for name in _names_in(old.__code__):
            if name == "globals":
                raise TypeError("globals() hides which variables it uses")
            if name in variables and name not in namespace:
                namespace[name] = self.copy(variables[name])
        return new

    def _class(self, old: type) -> type:
        bases = self.copy(old.__bases__)
        if id(old) not in self._copies:  # a base's method may have named it
            automatic = {"__dict__", "__weakref__", "_abc_impl", *vars(old).get("__slots__", ())}
            body = {name: each for name, each in vars(old).items() if name not in automatic}
            new = self._keep(old, type(old)(old.__name__, bases, body))
            for name, each in body.items():
                if name[-2:] != "__" or (isinstance(each, FunctionType) and "annotate" not in name):
                    setattr(new, name, self.copy(each))
        return self.copy(old)  # type: ignore[no-any-return]

    def _module(self, old: ModuleType) -> "_Module":
        new: _Module = self._keep(old, _Module())
        new.__dict__ = self._namespace(vars(old))
        vars(new).update({n: self.copy(v) for n, v in vars(old).items() if not n.endswith("__")})
        return new

    def _namespace(self, old: dict[str, Any]) -> dict[str, Any]:
        empty = {"__name__": old.get("__name__"), "__builtins__": self._builtins}
        return self._copies.setdefault(id(old), (old, empty))[1]  # type: ignore[no-any-return]

    def _object(self, old: Any) -> Any:
        """By the recipe that every copyable object gives."""
        recipe = old.__reduce_ex__(4)
        if isinstance(recipe, str):  # a library's constant
            return old
        (make, arguments), (state, items, pairs) = recipe[:2], (*recipe[2:], None, None, None)[:3]
        new = self._keep(old, make(*self.copy(arguments)))
        if state is not None and hasattr(type(new), "__setstate__"):
            new.__setstate__(self.copy(state))
        elif state is not None:
            for attributes in filter(None, state if isinstance(state, tuple) else [state]):
                for name, each in attributes.items():
                    object.__setattr__(new, name, self.copy(each))
        for each in items or ():
            new.append(self.copy(each))
        for key, each in pairs or ():
            new[self.copy(key)] = self.copy(each)
        return new


def _is_a_plain_view(view: Any) -> bool:
    is_plain = type(view) is type(view.base) is np.ndarray and not view.dtype.hasobject
    return is_plain and bool(view.base.flags.forc)


def is_a_cache(value: object) -> bool:
    return hasattr(type(value), "cache_info")


def is_a_table(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.size > _TABLE_ENTRIES**2
    return isinstance(value, list | tuple | dict | set) and len(value) > _TABLE_ENTRIES


def _names_in(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]
