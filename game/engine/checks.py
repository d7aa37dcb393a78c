"""Checks on the values that users give. Each refusal names the value and what is allowed."""

import reprlib
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from .errors import RulesError

Kind = TypeVar("Kind")


def quoted(value: object) -> str:
    """A value, short enough for a one-line message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits
        return "a huge number"


def whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise RulesError(
            f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}"
        )
    return int(value)


def number(name: str, value: Any, low: float, high: float) -> float:
    size: Any = value
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= size <= high:
        raise RulesError(
            f"{name} must be a number from {low:g} to {high:,.0f}, not {quoted(value)}"
        )
    return float(value)


def listed(name: str, values: Any) -> list[Any]:
    """`values` as a list. It takes a sequence or an array, but no set, since order matters."""
    if isinstance(values, str | bytes) or not (
        isinstance(values, Sequence) or (hasattr(values, "__array__") and np.ndim(values) > 0)
    ):
        raise RulesError(f"{name} must be a list, not {quoted(values)}")
    return list(np.asarray(values) if hasattr(values, "__array__") else values)


def one_each(name: str, values: Any, count: int, noun: str = "ad") -> list[Any]:
    entries = listed(name, values)
    if len(entries) != count:
        raise RulesError(
            f"{name} needs one entry for each of the {count:,} {noun}s, not {len(entries):,}"
        )
    return entries


def pair(name: str, values: Any, meaning: str) -> list[Any]:
    entries = listed(name, values)
    if len(entries) != 2:
        raise RulesError(f"{name} needs two numbers, {meaning}, not {len(entries)}")
    return entries


def instance(name: str, value: object, kind: type[Kind], wanted: str) -> Kind:
    if not isinstance(value, kind):
        raise RulesError(f"{name} must be {wanted}, not {quoted(value)}")
    return value
