"""Loading a student's policy from a Python file. The file runs as ordinary Python."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

from ..engine.errors import PolicyError
from ..engine.rules import Rules
from ..saves.files import read_bytes
from .calling import students_code
from .copies import FileCopy
from .custom import CustomPolicy

_MAX_BYTES = 1_000_000


def load_policy(path: Path, rules: Rules, name: str = "") -> CustomPolicy:
    source, folder = read_bytes(path, _MAX_BYTES), path.resolve().parent
    with students_code(str(path)):
        code = compile(source, str(path), "exec")

    def load() -> FileCopy:
        with students_code(str(path)):
            copy = FileCopy(code, folder)
        if not callable(copy.function) or isinstance(copy.function, type):
            raise PolicyError(
                f"{path} needs a function named policy that returns a score for each "
                "ad, such as: def policy(alpha, beta): return alpha / (alpha + beta)"
            )
        return copy

    with redirect_stdout(sys.stderr):  # a stray print must not spoil --json
        return CustomPolicy(load, rules, name or path.name, str(path))
