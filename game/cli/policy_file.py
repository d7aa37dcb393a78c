"""Loading a student's policy from a Python file. The file runs as ordinary Python."""

import inspect
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..engine.custom import CustomPolicy, student_error
from ..engine.errors import PolicyError
from ..engine.rules import Rules
from ..saves.files import read_bytes

_MAX_BYTES = 1_000_000


def load_policy(path: Path, rules: Rules) -> CustomPolicy:
    source = read_bytes(path, _MAX_BYTES)
    names: dict[str, Any] = {"__name__": "student_policy", "__file__": str(path)}
    with redirect_stdout(sys.stderr):  # a stray print must not spoil --json
        try:
            exec(compile(source, str(path), "exec"), names)
        except (Exception, SystemExit) as error:
            raise student_error(error, str(path)) from error
        own = {
            name: value
            for name, value in names.items()
            if inspect.isfunction(value) and value.__code__.co_filename == str(path)
        }
        if "policy" not in own and len(own) != 1:
            raise PolicyError(
                f"{path} needs a function named policy, such as: def policy(alpha, beta, rng):"
            )
        function = own.get("policy") or own.popitem()[1]
        return CustomPolicy(function, rules, path.name, batch=names.get("batch") is True)
