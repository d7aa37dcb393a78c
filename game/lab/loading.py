"""Starting a student's policy afresh: a file is run again, and a notebook's policy is copied."""

import ast
import logging
import sys
from pathlib import Path
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from ..engine.checks import quoted
from ..engine.errors import PolicyDeclinedError, PolicyError
from ..saves.files import read_bytes
from ..text.policy_faults import UNDER_MAIN
from .candidates import is_agent, is_playable, policy_name, why_not_a_whole_agent
from .copying import Copier, Sharing
from .faults import students_code
from .own_code import is_own
from .seeding import Generator, generators_in

MAX_FILE_BYTES = 1_000_000
_MODULE_NAME = "student_policy"
_OUR_NAME = __name__.partition(".")[0]  # "game" in a checkout, where a student may have a game.py
_OURS = sys.modules[_OUR_NAME]
_LOADED_ONCE = "it loaded once, but each game loads it again"
_HARMLESS_MAGICS = "matplotlib", "config", "load_ext", "autoreload", "pip", "conda", "timeit"


class Limits(NamedTuple):
    seconds: float = 10  # of processor time, to load or to make one move
    megabytes: int = 1000
    paced: bool = False  # whether a run of games has only `seconds`, and more for each move
    waiting: float = 60  # seconds, for one answer; paced play may wait often for a sixth of it


class PolicyFile(NamedTuple):
    path: Path
    limits: Limits = Limits()
    folder: Path | None = None  # to work in, which `path` starts from
    may_share: bool = True  # one load between games


class Load(NamedTuple):
    policy: Any  # a function, a class of agents, or one agent
    batch: bool
    generators: list[Generator]

    def copy(self, shares: Sharing) -> "Load":
        copy = Copier(shares).copy
        return Load(copy(self.policy), self.batch, [copy(each) for each in self.generators])


class FileLoader:
    """Runs a file as Python would, with the helpers that it imports. Unload before each load."""

    def __init__(self, path: Path) -> None:
        self.file, self._real_path, self._name = str(path), path.resolve(), ""
        if b"\0" in (source := read_bytes(path, MAX_FILE_BYTES)):
            raise PolicyError(f"{path} is not text that Python can read; save it as UTF-8")
        with students_code(self.file):
            self._code, self._tree = compile(source, self.file, "exec"), ast.parse(source)
        self._path, self._libraries = list(sys.path), set(sys.modules) - {_OUR_NAME}
        self._has_our_name = self._real_path.with_name(f"{_OUR_NAME}.py").exists()
        self._is_watched = False  # for updates of its agent, on the second load
        magics = dict.fromkeys(("magic", "run_line_magic", "run_cell_magic"), self._magic)
        self._ipython = SimpleNamespace(system=str, **magics)

    def load(self) -> Load:
        sys.path.insert(0, str(self._real_path.parent))
        sys.modules[_MODULE_NAME] = module = ModuleType(_MODULE_NAME)
        namespace, is_first = vars(module), not self._name
        namespace.update(__file__=str(self._real_path), get_ipython=lambda: self._ipython)
        namespace.update(display=print)
        if self._has_our_name:
            del sys.modules[_OUR_NAME]
        with students_code(self.file, lambda: "" if is_first else _LOADED_ONCE):
            updated = _run(self._code, namespace, self._is_watched)
            sys.modules.setdefault(_OUR_NAME, _OURS)
            self._name = self._name or policy_name(namespace, self._tree, self.file)
            policy = namespace[self._name]
            if any(each is policy for each in updated):
                raise PolicyDeclinedError(f"{self.file} trains its agent as it loads; {UNDER_MAIN}")
            self._is_watched = is_first and is_agent(policy) and not isinstance(policy, type)
            return Load(policy, _is_batch(policy, namespace), generators_in(namespace.values()))

    def unload(self) -> None:
        for name in sys.modules.keys() - self._libraries:
            module = sys.modules[name]
            if name == _MODULE_NAME or (getattr(module, "__spec__", None) and is_own(vars(module))):
                vars(sys.modules.pop(name)).clear()  # which frees its tables at once
            elif name != _OUR_NAME:
                self._libraries.add(name)
        sys.path[:], sys.modules[_OUR_NAME] = self._path, _OURS
        for logger in (logging.root, *logging.root.manager.loggerDict.values()):
            getattr(logger, "handlers", []).clear()  # or each load would add more

    def _magic(self, line: str, *more: str) -> None:
        """A notebook's export calls this for each line that began with %."""
        if (magic := line.partition(" ")[0]) not in _HARMLESS_MAGICS:
            raise PolicyDeclinedError(f"{self.file} needs a notebook for %{magic}; take that out")


def _run(code: CodeType, namespace: dict[str, Any], is_watched: bool) -> list[object]:
    """Returns the objects whose `update` it called, if it is watched."""
    updated = []

    def note(frame: FrameType, event: str, result: object) -> None:
        if event == "call" and frame.f_code.co_name == "update":
            updated.append(frame.f_locals.get("self"))

    sys.setprofile(note if is_watched else None)
    exec(code, namespace)
    sys.setprofile(None)
    return updated


class NotebookLoader:
    """Copies a function, a class or an agent, which leaves the original as it was."""

    def __init__(self, policy: Any) -> None:
        if not is_playable(policy):
            raise PolicyError(
                "a policy is a name, a function or a class with select_arm and update, "
                f"not {quoted(policy)}"
            )
        if doubt := why_not_a_whole_agent(policy):
            raise PolicyDeclinedError(doubt)
        self.name, self._policy = name_of(policy), policy
        code = getattr(getattr(policy, "select_arm", policy), "__code__", None)
        self.file = code.co_filename if code else self.name

    def load(self) -> Load:
        try:
            copy = (copier := Copier()).copy(self._policy)
            return Load(copy, _is_batch(copy, {}), copier.generators)
        except Exception as error:  # copying runs the student's own methods
            raise PolicyDeclinedError(
                f"{self.name} cannot be copied for each game ({error}); put it in a file instead"
            ) from error

    def unload(self) -> None:
        """A copy leaves nothing behind."""


def name_of(policy: object) -> str:
    return getattr(policy, "__name__", type(policy).__name__ if is_agent(policy) else "policy")


def _is_batch(policy: object, namespace: dict[str, Any]) -> bool:
    is_marked = namespace.get("batch") is True or getattr(policy, "batch", False) is True
    return is_marked and not is_agent(policy)
