"""Loading a student's policy from a Python file. The file runs as ordinary Python."""

import inspect
import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from ..engine.custom import CustomPolicy, student_error
from ..engine.errors import PolicyError
from ..engine.rules import Rules
from ..saves.files import read_bytes

_MAX_BYTES = 1_000_000


def load_policy(path: Path, rules: Rules, name: str = "") -> CustomPolicy:
    source = read_bytes(path, _MAX_BYTES)
    module = sys.modules["student_policy"] = ModuleType("student_policy")
    module.__file__, names = str(path), vars(module)
    sys.path.append(str(path.resolve().parent))  # it may import files that stand beside it
    with redirect_stdout(sys.stderr):  # a stray print must not spoil --json
        try:
            exec(compile(source, str(path), "exec"), names)
        except (Exception, SystemExit) as error:
            raise student_error(error, str(path)) from error
        own = [
            each
            for each in names.values()
            if inspect.isfunction(each) and each.__module__ == module.__name__
        ]
        function = names.get("policy", own[0] if len(own) == 1 else None)
        if not callable(function):
            raise PolicyError(
                f"{path} needs a function named policy, such as: def policy(alpha, beta, rng):"
            )
        return CustomPolicy(function, rules, name or path.name, batch=names.get("batch") is True)
