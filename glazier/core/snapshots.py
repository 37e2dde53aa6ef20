"""Remembering a value, so that `==` tells later whether it changed, even in place."""

import sys
from collections.abc import Mapping, Set
from copy import copy
from typing import Any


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
