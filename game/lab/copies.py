"""Copies of a student's policy, which share nothing that they write to."""

import sys
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from .state import State
from .variables import Variable, globals_named, globals_used, is_own, nested, variables_of

MODULE_NAME = "student_policy"
_OUR_NAME = __name__.partition(".")[0]  # "game" in a checkout, where a student may have a game.py
_REACHING_ANYTHING = {"globals", "eval", "exec", "modules", "__globals__"}


class Copy:
    """Use `policy`, and ask for `state`, inside `with copy:`."""

    is_loaded = False  # from a file, and so ours to change

    def __init__(self, policy: Any) -> None:
        self.policy = policy  # a function, a class of agents, or one agent
        self.batch = bool(getattr(policy, "batch", False))
        self.imported = 0  # files of the student's own

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        pass

    def state(self) -> State:
        return State([Variable(vars(self), "policy")])


class SwappedCopy(Copy):
    """Another copy's code and tables, with values of its own for some of its variables."""

    def __init__(self, shared: Copy, variables: list[Variable], values: list[Any]) -> None:
        self._shared, self._variables, self._values = shared, variables, values

    def __enter__(self) -> None:
        self._shared.__enter__()
        for variable, value in zip(self._variables, self._values, strict=True):
            variable.set(value)
        self.policy = self._shared.policy

    def __exit__(self, *error: object) -> None:
        self._values = [variable.get() for variable in self._variables]
        self._shared.__exit__()


class FileCopy(Copy):
    """A file run as Python would run it, with modules of its own for the files that it imports."""

    is_loaded = True

    def __init__(self, code: CodeType, path: Path) -> None:
        module = ModuleType(MODULE_NAME)
        module.__file__, folder = str(path), path.parent
        self.namespace = vars(module)
        self._code = code
        self._modules = {MODULE_NAME: module}
        self._path = [str(folder), *sys.path]
        self._shadowed = {_OUR_NAME: sys.modules[_OUR_NAME]} if _has_our_name(folder) else {}
        super().__init__(None)
        with self:
            exec(code, self.namespace)

    def __enter__(self) -> None:
        self._outer_path, sys.path = sys.path, self._path
        for name in self._shadowed:
            del sys.modules[name]
        sys.modules.update(self._modules)
        self._known = len(sys.modules)

    def __exit__(self, *error: object) -> None:
        if len(sys.modules) > self._known:
            new = list(sys.modules.items())[self._known :]
            for name, module in new:
                if getattr(module, "__spec__", None) and is_own(vars(module)):
                    self._modules[name] = module
                    self.imported += 1
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.modules.update(self._shadowed)
        self._path, sys.path = sys.path, self._outer_path

    def state(self) -> State:
        """What a file leaves lying about, and no function names, cannot affect a game."""
        functions = list(nested(self._code))[1:]
        names = dict.fromkeys(name for each in functions for name in globals_named(each))
        modules = [each for each in variables_of(self._modules) if each.name != MODULE_NAME]
        if any(_REACHING_ANYTHING.intersection(each.co_names) for each in functions):
            modules = variables_of(self._modules)
        named = [Variable(self.namespace, name) for name in names]
        return State([Variable(vars(self), "policy"), *named, *modules])


@cache
def _has_our_name(folder: Path) -> bool:
    return (folder / f"{_OUR_NAME}.py").exists()


def copy_of_function(function: Callable[..., Any], state: State) -> Copy:
    """`deepcopy` passes functions through, so it is told beforehand what each one's copy is."""
    copies: dict[int, Any] = {id(constant): constant for constant in state.constants}
    for old in state.functions:
        namespace = old.__globals__
        if is_own(namespace):
            namespace = copies.setdefault(id(namespace), dict(namespace))
        cells = tuple(copies.setdefault(id(cell), CellType()) for cell in old.__closure__ or ())
        copies[id(old)] = FunctionType(old.__code__, namespace, old.__name__, closure=cells)
    for old in state.functions:
        new = copies[id(old)]
        for part in ("__defaults__", "__kwdefaults__", "__dict__"):
            setattr(new, part, deepcopy(getattr(old, part), copies))
        for cell in old.__closure__ or ():
            with suppress(ValueError):  # not yet filled
                copies[id(cell)].cell_contents = deepcopy(cell.cell_contents, copies)
        if new.__globals__ is not old.__globals__:
            new.__globals__.update(deepcopy(globals_used(old), copies))
    return Copy(deepcopy(function, copies))
