"""What a student's code can remember between calls: every variable that it can reach."""

import gc
import inspect
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from .camera import UNCHANGING, Camera, Fingerprint, Generator
from .variables import (
    UNSET,
    OnlyAnswer,
    Variable,
    globals_named,
    globals_used,
    is_own,
    is_own_class,
    nested,
    variables_of,
)

_TABLE_BYTES = 20_000
_FEW_ENTRIES = 30
_DRAWING = {"random", "rvs"}


class _AtRest(NamedTuple):
    variable: Variable
    value: Any
    fingerprint: Fingerprint | None  # None for a value that can only be replaced, such as a number

    @property
    def size(self) -> int:
        return self.fingerprint.size if self.fingerprint else 0

    @property
    def is_table(self) -> bool:
        return self.size > _TABLE_BYTES


class _Group(NamedTuple):
    """Small variables that hold parts of each other, and so must be copied together."""

    members: list[_AtRest]
    parts: dict[int, object]
    picture: bytes

    @property
    def has_views(self) -> bool:
        """Whether two of its arrays share their numbers, which their copies would not."""
        arrays = [each for each in self.parts.values() if isinstance(each, np.ndarray)]
        owners = [id(each if each.base is None else each.base) for each in arrays]
        return len(set(owners)) < len(owners)


class State:
    """The variables that `roots` lead to, and their values now.

    Random generators and memos in `functools.cache` are left out, since games may share them.
    """

    def __init__(self, roots: Iterable[Variable]) -> None:
        self.generators: list[Generator] = []
        self.functions: list[FunctionType] = []
        self.constants: list[object] = []  # modules, open files and the like
        self.is_plain = True  # only functions and data: no class, module or cache of their own
        self.is_hidden = False  # some of it cannot be seen, as inside a generator function
        self._camera = Camera()
        self._memos: list[FunctionType] = []
        self._open_holders: list[dict[Any, Any] | type] = []  # these may gain variables
        self._large_dicts: set[int] = set()
        self._at_rest: dict[Hashable, _AtRest] = {}
        self._waiting = deque(roots)
        try:
            self._explore()
            self._groups = self._small_groups()
        except Exception:  # pickling runs the student's own methods, and can nest too deeply
            self.is_hidden, self.is_plain = True, False

    def size(self, tables: bool) -> int:
        """Roughly, in bytes as pickled."""
        return sum(10 + each.size for each in self._at_rest.values() if tables or not each.is_table)

    def changed(self, tables: bool, apart_from: Iterable[Variable] = ()) -> list[Variable]:
        known = {variable.key for variable in apart_from}
        held = (variable for holder in self._open_holders for variable in variables_of(holder))
        new = [each for each in held if each.key not in self._at_rest and each.key not in known]
        return new + [
            each.variable
            for key, each in self._at_rest.items()
            if key not in known and (tables or not each.is_table) and self._has_changed(each)
        ]

    def differences_from(self, other: "State") -> list[int]:
        """The size of each variable that differs between two loads of one file."""
        if self.is_hidden or other.is_hidden or len(self._at_rest) != len(other._at_rest):
            return [0]
        pairs = zip(self._at_rest.values(), other._at_rest.values(), strict=True)
        return [
            ours.size
            for ours, theirs in pairs
            if self._first_fingerprint(ours) != other._first_fingerprint(theirs)
        ]

    def resetting(self, changed: list[Variable]) -> tuple[list[Variable], Callable[[], list[Any]]]:
        """What each game needs its own of, and a function that gives their first values.

        Raises ValueError where only loading the code again would be sure.
        """
        keys = {variable.key for variable in changed}
        groups = [g for g in self._groups if any(each.variable.key in keys for each in g.members)]
        copied = {each.variable.key: each.variable for group in groups for each in group.members}
        replaced = [each for each in changed if each.key not in copied]
        firsts = [self._at_rest.get(each.key, _AtRest(each, UNSET, None)) for each in replaced]
        if any(each.fingerprint or isinstance(each.variable, OnlyAnswer) for each in firsts):
            raise ValueError("a table has changed")
        if any(
            each.value is UNSET and id(each.variable.holder) in self._large_dicts for each in firsts
        ):
            raise ValueError("a table has grown")
        if groups and self._would_come_apart(groups):
            raise ValueError("something shared holds a part of what has changed")
        variables = [*copied.values(), *replaced]
        remembered = State(Variable({"memo": memo}, "memo") for memo in self._memos)._at_rest
        if any(each.key in remembered for each in variables):
            raise ValueError("a memo may depend on the game")

        def first_values() -> list[Any]:
            copies = (value for group in groups for value in self._camera.copy(group.picture))
            return [*copies, *(each.value for each in firsts)]

        return variables, first_values

    def look_over(self, values: Iterable[object]) -> tuple[int, list[Generator]]:
        """The size of some new data, less any table that it points to, and the generators in it."""
        tables = {id(each.value) for each in self._at_rest.values() if each.is_table}
        camera, size = Camera(), 0
        for value in values:
            with suppress(Exception):
                size += 0 if id(value) in tables else camera.fingerprint(value).size
        return size, [each for each in camera.numbered if isinstance(each, Generator)]

    def _has_changed(self, at_rest: _AtRest) -> bool:
        value = at_rest.variable.get()
        if at_rest.fingerprint is None and value is at_rest.value:
            return False
        try:
            return self._camera.fingerprint(value) != self._first_fingerprint(at_rest)
        except Exception:
            return True

    def _first_fingerprint(self, at_rest: _AtRest) -> Fingerprint:
        return at_rest.fingerprint or self._camera.fingerprint(at_rest.value)

    def _small_groups(self) -> list[_Group]:
        groups: list[_Group] = []
        for each in self._at_rest.values():
            if each.fingerprint and not each.is_table and not isinstance(each.variable, OnlyAnswer):
                new = _Group([each], self._camera.parts(each.value), b"")
                for linked in [g for g in groups if not g.parts.keys().isdisjoint(new.parts)]:
                    groups = [group for group in groups if group is not linked]
                    new.members.extend(linked.members)
                    new.parts.update(
                        {k: v for k, v in linked.parts.items() if new.parts.get(k) is None}
                    )
                groups.append(new)
        values = ([each.value for each in group.members] for group in groups)
        return [
            g._replace(picture=self._camera.picture(v)) for g, v in zip(groups, values, strict=True)
        ]

    def _would_come_apart(self, groups: list[_Group]) -> bool:
        """Whether a view, a table or the like would go on pointing at the original of a copy."""
        if any(group.has_views for group in groups):
            return True
        parts = {key for group in groups for key in group.parts}
        opaque = [each for each in self.constants if not isinstance(each, ModuleType | type)]
        opaque = [each for each in opaque if not is_own_class(type(each))]
        tables = [
            each.value
            for each in self._at_rest.values()
            if each.is_table or isinstance(each.variable, OnlyAnswer)
        ]
        return not parts.isdisjoint(
            [*map(id, gc.get_referents(*opaque)), *self._camera.parts(tables)]
        )

    def _explore(self) -> None:
        seen: dict[int, Fingerprint | None] = {}  # a table may go by several names
        followed = 0
        while self._waiting:
            variable = self._waiting.popleft()
            if variable.key not in self._at_rest:
                if id(value := variable.get()) not in seen:
                    seen[id(value)] = self._first_look(value)
                self._at_rest[variable.key] = _AtRest(variable, value, seen[id(value)])
            while followed < len(self._camera.numbered):
                self._follow(self._camera.numbered[followed])
                followed += 1

    def _first_look(self, value: Any) -> Fingerprint | None:
        parts = value if type(value) is tuple else [value]
        if all(isinstance(part, UNCHANGING) for part in parts):
            return None
        fingerprint = self._camera.fingerprint(value)
        if fingerprint.size > _TABLE_BYTES and self._open_up(getattr(value, "__self__", value)):
            return None
        return None if id(value) in self._camera.numbers else fingerprint

    def _open_up(self, thing: Any) -> bool:
        """Look at a large object's parts one by one: it may hold a table beside a counter."""
        own = is_own_class(type(thing)) and type(thing).__base__ is object
        parts = getattr(thing, "__dict__", None) if own else thing
        if type(parts) is not dict or len(parts) > _FEW_ENTRIES:
            return False
        if own:
            self._camera.number(thing)
        else:
            self._large_dicts.add(id(parts))
        self._open(parts)
        return True

    def _open(self, holder: dict[Any, Any] | type) -> None:
        self._open_holders.append(holder)
        self._waiting += variables_of(holder)

    def _follow(self, thing: Any) -> None:
        if isinstance(thing, Generator):
            self.generators.append(thing)
        elif isinstance(thing, FunctionType):
            self._follow_function(thing)
        else:
            self.constants.append(thing)
            self._follow_constant(thing)

    def _follow_function(self, function: FunctionType) -> None:
        own = is_own(function.__globals__)
        if not own and not hasattr(function, "__wrapped__"):  # a library's decorator leads on
            return
        self.functions.append(function)
        self._open(vars(function))
        self._waiting += (Variable(function, name) for name in ("__defaults__", "__kwdefaults__"))
        self._waiting += (Variable(cell, "cell_contents") for cell in function.__closure__ or ())
        if own:
            self._waiting += (
                Variable(function.__globals__, n) for n in globals_named(function.__code__)
            )

    def _follow_constant(self, thing: Any) -> None:
        if isinstance(thing, ModuleType):
            if is_own(vars(thing)):
                self.is_plain = False
                self._open(vars(thing))
        elif isinstance(thing, type):
            if is_own_class(thing) and not issubclass(thing, Enum):
                self.is_plain = False
                self._open(thing)
                for base in thing.__bases__:
                    self._camera.number(base)
        elif isinstance(thing, property):
            for accessor in (thing.fget, thing.fset):
                self._camera.number(accessor)
        elif isinstance(wrapped := getattr(thing, "__wrapped__", None), FunctionType):
            self._follow_wrapper(thing, wrapped)

    def _follow_wrapper(self, wrapper: Any, wrapped: FunctionType) -> None:
        if not is_own(wrapped.__globals__):
            return
        self.is_plain = False
        self._camera.number(wrapped)
        self._open(vars(wrapper))
        if hasattr(wrapper, "cache_info"):
            self._memos.append(wrapped)
            self.is_hidden |= _draws(wrapped)  # a draw that is remembered would serve every game
            if not inspect.signature(wrapped).parameters:
                self._waiting.append(OnlyAnswer(wrapper, "its answer"))


def _draws(function: FunctionType, callers: tuple[FunctionType, ...] = ()) -> bool:
    """Whether it, or a function of the student's that it calls, seems to draw at random."""
    used = globals_used(function).values()
    names = [name for code in nested(function.__code__) for name in code.co_names]
    names += [each.__name__.split(".")[-1] for each in used if isinstance(each, ModuleType)]
    if _DRAWING.intersection(names):
        return True
    if any(isinstance(getattr(each, "__self__", each), Generator) for each in used):
        return True
    callers += (function,)
    called = (f for f in used if isinstance(f, FunctionType) and is_own(f.__globals__))
    return any(_draws(each, callers) for each in called if each not in callers)
