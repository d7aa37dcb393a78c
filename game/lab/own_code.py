"""Telling a student's own code from that of Python, a library or this game."""

import sys
import sysconfig
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

_NOT_OWN = Path(sysconfig.get_path("stdlib")).resolve(), Path(__file__).resolve().parents[1]


def is_own(namespace: Mapping[str, Any]) -> bool:
    """Of a module's variables."""
    if namespace.get("__spec__") is None:  # run as a script or in a notebook, not imported
        return True
    if file := namespace.get("__file__"):
        return file.endswith(".py") and _is_own_path(file)
    return any(map(_is_own_path, namespace.get("__path__", ())))


def is_own_class(kind: object) -> bool:
    if not isinstance(kind, type):
        return False
    return kind.__module__ not in sys.modules or is_own(vars(sys.modules[kind.__module__]))


@cache
def _is_own_path(name: str) -> bool:
    path = Path(name).resolve()
    installed = "site-packages" in path.parts or "dist-packages" in path.parts
    # A package may be installed anywhere on the path, and then has its metadata beside it.
    roots = (root for root in path.parents[1:] if root in map(Path, sys.path))
    installed = installed or any(any(root.glob("*.dist-info")) for root in roots)
    return not installed and not any(map(path.is_relative_to, _NOT_OWN))
