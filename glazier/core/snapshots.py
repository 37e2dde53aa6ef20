"""Remembering a value, so that `==` tells later whether it changed, even in place."""

import sys
from collections.abc import Mapping, Sequence, Set
from copy import copy
from functools import cached_property
from operator import is_
from typing import Any

_PLAIN = (str, int, float)


class _Array:
    """Compares as a whole, where an array compares element by element."""

    __array_ufunc__ = None  # makes `array == self` come here

    def __init__(self, array: Any) -> None:
        self._array = array.copy()

    def __eq__(self, other: object) -> bool:
        import numpy as np

        array = self._array
        # NaN marks the gaps in a plot's data, and must not count as a change on every frame.
        return isinstance(other, np.ndarray) and np.array_equal(array, other, array.dtype.kind == "f")


class IdentitySnapshot:
    """Equal only to a sequence of the very same objects. Equal strings and numbers count as the same."""

    def __init__(self, items: Sequence[Any]) -> None:
        self._items = items if isinstance(items, tuple) else list(items)

    @cached_property
    def _is_equality_enough(self) -> bool:
        kinds: set[Any] = set(map(type, self._items))
        return all(kind in _PLAIN or kind.__eq__ is object.__eq__ for kind in kinds)

    def __eq__(self, other: object) -> bool:
        items = self._items
        if not isinstance(other, list | tuple) or len(items) != len(other):
            return False
        if items is other:
            return True
        if self._is_equality_enough and type(other) is type(items):
            return items == other  # which is many times quicker
        return all(map(is_, items, other)) or all(map(_is_same, items, other))


def _is_same(first: Any, second: Any) -> bool:
    kind = type(first)
    if first is second or kind is not type(second):
        return first is second
    if isinstance(first, tuple):
        return len(first) == len(second) and all(map(_is_same, first, second))
    return kind in _PLAIN and bool(first == second)


def snapshot(value: Any) -> Any:
    """What cannot be hashed is taken to be mutable, and is copied one level deep."""
    try:
        hash(value)
    except TypeError:
        if isinstance(value, getattr(sys.modules.get("numpy"), "ndarray", ())):  # no array without numpy
            return _Array(value)
        if isinstance(value, Set):
            return frozenset(value)
        if isinstance(value, Mapping):
            return dict(value)
        return tuple(map(snapshot, value)) if isinstance(value, tuple) else copy(value)
    return value


def is_unchanged(value: Any, remembered: Any) -> bool:
    try:
        return value is remembered or bool(value == remembered)
    except ValueError:  # it holds arrays
        return False
