"""The places in which a student's code can keep something."""

import dis
import sys
import sysconfig
from collections.abc import Hashable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

UNSET = object()
_NAMING = {"LOAD_GLOBAL", "STORE_GLOBAL", "DELETE_GLOBAL", "LOAD_NAME"}
_NOT_OWN = Path(sysconfig.get_path("stdlib")).resolve(), Path(__file__).resolve().parents[1]


class Variable:
    """An entry of a namespace, or an attribute of a class, a function or a closure's cell."""

    def __init__(self, holder: Any, name: Any) -> None:
        self.holder, self.name = holder, name
        self.key: Hashable = id(holder), name

    def get(self) -> Any:
        if isinstance(self.holder, dict):
            return self.holder.get(self.name, UNSET)
        if isinstance(self.holder, type):
            return vars(self.holder).get(self.name, UNSET)
        try:
            return getattr(self.holder, self.name)
        except ValueError:  # a cell that is not yet filled
            return UNSET

    def set(self, value: Any) -> None:
        if isinstance(self.holder, dict):
            self.holder[self.name] = value
            if value is UNSET:
                del self.holder[self.name]
        elif value is not UNSET:
            setattr(self.holder, self.name, value)
        elif self.get() is not UNSET:
            delattr(self.holder, self.name)


class OnlyAnswer(Variable):
    """A cached function of no arguments is a variable in disguise, and one that cannot be set."""

    def get(self) -> Any:
        return self.holder() if self.holder.cache_info().currsize else UNSET


def variables_of(holder: dict[Any, Any] | type) -> list[Variable]:
    """Python keeps its own books under double underscores, and they change by themselves."""
    held = vars(holder) if isinstance(holder, type) else holder
    return [Variable(holder, n) for n, v in held.items() if str(n)[:2] != "__" or callable(v)]


def nested(code: CodeType) -> Iterator[CodeType]:
    """It, and every function and class that it defines."""
    yield code
    for constant in code.co_consts:
        yield from nested(constant) if isinstance(constant, CodeType) else ()


@lru_cache(maxsize=1024)
def globals_named(code: CodeType) -> list[str]:
    steps = (step for each in nested(code) for step in dis.get_instructions(each))
    return list(dict.fromkeys(step.argval for step in steps if step.opname in _NAMING))


def globals_used(function: FunctionType) -> dict[str, Any]:
    namespace = function.__globals__
    return {name: namespace[name] for name in globals_named(function.__code__) if name in namespace}


def is_own(namespace: Mapping[str, Any]) -> bool:
    """Whether a module is the student's, and not part of Python, a library or this game."""
    if namespace.get("__spec__") is None:  # run as a script or in a notebook, not imported
        return True
    if file := namespace.get("__file__"):
        return file.endswith(".py") and _is_own_path(file)
    return any(map(_is_own_path, namespace.get("__path__", ())))


def is_own_class(kind: type) -> bool:
    home = sys.modules.get(kind.__module__)
    return home is None or is_own(vars(home))


@cache
def _is_own_path(name: str) -> bool:
    path = Path(name).resolve()
    installed = "site-packages" in path.parts or "dist-packages" in path.parts
    # A package may be installed anywhere on the path, and then has its metadata beside it.
    roots = (root for root in path.parents[1:] if root in map(Path, sys.path))
    installed = installed or any(any(root.glob("*.dist-info")) for root in roots)
    return not installed and not any(map(path.is_relative_to, _NOT_OWN))
